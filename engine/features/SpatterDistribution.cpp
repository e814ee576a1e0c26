#include "engine/features/SpatterDistribution.h"

#include "engine/core/UnknownValue.h"
#include "engine/stats/HalfMaximum.h"

namespace spatter {
namespace {

void addWeightedCurve(Curve& sums, const Curve& values, int frameCount)
{
    sums.resize(std::max(sums.size(), values.size()));
    for (std::size_t index = 0; index < values.size(); ++index)
        sums[index] += values[index] * frameCount;
}

} // namespace

KSettings SpatterDistribution::computeDistanceGrid(const MeasurementProfile& profile)
{
    KSettings grid = KSettings::createForFrame(profile.frameSize);
    if (profile.method == MeasurementMethod::Streaks)
        grid.maxDistance = profile.computeOuterRadiusPx();
    return grid;
}

double SpatterDistribution::computeOuterRadiusPx(const MeasurementProfile& profile)
{
    return computeDistanceGrid(profile).maxDistance / 2;
}

void SpatterDistributionAccumulator::addDistribution(const SpatterDistribution& distribution, int frameCount)
{
    addWeightedCurve(m_sums.curve, distribution.curve, frameCount);
    addWeightedCurve(m_sums.cells, distribution.cells, frameCount);
    m_curveFrameCount += distribution.curve.empty() ? 0 : frameCount;
    m_frameCount += frameCount;
}

SpatterDistribution SpatterDistributionAccumulator::computeMean() const
{
    return {scaleCurve(m_sums.curve, 1.0 / std::max(m_curveFrameCount, 1)),
            scaleCurve(m_sums.cells, 1.0 / std::max(m_frameCount, 1))};
}

SpatterDistributionExtractor::SpatterDistributionExtractor(const MeasurementProfile& profile)
    : m_method(profile.method), m_grid(SpatterDistribution::computeDistanceGrid(profile)),
      m_curveExtractor(profile.method, m_grid),
      m_cells(SpatterDistribution::sectorCount, SpatterDistribution::ringCount,
              SpatterDistribution::computeOuterRadiusPx(profile))
{
}

SpatterDistribution SpatterDistributionExtractor::extractDistribution(const Measurement& measurement) const
{
    const cv::Point2d center = measurement.getZone().center;
    if (m_method == MeasurementMethod::Streaks)
        return {m_curveExtractor.computeCurve(measurement), m_cells.computeCellLengths(measurement.segments, center)};
    SpatterDistribution distribution{m_curveExtractor.computeCurve(measurement), Curve(m_cells.getCellCount())};
    for (const Spatter& spatter : measurement.spatters)
        if (const std::optional<int> cell = m_cells.findCellAt(cv::Point2d(spatter.centroid) - center))
            ++distribution.cells[*cell];
    return distribution;
}

double SpatterDistributionExtractor::computeSpatterQuantity(const Measurement& measurement) const
{
    return spatter::computeSpatterQuantity(measurement, m_method);
}

double SpatterDistributionExtractor::computeHalfMaximumDistancePx(const Curve& curve) const
{
    return curve.empty() || curve.back() <= 0 ? unknownValue
                                              : computeHalfMaximumStep(curve) * m_grid.computeDistance(0);
}

} // namespace spatter
