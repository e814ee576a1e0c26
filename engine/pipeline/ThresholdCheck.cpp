#include "engine/pipeline/ThresholdCheck.h"

#include "engine/measure/FrameMeasurer.h"
#include "engine/measure/GrayLevels.h"

#include <algorithm>

namespace spatter {

void ThresholdCheck::addMeasurement(const Measurement& measurement)
{
    if (measurement.isLaserOn())
        ++m_laserOnFrameCount;
    else if (measurement.frameError == FrameError::None)
        m_framesWithoutZone.addValue(measurement.frame);
}

bool ThresholdCheck::isLossSignificant(double lostFrameCount) const
{
    constexpr double maxLostFraction = 0.1;
    return lostFrameCount > maxLostFraction * (lostFrameCount + static_cast<double>(m_laserOnFrameCount));
}

bool ThresholdCheck::hasSuspectFrames() const
{
    return m_profile.thresholdOverride && isLossSignificant(static_cast<double>(m_framesWithoutZone.getAddedCount()));
}

void ThresholdCheck::warnOfLostZones(VideoSource& source, const Calibration& calibration, const TaskContext& task) const
{
    if (!hasSuspectFrames())
        return;
    const FrameMeasurer measurer(calibration.backgroundModel, {.frameSize = m_profile.frameSize,
                                                               .method = MeasurementMethod::Points,
                                                               .levels = calibration.profile.levels,
                                                               .rigSettings = m_profile.rigSettings});
    const std::vector<FrameIndex>& sample = m_framesWithoutZone.getValues();
    const auto laserOnSampleCount = std::ranges::count_if(sample, [&](FrameIndex index) {
        task.throwIfCancelled();
        return measurer.measureFrame(source.fetchFrame(index)()).isLaserOn();
    });
    const auto withoutZoneCount = static_cast<FrameIndex>(m_framesWithoutZone.getAddedCount());
    const FrameIndex lostCount = withoutZoneCount * laserOnSampleCount / std::ssize(sample);
    if (!isLossSignificant(static_cast<double>(lostCount)) && withoutZoneCount < source.getInfo().frameCount)
        return;

    const auto formatLevel = [](double level) { return QString::number(level, 'f', 3); };
    task.reportWarning(
        Error::tr("%1: The threshold %2 leaves no heated zone in %3 of %4 frames, so they count as laser off. The "
                  "background is at gray level %5, and the automatic threshold at %6.")
            .arg(source.getInfo().path, QString::number(*m_profile.thresholdOverride),
                 QString::number(withoutZoneCount), QString::number(withoutZoneCount + m_laserOnFrameCount),
                 formatLevel(computeBackgroundLevel(calibration.backgroundModel)),
                 formatLevel(
                     computeEquivalentGrayLevel(calibration.backgroundModel, calibration.profile.levels.threshold))));
}

void visitWithThresholdCheck(CachedMeasurements& video, const MeasurementProfile& profile, FrameRange range,
                             const TaskContext& task, const CachedMeasurements::Visitor& visit)
{
    ThresholdCheck check(profile);
    video.forEachMeasurement(profile, range, task, [&](const Measurement& measurement) {
        check.addMeasurement(measurement);
        visit(measurement);
    });
    if (!check.hasSuspectFrames())
        return;
    const Calibration& calibration = video.getCalibration(task);
    check.warnOfLostZones(*video.getSource(task), calibration, task);
}

} // namespace spatter
