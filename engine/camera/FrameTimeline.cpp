#include "engine/camera/FrameTimeline.h"

#include "engine/core/Error.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace spatter {
namespace {

/// The relative error of a nominal frame rate that does not count as missed frames.
constexpr double rateTolerance = 0.05;

} // namespace

FrameTimeline::Entry FrameTimeline::addFrame(std::optional<double> timestampS, double arrivalS)
{
    const std::optional<double> lastTimestampS = std::exchange(m_lastTimestampS, timestampS);
    const std::optional<double> lastArrivalS = std::exchange(m_lastArrivalS, arrivalS);
    if (!lastArrivalS)
        return {};
    const double stepS =
        computeStepS(timestampS && lastTimestampS ? *timestampS - *lastTimestampS : 0, arrivalS - *lastArrivalS);
    m_timeS += stepS;
    validateRate();
    return {m_timeS, countMissedFrames(stepS)};
}

double FrameTimeline::computeStepS(double timestampStepS, double arrivalStepS)
{
    constexpr double maxClockJumpS = 3;
    constexpr double maxClockDrift = 1e-3; // of the camera's clock against this computer's
    const double availableS = m_lagS + arrivalStepS;
    const bool hasTimestamp = timestampStepS > 0 && timestampStepS < std::max(availableS, 0.0) + maxClockJumpS;
    const double stepS =
        hasTimestamp ? timestampStepS : std::clamp(availableS, 0.01 / m_fps, (1 + rateTolerance) / m_fps);

    // Frames may wait this long in buffers and then arrive in a burst. More lag than that counts as missed frames.
    const double maxLagS = hasTimestamp ? 1 : 0.3;
    const double insertedS = std::max(availableS - stepS - maxLagS, 0.0);
    m_insertedS = std::min(m_insertedS + insertedS, maxClockJumpS);
    const double lagS = availableS - stepS - insertedS;
    const double driftS = hasTimestamp ? std::clamp(lagS, 0.0, maxClockDrift * stepS) : 0;
    // A negative lag prevents repeated long bursts from inserting time repeatedly.
    m_lagS = std::max(lagS - driftS, -m_insertedS);
    return stepS + insertedS;
}

FrameIndex FrameTimeline::countMissedFrames(double stepS)
{
    const double fractionalMissedCount = m_missedFraction + stepS * m_fps - 1;
    const double missedCount = std::max(std::floor(fractionalMissedCount + 0.25), 0.0);
    const double remainder = fractionalMissedCount - missedCount;
    m_missedFraction = std::max(remainder - std::clamp(remainder, -rateTolerance, rateTolerance), -1.0);
    return std::llround(missedCount);
}

void FrameTimeline::validateRate()
{
    constexpr double intervalS = 10;
    constexpr double maxRateRatio = 1.5;
    ++m_rateIntervalFrameCount;
    if (m_timeS < m_rateIntervalStartS + intervalS)
        return;
    const double fps = static_cast<double>(std::exchange(m_rateIntervalFrameCount, 0)) /
                       (m_timeS - std::exchange(m_rateIntervalStartS, m_timeS));
    if (fps > maxRateRatio * m_fps)
        throw Error(Error::tr("The frame rate has risen from %1 to %2 fps.").arg(m_fps, 0, 'f', 1).arg(fps, 0, 'f', 1));
}

} // namespace spatter
