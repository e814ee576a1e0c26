#pragma once

#include <QtGlobal>

#include <stop_token>
#include <thread>

namespace spatter::cli {

/// While an instance exists, SIGTERM and SIGINT request a stop on its token. A second signal terminates the program.
class SignalHandler {
public:
    SignalHandler();
    ~SignalHandler();
    Q_DISABLE_COPY_MOVE(SignalHandler)

    [[nodiscard]] std::stop_token getStopToken() const { return m_stopSource.get_token(); }

private:
    std::stop_source m_stopSource;
    std::jthread m_pollingThread;
};

} // namespace spatter::cli
