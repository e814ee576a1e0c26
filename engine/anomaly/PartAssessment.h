#pragma once

#include "engine/core/MonitorState.h"
#include "engine/core/UnknownValue.h"

#include <map>

namespace spatter {

/// The result of testing one part's lasing in one layer.
struct PartAssessment {
    MonitorState state = MonitorState::NotMonitored;
    /// The energy indicator as a fraction of its alarm limit. In alarm, it is the result of the test that caused it,
    /// which may span several layers or parts.
    float energyDeviation = unknownValue;
};

/// Holds the assessments of one layer, by the part indices that its windows had.
class LayerAssessments {
public:
    /// Keeps the more severe of two assessments of a part.
    void addAssessments(const std::map<int, PartAssessment>& assessments);
    /// Returns the assessment of an exposure of `ownPart`, whose windows have `frameCountByPart`.
    [[nodiscard]] PartAssessment assessExposure(const std::map<int, int>& frameCountByPart, int ownPart) const;

private:
    std::map<int, PartAssessment> m_assessments;
};

} // namespace spatter
