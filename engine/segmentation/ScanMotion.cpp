#include "engine/segmentation/ScanMotion.h"

#include "engine/core/Quantile.h"

#include <numbers>
#include <ranges>
#include <utility>

namespace spatter {
namespace {

/// At a higher rate, position noise would dominate the steps between frames.
constexpr double maxSampleRateHz = 250;
/// Spans several vectors of a usual stripe. Longer vectors are found by the longer windows.
constexpr double shortestWindowS = 0.06;

double computeMeanStepS(std::span<const TimedPosition> path)
{
    return path.size() < 2 ? 0 : (path.back().timeS - path.front().timeS) / static_cast<double>(path.size() - 1);
}

/// Picks positions at irregular steps, which cannot synchronize with the vectors.
std::vector<TimedPosition> subsamplePath(std::span<const TimedPosition> path)
{
    const double stepS = computeMeanStepS(path);
    const auto stride = static_cast<std::size_t>(stepS > 0 ? std::ceil(1 / (stepS * maxSampleRateHz) - 0.2) : 1);
    if (stride <= 1)
        return {path.begin(), path.end()};
    std::vector<TimedPosition> subsample;
    for (std::size_t begin = 0; begin < path.size(); begin += stride) {
        const double phase = std::fmod(static_cast<double>(subsample.size()) * std::numbers::phi, 1.0);
        const auto offset = static_cast<std::size_t>(phase * static_cast<double>(stride));
        subsample.push_back(path[std::min(begin + offset, path.size() - 1)]);
    }
    return subsample;
}

/// A uniform motion, and the principal axis of the residuals from it.
struct FrontFit {
    double meanTimeS = 0;
    cv::Point2d meanPosition;
    cv::Point2d velocity;
    cv::Point2d direction; ///< The unit vector along the front.
    double alongSdPx = 0;
    double acrossSdPx = 0;
    double timeSquareSum = 1e-12;

    [[nodiscard]] cv::Point2d computeResidual(const TimedPosition& sample) const
    {
        return cv::Point2d(sample.position) - meanPosition - velocity * (sample.timeS - meanTimeS);
    }
};

FrontFit fitFront(std::span<const TimedPosition> window)
{
    const auto count = static_cast<double>(window.size());
    FrontFit fit;
    for (const auto& [timeS, position] : window) {
        fit.meanTimeS += timeS / count;
        fit.meanPosition += cv::Point2d(position) / count;
    }
    for (const auto& [timeS, position] : window) {
        fit.timeSquareSum += (timeS - fit.meanTimeS) * (timeS - fit.meanTimeS);
        fit.velocity += (cv::Point2d(position) - fit.meanPosition) * (timeS - fit.meanTimeS);
    }
    fit.velocity /= fit.timeSquareSum;
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (const TimedPosition& sample : window) {
        const cv::Point2d residual = fit.computeResidual(sample);
        xx += residual.x * residual.x;
        xy += residual.x * residual.y;
        yy += residual.y * residual.y;
    }
    const double angle = std::atan2(2 * xy, xx - yy) / 2;
    fit.direction = {std::cos(angle), std::sin(angle)};
    const double anisotropy = std::hypot((xx - yy) / 2, xy);
    fit.alongSdPx = std::sqrt(((xx + yy) / 2 + anisotropy) / (count - 1));
    fit.acrossSdPx = std::sqrt(std::max((xx + yy) / 2 - anisotropy, 0.0) / (count - 3));
    return fit;
}

bool isFill(std::span<const TimedPosition> window, const FrontFit& fit, double noisePx)
{
    constexpr int minReversalCount = 2;
    constexpr double maxAdvanceRatio = 0.8;
    // A front's speed changes with its length, so the tolerance grows with that length.
    const double maxOffsetPx = std::hypot(0.25 * fit.alongSdPx, 2.5 * noisePx);
    // The plume displaces single positions. At either end of the window, such a position may start another pass.
    constexpr std::size_t edgeSize = 3;
    std::size_t remainingOutlierCount = window.size() / 8;
    double pathLengthPx = 0;
    int reversalCount = 0;
    cv::Point2f previousStep;
    for (std::size_t index = 0; index < window.size(); ++index) {
        if (std::abs(fit.direction.cross(fit.computeResidual(window[index]))) > maxOffsetPx &&
            (index < edgeSize || index + edgeSize >= window.size() || remainingOutlierCount-- == 0))
            return false;
        const cv::Point2f step = window[index].position - window[std::max<std::size_t>(index, 1) - 1].position;
        pathLengthPx += cv::norm(step);
        reversalCount += step.dot(std::exchange(previousStep, step)) < 0 ? 1 : 0;
    }
    const double advancePx = cv::norm(fit.velocity) * (window.back().timeS - window.front().timeS);
    const bool isStationary = advancePx + fit.alongSdPx <= 4 * noisePx;
    return isStationary || (reversalCount >= minReversalCount && advancePx <= maxAdvanceRatio * pathLengthPx);
}

} // namespace

ScanMotion::ScanMotion(std::span<const TimedPosition> path, double noisePx)
    : m_path(subsamplePath(path)), m_passes(m_path.size(), ScanPass::Unknown)
{
    constexpr std::size_t minPathSize = 5;
    if (m_path.size() < minPathSize)
        return;
    const double stepS = std::max(computeMeanStepS(m_path), 1 / (2 * maxSampleRateHz));
    const auto shortestSize = std::max<std::size_t>(minWindowSize, std::lround(shortestWindowS / stepS));
    std::size_t previousSize = 0;
    for (const double factor : {1.0, 1.5, 2.25, 3.4, 5.0}) {
        const auto size = std::min<std::size_t>(std::lround(factor * static_cast<double>(shortestSize)), m_path.size());
        if (std::exchange(previousSize, size) != size)
            findFillWindows(size, noisePx);
    }
    labelPositions(std::max<std::size_t>(3, shortestSize / 3));
}

void ScanMotion::findFillWindows(std::size_t windowSize, double noisePx)
{
    std::vector<double> thicknessesPx;
    const std::size_t lastBegin = m_path.size() - windowSize;
    const std::size_t hop = std::max<std::size_t>(1, windowSize / 8);
    for (std::size_t offset = 0; offset < lastBegin + hop; offset += hop) {
        const std::size_t begin = std::min(offset, lastBegin);
        const auto window = std::span(m_path).subspan(begin, windowSize);
        const FrontFit fit = fitFront(window);
        thicknessesPx.push_back(fit.acrossSdPx);
        if (!isFill(window, fit, noisePx))
            continue;
        // Positions are uniform along the front. A front within the noise has no measurable length.
        const double lengthPx = fit.alongSdPx > 2 * noisePx ? std::sqrt(12.0) * fit.alongSdPx : 0;
        const double advancePxPerS = std::abs(fit.direction.cross(fit.velocity));
        // The front's direction is fitted too, so that `acrossSdPx` alone would understate the noise.
        const double advanceErrorPxPerS = std::hypot(fit.acrossSdPx, noisePx) / std::sqrt(fit.timeSquareSum);
        const double lengthError = 0.5 / std::sqrt(static_cast<double>(windowSize));
        m_fillWindows.push_back(
            {begin, windowSize, static_cast<float>(lengthPx), static_cast<float>(lengthPx * advancePxPerS),
             static_cast<float>(std::hypot(advanceErrorPxPerS / (advancePxPerS + 1e-9), lengthError))});
    }
    if (!m_frontThicknessPx && thicknessesPx.size() >= minWindowSize / 2)
        m_frontThicknessPx = computeMedian(std::move(thicknessesPx));
}

void ScanMotion::labelPositions(std::size_t minContourSize)
{
    if (m_fillWindows.empty() && m_path.size() < minWindowSize)
        return;
    std::ranges::fill(m_passes, ScanPass::Contour);
    for (const FillWindow& window : m_fillWindows)
        std::ranges::fill(std::span(m_passes).subspan(window.begin, window.size), ScanPass::Hatch);
    for (auto begin = m_passes.begin(); begin != m_passes.end();) {
        begin = std::find(begin, m_passes.end(), ScanPass::Contour);
        const auto end = std::find(begin, m_passes.end(), ScanPass::Hatch);
        if (std::cmp_less(end - begin, minContourSize))
            std::fill(begin, end, ScanPass::Hatch);
        begin = end;
    }
}

std::size_t ScanMotion::findIndexAt(double timeS) const
{
    const auto next = std::ranges::lower_bound(m_path, timeS, {}, &TimedPosition::timeS);
    return std::min<std::size_t>(next - m_path.begin(), m_path.size() - 1);
}

ScanPass ScanMotion::getPassAt(double timeS) const
{
    return m_passes[findIndexAt(timeS)];
}

MotionSignature ScanMotion::computeSignature(double startS, double endS) const
{
    const std::size_t first = findIndexAt(startS);
    const std::size_t last = findIndexAt(endS);
    MotionSignature signature;
    std::vector<float> speeds;
    for (std::size_t index = first; index < last; ++index)
        if (const double stepS = m_path[index + 1].timeS - m_path[index].timeS; stepS > 0)
            speeds.push_back(static_cast<float>(cv::norm(m_path[index + 1].position - m_path[index].position) / stepS));
    if (!speeds.empty())
        signature.speedPxPerS = computeMedian(std::move(speeds));
    if (m_passes[first] != ScanPass::Hatch)
        return signature;

    // The longest windows that contain the middle of the interval are the most precise. Windows are sorted by size.
    const std::size_t middle = (first + last) / 2;
    std::vector<float> lengths;
    std::vector<float> rates;
    std::vector<float> errors;
    std::size_t longestSize = 0;
    for (const FillWindow& window : m_fillWindows | std::views::reverse) {
        if (2 * window.size < longestSize)
            break;
        if (middle < window.begin || middle >= window.begin + window.size)
            continue;
        longestSize = std::max(longestSize, window.size);
        lengths.push_back(window.vectorLengthPx);
        rates.push_back(window.areaRatePx2PerS);
        errors.push_back(window.areaRateError);
    }
    if (const float rate = computeMedian(std::move(rates)); rate > 0) {
        signature.areaRatePx2PerS = rate;
        signature.areaRateError = computeMedian(std::move(errors));
        signature.vectorLengthPx = computeMedian(std::move(lengths));
    }
    return signature;
}

} // namespace spatter
