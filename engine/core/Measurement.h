#pragma once

#include "engine/core/FrameRange.h"

#include <opencv2/core/types.hpp>

#include <optional>
#include <vector>

namespace spatter {

// Positions are in frame pixels, with pixel centers at integer coordinates, x to the right and y down. Brightness is a
// fraction of full scale.

/// The melt pool of one laser with its glow, represented by the largest disc inscribed in its eroded blob.
struct HeatedZone {
    cv::Point2f center;
    float radiusPx = 0;
    int areaPx = 0;           ///< The area of the whole blob.
    float peakBrightness = 0; ///< The estimated unclipped brightness above the background; 0 if unknown.
    float plumeAreaPx = 0;    ///< The area of the diffuse light that adjoins the zone.
    float glare = 0;          ///< The brightness that the process adds to the bed around the zone.

    bool operator==(const HeatedZone&) const = default;
};

/// One edge of a streak.
struct Segment {
    cv::Point2f from;
    cv::Point2f to;
    float widthPx = 0;
    float brightness = 0; ///< Measured on the bright side of the edge.

    [[nodiscard]] double computeLengthPx() const { return cv::norm(to - from); }
    bool operator==(const Segment&) const = default;
};

/// A bright blob that is not a heated zone.
struct Spatter {
    cv::Point2f centroid;
    int areaPx = 0;
    float peakBrightness = 0;
    float integratedBrightness = 0;

    bool operator==(const Spatter&) const = default;
};

/// The per-frame indicators from which image faults are detected.
struct ImageQuality {
    float background = 0;
    float sharpness = 0; ///< Of the spatter edges, per pixel; 0 if no spatter is measurable.
    /// The fraction of the chamber's edges that are at their calibrated positions.
    float matchedEdgeFraction = 1;
    /// 1 if a disc of similar brightness and size is missing from `Measurement::zones`.
    std::uint16_t hasSecondZone = 0;
    std::uint16_t pixelHash = 0; ///< A hash of a sample of the pixels.

    bool operator==(const ImageQuality&) const = default;
};

/// The reason why a frame could not be measured.
enum class FrameError : std::uint8_t {
    None,
    TooManyBlobs, ///< The blob count exceeds `limits::maxBlobsPerFrame`.
    DecodeFailed,
};

/// Identifies a frame by its index and time.
struct FrameStamp {
    FrameIndex frame = 0;
    std::optional<double> timeS;
};

/// The stored result for one frame. Descriptors, curves and evaluation results are computed from measurements alone.
struct Measurement {
    FrameIndex frame = 0;
    std::optional<double> timeS;
    std::vector<HeatedZone> zones; ///< One for each laser that is on, in descending order of radius.
    std::vector<Segment> segments; ///< The edges of streaks; only for `MeasurementMethod::Streaks`.
    std::vector<Spatter> spatters;
    std::vector<Segment> rejectedSegments; ///< The detected edges of zones, glare and ghosts, which are not spatter.
    FrameError frameError = FrameError::None;
    /// A flash, a recoater or another source than the process lights the frame, which then has no zone and no spatter.
    bool isExternallyLit = false;
    ImageQuality imageQuality;

    [[nodiscard]] FrameStamp getStamp() const { return {frame, timeS}; }
    [[nodiscard]] bool isLaserOn() const { return !zones.empty(); }
    /// Returns the largest zone. The laser must be on.
    [[nodiscard]] const HeatedZone& getZone() const { return zones.front(); }
    /// Returns the largest zone, or `std::nullopt` if the laser is off.
    [[nodiscard]] std::optional<HeatedZone> findZone() const
    {
        return isLaserOn() ? std::optional(getZone()) : std::nullopt;
    }
    [[nodiscard]] double computeSegmentLengthPx() const;
    [[nodiscard]] std::vector<cv::Point2d> collectCentroids() const;
    bool operator==(const Measurement&) const = default;
};

} // namespace spatter
