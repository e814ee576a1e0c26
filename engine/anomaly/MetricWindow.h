#pragma once

#include "engine/core/EnumNames.h"
#include "engine/core/FrameRange.h"
#include "engine/core/UnknownValue.h"
#include "engine/segmentation/Segmentation.h"

#include <array>
#include <cmath>
#include <optional>

namespace spatter {

/// Identifies a metric of an interval of frames. `Glow` to `SecondZone` describe the image quality, and the others the
/// process.
enum class Metric : std::uint8_t {
    SpatterQuantity, ///< The spatter count per frame, or the total streak length in pixels.
    Spread,     ///< The distance in pixels at which the K curve, or the length by radius, reaches half its maximum.
    ZoneRadius, ///< In pixels.
    Glow,       ///< A logarithm, because single frames can be outliers.
    Sharpness,
    Background,
    Landmarks,
    SecondZone,  ///< The fraction of frames with a heated zone that is not measured.
    SpatterArea, ///< The total area of the spatter per frame, in pixels.
    PlumeArea,   ///< In pixels.
    Glare,       ///< The brightness that the process adds to the bed, as a fraction of full scale.
};
constexpr std::size_t metricCount = 11;
inline constexpr auto allMetrics = [] {
    std::array<Metric, metricCount> metrics{};
    for (std::size_t index = 0; index < metricCount; ++index)
        metrics[index] = static_cast<Metric>(index);
    return metrics;
}();
constexpr EnumNames<Metric, metricCount> metricNames{{"amount", "spread", "zone_radius", "glow", "sharpness",
                                                      "background", "landmarks", "second_zone", "spatter_area",
                                                      "plume_area", "glare"}};

/// An image with a higher `Metric::Background` cannot show the process.
constexpr double minSaturatedBackground = 0.85;

template <typename Value>
struct MetricArray {
    std::array<Value, metricCount> values{};

    [[nodiscard]] Value& operator[](Metric metric) { return values[static_cast<std::size_t>(metric)]; }
    [[nodiscard]] const Value& operator[](Metric metric) const { return values[static_cast<std::size_t>(metric)]; }
};

/// Holds means over frames. A metric that no frame provides is `unknownValue`.
using MetricValues = MetricArray<float>;

/// Returns the value that is added to `metric` before its logarithm is taken, or 0 if it is compared as it is: `Glow`
/// is already a logarithm, and the two fractions stay linear.
[[nodiscard]] constexpr double getPseudocount(Metric metric)
{
    if (metric == Metric::Glow || metric == Metric::Landmarks || metric == Metric::SecondZone)
        return 0;
    return metric == Metric::SpatterQuantity || metric == Metric::SpatterArea || metric == Metric::PlumeArea ? 0.5
                                                                                                             : 1e-4;
}

/// Converts `value` to the scale on which `metric` is compared: logarithmic, so that a difference is a ratio.
[[nodiscard]] inline double toComparisonScale(Metric metric, double value)
{
    const double pseudocount = getPseudocount(metric);
    return pseudocount > 0 ? std::log(std::max(value + pseudocount, pseudocount * 0.1)) : value;
}

/// Returns `value` after `offset` has been added to it on the scale of `toComparisonScale()`.
[[nodiscard]] inline float applyOffset(Metric metric, float value, double offset)
{
    const double pseudocount = getPseudocount(metric);
    return static_cast<float>(pseudocount > 0 ? (value + pseudocount) * std::exp(offset) - pseudocount
                                              : value + offset);
}

/// Summarizes a short run of frames: either one laser's `Lasing` in one pass on one part, or the state of the video
/// stream. Stream windows cover every frame once. Lasing windows follow them after a delay, and overlap in time if
/// there are several lasers. Detection results depend only on a build's windows.
struct MetricWindow {
    enum Flag : std::uint16_t {
        Lasing = 1,
        EndsExposure = 2,      ///< Only in version 1 builds.
        Frozen = 4,            ///< Its frames are repeats.
        TooManyBlobs = 8,      ///< Some of its missed frames had too many blobs.
        CameraShifted = 16,    ///< A whole layer was outside the areas of all earlier layers.
        NotEvaluated = 32,     ///< There was no reference or no calibration yet.
        ResetsHistory = 64,    ///< Earlier windows are excluded from the metric history.
        HasImages = 128,       ///< A frame arrived in its interval, even if too isolated to count in `frameCount`.
        Looped = 256,          ///< Its frames repeat an earlier sequence of frames.
        ExternallyLit = 512,   ///< Most of its frames are lit by another source than the process.
        LaserOn = 1024,        ///< A stream window during lasing.
        EndsLayer = 2048,      ///< Has no frames.
        RedefinesHatch = 4096, ///< With `EndsLayer`: the earlier fills had other passes than their labels.
    };

    FrameIndex lastFrame = 0;
    double endS = 0;
    std::int32_t frameCount = 0;       ///< 0 if the window only ends a layer, or if all frames were missed.
    std::int32_t missedFrameCount = 0; ///< Dropped, lost or not measurable.
    std::int32_t layer = 0;            ///< From 1; 0 before the first lasing.
    std::int16_t part = 0;
    std::int8_t modelClass = -1;
    std::uint16_t flags = 0;
    MetricValues metrics;
    // The windows of version 1 builds have the default values of these fields.
    std::uint8_t laser = 0; ///< From 0.
    ScanPass pass = ScanPass::Unknown;
    float x = unknownValue; ///< The mean position of the heated zone, in pixels.
    float y = unknownValue;
    JobFill jobFill{}; ///< What the job states about the fill.

    [[nodiscard]] bool hasFlag(Flag flag) const { return (flags & flag) != 0; }
    [[nodiscard]] bool isLaserOn() const { return hasFlag(Lasing) || hasFlag(LaserOn); }
    /// The lasing windows of version 1 builds, which have no position, describe the stream too.
    [[nodiscard]] bool isStreamWindow() const { return !hasFlag(EndsLayer) && std::isnan(x); }
    void setFlag(Flag flag, bool isSet = true)
    {
        flags = static_cast<std::uint16_t>(isSet ? flags | flag : flags & ~flag);
    }
};

} // namespace spatter
