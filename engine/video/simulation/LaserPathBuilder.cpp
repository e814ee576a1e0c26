#include "engine/video/simulation/LaserPathBuilder.h"

#include <array>
#include <cmath>

namespace spatter {
namespace {

constexpr double jumpSpeedMmPerS = 7'000;
constexpr double turnDurationS = 0.001;
constexpr double stripeWidthMm = 12;
constexpr double supportSpacingInHatches = 4;
constexpr double minVectorLengthMm = 0.05;

} // namespace

PassSettings PassSettings::getForPass(SimulatedPass pass)
{
    static constexpr std::array<PassSettings, 4> settings{{{1200, 1}, {600, 1.07}, {1600, 0.51}, {1000, 0.77}}};
    return settings.at(static_cast<std::size_t>(pass));
}

LaserPathBuilder::LaserPathBuilder(LayerPlan& plan, int laserIndex, double hatchMm, double scanAngleRad)
    : m_plan(plan), m_laserIndex(laserIndex), m_hatchMm(hatchMm),
      m_scanDirection(std::cos(scanAngleRad), std::sin(scanAngleRad))
{
}

template <typename ClipFunction>
void LaserPathBuilder::addLines(int partIndex, SimulatedPass pass, const PartSection& section, cv::Point2d direction,
                                double spacingMm, const ClipFunction& clipLine)
{
    const int maxLineIndex = cvFloor(cv::norm(section.halfSize) / spacingMm);
    for (int lineIndex = -maxLineIndex; lineIndex <= maxLineIndex; ++lineIndex) {
        const cv::Point2d origin = section.center + cv::Point2d(-direction.y, direction.x) * (lineIndex * spacingMm);
        const auto [sectionStart, sectionEnd] = section.intersectLine(origin, direction);
        const auto [clipStart, clipEnd] = clipLine(origin, direction);
        double start = std::max(sectionStart, clipStart);
        double end = std::min(sectionEnd, clipEnd);
        if (end - start < minVectorLengthMm)
            continue;
        if (lineIndex % 2 != 0)
            std::swap(start, end);
        addVector(partIndex, pass, origin + direction * start, origin + direction * end);
    }
}

void LaserPathBuilder::addFill(int partIndex, const PartSection& section, const std::optional<PartSection>& solidBelow)
{
    const double radiusMm = cv::norm(section.halfSize);
    const std::pair wholeLine(-radiusMm, radiusMm);
    const auto getWholeLine = [&](cv::Point2d, cv::Point2d) { return wholeLine; };
    if (section.isSupport) {
        for (const cv::Point2d direction : {cv::Point2d(1, 0), cv::Point2d(0, 1)})
            addLines(partIndex, SimulatedPass::Support, section, direction, supportSpacingInHatches * m_hatchMm,
                     getWholeLine);
        return;
    }
    if (!solidBelow) {
        addLines(partIndex, SimulatedPass::DownSkin, section, m_scanDirection, m_hatchMm, getWholeLine);
        return;
    }

    // The down-skin before the solid is scanned for all lines, and then the down-skin after it.
    for (const bool isBeforeSolid : {true, false})
        addLines(partIndex, SimulatedPass::DownSkin, section, m_scanDirection, m_hatchMm,
                 [&](cv::Point2d origin, cv::Point2d direction) {
                     auto [solidStart, solidEnd] = solidBelow->intersectLine(origin, direction);
                     if (solidStart >= solidEnd)
                         solidStart = solidEnd = radiusMm;
                     return isBeforeSolid ? std::pair(-radiusMm, solidStart) : std::pair(solidEnd, radiusMm);
                 });
    const int maxStripeIndex = cvRound(radiusMm / stripeWidthMm);
    for (int stripeIndex = -maxStripeIndex; stripeIndex <= maxStripeIndex; ++stripeIndex)
        addLines(partIndex, SimulatedPass::Hatch, section, m_scanDirection, m_hatchMm,
                 [&](cv::Point2d origin, cv::Point2d direction) {
                     const auto [solidStart, solidEnd] = solidBelow->intersectLine(origin, direction);
                     return std::pair(std::max(solidStart, (stripeIndex - 0.5) * stripeWidthMm),
                                      std::min(solidEnd, (stripeIndex + 0.5) * stripeWidthMm));
                 });
}

void LaserPathBuilder::addContour(int partIndex, const PartSection& section)
{
    if (section.isSupport)
        return;
    const std::vector<cv::Point2d> outline = section.computeOutline();
    for (std::size_t index = 0; index < outline.size(); ++index)
        addVector(partIndex, SimulatedPass::Contour, outline[index], outline[(index + 1) % outline.size()]);
}

void LaserPathBuilder::addVector(int partIndex, SimulatedPass pass, cv::Point2d fromMm, cv::Point2d toMm)
{
    std::vector<ScanVector>& vectors = m_plan.laserVectors[m_laserIndex];
    double startS = m_plan.startS;
    if (!vectors.empty()) {
        const double jumpMm = cv::norm(cv::Point2f(fromMm) - vectors.back().toMm);
        startS = m_plan.passes.back().endS + (jumpMm == 0 ? 0 : turnDurationS + jumpMm / jumpSpeedMmPerS);
    }
    if (vectors.empty() || m_plan.passes.back().partIndex != partIndex || m_plan.passes.back().pass != pass)
        m_plan.passes.push_back({partIndex, m_laserIndex, pass, startS});

    const double durationS = cv::norm(toMm - fromMm) / PassSettings::getForPass(pass).speedMmPerS;
    vectors.push_back(
        {startS, static_cast<float>(durationS), static_cast<int>(m_plan.passes.size()) - 1, fromMm, toMm});
    m_plan.passes.back().endS = startS + durationS;
    m_plan.lasingEndS = std::max(m_plan.lasingEndS, startS + durationS);
}

} // namespace spatter
