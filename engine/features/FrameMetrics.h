#pragma once

#include "engine/core/MeasurementProfile.h"
#include "engine/measure/PolarGrid.h"
#include "engine/stats/Curve.h"
#include "engine/stats/RipleyK.h"

namespace spatter {

/// Returns the spatter count of `measurement` for the point method, or its total segment length in px for the streak
/// method.
[[nodiscard]] double computeSpatterQuantity(const Measurement& measurement, MeasurementMethod method);

/// The scalar metrics of a laser-on frame, or their sums or means. Those of the other `MeasurementMethod` are 0.
struct FrameMetrics {
    double spatterQuantity = 0; ///< See `computeSpatterQuantity()`.
    double spatterCount = 0;    ///< For points.
    double hullAreaPx = 0;      ///< The area of the convex hull of the centroids, for points.
    double segmentCount = 0;    ///< For streaks.
    double segmentLengthPx = 0; ///< The total length, for streaks.

    [[nodiscard]] static FrameMetrics fromMeasurement(const Measurement& measurement, MeasurementMethod method);
    FrameMetrics& operator+=(const FrameMetrics& other);
    FrameMetrics& operator*=(double factor);
};

/// Computes a frame's radial curve: Ripley's K for points, and the segment length within each distance of the heated
/// zone for streaks.
class RadialCurveExtractor {
public:
    RadialCurveExtractor(MeasurementMethod method, const KSettings& grid);

    /// `measurement` must be from a laser-on frame. Returns an empty curve for fewer than two points.
    [[nodiscard]] Curve computeCurve(const Measurement& measurement) const;

private:
    MeasurementMethod m_method;
    KSettings m_grid;
    PolarGrid m_rings;
};

} // namespace spatter
