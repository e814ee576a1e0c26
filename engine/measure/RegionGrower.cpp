#include "engine/measure/RegionGrower.h"

#include <opencv2/core/hal/intrin.hpp>

#include <array>
#include <bit>
#include <cstring>

namespace spatter {
namespace {

// Whether a neighbor joins is effectively random, so a branch on it would be mispredicted half the time. All eight are
// therefore tested at once: three adjacent cells of a row occupy the low 16-bit lanes of a word.
static_assert(std::endian::native == std::endian::little);

constexpr std::uint64_t broadcastToLanes(int value)
{
    return static_cast<std::uint64_t>(value) * 0x0001'0001'0001;
}

constexpr int sumPackedLanes(std::uint64_t lanes)
{
    return static_cast<std::uint16_t>(lanes * broadcastToLanes(1) >> 32U);
}

/// The offsets from a pixel to a subset of its neighbors.
struct NeighborOffsets {
    alignas(64) std::array<PackedPoint, 8> offsets{}; // one cache line for each
    int neighborCount = 0;
};

/// Indexed by a bit mask of the 3 x 3 neighborhood, in row-major order.
constexpr auto neighborOffsetTable = [] {
    std::array<NeighborOffsets, 512> table{};
    for (int neighborMask = 0; neighborMask < std::ssize(table); ++neighborMask)
        for (int bit = 0; bit < 9; ++bit)
            if (bit != 4 && (neighborMask >> bit) % 2 != 0)
                table[neighborMask].offsets[table[neighborMask].neighborCount++] = packPoint(bit % 3 - 1, bit / 3 - 1);
    return table;
}();

} // namespace

void RegionGrower::loadGradients(const GradientPixels& gradientPixels, cv::Size scaledSize)
{
    m_stride = scaledSize.width + 3;

    const std::size_t cellCount = static_cast<std::size_t>(m_stride) * (scaledSize.height + 2);
    m_levelLines.resize(std::max(m_levelLines.size(), cellCount));
    m_magnitudes.resize(m_levelLines.size());
    m_region.resize(std::max(m_region.size(), gradientPixels.pixelCount + NeighborOffsets().offsets.size()));
    for (std::size_t index = 0; index < gradientPixels.pixelCount; ++index) {
        const int cell = computeCellIndex(gradientPixels.points[index]);
        m_levelLines[cell] = unpackAngle(gradientPixels.gradients[index]) | unassignedFlag;
        m_magnitudes[cell] = unpackMagnitude(gradientPixels.gradients[index]);
    }
}

void RegionGrower::clear(const GradientPixels& gradientPixels)
{
    for (const PackedPoint point : std::span(gradientPixels.points).first(gradientPixels.pixelCount))
        m_levelLines[computeCellIndex(point)] = 0;
}

RegionGrower::Region RegionGrower::growRegion(PackedPoint seed, int tolerance)
{
    // The stores below may alias anything, so the loop works on local copies.
    std::uint16_t* const map = m_levelLines.data();
    PackedPoint* const region = m_region.data();
    const std::ptrdiff_t stride = m_stride;
    const std::uint64_t flaggedSpan = broadcastToLanes(unassignedFlag + 2 * tolerance);

    int mean = getAngleAt(seed);
    int angleRemainder = 0; // The sum of the angles minus `size` times the mean.
    int size = 1;
    region[0] = seed;
    map[computeCellIndex(seed)] = static_cast<std::uint16_t>(mean);
    for (int pointIndex = 0; pointIndex < size; ++pointIndex) {
        const PackedPoint point = region[pointIndex];
        std::uint16_t* const corner = map + unpackPoint(point).y * stride + unpackPoint(point).x;
        const std::uint64_t minAngleShift = broadcastToLanes((tolerance - mean) & (angleUnitsPerTurn - 1));
        std::uint64_t joinMask = 0;
        std::uint64_t angleSums = 0;
        for (int row = 0; row < 3; ++row) {
            std::uint64_t cells = 0;
            std::memcpy(&cells, corner + row * stride, sizeof cells);
            const std::uint64_t relativeAngles = (cells + minAngleShift) & broadcastToLanes(angleUnitsPerTurn - 1);
            // The flag survives the subtraction only in the lanes whose angles are within the span.
            const std::uint64_t rowJoinMask = (flaggedSpan - relativeAngles) & cells & broadcastToLanes(unassignedFlag);
            cells ^= rowJoinMask;
            std::memcpy(corner + row * stride, &cells, sizeof cells);
            joinMask |= rowJoinMask >> (15 - 3 * row);
            angleSums += relativeAngles & (rowJoinMask - (rowJoinMask >> 15U));
        }

        const auto& [offsets, neighborCount] =
            neighborOffsetTable[(joinMask | joinMask >> 15U | joinMask >> 30U) % neighborOffsetTable.size()];
        for (const int lane : {0, 4})
            cv::v_store(region + size + lane, cv::v_load(&offsets[lane]) + cv::v_setall_s32(point));
        size += neighborCount;
        angleRemainder += sumPackedLanes(angleSums) - neighborCount * tolerance;
        // The division would stall the next iteration, and the mean of many angles changes little.
        if (pointIndex < 4 || pointIndex % 8 == 0) {
            mean += angleRemainder / size;
            angleRemainder %= size;
        }
    }
    return {std::span(region, size), mean};
}

} // namespace spatter
