#include "engine/anomaly/PartAssessment.h"

#include <algorithm>
#include <ranges>

namespace spatter {

void LayerAssessments::addAssessments(const std::map<int, PartAssessment>& assessments)
{
    for (const auto& [part, assessment] : assessments)
        if (PartAssessment& stored = m_assessments.try_emplace(part, assessment).first->second;
            assessment.state > stored.state)
            stored = assessment;
}

PartAssessment LayerAssessments::assessExposure(const std::map<int, int>& frameCountByPart, int ownPart) const
{
    // A few intervals that were first assigned to a neighbor do not transfer its state.
    const int totalFrameCount = std::ranges::fold_left(std::views::values(frameCountByPart), 0, std::plus());
    const PartAssessment* worst = nullptr;
    for (const auto& [part, frameCount] : frameCountByPart)
        if (const auto entry = m_assessments.find(part); entry != m_assessments.end() &&
                                                         (part == ownPart || 4 * frameCount >= totalFrameCount) &&
                                                         (worst == nullptr || entry->second.state > worst->state))
            worst = &entry->second;
    return worst != nullptr ? *worst : PartAssessment();
}

} // namespace spatter
