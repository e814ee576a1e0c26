#include "engine/features/FeatureExtractor.h"

#include "engine/features/PhysicalFeatures.h"
#include "engine/measure/PolarGrid.h"
#include "engine/stats/ConvexHull.h"
#include "engine/stats/RipleyK.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace spatter {
namespace {

class PolarDescriptor final : public FeatureExtractor {
public:
    explicit PolarDescriptor(PolarGrid grid) : m_grid(std::move(grid)) {}

    [[nodiscard]] QStringList getNames() const override
    {
        QStringList names;
        for (int cell = 0; cell < m_grid.getCellCount(); ++cell)
            for (const char* value : {"length", "turn", "pieces", "length_sd", "turn_sd"})
                names << QString("r%1_s%2_%3")
                             .arg(cell / m_grid.getSectorCount())
                             .arg(cell % m_grid.getSectorCount())
                             .arg(value);
        return names;
    }

    [[nodiscard]] int size() const override { return m_grid.getCellCount() * valuesPerCell; }
    [[nodiscard]] int getSumCount() const override { return m_grid.getCellCount() * SumsPerCell; }

    [[nodiscard]] std::vector<FeatureGroup> getGroups() const override
    {
        std::vector<FeatureGroup> groups{{Error::tr("Total length")},
                                         {Error::tr("Mean orientation")},
                                         {Error::tr("Segment count")},
                                         {Error::tr("Length SD")},
                                         {Error::tr("Orientation SD")}};
        for (int feature = 0; feature < size(); ++feature)
            groups[feature % valuesPerCell].features.push_back(feature);
        return groups;
    }

    /// Groups the cells into blocks, because a single cell among hundreds barely affects a prediction.
    [[nodiscard]] std::vector<FeaturePatch> getPatches() const override
    {
        const int sectorBlockCount = std::min(m_grid.getSectorCount(), 12);
        const int ringBlockCount = std::min(m_grid.getRingCount(), 4);
        std::vector<FeaturePatch> patches(static_cast<std::size_t>(sectorBlockCount) * ringBlockCount);
        for (int cell = 0; cell < m_grid.getCellCount(); ++cell) {
            const auto [ring, sector] = std::div(cell, m_grid.getSectorCount());
            FeaturePatch& patch = patches[ring * ringBlockCount / m_grid.getRingCount() * sectorBlockCount +
                                          sector * sectorBlockCount / m_grid.getSectorCount()];
            if (patch.features.empty()) {
                patch.fromDeg = 360.0 * sector / m_grid.getSectorCount();
                patch.innerPx = ring * m_grid.getRingWidthPx();
            }
            patch.toDeg = 360.0 * (sector + 1) / m_grid.getSectorCount();
            patch.outerPx = (ring + 1) * m_grid.getRingWidthPx();
            for (int value = 0; value < valuesPerCell; ++value)
                patch.features.push_back(cell * valuesPerCell + value);
        }
        return patches;
    }

    void accumulateFrame(const Measurement& measurement, SlidingSums& sums) override
    {
        for (const CellSegment& cellSegment :
             m_grid.splitSegments(measurement.segments, measurement.getZone().center)) {
            const int firstSlot = cellSegment.cellIndex * SumsPerCell;
            sums.addValue(firstSlot + SegmentCount, 1);
            sums.addValue(firstSlot + Length, cellSegment.lengthPx);
            sums.addValue(firstSlot + SquaredLength, cellSegment.lengthPx * cellSegment.lengthPx);
            sums.addValue(firstSlot + Orientation, cellSegment.lengthPx * cellSegment.relativeAngle);
            sums.addValue(firstSlot + SquaredOrientation,
                          cellSegment.lengthPx * cellSegment.relativeAngle * cellSegment.relativeAngle);
        }
    }

    void computeFeatures(const SlidingSums& sums, std::span<float> features) const override
    {
        const auto toStandardDeviation = [](double variance) { return std::sqrt(std::max(variance, 0.0)); };
        auto out = features.begin();
        for (int firstSlot = 0; firstSlot < getSumCount(); firstSlot += SumsPerCell) {
            const double segmentCount = sums[firstSlot + SegmentCount];
            const double length = sums[firstSlot + Length];
            const double meanOrientation = length > 0 ? sums[firstSlot + Orientation] / length : 0;
            const bool hasVariance = segmentCount > 1 && length > 0;
            for (const double value :
                 {length, meanOrientation, segmentCount,
                  hasVariance ? toStandardDeviation((sums[firstSlot + SquaredLength] - length * length / segmentCount) /
                                                    (segmentCount - 1))
                              : 0,
                  hasVariance ? toStandardDeviation(sums[firstSlot + SquaredOrientation] / length -
                                                    meanOrientation * meanOrientation)
                              : 0})
                *out++ = static_cast<float>(value);
        }
    }

private:
    enum Sum { SegmentCount, Length, SquaredLength, Orientation, SquaredOrientation, SumsPerCell };

    PolarGrid m_grid;
};

class PointFeatureExtractor final : public FeatureExtractor {
public:
    explicit PointFeatureExtractor(const KSettings& kSettings) : m_kSettings(kSettings) {}

    [[nodiscard]] QStringList getNames() const override
    {
        QStringList names;
        for (int step = 1; step <= m_kSettings.stepCount; ++step)
            names << QString("k_%1").arg(step);
        return names << "spatters"
                     << "hull_area";
    }

    [[nodiscard]] int size() const override { return m_kSettings.stepCount + 2; }
    [[nodiscard]] int getSumCount() const override { return FirstK + m_kSettings.stepCount; }

    [[nodiscard]] std::vector<FeatureGroup> getGroups() const override
    {
        std::vector<int> curve(m_kSettings.stepCount);
        std::ranges::iota(curve, 0);
        return {{Error::tr("K"), curve},
                {Error::tr("Count"), {m_kSettings.stepCount}},
                {Error::tr("Hull area"), {m_kSettings.stepCount + 1}}};
    }

    void accumulateFrame(const Measurement& measurement, SlidingSums& sums) override
    {
        const std::vector<cv::Point2d> points = measurement.collectCentroids();
        const std::vector<double> k = computeRipleyK(points, m_kSettings);
        sums.addValue(SpatterCount, static_cast<double>(points.size()));
        sums.addValue(HullArea, computeHullArea(points));
        sums.addValue(CurveCount, k.empty() ? 0 : 1);
        for (int step = 0; step < std::ssize(k); ++step)
            sums.addValue(FirstK + step, k[step]);
    }

    void computeFeatures(const SlidingSums& sums, std::span<float> features) const override
    {
        for (int step = 0; step < m_kSettings.stepCount; ++step)
            features[step] = static_cast<float>(sums[FirstK + step] / std::max(sums[CurveCount], 1.0));
        features[m_kSettings.stepCount] = static_cast<float>(sums[SpatterCount] / sums.getFrameCount());
        features[m_kSettings.stepCount + 1] = static_cast<float>(sums[HullArea] / sums.getFrameCount());
    }

private:
    enum Sum { SpatterCount, HullArea, CurveCount, FirstK };

    KSettings m_kSettings;
};

} // namespace

std::unique_ptr<FeatureExtractor> FeatureExtractor::createExtractor(const FeatureSettings& settings,
                                                                    const MeasurementProfile& profile)
{
    settings.validateFields();
    if (settings.kind == FeatureKind::Physical)
        return createPhysicalFeatureExtractor(profile, settings.windowFrameCount);
    if (settings.kind == FeatureKind::Count)
        return createCountFeatureExtractor(profile);
    if (settings.kind == FeatureKind::Polar)
        return std::make_unique<PolarDescriptor>(
            PolarGrid(settings.sectorCount, settings.ringCount, profile.computeOuterRadiusPx()));
    return std::make_unique<PointFeatureExtractor>(KSettings::createForFrame(profile.frameSize));
}

} // namespace spatter
