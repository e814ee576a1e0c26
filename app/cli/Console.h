#pragma once

#include <QElapsedTimer>
#include <QString>

#include <string>

class QJsonObject;

namespace spatter::cli {

/// These overloads write to standard output, and throw if the write fails, for example on a full disk.
void printOutput(const std::string& text);
void printOutput(const QString& text);
void printOutput(const QJsonObject& json);
[[nodiscard]] std::string formatJsonLine(const QJsonObject& json);
/// Writes `json` as one line of JSON Lines and flushes standard output.
void printJsonLine(const QJsonObject& json);
void flushOutput();

/// Writes `message` as one line to standard error. Write errors are ignored.
void printMessage(const QString& message);
/// Moves all later writes to standard error to a background thread. Call it before starting other threads.
void enableNonBlockingMessages();
/// Opens /dev/null on closed standard descriptors, so that no file opened later receives one. Writes to them fail.
void reserveStandardDescriptors();

/// A progress bar on standard error, drawn only if that is a terminal. It is cleared before any other output.
class ProgressBar {
public:
    explicit ProgressBar(QString title);
    ~ProgressBar();
    Q_DISABLE_COPY_MOVE(ProgressBar)

    void showProgress(double fraction);

private:
    QString m_title;
    QElapsedTimer m_elapsedTimer;
    qint64 m_nextDrawMs = 200;
};

} // namespace spatter::cli
