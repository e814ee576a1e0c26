#include "engine/measure/GradientPixels.h"

#include <hwy/cache_control.h>
#include <opencv2/core.hpp>

#include <algorithm>
#include <array>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/measure/GradientPixels.cpp"
#include <hwy/foreach_target.h>

#include "engine/measure/MaskBits-inl.h"

HWY_BEFORE_NAMESPACE();
namespace spatter::HWY_NAMESPACE {
namespace {

// Five source pixels become four scaled ones, so a tile of 30 x 20 becomes 24 x 16.
constexpr int tileWidth = 30;
constexpr int tileHeight = 20;
constexpr int blurRadius = 2;
// A tile's last gradient needs one more scaled pixel, which needs two more blurred ones.
constexpr int tileOverlap = 2;
constexpr int patchWidth = tileWidth + tileOverlap + 2 * blurRadius;
constexpr int patchHeight = tileHeight + tileOverlap + 2 * blurRadius;
constexpr int scaledWidth = tileWidth * 4 / 5;
constexpr int scaledHeight = tileHeight * 4 / 5;
// One tile row fills exactly 32 lanes; `paddingLanes` allows loading a whole vector at its last value.
constexpr int rowLanes = tileWidth + tileOverlap;
constexpr int paddingLanes = 32;

using WordTag = hn::CappedTag<std::uint16_t, rowLanes>;
using SignedWordTag = hn::RebindToSigned<WordTag>;

/// Mirrors an index about the first and last pixel.
HWY_INLINE int mirrorIndex(int index, int size)
{
    return index >= 0 && index < size ? index : cv::borderInterpolate(index, size, cv::BORDER_REFLECT_101);
}

/// Applies the Gaussian kernel with σ = 0.75, scaled by 64.
template <typename Vector>
HWY_INLINE Vector applyGaussian(Vector a, Vector b, Vector c, Vector d, Vector e)
{
    const WordTag tag;
    return hn::Add(hn::Add(a, e), hn::Add(hn::Mul(hn::Add(b, d), hn::Set(tag, 14)), hn::Mul(c, hn::Set(tag, 34))));
}

/// Returns `period` repeated over all lanes, with one entry for each of five source pixels.
constexpr std::array<std::uint16_t, rowLanes> repeatPattern(std::array<std::uint16_t, 5> period)
{
    std::array<std::uint16_t, rowLanes> values{};
    for (int lane = 0; lane < rowLanes; ++lane)
        values[lane] = period[lane % 5];
    return values;
}

/// The source rows that one row of tiles needs.
using Band = std::array<const std::uint8_t*, patchHeight>;

/// Extracts the gradient pixels of one tile. Every step operates on whole rows in 16-bit fixed point.
class TileProcessor {
public:
    void blurTile(const Band& band, int left, int imageWidth)
    {
        const WordTag tag;
        const hn::Rebind<std::uint8_t, WordTag> byteTag;
        const bool isAtBorder = left < blurRadius || left - blurRadius + patchWidth > imageWidth;
        std::array<int, patchWidth> columns{};
        for (int x = 0; isAtBorder && x < patchWidth; ++x)
            columns[x] = mirrorIndex(left - blurRadius + x, imageWidth);

        std::array<std::uint8_t, patchWidth> gathered{};
        for (int y = 0; y < patchHeight; ++y) {
            for (int x = 0; isAtBorder && x < patchWidth; ++x)
                gathered[x] = band[y][columns[x]];
            const std::uint8_t* row = isAtBorder ? gathered.data() : band[y] + left - blurRadius;
            for (std::size_t x = 0; x < rowLanes; x += hn::Lanes(tag)) {
                const auto loadShifted = [&](int shift) HWY_ATTR {
                    return hn::PromoteTo(tag, hn::LoadU(byteTag, row + x + shift));
                };
                const auto sum =
                    applyGaussian(loadShifted(0), loadShifted(1), loadShifted(2), loadShifted(3), loadShifted(4));
                hn::StoreU(hn::ShiftRight<4>(hn::Add(sum, hn::Set(tag, 8))), tag, &m_intermediateRows[y][x]);
            }
        }
        for (int y = 0; y < tileHeight + tileOverlap; ++y) {
            for (std::size_t x = 0; x < rowLanes; x += hn::Lanes(tag)) {
                const auto loadShifted = [&](int shift)
                                             HWY_ATTR { return hn::LoadU(tag, &m_intermediateRows[y + shift][x]); };
                const auto sum =
                    applyGaussian(loadShifted(0), loadShifted(1), loadShifted(2), loadShifted(3), loadShifted(4));
                hn::StoreU(hn::ShiftRight<8>(hn::Add(sum, hn::Set(tag, 128))), tag, &m_blurred[y][x]);
            }
        }
    }

    /// Scales bilinearly. Scaled pixel i lies (2·(i mod 4) + 1) / 8 past source pixel i + i / 4. Columns stay in their
    /// source lanes, which leaves every fifth lane unused and avoids a shuffle.
    void scaleTile()
    {
        static constexpr auto eighths = repeatPattern({1, 3, 5, 7, 0});
        const WordTag tag;
        for (int y = 0; y <= scaledHeight; ++y) {
            const auto lowerRowWeight = hn::Set(tag, static_cast<std::uint16_t>(2 * (y % 4) + 1));
            for (std::size_t x = 0; x < rowLanes; x += hn::Lanes(tag))
                hn::StoreU(interpolate(hn::LoadU(tag, &m_blurred[y + y / 4][x]),
                                       hn::LoadU(tag, &m_blurred[y + y / 4 + 1][x]), lowerRowWeight),
                           tag, &m_intermediateRows[y][x]);
        }
        for (int y = 0; y <= scaledHeight; ++y) {
            for (std::size_t x = 0; x < rowLanes; x += hn::Lanes(tag)) {
                const auto sum =
                    interpolate(hn::LoadU(tag, &m_intermediateRows[y][x]),
                                hn::LoadU(tag, &m_intermediateRows[y][x + 1]), hn::LoadU(tag, &eighths[x]));
                hn::StoreU(hn::ShiftRight<6>(hn::Add(sum, hn::Set(tag, 32))), tag, &m_scaled[y][x]);
            }
        }
    }

    /// `area` is the rectangle of the scaled image to process; it starts at this tile's corner.
    void computeGradients(cv::Rect area, int minSquaredGradient, GradientPixels& gradientPixels)
    {
        static constexpr auto skipPattern = repeatPattern({0, 0, 0, 0xffff, 0});
        constexpr std::uint64_t usedLanes = 0b01111'01111'01111'01111'01111'01111;
        const std::uint64_t validLanes = usedLanes & ((std::uint64_t{1} << (area.width + area.width / 4)) - 1);
        const WordTag tag;
        const SignedWordTag signedTag;
        const auto computeSquare = [&](auto value) HWY_ATTR {
            const auto capped = hn::Min(hn::Abs(value), hn::Set(signedTag, 127)); // so that two squares fit 16 bits
            return hn::Mul(capped, capped);
        };

        std::array<std::uint64_t, scaledHeight> gradientLanes{};
        for (int y = 0; y < area.height; ++y) {
            for (std::size_t x = 0; x < rowLanes; x += hn::Lanes(tag)) {
                const auto skipMask = hn::MaskFromVec(hn::LoadU(tag, &skipPattern[x]));
                const auto loadLeft = [&](int row) HWY_ATTR { return hn::LoadU(tag, &m_scaled[row][x]); };
                const auto loadRight = [&](int row) HWY_ATTR {
                    return hn::IfThenElse(skipMask, hn::LoadU(tag, &m_scaled[row][x + 2]),
                                          hn::LoadU(tag, &m_scaled[row][x + 1]));
                };
                const auto mainDiagonal = hn::BitCast(signedTag, hn::Sub(loadRight(y + 1), loadLeft(y)));
                const auto antiDiagonal = hn::BitCast(signedTag, hn::Sub(loadRight(y), loadLeft(y + 1)));
                const auto gx = hn::Add(mainDiagonal, antiDiagonal);
                const auto gy = hn::Sub(mainDiagonal, antiDiagonal);
                hn::StoreU(gx, signedTag, &m_gx[y][x]);
                hn::StoreU(gy, signedTag, &m_gy[y][x]);
                const auto threshold = hn::Set(signedTag, static_cast<std::int16_t>(minSquaredGradient));
                gradientLanes[y] |=
                    packMaskBits(signedTag, hn::Gt(hn::Add(computeSquare(gx), computeSquare(gy)), threshold)) << x;
            }
            gradientLanes[y] &= validLanes;
        }

        gradientPixels.points.resize(std::max(gradientPixels.points.size(),
                                              gradientPixels.pixelCount + scaledWidth * scaledHeight + paddingLanes));
        gradientPixels.gradients.resize(gradientPixels.points.size());
        for (int y = 0; y < area.height; ++y)
            if (gradientLanes[y] != 0)
                appendRow(packPoint(area.x, area.y + y), y, gradientLanes[y], gradientPixels);
    }

private:
    template <typename Value>
    using Rows = std::array<std::array<Value, rowLanes + paddingLanes>, patchHeight>;

    /// Each appended gradient holds its Cartesian components until `convertToPolar` runs.
    void appendRow(PackedPoint start, int y, std::uint64_t lanes, GradientPixels& gradientPixels) const
    {
        static constexpr auto columns = [] {
            std::array<PackedPoint, rowLanes> values{};
            for (int lane = 0; lane < rowLanes; ++lane)
                values[lane] = lane - lane / 5;
            return values;
        }();
        const hn::CappedTag<std::int32_t, 16> tag;
        const hn::Rebind<std::int16_t, decltype(tag)> halfWidthTag;
        PackedGradient* const gradients = gradientPixels.gradients.data();
        for (std::size_t x = 0; x < rowLanes; x += hn::Lanes(tag)) {
            const std::uint64_t bits = qToLittleEndian<quint64>(lanes >> x);
            const auto selectedMask = hn::LoadMaskBits(tag, reinterpret_cast<const std::uint8_t*>(&bits));
            const auto gx = hn::PromoteTo(tag, hn::LoadU(halfWidthTag, &m_gx[y][x]));
            const auto gy = hn::PromoteTo(tag, hn::LoadU(halfWidthTag, &m_gy[y][x]));
            const auto components = hn::Or(hn::ShiftLeft<16>(gy), hn::And(gx, hn::Set(tag, 0xffff)));
            const auto points = hn::Add(hn::Set(tag, start), hn::LoadU(tag, &columns[x]));
            hn::StoreU(hn::Compress(components, selectedMask), tag, gradients + gradientPixels.pixelCount);
            hn::StoreU(hn::Compress(points, selectedMask), tag,
                       gradientPixels.points.data() + gradientPixels.pixelCount);
            gradientPixels.pixelCount += hn::CountTrue(tag, selectedMask);
        }
    }

    /// Returns eight times the linear interpolation from `a` to `b` at `eighths` / 8.
    template <typename Vector>
    static HWY_INLINE Vector interpolate(Vector a, Vector b, Vector eighths)
    {
        return hn::Add(hn::ShiftLeft<3>(a), hn::Mul(hn::Sub(b, a), eighths));
    }

    alignas(64) Rows<std::uint16_t> m_intermediateRows{};
    alignas(64) Rows<std::uint16_t> m_blurred{};
    alignas(64) Rows<std::uint16_t> m_scaled{};
    alignas(64) Rows<std::int16_t> m_gx{};
    alignas(64) Rows<std::int16_t> m_gy{};
};

/// Converts twice the gradient (gx, gy) to the level-line angle and the magnitude, using operations that round
/// identically on every processor.
void convertToPolar(GradientPixels& gradientPixels)
{
    const hn::CappedTag<std::int32_t, 16> intTag;
    const hn::Rebind<float, decltype(intTag)> tag;
    const auto broadcast = [tag](double value) HWY_ATTR { return hn::Set(tag, static_cast<float>(value)); };
    constexpr double unitsPerRadian = angleUnitsPerTurn / (2 * CV_PI);
    PackedGradient* const gradients = gradientPixels.gradients.data();
    for (std::size_t index = 0; index < gradientPixels.pixelCount; index += hn::Lanes(intTag)) {
        const auto components = hn::LoadU(intTag, gradients + index);
        const auto x = hn::ConvertTo(tag, hn::Neg(hn::ShiftRight<16>(components)));
        const auto y = hn::ConvertTo(tag, hn::ShiftRight<16>(hn::ShiftLeft<16>(components)));
        const auto maxComponent = hn::Max(hn::Max(hn::Abs(x), hn::Abs(y)), broadcast(1));
        const auto tangent = hn::Div(hn::Min(hn::Abs(x), hn::Abs(y)), maxComponent);

        // The arc tangent up to 45°, to within 0.04°, and then mirrored into the right octant.
        const auto square = hn::Mul(tangent, tangent);
        auto angle =
            hn::Add(hn::Mul(square, broadcast(0.079331 * unitsPerRadian)), broadcast(-0.288679 * unitsPerRadian));
        angle = hn::Mul(hn::Add(hn::Mul(angle, square), broadcast(0.995354 * unitsPerRadian)), tangent);
        angle =
            hn::IfThenElse(hn::Gt(hn::Abs(y), hn::Abs(x)), hn::Sub(broadcast(angleUnitsPerTurn / 4.0), angle), angle);
        angle = hn::IfThenElse(hn::Lt(x, broadcast(0)), hn::Sub(broadcast(angleUnitsPerTurn / 2.0), angle), angle);
        angle = hn::IfThenElse(hn::Lt(y, broadcast(0)), hn::Sub(broadcast(angleUnitsPerTurn), angle), angle);

        const auto roundedAngle =
            hn::And(hn::ConvertTo(intTag, hn::Add(angle, broadcast(0.5))), hn::Set(intTag, angleUnitsPerTurn - 1));
        const auto magnitude = hn::Mul(hn::Sqrt(hn::Add(hn::Mul(x, x), hn::Mul(y, y))), broadcast(64));
        hn::StoreU(hn::Or(hn::ShiftLeft<16>(hn::ConvertTo(intTag, magnitude)), roundedAngle), intTag,
                   gradients + index);
    }
}

/// Computes the minimum and maximum gray level of one vector of columns of `band`, starting at `x`.
template <typename Tag>
HWY_INLINE void computeColumnRange(Tag tag, const Band& band, int x, std::uint8_t* columnMinima,
                                   std::uint8_t* columnMaxima)
{
    auto low = hn::LoadU(tag, band[0] + x);
    auto high = low;
    for (const std::uint8_t* row : band) {
        low = hn::Min(low, hn::LoadU(tag, row + x));
        high = hn::Max(high, hn::LoadU(tag, row + x));
    }
    hn::StoreU(low, tag, columnMinima + x);
    hn::StoreU(high, tag, columnMaxima + x);
}

/// Prefetches the `tileHeight` rows that the next band adds. They are too short for the hardware prefetcher.
HWY_INLINE void prefetchColumn(const cv::Mat& image, int x, int top)
{
    for (int y = top; y < std::min(top + tileHeight, image.rows); ++y)
        hwy::Prefetch(image.ptr<std::uint8_t>(y, x));
}

void scanGradientTiles(const cv::Mat& image, double minGradient, GradientPixels& gradientPixels)
{
    const hn::ScalableTag<std::uint8_t> byteTag;
    const int lanes = static_cast<int>(hn::Lanes(byteTag));
    const cv::Size scaled = computeLsdScaledSize(image.size());
    const cv::Rect gradientBounds(0, 0, scaled.width - 1, scaled.height - 1);
    // After blurring and scaling, no gradient exceeds 0.62 times the local gray range.
    const int maxFlatRange = static_cast<int>(minGradient / 0.62);
    const int minSquaredGradient = static_cast<int>(4 * minGradient * minGradient);

    TileProcessor processor;
    std::vector<std::uint8_t> columnMinima(image.cols);
    std::vector<std::uint8_t> columnMaxima(image.cols);
    for (int tileY = 0; tileY * scaledHeight < gradientBounds.height; ++tileY) {
        Band band{};
        for (int y = 0; y < patchHeight; ++y)
            band[y] = image.ptr<std::uint8_t>(mirrorIndex(tileY * tileHeight - blurRadius + y, image.rows));
        for (int x = 0; x < image.cols; x += image.cols >= lanes ? lanes : 1) {
            if (image.cols >= lanes)
                computeColumnRange(byteTag, band, std::min(x, image.cols - lanes), columnMinima.data(),
                                   columnMaxima.data());
            else
                computeColumnRange(hn::CappedTag<std::uint8_t, 1>(), band, x, columnMinima.data(), columnMaxima.data());
        }

        for (int tileX = 0; tileX * scaledWidth < gradientBounds.width; ++tileX) {
            const int left = tileX * tileWidth;
            if (tileX % 2 == 0) // two tiles span a cache line
                prefetchColumn(image, left, (tileY + 1) * tileHeight + tileOverlap + blurRadius);
            std::uint8_t low = 255;
            std::uint8_t high = 0;
            for (int x = std::max(left - blurRadius, 0); x < std::min(left - blurRadius + patchWidth, image.cols);
                 ++x) {
                low = std::min(low, columnMinima[x]);
                high = std::max(high, columnMaxima[x]);
            }
            if (high - low <= maxFlatRange)
                continue;
            processor.blurTile(band, left, image.cols);
            processor.scaleTile();
            processor.computeGradients(cv::Rect(tileX * scaledWidth, tileY * scaledHeight, scaledWidth, scaledHeight) &
                                           gradientBounds,
                                       minSquaredGradient, gradientPixels);
        }
    }
    convertToPolar(gradientPixels);
}

} // namespace
} // namespace spatter::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace spatter {

HWY_EXPORT(scanGradientTiles);

cv::Size computeLsdScaledSize(cv::Size size)
{
    return {cvRound(size.width * lsdScale), cvRound(size.height * lsdScale)};
}

void findGradientPixels(const cv::Mat& image, double minGradient, GradientPixels& gradientPixels)
{
    CV_Assert(image.type() == CV_8U && minGradient <= 60);
    gradientPixels.pixelCount = 0;
    HWY_DYNAMIC_DISPATCH(scanGradientTiles)(image, minGradient, gradientPixels);
}

} // namespace spatter
#endif
