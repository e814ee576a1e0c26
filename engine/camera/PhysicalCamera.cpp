#include "engine/camera/PhysicalCamera.h"

#include "engine/camera/CameraAddress.h"
#include "engine/core/Quantile.h"

#include <cmath>

namespace spatter {

PhysicalCamera::PhysicalCamera(const CameraSettings& settings, const std::stop_token& stopToken)
    : m_name(redactAddress(settings.address)), m_readTimeout(settings.readTimeout),
      m_deadline(std::chrono::seconds(10), stopToken)
{
    m_clock.start();
}

void PhysicalCamera::measureFormat(const RateHints& hints, const std::map<CameraControl, CameraInfo::Range>& controls)
{
    Capture firstCapture;
    while (!firstCapture.frame)
        firstCapture = readCapture();
    m_format = firstCapture.format;
    const cv::Size size = firstCapture.frame().pixels.size();
    if (size.empty())
        throw Error(Error::tr("The camera's pixel format cannot be converted to gray levels."));

    const double measuredFps = measureRate();
    const double fps = std::abs(hints.statedFps / measuredFps - 1) < hints.tolerance ? hints.statedFps : measuredFps;
    m_timeline.emplace(fps);
    setInfo({size, hints.overrideFps.value_or(fps), false, controls});
    m_timeScale = fps / getInfo().fps;
}

Capture PhysicalCamera::readWithTimeout()
{
    m_deadline.restartTimer(m_readTimeout);
    return readCapture();
}

double PhysicalCamera::measureRate()
{
    constexpr std::size_t minStepCount = 5;
    constexpr std::size_t maxStepCount = 1000;
    std::optional<double> firstTimestampS;
    for (std::size_t index = 0; index < minStepCount && !firstTimestampS; ++index)
        firstTimestampS = readWithTimeout().timestampS;
    const bool hasClock = firstTimestampS.has_value();
    // Buffered frames arrive in a burst, so their arrival times would give too high a rate.
    for (const QDeadlineTimer burstDeadline(hasClock ? 0 : 1000); !burstDeadline.hasExpired();)
        static_cast<void>(readWithTimeout());

    const double firstS = firstTimestampS.value_or(getElapsedS());
    double lastS = firstS;
    std::vector<double> stepsS;
    while (stepsS.size() < minStepCount || (lastS - firstS < (hasClock ? 0.5 : 2) && stepsS.size() < maxStepCount)) {
        const Capture capture = readWithTimeout();
        const double timeS = hasClock ? capture.timestampS.value_or(lastS) : getElapsedS();
        stepsS.push_back(timeS - std::exchange(lastS, timeS));
    }
    const double medianS = computeMedian(stepsS);
    double frameCount = 0;
    for (const double stepS : stepsS)
        frameCount += hasClock && medianS > 0 ? std::max(std::round(stepS / medianS), 1.0) : 1;
    const double fps = frameCount / (lastS - firstS);
    if (!(fps > 0) || !std::isfinite(fps))
        throw Error(
            Error::tr("The frame timestamps give a frame rate of %1 fps; expected a finite value above 0.").arg(fps));
    return fps;
}

std::optional<Camera::CapturedFrame> PhysicalCamera::grabFrame()
{
    return runWithErrorContext(m_name, [this] {
        Capture capture = readWithTimeout();
        const auto [timeS, missedCount] = m_timeline->addFrame(capture.timestampS, getElapsedS());
        if (!capture.frame)
            return CapturedFrame{[] { return Frame(); }, timeS * m_timeScale, missedCount};
        return CapturedFrame{std::move(capture.frame), timeS * m_timeScale, missedCount,
                             std::exchange(m_format, capture.format) != capture.format};
    });
}

void validateControlValue(CameraControl control, double value, const std::optional<CameraInfo::Range>& range)
{
    // The GUI rounds to one decimal, and a rate of 29.97 fps is commonly given as 30.
    const double tolerance = 0.051 + 0.001 * std::abs(value);
    const QString name = cameraControlNames.getName(control);
    if (!range)
        throw Error(Error::tr("The camera has no control \"%1\".").arg(name));
    if (value < range->minimum - tolerance || value > range->maximum + tolerance)
        throw Error(
            Error::tr("The value %1 of the control \"%2\" is outside the camera's range of %3 to %4.")
                .arg(QString::number(value), name, QString::number(range->minimum), QString::number(range->maximum)));
}

} // namespace spatter
