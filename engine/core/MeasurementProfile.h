#pragma once

#include "engine/core/EnumNames.h"
#include "engine/core/RigSettings.h"

#include <opencv2/core/types.hpp>

#include <optional>

class QCborMap;

namespace spatter {

enum class MeasurementMethod {
    Streaks, ///< Long exposure time: line segments in polar cells.
    Points,  ///< Short exposure time: centroids and their K function.
};
constexpr EnumNames<MeasurementMethod, 2> measurementMethodNames{{"streaks", "points"}};

/// The brightness threshold and heated zone size that calibration estimates for one camera.
struct CalibratedLevels {
    double threshold = 0.42; ///< Above the background, as a fraction of full scale.
    double zoneRadiusPx = 0; ///< The typical radius; 0 if no frame had the laser on.
    /// The level that separates a heated zone from its plume and glare, as a fraction of the range from the background
    /// to saturation. The profiles of version 1 files have none.
    std::optional<double> zoneThreshold;

    /// Returns levels that detect nothing, for a video without laser-on frames.
    [[nodiscard]] static CalibratedLevels createUncalibrated() { return {1, 0}; }
    bool operator==(const CalibratedLevels&) const = default;
};

/// The measurement parameters of one camera. Clips that are trained on or compared together share one profile.
struct MeasurementProfile {
    cv::Size frameSize;
    MeasurementMethod method = MeasurementMethod::Streaks;
    CalibratedLevels levels;
    /// Applies to the frame's raw gray levels, and replaces `levels.threshold`.
    std::optional<double> thresholdOverride;
    std::optional<cv::Size> regionPx; ///< Overrides the size of the region that is searched for segments.
    bool isFullFrameRegion = false;   ///< Searches the whole frame, regardless of the heated zone's position.
    RigSettings rigSettings;

    /// Returns whether frames are measured as in the papers: with one zone, one threshold for the whole frame, and
    /// every blob and segment counted as spatter.
    [[nodiscard]] bool hasPaperDefinitions() const { return thresholdOverride || !levels.zoneThreshold; }
    /// Returns the overridden region size, or else the paper's 1052 x 640 px, scaled up for frames above 1080p.
    [[nodiscard]] cv::Size computeRegionSize() const;
    /// Returns the search region around the heated zone's `center`, clipped to the frame.
    [[nodiscard]] cv::Rect computeRegionAround(cv::Point2f center) const;
    /// Returns the outer radius of the polar grid.
    [[nodiscard]] double computeOuterRadiusPx() const { return computeRegionSize().width / 2.0; }

    /// Returns an error message if `size` differs from `frameSize`, or else an empty string.
    [[nodiscard]] QString checkFrameSize(cv::Size size) const;

    void validateFields() const;
    [[nodiscard]] QCborMap toCbor() const;
    [[nodiscard]] static MeasurementProfile fromCbor(const QCborMap& map);
    bool operator==(const MeasurementProfile&) const = default;
};

/// The user's overrides of a calibrated profile.
struct ProfileOverrides {
    std::optional<MeasurementMethod> method;
    std::optional<double> threshold;
    std::optional<cv::Size> regionPx;
    bool isFullFrameRegion = false; ///< Searches the whole frame, regardless of the heated zone's position.

    void validateFields() const;
    [[nodiscard]] MeasurementProfile applyTo(MeasurementProfile profile) const;
};

} // namespace spatter
