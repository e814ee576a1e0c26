#include "app/cli/SignalHandler.h"

#include <atomic>
#include <csignal>

namespace spatter::cli {
namespace {

std::atomic<bool> isSignalReceived = false;

void installTerminationHandler(void (*handler)(int))
{
    for (const int signalNumber : {SIGTERM, SIGINT})
        std::signal(signalNumber, handler);
}

} // namespace

SignalHandler::SignalHandler()
    : m_pollingThread([this](const std::stop_token& threadStop) {
          // Poll a flag, because requesting a stop is not async-signal-safe.
          while (!threadStop.stop_requested() && !isSignalReceived)
              std::this_thread::sleep_for(std::chrono::milliseconds(10));
          m_stopSource.request_stop();
      })
{
    installTerminationHandler([](int) {
        isSignalReceived = true;
        installTerminationHandler(SIG_DFL);
    });
    // A file size limit or a closed pipe then causes a write error instead of terminating the program.
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGPIPE, SIG_IGN);
}

SignalHandler::~SignalHandler()
{
    installTerminationHandler(SIG_DFL);
}

} // namespace spatter::cli
