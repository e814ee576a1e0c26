#include "engine/video/ffmpeg/Cadence.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <ranges>

namespace spatter {
namespace {

constexpr int maxRateFactor = 10;
constexpr float minBlockChange = 0.06F;

/// Motion brightens one region and darkens another. A laser that switches does only one of those, which is `Flicker`.
enum class Transition : std::uint8_t { None, Flicker, Motion };

/// Consecutive frames that show the same image.
struct FrameRun {
    std::int64_t first = 0;
    std::int64_t length = 0;
    bool isEvidence = false; ///< short, with motion before and after it
};

Transition classifyChange(BrightnessChange change, float threshold)
{
    if (std::min(change.increase, change.decrease) > threshold)
        return Transition::Motion;
    return std::max(change.increase, change.decrease) > threshold ? Transition::Flicker : Transition::None;
}

Transition classifyChangeExactly(std::span<const FrameChange> changes, std::size_t index)
{
    if (hasMotion(changes[index]))
        return Transition::Motion;
    // Noise is no evidence, since lossy coding freezes it for a few frames at a time.
    return classifyChange(changes[index].pixelChange, 0) == Transition::None ? Transition::None : Transition::Flicker;
}

/// Classifies a change as coding noise if it is far smaller than the motion in the neighboring frames.
Transition classifyChangeWithTolerance(std::span<const FrameChange> changes, std::size_t index)
{
    constexpr float maxNoiseFraction = 0.3F;
    const std::size_t first = index - std::min<std::size_t>(index - 1, maxRateFactor);
    float threshold = minBlockChange;
    for (const FrameChange& neighbor : changes.subspan(first) | std::views::take(2 * maxRateFactor + 1))
        threshold = std::max(threshold,
                             maxNoiseFraction * std::min(neighbor.blockChange.increase, neighbor.blockChange.decrease));
    return classifyChange(changes[index].blockChange, threshold);
}

std::vector<FrameRun> splitIntoRuns(std::span<const FrameChange> changes,
                                    Transition (*classifyTransition)(std::span<const FrameChange>, std::size_t))
{
    std::vector<FrameRun> runs{{.length = 1}};
    Transition previousTransition = Transition::None;
    for (std::size_t index = 1; index < changes.size(); ++index) {
        const Transition transition = classifyTransition(changes, index);
        if (transition == Transition::None) {
            ++runs.back().length;
            continue;
        }
        runs.back().isEvidence = previousTransition == Transition::Motion && transition == Transition::Motion &&
                                 runs.back().length <= maxRateFactor;
        runs.push_back({.first = static_cast<std::int64_t>(index), .length = 1});
        previousTransition = transition;
    }
    return runs;
}

/// Returns the mean number of runs from one of `rareLength` to the next, if that number is constant to within 1.
std::optional<double> findRegularSpacing(const std::vector<FrameRun>& runs, std::int64_t commonLength,
                                         std::int64_t rareLength)
{
    std::vector<int> spacings;
    int spacing = 0; // 0 until a run of `rareLength` starts the count
    for (const FrameRun& run : runs) {
        if (run.isEvidence && run.length == rareLength) {
            if (spacing > 0)
                spacings.push_back(spacing);
            spacing = 1;
        } else {
            spacing = spacing > 0 && run.isEvidence && run.length == commonLength ? spacing + 1 : 0;
        }
    }
    const std::size_t totalCount = spacings.size();
    if (totalCount < 2)
        return std::nullopt;
    std::ranges::sort(spacings);
    const int tolerance = totalCount < 4 ? 0 : 1;
    std::erase_if(spacings, [tolerance, median = spacings[totalCount / 2]](int value) {
        return std::abs(value - median) > tolerance;
    });
    if (5 * spacings.size() < 4 * totalCount)
        return std::nullopt;
    return std::accumulate(spacings.begin(), spacings.end(), 0.0) / static_cast<double>(spacings.size());
}

/// A conversion by the factor k gives runs of only the lengths floor(k) and ceil(k), evenly mixed.
std::optional<double> estimateRateFactor(const std::vector<FrameRun>& runs)
{
    constexpr double minRunCount = 6;
    std::array<double, maxRateFactor + 2> runCounts{};
    for (const FrameRun& run : runs)
        if (run.isEvidence)
            ++runCounts[run.length];
    const double totalCount = std::accumulate(runCounts.begin(), runCounts.end(), 0.0);
    if (totalCount < minRunCount)
        return std::nullopt;
    const std::int64_t commonLength = std::ranges::max_element(runCounts) - runCounts.begin();
    const std::int64_t rareLength =
        runCounts[commonLength - 1] > runCounts[commonLength + 1] ? commonLength - 1 : commonLength + 1;
    const double regularCount = runCounts[commonLength] + runCounts[rareLength];
    const double shorterCount =
        std::accumulate(runCounts.begin(), runCounts.begin() + std::min(commonLength, rareLength), 0.0);
    if (regularCount < 0.85 * totalCount || shorterCount > 0.02 * totalCount)
        return std::nullopt;

    const double rareFraction = runCounts[rareLength] / regularCount;
    const auto direction = static_cast<double>(rareLength - commonLength);
    if (const std::optional<double> spacing = findRegularSpacing(runs, commonLength, rareLength);
        spacing && std::abs(rareFraction * *spacing - 1) < 0.4)
        return static_cast<double>(commonLength) + direction / *spacing;
    if (commonLength > 1 && rareFraction <= 0.1) // too few to show a spacing, as from 29.97 to 60 fps
        return static_cast<double>(commonLength) + direction * rareFraction;
    return std::nullopt;
}

/// Keeps each run's first frame, and of a static interval as many frames as the original had.
Cadence selectOriginalFrames(const std::vector<FrameRun>& runs, double rateFactor, bool isExact)
{
    Cadence cadence{.rateFactor = rateFactor};
    double periodCount = 0;
    for (const FrameRun& run : runs) {
        const auto length = static_cast<double>(run.length);
        const std::int64_t originalCount = length <= std::ceil(rateFactor) ? 1 : std::llround(length / rateFactor);
        // Exact repeats during motion replace frames that the camera dropped.
        const std::int64_t retainedCount = isExact && run.isEvidence ? 1 : originalCount;
        for (std::int64_t rank = 0; rank < retainedCount; ++rank)
            cadence.originalFrames.push_back(
                {run.first + rank * run.length / retainedCount, rank == 0 ? periodCount : 1});
        periodCount = static_cast<double>(originalCount - retainedCount + 1);
    }
    return cadence;
}

} // namespace

bool hasMotion(const FrameChange& change)
{
    return classifyChange(change.blockChange, minBlockChange) == Transition::Motion;
}

std::optional<Cadence> findCadence(std::span<const FrameChange> changes)
{
    const std::vector<FrameRun> exactRuns = splitIntoRuns(changes, classifyChangeExactly);
    // Lossy coding may reproduce only some of the repeats exactly, which leaves more runs than the original had frames.
    const std::vector<FrameRun> tolerantRuns = splitIntoRuns(changes, classifyChangeWithTolerance);
    const std::optional<double> tolerantFactor = estimateRateFactor(tolerantRuns);
    if (const std::optional<double> exactFactor = estimateRateFactor(exactRuns)) {
        const double factor = std::max(*exactFactor, tolerantFactor.value_or(0));
        if (static_cast<double>(exactRuns.size()) < static_cast<double>(changes.size()) / factor * 1.002 + 1)
            return selectOriginalFrames(exactRuns, *exactFactor, true);
    }
    if (tolerantFactor)
        return selectOriginalFrames(tolerantRuns, *tolerantFactor, false);
    if (std::ranges::count_if(exactRuns, [](const FrameRun& run) { return run.isEvidence && run.length > 1; }) >= 2)
        return selectOriginalFrames(exactRuns, 1, true);
    return std::nullopt;
}

} // namespace spatter
