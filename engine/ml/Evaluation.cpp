#include "engine/ml/Evaluation.h"

#include <cmath>
#include <map>

namespace spatter {
namespace {

using PredictionRun = Evaluation::PredictionRun;

/// Returns the fraction of correct windows in the `runs` that satisfy `isIncluded`, or `std::nullopt` if there are
/// none.
template <typename Predicate>
std::optional<double> computeCorrectFraction(const std::vector<PredictionRun>& runs, const Predicate& isIncluded)
{
    double totalCount = 0;
    double correctCount = 0;
    for (const PredictionRun& run : runs) {
        const double windowCount = isIncluded(run) ? static_cast<double>(run.windowCount) : 0;
        totalCount += windowCount;
        correctCount += run.actual == run.predicted ? windowCount : 0;
    }
    return totalCount > 0 ? std::optional(correctCount / totalCount) : std::nullopt;
}

/// One clip's weight, and the weight of its correct windows. The totals of all clips sum to 1.
struct ClipFractions {
    double total = 0;
    double correct = 0;
};

enum class Weighting { ByWindow, ByClass };

std::map<int, ClipFractions> computeClipFractions(const std::vector<PredictionRun>& runs, Weighting weighting)
{
    const auto getStratum = [=](const PredictionRun& run) { return weighting == Weighting::ByClass ? run.actual : 0; };
    std::map<int, double> windowCounts;
    for (const PredictionRun& run : runs)
        windowCounts[getStratum(run)] += static_cast<double>(run.windowCount);
    std::map<int, ClipFractions> clips;
    for (const PredictionRun& run : runs) {
        const double fraction = static_cast<double>(run.windowCount) / windowCounts.at(getStratum(run)) /
                                static_cast<double>(windowCounts.size());
        ClipFractions& clip = clips[run.clip];
        clip.total += fraction;
        clip.correct += run.actual == run.predicted ? fraction : 0;
    }
    return clips;
}

/// Returns Wilson's interval of `accuracy`, for the number of independent windows that would vary as much as `clips`.
Interval computeWilsonInterval(double accuracy, const std::map<int, ClipFractions>& clips, double clipCount,
                               std::int64_t windowCount)
{
    if (clipCount < 2)
        return {0, 1};
    double variance = 0;
    for (const auto& [index, clip] : clips)
        variance += std::pow(clip.correct - accuracy * clip.total, 2) * clipCount / (clipCount - 1);
    constexpr double roundingVariance = 1e-20;
    const double effectiveSampleSize =
        variance > roundingVariance ? std::min(accuracy * (1 - accuracy) / variance, static_cast<double>(windowCount))
                                    : clipCount;
    const double z2 = std::pow(computeStudentQuantile(clipCount - 1, 0.025), 2) / effectiveSampleSize;
    const double halfWidth = std::sqrt(z2 * accuracy * (1 - accuracy) + z2 * z2 / 4);
    return {std::max((accuracy + z2 / 2 - halfWidth) / (1 + z2), 0.0),
            std::min((accuracy + z2 / 2 + halfWidth) / (1 + z2), 1.0)};
}

} // namespace

Evaluation::Evaluation(QStringList classes, std::vector<PredictionRun> runs)
    : m_classes(std::move(classes)), m_runs(std::move(runs))
{
}

void Evaluation::addPrediction(int clip, FrameIndex frame, int actual, int predicted, int laser)
{
    if (isEmpty() || m_runs.back().clip != clip || m_runs.back().laser != laser || m_runs.back().predicted != predicted)
        m_runs.push_back({clip, {frame, frame}, actual, predicted, 0, laser});
    m_runs.back().frames.last = frame;
    ++m_runs.back().windowCount;
}

std::int64_t Evaluation::computeWindowCount() const
{
    std::int64_t total = 0;
    for (const PredictionRun& run : m_runs)
        total += run.windowCount;
    return total;
}

std::vector<std::vector<std::int64_t>> Evaluation::computeConfusionMatrix() const
{
    std::vector counts(m_classes.size(), std::vector<std::int64_t>(m_classes.size()));
    for (const PredictionRun& run : m_runs)
        counts[run.actual][run.predicted] += run.windowCount;
    return counts;
}

double Evaluation::computeAccuracy() const
{
    return computeCorrectFraction(m_runs, [](const PredictionRun&) { return true; }).value_or(0);
}

Interval Evaluation::computeAccuracyInterval() const
{
    const std::map<int, ClipFractions> clips = computeClipFractions(m_runs, Weighting::ByWindow);
    return computeWilsonInterval(computeAccuracy(), clips, static_cast<double>(clips.size()), computeWindowCount());
}

Score Evaluation::computeBalancedAccuracy() const
{
    if (isEmpty())
        return {0, {0, 1}};
    double recallSum = 0;
    int occurringClassCount = 0;
    for (int classIndex = 0; classIndex < m_classes.size(); ++classIndex) {
        if (const std::optional<double> classRecall = computeRecall(classIndex)) {
            recallSum += *classRecall;
            ++occurringClassCount;
        }
    }
    const double value = recallSum / occurringClassCount;

    // Kish's effective sample size: the few clips of a rare class carry much of the weight.
    const std::map<int, ClipFractions> clips = computeClipFractions(m_runs, Weighting::ByClass);
    double squaredWeightSum = 0;
    for (const auto& [index, clip] : clips)
        squaredWeightSum += clip.total * clip.total;
    return {value, computeWilsonInterval(value, clips, std::round(1 / squaredWeightSum), computeWindowCount())};
}

bool Evaluation::isSignificantlyBetterThan(const Evaluation& other) const
{
    const std::map<int, ClipFractions> clips = computeClipFractions(m_runs, Weighting::ByClass);
    std::map<int, ClipFractions> otherClips = computeClipFractions(other.m_runs, Weighting::ByClass);
    const auto clipCount = static_cast<double>(clips.size());
    const double difference = computeBalancedAccuracy().value - other.computeBalancedAccuracy().value;
    double sumOfSquares = 0;
    for (const auto& [index, clip] : clips)
        sumOfSquares += std::pow(clip.correct - otherClips[index].correct - difference * clip.total, 2);
    return clipCount > 1 && difference > std::sqrt(sumOfSquares * clipCount / (clipCount - 1)) + 1e-9;
}

std::optional<double> Evaluation::computePrecision(int classIndex) const
{
    return computeCorrectFraction(m_runs, [=](const PredictionRun& run) { return run.predicted == classIndex; });
}

std::optional<double> Evaluation::computeRecall(int classIndex) const
{
    return computeCorrectFraction(m_runs, [=](const PredictionRun& run) { return run.actual == classIndex; });
}

} // namespace spatter
