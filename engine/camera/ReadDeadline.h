#pragma once

#include "engine/core/Error.h"

#include <QDeadlineTimer>

#include <chrono>
#include <stop_token>

namespace spatter {

/// Limits the wait for a camera. It also expires when a stop is requested.
class ReadDeadline {
public:
    ReadDeadline(std::chrono::milliseconds timeout, std::stop_token stopToken) : m_stopToken(std::move(stopToken))
    {
        restartTimer(timeout);
    }

    void restartTimer(std::chrono::milliseconds timeout)
    {
        m_timeout = timeout;
        m_timer.setRemainingTime(timeout);
    }

    [[nodiscard]] bool hasExpired() const { return m_stopToken.stop_requested() || m_timer.hasExpired(); }

    void throwIfExpired() const
    {
        if (hasExpired())
            throw Error(Error::tr("The camera sent no complete frame within the timeout of %1 s.")
                            .arg(std::chrono::duration<double>(m_timeout).count()));
    }

private:
    std::stop_token m_stopToken;
    std::chrono::milliseconds m_timeout{};
    QDeadlineTimer m_timer;
};

} // namespace spatter
