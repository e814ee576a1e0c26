#pragma once

#include "engine/anomaly/BuildAnalyzer.h"
#include "engine/calibrate/Calibration.h"
#include "engine/measure/FrameMeasurer.h"
#include "engine/video/VideoSource.h"

namespace spatter {

/// Measures a frame with the calibration's profile, and again with the model's profile if that differs. The masked
/// areas of the settings become masks of both profiles, and so are part of their cache keys.
class MonitorMeasurer {
public:
    MonitorMeasurer(const Calibration& calibration, const DetectionSettings& settings);

    /// Returns one or two profiles. The first is the calibration's, and the last is the model's.
    [[nodiscard]] std::vector<MeasurementProfile> listProfiles() const;
    /// Returns one measurement for each of `listProfiles()`.
    [[nodiscard]] std::vector<Measurement> measureFrame(const Frame& frame) const;

private:
    std::vector<FrameMeasurer> m_measurers;
};

/// Returns the profile of the reference in `settings`, else that of the model, else `std::nullopt`.
[[nodiscard]] std::optional<MeasurementProfile> findMeasurementProfile(const DetectionSettings& settings);
/// Throws an error that names the source unless `video` has a capture rate and is compatible with the reference and the
/// model in `settings`.
void validateSourceCompatibility(const DetectionSettings& settings, const VideoInfo& video);

} // namespace spatter
