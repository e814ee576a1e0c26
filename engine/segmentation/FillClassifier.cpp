#include "engine/segmentation/FillClassifier.h"

#include "engine/core/Cbor.h"
#include "engine/core/Quantile.h"

#include <opencv2/core.hpp>

#include <ranges>

namespace spatter {
namespace {

constexpr double minSparseRatio = 2.1;
constexpr double minSlowRatio = 2;
constexpr double minFastRatio = 1.18;
/// Applies on top of a hatched layer, where a down-skin is implausible, and while perspective is unknown.
constexpr double minFastRatioOnHatch = 1.6;
/// A down-skin has ended if the rate on its part falls by this factor.
constexpr double minSkinEndRatio = 1.25;
/// A fill that lasts longer is not a skin, but the hatch of that part.
constexpr int maxSkinLayerCount = 10;

bool hasAreaRate(const ScanInterval& interval)
{
    return interval.motion.areaRatePx2PerS > 0;
}

/// Returns true if `ratio` exceeds `minRatio` by more than the relative standard `error` explains.
bool isSignificantRatio(double ratio, double minRatio, double error)
{
    return std::log(ratio) >= std::hypot(std::log(minRatio), 2.5 * error);
}

/// Replaces each rate with the weighted mean of the similar rates on the same part within a second.
void poolAreaRates(std::span<ScanInterval> intervals)
{
    constexpr double maxTimeDifferenceS = 1;
    constexpr double maxRatio = 1.8;
    std::vector<std::pair<ScanInterval*, MotionSignature>> pooledMotions;
    for (ScanInterval& interval : intervals | std::views::filter(hasAreaRate)) {
        const auto getStartS = [](const ScanInterval& other) { return other.extent.startS; };
        const std::ranges::subrange neighbors(
            std::ranges::lower_bound(intervals, interval.extent.startS - maxTimeDifferenceS, {}, getStartS),
            std::ranges::upper_bound(intervals, interval.extent.startS + maxTimeDifferenceS, {}, getStartS));
        MotionSignature motion = interval.motion;
        double rateSum = 0;
        double weightSum = 0;
        for (const ScanInterval& other : neighbors) {
            if (other.part != interval.part || !hasAreaRate(other))
                continue;
            const double ratio = other.motion.areaRatePx2PerS / motion.areaRatePx2PerS;
            if (isSignificantRatio(std::max(ratio, 1 / ratio), maxRatio, interval.motion.areaRateError))
                continue;
            const double weight = other.extent.zoneCount / double{other.motion.areaRateError};
            rateSum += weight * other.motion.areaRatePx2PerS;
            weightSum += weight;
            // The estimates share their frames, so that the mean is hardly more precise than the best of them.
            motion.areaRateError = std::min(motion.areaRateError, other.motion.areaRateError);
        }
        motion.areaRatePx2PerS = static_cast<float>(rateSum / weightSum);
        pooledMotions.emplace_back(&interval, motion);
    }
    for (const auto& [interval, motion] : pooledMotions)
        interval->motion = motion;
}

/// Returns the median rate of the slowest fill that takes a substantial fraction of the layer's time.
std::optional<double> estimateHatchRate(std::span<const ScanInterval> intervals)
{
    // Rates with a large error are mostly too low: those of parts that are hardly larger than the noise.
    constexpr double maxError = 0.3;
    std::vector<double> errors;
    for (const ScanInterval& interval : intervals | std::views::filter(hasAreaRate))
        errors.insert(errors.end(), interval.extent.zoneCount, interval.motion.areaRateError);
    const double errorLimit = std::max(maxError, computeMedian(std::move(errors)));
    std::vector<double> rates;
    for (const ScanInterval& interval : intervals | std::views::filter(hasAreaRate))
        if (interval.motion.areaRateError <= errorLimit)
            rates.insert(rates.end(), interval.extent.zoneCount, interval.motion.areaRatePx2PerS);
    if (rates.empty())
        return std::nullopt;
    const double maxRate = minFastRatioOnHatch * computeQuantile(rates, 0.25);
    std::erase_if(rates, [maxRate](double rate) { return rate > maxRate; });
    return computeMedian(std::move(rates));
}

} // namespace

void FillClassifier::classifyInterval(ScanInterval& interval) const
{
    if (!hasAreaRate(interval) || !m_field)
        return;
    const auto entry = m_parts.find(interval.part);
    const PartState part = entry != m_parts.end() ? entry->second : PartState{};
    const cv::Point2d offset =
        cv::Point2d(interval.extent.center) - (part.hatchLogRate ? cv::Point2d(part.center) : m_field->origin);
    const double hatchLogRate = part.hatchLogRate.value_or(m_field->logRate) + m_field->gradient.dot(offset);
    const double ratio = interval.motion.areaRatePx2PerS / std::exp(hatchLogRate);
    const double error = interval.motion.areaRateError;
    const bool hasSkinEnded =
        part.fastLayerCount > 1 && interval.motion.areaRatePx2PerS * minSkinEndRatio < part.fastRatePx2PerS;
    // The hatch is the default, except on a part that has been supports or a down-skin so far.
    const bool isSkinPlausible = !part.isHatched && part.fastLayerCount < maxSkinLayerCount && !hasSkinEnded;
    const double minRatio = isSkinPlausible && m_isFieldFitted ? minFastRatio : minFastRatioOnHatch;
    interval.motion.relativeAreaRate = static_cast<float>(ratio);
    if (isSignificantRatio(ratio, minRatio, isSkinPlausible ? 0 : error))
        interval.pass = ratio >= minSparseRatio ? ScanPass::SparseFill : ScanPass::FastFill;
    else
        interval.pass = isSignificantRatio(1 / ratio, minSlowRatio, error) ? ScanPass::SlowFill : ScanPass::Hatch;
}

bool FillClassifier::classifyLayer(std::span<ScanInterval> intervals)
{
    poolAreaRates(intervals);
    int slowZoneCount = 0;
    int zoneCount = 0;
    for (ScanInterval& interval : intervals | std::views::filter(hasAreaRate)) {
        classifyInterval(interval);
        zoneCount += interval.extent.zoneCount;
        slowZoneCount += interval.pass == ScanPass::SlowFill ? interval.extent.zoneCount : 0;
    }
    const bool isHatchRedefined = 2 * slowZoneCount > zoneCount;
    if (!m_field || isHatchRedefined) {
        *this = {};
        if (const std::optional<double> rate = estimateHatchRate(intervals))
            m_field = {.logRate = std::log(*rate)};
        for (ScanInterval& interval : intervals)
            classifyInterval(interval);
    }
    learnFromLayer(intervals);
    return isHatchRedefined;
}

void FillClassifier::learnFromLayer(std::span<const ScanInterval> intervals)
{
    struct Totals {
        ScanExtent extent;
        double rateSum = 0;
    };
    std::map<int, std::map<ScanPass, Totals>> totalsByPart;
    for (const ScanInterval& interval : intervals | std::views::filter(hasAreaRate)) {
        Totals& totals = totalsByPart[interval.part][interval.pass];
        totals.extent.addExtent(interval.extent);
        totals.rateSum += static_cast<double>(interval.motion.areaRatePx2PerS) * interval.extent.zoneCount;
    }
    for (const auto& [part, totalsByPass] : totalsByPart) {
        const auto& [mainPass, totals] = *std::ranges::max_element(
            totalsByPass, {}, [](const auto& entry) { return entry.second.extent.zoneCount; });
        updatePart(m_parts[part], mainPass, totals.extent, totals.rateSum / totals.extent.zoneCount);
    }
    fitRateField();
}

void FillClassifier::updatePart(PartState& state, ScanPass mainPass, const ScanExtent& extent, double ratePx2PerS) const
{
    constexpr double learningRate = 0.25;
    constexpr int minPreciseZoneCount = 20;
    state.isHatched = mainPass == ScanPass::Hatch || (state.isHatched && mainPass == ScanPass::SlowFill);
    state.fastLayerCount = mainPass == ScanPass::FastFill ? state.fastLayerCount + 1 : 0;
    state.fastRatePx2PerS =
        state.fastLayerCount > 0 ? std::lerp(state.fastRatePx2PerS, ratePx2PerS, 1.0 / state.fastLayerCount) : 0;
    // The first layer lies on the plate, so that a faster fill there is more likely near the camera than a down-skin.
    if (mainPass == ScanPass::FastFill && !m_isFieldFitted && extent.zoneCount >= minPreciseZoneCount)
        state.fastLayerCount = maxSkinLayerCount;
    // What was learned as this part's hatch may have been its supports.
    if (mainPass == ScanPass::SlowFill)
        state.hatchLogRate.reset();
    if (mainPass == ScanPass::Hatch) {
        const double logRate = std::log(ratePx2PerS);
        state.hatchLogRate = std::lerp(state.hatchLogRate.value_or(logRate), logRate, learningRate);
        state.center = extent.center;
    }
}

void FillClassifier::fitRateField()
{
    // The ridge term suppresses the gradient in a direction in which the parts hardly differ.
    constexpr double ridgeFactor = 0.03;
    auto hatchedParts = m_parts | std::views::values |
                        std::views::filter([](const PartState& part) { return part.hatchLogRate.has_value(); });
    const auto count = static_cast<double>(std::ranges::distance(hatchedParts));
    if (count == 0)
        return;
    RateField field;
    for (const PartState& part : hatchedParts) {
        field.origin += cv::Point2d(part.center) / count;
        field.logRate += *part.hatchLogRate / count;
    }
    cv::Matx22d scatter;
    cv::Vec2d covariance;
    for (const PartState& part : hatchedParts) {
        const cv::Vec2d offset(cv::Point2d(part.center) - field.origin);
        scatter += offset * offset.t();
        covariance += offset * (*part.hatchLogRate - field.logRate);
    }
    scatter += cv::Matx22d::eye() * (ridgeFactor * cv::trace(scatter) + 1);
    field.gradient = cv::Point2d(cv::Vec2d(scatter.inv() * covariance));
    m_field = field;
    m_isFieldFitted = true;
}

QCborArray FillClassifier::toCbor() const
{
    QCborArray array;
    for (const auto& [part, state] : m_parts)
        array << QCborMap{{"part", part},
                          {"hatch_log_rate", cbor::toValue(state.hatchLogRate)},
                          {"x", state.center.x},
                          {"fast_layer_count", state.fastLayerCount},
                          {"y", state.center.y},
                          {"hatched", state.isHatched},
                          {"fast_rate", state.fastRatePx2PerS}};
    return array;
}

void FillClassifier::restoreState(const QCborArray& state)
{
    for (const QCborValue value : state)
        m_parts[cbor::toInt(value["part"])] = {
            cbor::toNumber(value["hatch_log_rate"]), cv::Point2d(value["x"].toDouble(), value["y"].toDouble()),
            cbor::toInt(value["fast_layer_count"]), value["fast_rate"].toDouble(), value["hatched"].toBool()};
    fitRateField();
}

} // namespace spatter
