#pragma once

#include "engine/segmentation/FillClassifier.h"
#include "engine/segmentation/IntervalExtractor.h"
#include "engine/segmentation/JobMismatchDetector.h"
#include "engine/segmentation/MappedJob.h"
#include "engine/segmentation/RemainingTimeEstimator.h"

#include <set>

namespace spatter {

/// Compares the lasing that a `BuildSegmenter` finds with a job. Layer n of the build is layer n of the job. The job's
/// parts follow the user's in the segmenter's indices; one with the name of a user's part is that part.
class JobMatcher {
public:
    JobMatcher(MappedJob mappedJob, std::vector<RegionSet::Part> userParts);

    /// Returns the user's parts and the job's, which have no area.
    [[nodiscard]] const std::vector<RegionSet::Part>& getParts() const { return m_parts; }
    /// Returns the part at `zone`, which was captured in `layer` or the next.
    [[nodiscard]] std::optional<int> findPart(const HeatedZone& zone, int layer) const;
    /// Returns true if `part` has its name from a job whose outlines do not match.
    [[nodiscard]] bool isNameUncertain(int part) const;
    /// Returns the number of layers from `layer` on in which the job exposes nothing, and which a camera cannot count.
    [[nodiscard]] int countEmptyLayers(int layer) const;

    /// Sets the fill of an interval that has its provisional labels, and the pass where the job settles it.
    void labelInterval(ExtractedInterval& extracted, float zoneRadiusPx) const;
    /// Evaluates a finished layer, whose `intervals` have their final layer and part, and sets their fills.
    void addLayer(std::span<ExtractedInterval> intervals, float zoneRadiusPx);
    /// Classifies as `FillClassifier::classifyLayer` does, but lets `classifier` learn only from what may be the hatch.
    bool classifyLayer(std::span<ScanInterval> intervals, FillClassifier& classifier);

    /// Sets `layerCount` and `remainingS` of `status`.
    void updateProgress(JobStatus& status, int layer, double nowS) const;
    [[nodiscard]] JobMismatchDetector& getMismatchDetector() { return m_mismatchDetector; }
    [[nodiscard]] const JobMismatchDetector& getMismatchDetector() const { return m_mismatchDetector; }

private:
    /// A zone's position on the plate, and the distance from an outline within which it counts as inside.
    struct PlatePosition {
        cv::Point2f pointMm;
        double toleranceMm = 0;
    };

    [[nodiscard]] std::optional<PlatePosition> locateZone(cv::Point2f centerPx, float radiusPx) const;
    [[nodiscard]] JobFill findFill(const ExtractedInterval& extracted, float zoneRadiusPx) const;
    /// Returns the job part whose lasing `position` can be in `layer`.
    [[nodiscard]] std::optional<int> findExpectedPart(const PlatePosition& position, int layer) const;
    void countZones(const ExtractedInterval& extracted, float zoneRadiusPx, JobZoneCounts& counts) const;
    [[nodiscard]] bool areLayersContradicted() const;

    std::shared_ptr<const Job> m_job;
    PlateMapping m_plate;
    double m_residualMm;
    std::size_t m_userPartCount;
    std::vector<RegionSet::Part> m_parts;
    std::vector<int> m_partIndices; ///< Into `m_parts`, for each job part.
    std::set<int> m_sparseParts;    ///< Those whose supports show as a sparse fill in their motion.
    JobMismatchDetector m_mismatchDetector;
    RemainingTimeEstimator m_timeEstimator;
};

} // namespace spatter
