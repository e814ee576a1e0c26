#include "engine/ml/FoldAssignment.h"

#include <climits>
#include <map>
#include <set>

namespace spatter {
namespace {

using ClassesOfGroups = std::map<QString, std::set<int>>;

/// Returns an empty string if `clip` has no value for `unit`.
QString getGroupKey(const Clip& clip, std::size_t index, const QString& unit)
{
    if (unit == "clip")
        return QString::number(index).rightJustified(9);
    return unit == "video" ? clip.videoPath : clip.columns.value(unit);
}

std::map<int, int> countGroupsPerClass(const ClassesOfGroups& groups)
{
    std::map<int, int> counts;
    for (const auto& [group, classes] : groups)
        for (const int classIndex : classes)
            ++counts[classIndex];
    return counts;
}

/// Assigns each of `groups` to the fold that so far has the fewest groups of its classes.
std::map<QString, int> assignGroupsToFolds(const ClassesOfGroups& groups, int foldCount)
{
    std::map<int, int> groupCountByClass = countGroupsPerClass(groups);
    std::vector<std::map<int, int>> heldOutCounts(foldCount);
    std::vector<int> foldSizes(foldCount);
    std::map<QString, int> foldOfGroup;
    for (const auto& [group, classes] : groups) {
        std::pair minLoad(INT_MAX, INT_MAX);
        int selectedFold = FoldAssignment::trainingOnly;
        for (int fold = 0; fold < foldCount; ++fold) {
            std::pair load(0, foldSizes[fold]);
            bool isEachClassRetained = true;
            for (const int classIndex : classes) {
                load.first += heldOutCounts[fold][classIndex];
                isEachClassRetained =
                    isEachClassRetained && heldOutCounts[fold][classIndex] + 1 < groupCountByClass[classIndex];
            }
            if (isEachClassRetained && load < minLoad)
                std::tie(minLoad, selectedFold) = std::pair(load, fold);
        }
        foldOfGroup[group] = selectedFold;
        if (selectedFold == FoldAssignment::trainingOnly)
            continue;
        ++foldSizes[selectedFold];
        for (const int classIndex : classes)
            ++heldOutCounts[selectedFold][classIndex];
    }
    return foldOfGroup;
}

} // namespace

FoldAssignment FoldAssignment::assignClips(std::span<const Clip> clips, std::span<const int> classOfClip,
                                           int maxFoldCount)
{
    const auto collectGroups = [&](const QString& name) {
        ClassesOfGroups groups;
        for (std::size_t clip = 0; clip < clips.size(); ++clip)
            if (classOfClip[clip] >= 0)
                groups[getGroupKey(clips[clip], clip, name)].insert(classOfClip[clip]);
        return groups;
    };
    const auto countClassesWithTwoGroups = [](const ClassesOfGroups& groups) {
        return std::ranges::count_if(countGroupsPerClass(groups), [](const auto& entry) { return entry.second >= 2; });
    };

    FoldAssignment assignment{"clip", std::vector<int>(clips.size(), trainingOnly)};
    ClassesOfGroups groups = collectGroups(assignment.unit);
    for (const char* name : {column::build, column::layer, column::specimen, "video"}) {
        if (ClassesOfGroups coarserGroups = collectGroups(name);
            !coarserGroups.contains({}) &&
            countClassesWithTwoGroups(coarserGroups) == countClassesWithTwoGroups(groups)) {
            assignment.unit = name;
            groups = std::move(coarserGroups);
            break;
        }
    }

    const std::map<QString, int> foldOfGroup =
        assignGroupsToFolds(groups, std::min(maxFoldCount, static_cast<int>(groups.size())));
    std::map<int, int> compactIndices{{trainingOnly, trainingOnly}}; // renumbers the folds, omitting empty ones
    for (std::size_t clip = 0; clip < clips.size(); ++clip) {
        if (classOfClip[clip] < 0)
            continue;
        const auto [entry, isNew] = compactIndices.emplace(
            foldOfGroup.at(getGroupKey(clips[clip], clip, assignment.unit)), assignment.foldCount);
        assignment.foldCount += isNew ? 1 : 0;
        assignment.foldOfClip[clip] = entry->second;
    }
    return assignment;
}

} // namespace spatter
