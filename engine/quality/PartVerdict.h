#pragma once

#include "engine/quality/Finding.h"
#include "engine/quality/PartDecision.h"

namespace spatter {

/// Consecutive layers of a part that were not monitored for one reason.
struct CoverageGap {
    enum class Reason : std::uint8_t {
        Outage,     ///< The monitor was stopped, or the camera or the image had a fault.
        Learning,   ///< There was no calibration, reference or level for this lasing yet.
        NotExposed, ///< The job has the part in these layers, but no lasing of it was seen.
        NotReached, ///< Monitoring ended before these layers of the job.
        NotMapped,  ///< Alarms were active, but the layers have no map and so no search for local faults.
    };

    Reason reason = Reason::Outage;
    LayerRange layers;

    bool operator==(const CoverageGap&) const = default;
};

/// An alarm that involves a part and has not been marked as false.
struct PartAlarm {
    int alarmNumber = 0;
    LayerRange layers;
    Anomaly::Cause cause = Anomaly::Cause::Unknown;
    double timeS = 0; ///< The build time at which it was raised.
};

/// What monitoring has shown about one part. It is advice on where to inspect, and never certifies the part.
struct PartVerdict {
    /// In ascending order of urgency. `InspectHere` takes precedence over gaps in the coverage.
    enum class Result : std::uint8_t { NoFinding, NotFullyMonitored, InspectHere };
    static constexpr EnumNames<Result, 3> resultNames{{"no_finding", "not_fully_monitored", "inspect_here"}};

    QString part;
    Result result = Result::NoFinding;
    LayerRange layers;                  ///< Those seen so far, and those that the job requires up to now.
    std::optional<HeightRange> heights; ///< Empty without a job.
    cv::Rect2d bounds;                  ///< In map positions; empty if the part is not mapped.
    int monitoredLayerCount = 0;
    std::vector<CoverageGap> gaps;           ///< In layer order.
    std::vector<std::size_t> findingIndices; ///< Into `BuildQuality::findings`, ascending.
    std::vector<PartAlarm> alarms;
    int landingCount = 0;                ///< Among its findings, of any size.
    std::vector<PartDecision> decisions; ///< Oldest first.

    /// Returns the fraction of the part's layers that were monitored, rounded down to 0.001.
    [[nodiscard]] double computeCoverage() const;
    [[nodiscard]] const PartDecision* findLatestDecision() const
    {
        return decisions.empty() ? nullptr : &decisions.back();
    }
};

/// Returns "No finding", "Not fully monitored" or "Inspect here".
[[nodiscard]] QString formatVerdictResult(PartVerdict::Result result);

} // namespace spatter
