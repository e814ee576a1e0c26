#include "app/cli/Console.h"

#include "app/cli/BackgroundWriter.h"
#include "engine/core/Error.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <format>
#include <mutex>

namespace spatter::cli {
namespace {

/// Has static storage duration, so that it also writes the final error message.
std::optional<BackgroundWriter> messageWriter;

void writeToStandardError(const std::string& text)
{
    if (messageWriter)
        messageWriter->writeLine(text);
    else
        std::fputs(text.c_str(), stderr);
}

/// The line on which the progress bar is drawn.
class StatusLine {
public:
    static StatusLine& getInstance()
    {
        static StatusLine line;
        return line;
    }

    void drawText(const std::string& text)
    {
        const std::scoped_lock lock(m_mutex);
        if (!m_isTerminal || (text.empty() && !m_isDrawn))
            return;
        writeToStandardError('\r' + text + "\033[K");
        m_isDrawn = !text.empty();
    }

private:
    std::mutex m_mutex;
    bool m_isTerminal = isatty(fileno(stderr)) != 0;
    bool m_isDrawn = false;
};

void validateWrite(bool isWritten)
{
    if (!isWritten)
        throw Error(Error::tr("Standard output cannot be written: %1.").arg(qt_error_string()));
}

} // namespace

void printOutput(const std::string& text)
{
    static const bool isTerminal = isatty(fileno(stdout)) != 0;
    if (isTerminal)
        StatusLine::getInstance().drawText({});
    validateWrite(std::fwrite(text.data(), 1, text.size(), stdout) == text.size());
}

void printOutput(const QString& text)
{
    printOutput(text.toStdString());
}

void printOutput(const QJsonObject& json)
{
    printOutput(QJsonDocument(json).toJson().toStdString());
}

std::string formatJsonLine(const QJsonObject& json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString() + '\n';
}

void printJsonLine(const QJsonObject& json)
{
    printOutput(formatJsonLine(json));
    flushOutput();
}

void flushOutput()
{
    validateWrite(std::fflush(stdout) == 0);
}

void printMessage(const QString& message)
{
    StatusLine::getInstance().drawText({});
    writeToStandardError("spatterscope-cli: " + message.toStdString() + '\n');
}

void enableNonBlockingMessages()
{
    messageWriter.emplace(STDERR_FILENO);
}

void reserveStandardDescriptors()
{
    for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        if (fcntl(descriptor, F_GETFD) < 0)
            open("/dev/null", O_RDONLY); // takes the lowest free descriptor
}

ProgressBar::ProgressBar(QString title) : m_title(std::move(title))
{
    m_elapsedTimer.start();
}

ProgressBar::~ProgressBar()
{
    StatusLine::getInstance().drawText({});
}

void ProgressBar::showProgress(double fraction)
{
    constexpr int barWidth = 30;
    const qint64 elapsedMs = m_elapsedTimer.elapsed();
    if (elapsedMs < m_nextDrawMs)
        return;
    m_nextDrawMs = elapsedMs + 100;
    const double completedFraction = std::clamp(fraction, 0.001, 1.0);
    StatusLine::getInstance().drawText(std::format(
        "{} [{:.<{}}] {:3.0f}%, {:.0f} s left", m_title.toStdString(),
        std::string(static_cast<std::size_t>(completedFraction * barWidth), '#'), barWidth, 100 * completedFraction,
        static_cast<double>(elapsedMs) / 1000 * (1 - completedFraction) / completedFraction));
}

} // namespace spatter::cli
