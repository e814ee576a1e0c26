#pragma once

#include <QHash>
#include <QLabel>

#include <tuple>

namespace spatter::ui {

/// A label that caches its height by width. Nested layouts ask for it hundreds of times in one pass, also on hidden
/// pages, and `QLabel` shapes its text again each time.
class WrappedLabel : public QLabel {
public:
    [[nodiscard]] int heightForWidth(int width) const override
    {
        constexpr qsizetype maxWidthCount = 64;
        const CacheKey key{text(), font(), contentsMargins(), margin(), minimumSize()};
        if (key != m_cacheKey || m_heightByWidth.size() > maxWidthCount) {
            m_cacheKey = key;
            m_heightByWidth.clear();
        }
        if (!m_heightByWidth.contains(width))
            m_heightByWidth.insert(width, QLabel::heightForWidth(width));
        return m_heightByWidth.value(width);
    }

private:
    using CacheKey = std::tuple<QString, QFont, QMargins, int, QSize>;

    mutable CacheKey m_cacheKey;
    mutable QHash<int, int> m_heightByWidth;
};

} // namespace spatter::ui
