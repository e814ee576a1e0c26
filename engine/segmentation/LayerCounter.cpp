#include "engine/segmentation/LayerCounter.h"

#include "engine/core/Cbor.h"
#include "engine/core/Quantile.h"
#include "engine/segmentation/RecoatingThreshold.h"

#include <numeric>
#include <ranges>

namespace spatter {
namespace {

/// A layer is incomplete while its lasing time is below this fraction of the previous layer's.
constexpr double minCompleteFraction = 0.9;
/// Two durations differ clearly if their ratio exceeds this.
constexpr double minDistinctRatio = 1.5;

} // namespace

LayerCounter::LayerCounter(double fps, double maxJumpS, std::optional<double> minRecoatingS)
    : m_maxStepS(maxJumpS + 1.5 / fps), m_isMinRecoatingFixed(minRecoatingS.has_value()),
      m_minRecoatingS(minRecoatingS.value_or(defaultMinRecoatingS))
{
}

std::optional<double> LayerCounter::findRecoatingS() const
{
    // The lower median, because pauses only lengthen a recoating.
    return m_recoatingsS.isEmpty() ? std::nullopt : std::optional(computeQuantile(m_recoatingsS.getValues(), 0.49));
}

std::optional<double> LayerCounter::findLayerTimeS() const
{
    if (m_layerSpansS.isEmpty())
        return std::nullopt;
    return findRecoatingS().transform(
        [this](double recoatingS) { return recoatingS + computeMedian(m_layerSpansS.getValues()); });
}

double LayerCounter::computeLasingS(double timeS) const
{
    double lasingS = timeS - m_startS.value_or(timeS);
    for (const Gap& gap : m_gaps)
        lasingS -= gap.span.endS <= timeS ? gap.observedS : 0;
    return lasingS;
}

double LayerCounter::findPhaseS(ClusterId cluster) const
{
    const auto entry = m_phasesS.find(cluster);
    return entry != m_phasesS.end() ? entry->second : computeMedian(m_layerSpansS.getValues()) / 2;
}

std::optional<LayerCounter::LayerChange> LayerCounter::addInterval(const ExtractedInterval& interval,
                                                                   bool hasSinglePart)
{
    std::optional<LayerChange> change;
    if (!m_startS) {
        ++m_layer;
        m_startS = interval.start.timeS;
    } else if (const double gapS = interval.start.timeS - m_lastEnd.timeS; gapS > m_maxStepS || m_hasEnded) {
        const double unobservedS = interval.start.unobservedS - m_lastEnd.unobservedS;
        if (unobservedS <= 0 && gapS > 0)
            m_gapsS.addValue(gapS);
        // A coaxial camera sees all parts at one position, so only their duration identifies the recoatings.
        if (!m_isMinRecoatingFixed)
            m_minRecoatingS = std::max(defaultMinRecoatingS,
                                       hasSinglePart ? findRecoatingThreshold(m_gapsS.getValues()).value_or(0) : 0);
        change = processGap({{m_lastEnd.timeS, interval.start.timeS}, gapS - unobservedS}, interval.cluster);
    }
    const PassKey key{interval.cluster, interval.interval.pass == ScanPass::Contour};
    if (const auto earlierPass = m_passes.find(key); earlierPass != m_passes.end())
        if (const std::optional<Gap> recoating = findRecoatingAfter(earlierPass->second))
            change = startLayer(*recoating, 1);
    recordPass(key, {interval.start.timeS, interval.end.timeS});
    if (interval.end.timeS >= m_lastEnd.timeS)
        m_lastEnd = interval.end;
    return change;
}

void LayerCounter::recordPass(PassKey key, TimeSpan span)
{
    TimeSpan& pass = m_passes.try_emplace(key, span).first->second;
    pass.endS = std::max(pass.endS, span.endS);
}

std::optional<LayerCounter::LayerChange> LayerCounter::processGap(const Gap& gap, ClusterId cluster)
{
    if (!findLayerTimeS() || gap.computeUnobservedS() < *findRecoatingS() / 2) {
        if (m_hasEnded)
            return startLayer(gap, 1);
        m_gaps.push_back(gap);
        return std::nullopt;
    }
    const int layerStep = std::max(estimateLayerStep(gap, cluster), m_hasEnded ? 1 : 0);
    if (layerStep == 0) {
        // The gap is settled, so a part that is lased on both sides of it does not repeat.
        m_isInterrupted = true;
        return std::nullopt;
    }
    LayerChange change = startLayer(gap, layerStep);
    change.outage = {gap.span.startS, gap.span.endS, change.endedLayer, m_layer};
    m_startS = gap.span.endS - findPhaseS(cluster);
    m_isInterrupted = true;
    return change;
}

int LayerCounter::estimateLayerStep(const Gap& gap, ClusterId cluster) const
{
    // The observed time beyond a recoating was a pause, in which the build did not advance.
    const double elapsedS = std::min(gap.span.startS - *m_startS, computeMedian(m_layerSpansS.getValues())) +
                            std::min(gap.observedS, *findRecoatingS()) + gap.computeUnobservedS();
    return static_cast<int>(std::clamp(std::round((elapsedS - findPhaseS(cluster)) / *findLayerTimeS()), 0.0, 1e6));
}

bool LayerCounter::canBeRecoating(const Gap& gap, TimeSpan pass) const
{
    constexpr std::size_t minReliableCount = 3;
    constexpr double alwaysPlausibleS = 3;
    constexpr double maxGlintS = 0.2;
    const std::optional<double> recoatingS = findRecoatingS();
    const bool isReliable = m_recoatingsS.getValues().size() >= minReliableCount;
    const double minS = std::max(m_minRecoatingS, isReliable ? std::min(*recoatingS / 2, alwaysPlausibleS) : 0);
    if (gap.span.endS - gap.span.startS < minS)
        return false;
    // A glint during the recoating may have started this layer early.
    const double lasingS = computeLasingS(gap.span.startS);
    if (!m_isInterrupted && lasingS < std::min(maxGlintS, m_previousLasingS / 10))
        return false;
    // Lasing on the same part on both sides of an outage, or of a pause within a layer, may be one exposure.
    if (pass.endS < gap.span.startS - m_maxStepS)
        return true;
    const bool isPause = isReliable && gap.observedS > minDistinctRatio * *recoatingS &&
                         lasingS < minCompleteFraction * m_previousLasingS;
    return gap.observedS >= minS && !isPause;
}

std::optional<LayerCounter::Gap> LayerCounter::findRecoatingAfter(TimeSpan pass) const
{
    // The best gap is the nearest to the usual recoating, or else the longest. Of similar gaps, the last one wins.
    constexpr double minImprovement = 0.2;
    constexpr double longestS = 1e9;
    std::optional<Gap> best;
    double bestCost = std::numeric_limits<double>::infinity();
    for (const Gap& gap : m_gaps | std::views::reverse) {
        if (gap.span.endS <= pass.endS)
            break;
        if (!canBeRecoating(gap, pass))
            continue;
        const double gapS = gap.span.endS - gap.span.startS;
        const double recoatingS = findRecoatingS().value_or(longestS);
        const double cost = std::abs(std::log((gapS >= recoatingS / 2 ? recoatingS : longestS) / gapS));
        if (cost < bestCost - minImprovement)
            std::tie(best, bestCost) = std::pair(gap, cost);
    }
    return best;
}

LayerCounter::LayerChange LayerCounter::startLayer(Gap gap, int layerStep)
{
    LayerChange change{m_layer, gap.span.endS};
    m_layer += layerStep;
    const bool isOutage = gap.computeUnobservedS() > gap.observedS;
    if (isOutage)
        change.outage = {gap.span.startS, gap.span.endS, change.endedLayer, m_layer};
    else if (gap.observedS > 0)
        m_recoatingsS.addValue(gap.span.endS - gap.span.startS);

    const auto isInEndedLayer = [&](const Gap& other) { return other.span.endS <= gap.span.startS; };
    if (!m_isInterrupted && (m_hasEnded || !isOutage)) {
        m_layerSpansS.addValue(gap.span.startS - *m_startS);
        m_previousLasingS = computeLasingS(gap.span.startS);
        m_previousLongestGapS = 0;
        for (const Gap& other : m_gaps | std::views::filter(isInEndedLayer))
            m_previousLongestGapS = std::max(m_previousLongestGapS, other.observedS);
        m_phasesS.clear();
        for (const auto& [key, pass] : m_passes)
            if (pass.startS < gap.span.endS)
                m_phasesS.try_emplace(key.first,
                                      std::midpoint(pass.startS, std::min(pass.endS, gap.span.startS)) - *m_startS);
    }
    std::erase_if(m_gaps, [&](const Gap& other) { return other.span.endS <= gap.span.endS; });
    std::erase_if(m_passes, [&](const auto& entry) { return entry.second.endS <= gap.span.startS; });
    for (TimeSpan& pass : m_passes | std::views::values)
        pass.startS = std::max(pass.startS, gap.span.endS);
    m_startS = gap.span.endS;
    m_isInterrupted = isOutage;
    m_hasEnded = false;
    return change;
}

bool LayerCounter::detectLayerEnd(ObservedTime now)
{
    const double observedS = now.timeS - m_lastEnd.timeS - (now.unobservedS - m_lastEnd.unobservedS);
    if (m_hasEnded || m_recoatingsS.isEmpty() ||
        observedS < std::max({m_minRecoatingS, minDistinctRatio * m_previousLongestGapS, *findRecoatingS() / 2}))
        return false;
    const auto isExposed = [this](ClusterId cluster) {
        return m_passes.contains({cluster, false}) || m_passes.contains({cluster, true});
    };
    m_hasEnded = computeLasingS(m_lastEnd.timeS) >= minCompleteFraction * m_previousLasingS &&
                 std::ranges::all_of(m_phasesS | std::views::keys, isExposed);
    return m_hasEnded;
}

bool LayerCounter::restoreExposure(int layer, ClusterId cluster, double startS, double endS)
{
    const bool isNewLayer = !m_startS || layer != m_layer;
    if (!m_startS)
        m_startS = startS;
    else if (isNewLayer) // A step of several layers is an outage or a correction.
        startLayer({{m_lastEnd.timeS, startS}, layer == m_layer + 1 ? startS - m_lastEnd.timeS : 0}, 1);
    m_layer = layer;
    recordPass({cluster, false}, {startS, endS});
    m_lastEnd.timeS = std::max(m_lastEnd.timeS, endS);
    return isNewLayer;
}

QCborMap LayerCounter::toCbor() const
{
    QCborArray passes;
    for (const auto& [key, span] : m_passes)
        passes << QCborArray{qint64{key.first}, key.second, span.startS, span.endS};
    QCborArray gaps;
    for (const Gap& gap : m_gaps)
        gaps << QCborArray{gap.span.startS, gap.span.endS, gap.observedS};
    QCborArray phases;
    for (const auto& [cluster, phaseS] : m_phasesS)
        phases << QCborArray{qint64{cluster}, phaseS};
    return {{"layer", m_layer},
            {"recent_gaps", m_gapsS.toCbor()},
            {"recoatings", m_recoatingsS.toCbor()},
            {"layer_spans", m_layerSpansS.toCbor()},
            {"start", cbor::toValue(m_startS)},
            {"end", m_lastEnd.timeS},
            {"interrupted", m_isInterrupted},
            {"ended", m_hasEnded},
            {"passes", passes},
            {"gaps", gaps},
            {"phases", phases},
            {"previous_lasing", m_previousLasingS},
            {"previous_longest_gap", m_previousLongestGapS}};
}

void LayerCounter::restoreState(const QCborMap& state)
{
    m_startS = cbor::toNumber(state["start"]);
    m_layer = cbor::toInt(state["layer"]);
    if (!m_startS)
        return;
    m_gapsS.restoreValues(state["recent_gaps"]);
    m_recoatingsS.restoreValues(state["recoatings"]);
    m_layerSpansS.restoreValues(state["layer_spans"]);
    m_lastEnd = {state["end"].toDouble()};
    m_isInterrupted = state["interrupted"].toBool();
    m_hasEnded = state["ended"].toBool();
    for (const QCborValue pass : state["passes"].toArray())
        recordPass({pass[0].toInteger(), pass[1].toBool()}, {pass[2].toDouble(), pass[3].toDouble()});
    for (const QCborValue gap : state["gaps"].toArray())
        m_gaps.push_back({{gap[0].toDouble(), gap[1].toDouble()}, gap[2].toDouble()});
    for (const QCborValue phase : state["phases"].toArray())
        m_phasesS[phase[0].toInteger()] = phase[1].toDouble();
    m_previousLasingS = state["previous_lasing"].toDouble();
    m_previousLongestGapS = state["previous_longest_gap"].toDouble();
}

} // namespace spatter
