#pragma once

#include <QScopeGuard>

#include <functional>
#include <mutex>
#include <vector>

namespace spatter {

/// A thread-safe pool of handles to single-threaded resources, such as open files. It creates a new handle when none is
/// idle.
template <typename Handle>
class HandlePool {
public:
    explicit HandlePool(std::function<Handle()> createHandle) : m_createHandle(std::move(createHandle)) {}

    /// Acquires a handle, returns `function(handle)` and releases the handle to the pool.
    template <typename Function>
    auto runWithHandle(const Function& function)
    {
        Handle handle = acquireHandle();
        const auto releaseGuard = qScopeGuard([&] {
            const std::scoped_lock lock(m_mutex);
            m_idleHandles.push_back(std::move(handle));
        });
        return function(handle);
    }

private:
    Handle acquireHandle()
    {
        std::unique_lock lock(m_mutex);
        if (m_idleHandles.empty()) {
            lock.unlock();
            return m_createHandle();
        }
        Handle handle = std::move(m_idleHandles.back());
        m_idleHandles.pop_back();
        return handle;
    }

    std::function<Handle()> m_createHandle;
    std::mutex m_mutex;
    std::vector<Handle> m_idleHandles;
};

} // namespace spatter
