#include "engine/monitor/MonitorMeasurer.h"

#include "engine/camera/Camera.h"
#include "engine/core/CameraRig.h"

#include <ranges>

namespace spatter {

MonitorMeasurer::MonitorMeasurer(const Calibration& calibration, const DetectionSettings& settings)
{
    const auto addMeasurer = [&](const MeasurementProfile& profile) {
        m_measurers.emplace_back(calibration.backgroundModel, addMasks(profile, settings.regions.maskedAreas));
    };
    addMeasurer(calibration.profile);
    if (!settings.model)
        return;
    if (const MeasurementProfile profile = addMasks(settings.model->profile, calibration.profile.rigSettings.masks);
        profile != calibration.profile)
        addMeasurer(profile);
}

std::vector<MeasurementProfile> MonitorMeasurer::listProfiles() const
{
    return m_measurers | std::views::transform(&FrameMeasurer::getProfile) | std::ranges::to<std::vector>();
}

std::vector<Measurement> MonitorMeasurer::measureFrame(const Frame& frame) const
{
    std::vector<Measurement> measurements;
    measurements.reserve(m_measurers.size());
    for (const FrameMeasurer& measurer : m_measurers)
        measurements.push_back(measurer.measureFrame(frame));
    return measurements;
}

std::optional<MeasurementProfile> findMeasurementProfile(const DetectionSettings& settings)
{
    if (settings.reference)
        return settings.reference->profile;
    return settings.model ? std::optional(settings.model->profile) : std::nullopt;
}

void validateSourceCompatibility(const DetectionSettings& settings, const VideoInfo& video)
{
    const double fps = requireCaptureRate(video);
    QString incompatibility =
        settings.reference ? settings.reference->checkCompatibility(video.size, fps, video.isSimulated) : QString();
    if (incompatibility.isEmpty() && settings.model)
        incompatibility = settings.model->checkCompatibility(video.size, video.isSimulated);
    if (!incompatibility.isEmpty())
        throw Error(video.path, incompatibility);
}

} // namespace spatter
