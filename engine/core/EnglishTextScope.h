#pragma once

#include <QtGlobal>

#include <utility>

namespace spatter {

/// Disables translation on the current thread for its lifetime. Text for files and other programs is always in English.
class EnglishTextScope {
public:
    EnglishTextScope() : m_wasActive(std::exchange(getActiveFlag(), true)) {}
    ~EnglishTextScope() { getActiveFlag() = m_wasActive; }
    Q_DISABLE_COPY_MOVE(EnglishTextScope)

    [[nodiscard]] static bool isActive() { return getActiveFlag(); }

private:
    static bool& getActiveFlag()
    {
        thread_local bool value = false;
        return value;
    }

    bool m_wasActive;
};

} // namespace spatter
