#include "engine/segmentation/JobMatcher.h"

#include "engine/job/Job.h"

#include <ranges>

namespace spatter {
namespace {

/// Returns the pass that `fill` settles for an interval whose motion suggests `pass`.
ScanPass settlePass(JobFill fill, ScanPass pass)
{
    if (fill == JobFill::Support)
        return ScanPass::SparseFill;
    return fill == JobFill::DownSkin && pass != ScanPass::Contour ? ScanPass::FastFill : pass;
}

} // namespace

JobMatcher::JobMatcher(MappedJob mappedJob, std::vector<RegionSet::Part> userParts)
    : m_job(std::move(mappedJob.job)), m_plate(std::move(mappedJob.plate)),
      m_residualMm(m_plate.computeRmsResidualMm()), m_userPartCount(userParts.size()), m_parts(std::move(userParts)),
      m_timeEstimator(*m_job)
{
    m_partIndices.reserve(m_job->getParts().size());
    for (const JobPart& part : m_job->getParts()) {
        const auto match = std::ranges::find(m_parts, part.name, &RegionSet::Part::name);
        m_partIndices.push_back(static_cast<int>(match - m_parts.begin()));
        if (match == m_parts.end())
            m_parts.push_back({part.name});
    }
}

std::optional<JobMatcher::PlatePosition> JobMatcher::locateZone(cv::Point2f centerPx, float radiusPx) const
{
    // Four points have no residual, whatever the error of their clicks and of the lens.
    constexpr double minToleranceMm = 1;
    const std::optional<cv::Point2d> pointMm = m_plate.mapToPlate(centerPx);
    if (!pointMm)
        return std::nullopt;
    return PlatePosition{*pointMm, std::max(radiusPx * m_plate.computeMmPerPxAt(centerPx).value_or(0), minToleranceMm) +
                                       2 * m_residualMm};
}

std::optional<int> JobMatcher::findPart(const HeatedZone& zone, int layer) const
{
    const std::optional<PlatePosition> position = locateZone(zone.center, zone.radiusPx);
    if (!position)
        return std::nullopt;
    for (const double toleranceMm : {0.0, position->toleranceMm})
        for (const int candidateLayer : {layer, layer + 1})
            if (const std::optional<int> part = m_job->findPartAt(candidateLayer, position->pointMm, toleranceMm))
                return m_partIndices[*part];
    // The layer number may be wrong, or the job may lack the supports.
    return m_job->findFootprintAt(position->pointMm).transform([this](int part) { return m_partIndices[part]; });
}

bool JobMatcher::isNameUncertain(int part) const
{
    return m_mismatchDetector.getStatus().mismatch == JobMismatch::OutsideOutlines &&
           std::cmp_greater_equal(part, m_userPartCount) && std::cmp_less(part, m_parts.size());
}

bool JobMatcher::areLayersContradicted() const
{
    const std::optional<JobMismatch> mismatch = m_mismatchDetector.getStatus().mismatch;
    return mismatch && mismatch != JobMismatch::UnlistedPart;
}

int JobMatcher::countEmptyLayers(int layer) const
{
    // Supports are often exposed in every second or third layer. A longer interval means that their file is missing.
    constexpr int maxEmptyLayerCount = 4;
    const bool canSkip = !areLayersContradicted() && std::ranges::any_of(m_job->getParts(), [&](const JobPart& part) {
        return part.firstLayer <= maxEmptyLayerCount + 1 && layer <= part.lastLayer;
    });
    for (int count = 0; canSkip && count <= maxEmptyLayerCount; ++count)
        if (!m_job->getLayer(layer + count)->empty())
            return count;
    return 0;
}

JobFill JobMatcher::findFill(const ExtractedInterval& extracted, float zoneRadiusPx) const
{
    std::map<JobFill, std::size_t> counts;
    for (const cv::Point2f centerPx : extracted.sampledCenters)
        if (const std::optional<PlatePosition> position = locateZone(centerPx, zoneRadiusPx))
            ++counts[m_job->findFillAt(extracted.interval.layer, position->pointMm, position->toleranceMm)];
    for (const auto& [fill, count] : counts)
        if (4 * count >= 3 * extracted.sampledCenters.size() && !areLayersContradicted())
            return fill;
    return JobFill::Unknown;
}

void JobMatcher::labelInterval(ExtractedInterval& extracted, float zoneRadiusPx) const
{
    ScanInterval& interval = extracted.interval;
    interval.jobFill = findFill(extracted, zoneRadiusPx);
    // Where the motion shows the supports, it also shows their end if the layer number is off by one.
    if (interval.jobFill != JobFill::Support || !m_sparseParts.contains(interval.part))
        interval.pass = settlePass(interval.jobFill, interval.pass);
}

std::optional<int> JobMatcher::findExpectedPart(const PlatePosition& position, int layer) const
{
    if (const std::optional<int> part = m_job->findPartAt(layer, position.pointMm, position.toleranceMm))
        return part;
    // Lasing under a part whose supports are not in the job is taken for those supports.
    const std::optional<int> part = m_job->findFootprintAt(position.pointMm, position.toleranceMm);
    return part && !m_job->getParts()[*part].hasSupports && layer < m_job->getParts()[*part].lastLayer ? part
                                                                                                       : std::nullopt;
}

void JobMatcher::countZones(const ExtractedInterval& extracted, float zoneRadiusPx, JobZoneCounts& counts) const
{
    const ScanInterval& interval = extracted.interval;
    const double zonesPerSample = interval.extent.zoneCount / static_cast<double>(extracted.sampledCenters.size());
    std::map<int, double> countsByPart;
    double outsideCount = 0;
    for (const cv::Point2f centerPx : extracted.sampledCenters) {
        const std::optional<int> part = locateZone(centerPx, zoneRadiusPx).and_then([&](const PlatePosition& position) {
            return findExpectedPart(position, interval.layer);
        });
        (part ? countsByPart[*part] : outsideCount) += zonesPerSample;
    }
    const bool isJobPart = std::ranges::contains(m_partIndices, interval.part);
    (isJobPart ? counts.adjacentCount : counts.unlistedCount) += outsideCount;
    // The noise of positions puts a few zones on a close neighbor.
    for (const auto& [part, count] : countsByPart)
        if (4 * count >= interval.extent.zoneCount - outsideCount)
            counts.countsByPart[part] += count;
}

void JobMatcher::addLayer(std::span<ExtractedInterval> intervals, float zoneRadiusPx)
{
    const int layer = intervals.front().interval.layer;
    JobZoneCounts counts;
    ScanExtent extent;
    for (const ExtractedInterval& extracted : intervals) {
        countZones(extracted, zoneRadiusPx, counts);
        extent.addExtent(extracted.interval.extent);
    }
    m_mismatchDetector.addLayer(*m_job, layer, counts);
    m_timeEstimator.addLayer(layer, extent.startS, extent.endS);
    for (ExtractedInterval& extracted : intervals)
        extracted.interval.jobFill = findFill(extracted, zoneRadiusPx);
}

bool JobMatcher::classifyLayer(std::span<ScanInterval> intervals, FillClassifier& classifier)
{
    const auto canBeHatch = [](const ScanInterval& interval) { return interval.jobFill <= JobFill::Bulk; };
    auto hatchIntervals = intervals | std::views::filter(canBeHatch) | std::ranges::to<std::vector>();
    const bool isHatchRedefined = classifier.classifyLayer(hatchIntervals);
    auto nextHatchInterval = hatchIntervals.begin();
    std::map<int, int> sparseZoneBalances;
    for (ScanInterval& interval : intervals) {
        if (canBeHatch(interval)) {
            interval = std::move(*nextHatchInterval++);
            continue;
        }
        classifier.classifyInterval(interval);
        if (interval.jobFill == JobFill::Support) {
            const bool isSparse = interval.pass == ScanPass::SparseFill && interval.motion.relativeAreaRate > 0;
            sparseZoneBalances[interval.part] += isSparse ? interval.extent.zoneCount : -interval.extent.zoneCount;
        }
        interval.pass = settlePass(interval.jobFill, interval.pass);
    }
    for (const auto& [part, balance] : sparseZoneBalances)
        if (balance > 0)
            m_sparseParts.insert(part);
    return isHatchRedefined;
}

void JobMatcher::updateProgress(JobStatus& status, int layer, double nowS) const
{
    const std::optional<int> layerCount = m_job->findLayerCount();
    status.layerCount = !areLayersContradicted() && layer <= layerCount ? layerCount : std::nullopt;
    status.remainingS = status.layerCount ? m_timeEstimator.findRemainingS(layer, nowS) : std::nullopt;
}

} // namespace spatter
