#include "engine/tracking/EjectionDensity.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace spatter {
namespace {

constexpr int densitySectorCount = 24;
constexpr int densityRingCount = 30; // Each doubles the squared distance, from 1 px to beyond the largest frame.
constexpr double priorWeight = 200;
constexpr double maxTotalWeight = 20'000;

} // namespace

EjectionDensity::Bin EjectionDensity::computeBin(cv::Point2f offset, int brightnessClass)
{
    const int ring = std::min(std::ilogb(std::max(offset.dot(offset), 1.0F)), densityRingCount - 1);
    const int sector = static_cast<int>(cv::fastAtan2(offset.y, offset.x) * densitySectorCount / 360);
    return {(brightnessClass * densityRingCount + ring) * densitySectorCount + sector % densitySectorCount,
            std::ldexp(std::numbers::pi / densitySectorCount, ring)};
}

double EjectionDensity::computeDensity(Bin bin, double priorDensity) const
{
    const double weight = m_weights.empty() ? 0 : m_weights[bin.index];
    return (weight / bin.areaPx + priorWeight * priorDensity / brightnessClassCount) / (m_totalWeight + priorWeight);
}

void EjectionDensity::addWeight(Bin bin, double weight)
{
    m_weights.resize(std::size_t{brightnessClassCount} * densityRingCount * densitySectorCount);
    m_weights[bin.index] += weight;
    m_totalWeight += weight;
    if (m_totalWeight > maxTotalWeight) {
        for (double& binWeight : m_weights)
            binWeight /= 2;
        m_totalWeight /= 2;
    }
}

} // namespace spatter
