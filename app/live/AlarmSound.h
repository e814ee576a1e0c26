#pragma once

#include "widgets/TaskRunner.h"

#include <QTimer>

namespace spatter {

/// Plays a generated alarm tone on ALSA's default device, which a desktop routes to its sound server. The device is
/// opened on a worker thread, and only for the duration of one tone.
class AlarmSound : public QObject {
    Q_OBJECT

public:
    explicit AlarmSound(QObject* parent);

    /// Starts or stops repeating the tone.
    void setRepeating(bool isRepeating);
    void playOnce();
    /// Opens the device without playing, to update `getErrorMessage()`.
    void checkDevice();
    /// Returns why the last attempt failed, or an empty string if it succeeded.
    [[nodiscard]] const QString& getErrorMessage() const { return m_errorMessage; }

signals:
    /// Emitted after each attempt to play the tone or to open the device.
    void attemptFinished();

private:
    void submitSamples(std::span<const std::int16_t> samples);
    void finishAttempt(const QString& errorMessage);

    QString m_errorMessage;
    QTimer m_repeatTimer;
    TaskRunner m_runner{TaskRunner::Priority::Interactive};
};

} // namespace spatter
