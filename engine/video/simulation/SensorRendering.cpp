#include "engine/video/simulation/SensorRendering.h"

#include "engine/core/Geometry.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace spatter {
namespace {

constexpr float blurSigmaPx = 1;
constexpr int blurRadiusPx = 4;

/// The Gaussian line spread function of the lens, tabulated over the offset from a point source.
class GaussianBlurTable {
public:
    GaussianBlurTable()
    {
        for (std::size_t entry = 0; entry < m_density.size(); ++entry) {
            const float normalizedOffset = (static_cast<float>(entry) / entriesPerPx - blurRadiusPx) / blurSigmaPx;
            m_density.at(entry) = std::exp(-normalizedOffset * normalizedOffset / 2) /
                                  (blurSigmaPx * std::sqrt(2 * std::numbers::pi_v<float>));
            m_cumulativeFraction.at(entry) = std::erfc(-normalizedOffset / std::numbers::sqrt2_v<float>) / 2;
        }
    }

    /// Return the fraction of the light that falls on the pixel row at `offsetPx`, and on all rows before it.
    [[nodiscard]] float getDensity(float offsetPx) const { return m_density[computeEntryIndex(offsetPx)]; }
    [[nodiscard]] float getCumulativeFraction(float offsetPx) const
    {
        return m_cumulativeFraction[computeEntryIndex(offsetPx)];
    }

private:
    static constexpr int entriesPerPx = 64;
    static constexpr int lastEntryIndex = 2 * blurRadiusPx * entriesPerPx;

    static std::size_t computeEntryIndex(float offsetPx)
    {
        return std::clamp(cvRound((offsetPx + blurRadiusPx) * entriesPerPx), 0, lastEntryIndex);
    }

    std::array<float, lastEntryIndex + 1> m_density{};
    std::array<float, lastEntryIndex + 1> m_cumulativeFraction{};
};

} // namespace

void renderStreakSegment(cv::Mat& sensor, cv::Point2d start, cv::Point2d end, float integratedIntensity)
{
    static const GaussianBlurTable blurTable;
    const auto displacementPx = static_cast<float>(cv::norm(end - start));
    const float length = std::max(displacementPx, 0.5F); // a shorter line would fall between the table's entries
    const cv::Point2f direction = displacementPx > 0 ? cv::Point2f(end - start) / displacementPx : cv::Point2f(1, 0);
    const cv::Point2f lineStart = cv::Point2f(start + end) / 2 - direction * (length / 2);
    const float intensityPerPx = integratedIntensity / length;
    if (intensityPerPx < 3)
        return;
    accumulateIntensity(sensor, expandRect({cv::Point(start), cv::Point(end)}, blurRadiusPx + 1),
                        [&](cv::Point2f pixel) {
                            const cv::Point2f offset = pixel - lineStart;
                            const float axialOffsetPx = offset.dot(direction);
                            return intensityPerPx * blurTable.getDensity(computeCrossProduct(offset, direction)) *
                                   (blurTable.getCumulativeFraction(axialOffsetPx) -
                                    blurTable.getCumulativeFraction(axialOffsetPx - length));
                        });
}

} // namespace spatter
