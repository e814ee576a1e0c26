#include "engine/measure/ViewSignature.h"

#include "engine/core/Cbor.h"
#include "engine/core/Error.h"
#include "engine/core/FrameSize.h"
#include "engine/core/Quantile.h"
#include "engine/measure/BackgroundModel.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <ranges>

namespace spatter {
namespace {

constexpr int viewGridSide = 160;
constexpr std::size_t maxViewEdgeCount = 1'000;

cv::Size computeViewGridSize(cv::Size frameSize)
{
    const double scale = std::min(1.0, 1.0 * viewGridSide / std::max(frameSize.width, frameSize.height));
    return {std::max(cvRound(scale * frameSize.width), 1), std::max(cvRound(scale * frameSize.height), 1)};
}

/// Returns the gradient of the downscaled background. A step of one gray level gives a magnitude of about 1.
std::pair<cv::Mat1f, cv::Mat1f> computeViewGradient(const BackgroundModel& backgroundModel)
{
    constexpr double stepResponse = 2.5; // of the blur and the Sobel kernel
    cv::Mat image = backgroundModel.background.clone();
    // Hot pixels and burned-in text do not move with the view.
    if (!backgroundModel.ignoredMask.empty())
        backgroundModel.smoothBackground.copyTo(image, backgroundModel.ignoredMask);
    image.convertTo(image, CV_32F, 1 / stepResponse);
    cv::resize(image, image, computeViewGridSize(image.size()), 0, 0, cv::INTER_AREA);
    cv::GaussianBlur(image, image, {}, 1);
    std::pair<cv::Mat1f, cv::Mat1f> gradient;
    cv::Sobel(image, gradient.first, CV_32F, 1, 0);
    cv::Sobel(image, gradient.second, CV_32F, 0, 1);
    return gradient;
}

/// Returns 255 in the cells that contain or adjoin an ignored pixel, whose outline is no edge of the chamber.
cv::Mat1b computeIgnoredViewCells(const BackgroundModel& backgroundModel, cv::Size gridSize)
{
    cv::Mat cells = cv::Mat::zeros(gridSize, CV_8U);
    if (backgroundModel.ignoredMask.empty())
        return cells;
    cv::resize(backgroundModel.ignoredMask, cells, gridSize, 0, 0, cv::INTER_AREA);
    cv::dilate(cells >= 128, cells, {}, {-1, -1}, 2);
    return cells;
}

/// Returns whether the central 80% of `positions` span at least a quarter of `side`.
bool isSpreadOverSide(const std::vector<int>& positions, int side)
{
    return 4 * (computeQuantile(positions, 0.9) - computeQuantile(positions, 0.1)) >= side;
}

} // namespace

/// Tests whether an edge has a counterpart in a view: an edge of similar orientation in the same or an adjacent cell.
class ViewSignature::EdgeMatcher {
public:
    explicit EdgeMatcher(const ViewSignature& view) : m_orientationBits(computeViewGridSize(view.m_frameSize), 0)
    {
        for (const Edge& edge : view.m_edges) {
            const int bin = edge.orientationDeg / binWidthDeg;
            const int bits = 1 << bin | 1 << (bin + 1) % binCount | 1 << (bin + binCount - 1) % binCount;
            for (int& cellBits : m_orientationBits(cv::Rect(edge.x - 1, edge.y - 1, 3, 3) & getBounds()))
                cellBits |= bits;
        }
    }

    [[nodiscard]] cv::Rect getBounds() const { return {{}, m_orientationBits.size()}; }
    [[nodiscard]] bool isMatched(const Edge& edge, cv::Point shift) const
    {
        const cv::Point cell = cv::Point(edge.x, edge.y) + shift;
        return getBounds().contains(cell) && (m_orientationBits(cell) >> edge.orientationDeg / binWidthDeg & 1) != 0;
    }

private:
    static constexpr int binWidthDeg = 10;
    static constexpr int binCount = 180 / binWidthDeg;

    cv::Mat1i m_orientationBits;
};

ViewSignature ViewSignature::fromBackground(const BackgroundModel& backgroundModel)
{
    const auto [gradientX, gradientY] = computeViewGradient(backgroundModel);
    cv::Mat1f magnitudes;
    cv::magnitude(gradientX, gradientY, magnitudes);
    const cv::Mat1b ignoredCells = computeIgnoredViewCells(backgroundModel, magnitudes.size());
    const double minMagnitude = 2 + backgroundModel.noise;

    constexpr int borderWidth = 2;
    std::vector<std::pair<float, Edge>> candidates;
    for (int y = borderWidth; y < magnitudes.rows - borderWidth; ++y) {
        for (int x = borderWidth; x < magnitudes.cols - borderWidth; ++x) {
            const cv::Point cell(x, y);
            const float magnitude = magnitudes(cell);
            if (magnitude < minMagnitude || ignoredCells(cell) != 0)
                continue;
            const cv::Point step(cv::Point2f(gradientX(cell), gradientY(cell)) / magnitude);
            // A gradual change of the illumination is about as steep a few cells away, and is no edge.
            const auto getMagnitudeAt = [&](cv::Point position) {
                return magnitudes(std::clamp(position.y, 0, magnitudes.rows - 1),
                                  std::clamp(position.x, 0, magnitudes.cols - 1));
            };
            if (magnitude > magnitudes(cell + step) && magnitude >= magnitudes(cell - step) &&
                magnitude > 2 * std::min(getMagnitudeAt(cell + 3 * step), getMagnitudeAt(cell - 3 * step)))
                candidates.emplace_back(
                    magnitude,
                    Edge{static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y),
                         static_cast<std::uint8_t>(cvRound(cv::fastAtan2(gradientY(cell), gradientX(cell))) % 180)});
        }
    }
    std::ranges::stable_sort(candidates, std::greater(), &std::pair<float, Edge>::first);

    ViewSignature view;
    view.m_frameSize = backgroundModel.background.size();
    view.m_edges =
        candidates | std::views::take(maxViewEdgeCount) | std::views::values | std::ranges::to<std::vector>();
    const auto collectPositions = [&view](std::uint8_t Edge::* coordinate) {
        return view.m_edges | std::views::transform(coordinate) | std::ranges::to<std::vector<int>>();
    };
    // The process leaves local detail in a background, which moves with the part.
    const bool isDistinctive = std::ssize(view.m_edges) >= viewGridSide / 2 &&
                               isSpreadOverSide(collectPositions(&Edge::x), magnitudes.cols) &&
                               isSpreadOverSide(collectPositions(&Edge::y), magnitudes.rows);
    return isDistinctive ? view : ViewSignature();
}

ViewComparison ViewSignature::compareWith(const ViewSignature& currentView) const
{
    using enum ViewComparison::Result;
    if (isEmpty() || currentView.isEmpty())
        return {Unknown};
    if (m_frameSize != currentView.m_frameSize)
        return {Different};

    // Dimmer lighting shows a subset of the edges, so the sparser view is searched for in the denser one.
    const bool isCurrentSparser = currentView.m_edges.size() < m_edges.size();
    const std::vector<Edge>& edges = isCurrentSparser ? currentView.m_edges : m_edges;
    const EdgeMatcher matcher(isCurrentSparser ? *this : currentView);
    const auto computeFraction = [&edges](const auto& predicate) {
        return static_cast<double>(std::ranges::count_if(edges, predicate)) / static_cast<double>(edges.size());
    };
    const auto computeMatchedFraction = [&](cv::Point shift) {
        return computeFraction([&](const Edge& edge) { return matcher.isMatched(edge, shift); });
    };
    constexpr double minShiftGain = 0.15;
    const double unshiftedFraction = computeMatchedFraction({});
    if (unshiftedFraction > 1 - minShiftGain)
        return {Same};

    const cv::Size maxShift = matcher.getBounds().size() / 4;
    std::vector<double> fractions;
    cv::Point bestShift;
    double bestFraction = unshiftedFraction;
    for (const auto [y, x] : std::views::cartesian_product(std::views::iota(-maxShift.height, maxShift.height + 1),
                                                           std::views::iota(-maxShift.width, maxShift.width + 1))) {
        fractions.push_back(computeMatchedFraction({x, y}));
        if (fractions.back() > bestFraction)
            std::tie(bestFraction, bestShift) = std::pair(fractions.back(), cv::Point(x, y));
    }
    const double chanceFraction = computeMedian(fractions);
    const auto removeChance = [&](double fraction) {
        return (fraction - chanceFraction) / std::max(1 - chanceFraction, minShiftGain);
    };

    // If parts have moved on the plate, the chamber's edges match only without the shift.
    constexpr double maxAnchoredFraction = 0.08;
    const double anchoredFraction = computeFraction(
        [&](const Edge& edge) { return matcher.isMatched(edge, {}) && !matcher.isMatched(edge, bestShift); });
    if (removeChance(bestFraction) > 0.5 && bestFraction > unshiftedFraction + minShiftGain &&
        anchoredFraction < maxAnchoredFraction) {
        if (bestFraction < 1 - minShiftGain)
            return {Different}; // also rotated or zoomed
        const double pxPerCell = 1.0 * m_frameSize.width / matcher.getBounds().width;
        return {Shifted, bestShift * (isCurrentSparser ? -pxPerCell : pxPerCell)};
    }
    constexpr double minSameFraction = 0.3;
    return {removeChance(unshiftedFraction) < minSameFraction ? Different : Same};
}

QCborValue ViewSignature::toCbor() const
{
    if (isEmpty())
        return nullptr;
    QByteArray bytes;
    for (const auto& [x, y, orientationDeg] : m_edges)
        for (const std::uint8_t value : {x, y, orientationDeg})
            bytes.append(static_cast<char>(value));
    return QCborMap{{"frame_size", cbor::toValue(m_frameSize)}, {"edges", bytes}};
}

ViewSignature ViewSignature::fromCbor(const QCborValue& value)
{
    ViewSignature view;
    if (!value.isMap())
        return view;
    view.m_frameSize = cbor::toSize(value["frame_size"]).value_or(cv::Size());
    validateFrameSize(view.m_frameSize);
    const QByteArray bytes = value["edges"].toByteArray();
    validateRange(Error::tr("The size of a stored camera view, in bytes,"), static_cast<double>(bytes.size()), 0,
                  3 * maxViewEdgeCount);
    const auto readByte = [&bytes](qsizetype index) { return static_cast<std::uint8_t>(bytes[index]); };
    for (qsizetype index = 0; index + 2 < bytes.size(); index += 3)
        view.m_edges.push_back(
            {readByte(index), readByte(index + 1), static_cast<std::uint8_t>(readByte(index + 2) % 180)});
    return view;
}

} // namespace spatter
