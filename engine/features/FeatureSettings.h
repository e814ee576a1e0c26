#pragma once

#include "engine/core/LaserOffGap.h"
#include "engine/core/MeasurementProfile.h"

namespace spatter {

enum class FeatureKind {
    Polar,    ///< five values for each polar cell
    Points,   ///< mean K, count and hull area
    Physical, ///< for either method: a few dozen profiles and distributions
    Count,    ///< the baseline: only the spatter count or the total streak length
};
constexpr EnumNames<FeatureKind, 4> featureKindNames{{"polar", "points", "physical", "count"}};

/// Returns the feature kind used in the paper that describes `method`.
[[nodiscard]] constexpr FeatureKind getPaperFeatureKind(MeasurementMethod method)
{
    return method == MeasurementMethod::Streaks ? FeatureKind::Polar : FeatureKind::Points;
}

/// A polar cell's values, in the descriptor's order.
enum class CellValue { Length, MeanOrientation, SegmentCount, LengthSd, OrientationSd };
constexpr int valuesPerCell = 5;

struct FeatureSettings {
    FeatureKind kind = FeatureKind::Polar;
    int sectorCount = 36;
    int ringCount = 8;
    int windowFrameCount = 13;
    double maxJumpS = defaultMaxJumpS; ///< no window spans a longer laser-off interval
    bool hasZoneRadius = false;        ///< appends the zone radius to a paper's features

    [[nodiscard]] bool isPaperKind() const { return kind == FeatureKind::Polar || kind == FeatureKind::Points; }

    void validateFields() const;
    [[nodiscard]] QCborMap toCbor() const;
    [[nodiscard]] static FeatureSettings fromCbor(const QCborMap& map);
    bool operator==(const FeatureSettings&) const = default;
};

} // namespace spatter
