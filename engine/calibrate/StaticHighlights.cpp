#include "engine/calibrate/StaticHighlights.h"

#include "engine/core/Geometry.h"
#include "engine/measure/Blobs.h"

#include <opencv2/imgproc.hpp>

namespace spatter {
namespace {

constexpr int hotPixelAreaPx = 9;

/// Returns true if `blob` is small and brighter than all of its surroundings, unlike the corner of a lit surface.
bool isIsolatedSpot(const Blob& blob, const cv::Mat& lowerQuartile, double threshold)
{
    if (std::max(blob.bounds.width, blob.bounds.height) > std::min(lowerQuartile.cols, lowerQuartile.rows) / 16)
        return false;
    const cv::Rect frame({}, lowerQuartile.size());
    const cv::Rect outer = expandRect(blob.bounds, 3) & frame;
    cv::Mat surroundings = lowerQuartile(outer).clone();
    surroundings((expandRect(blob.bounds, 2) & frame) - outer.tl()) = 0;
    return cv::norm(surroundings, cv::NORM_INF) < blob.computeMean(lowerQuartile) - threshold / 3;
}

/// Masks small constant highlights and the saturated parts of large ones. The rest of a large one stays in the
/// background, so that spatter in front of it is still detected.
void maskConstantHighlights(cv::Mat& mask, const TemporalQuartiles& quartiles, const cv::Mat& lowerQuartileExcess,
                            double threshold)
{
    for (const Blob& blob : Blobs(lowerQuartileExcess, threshold)) {
        if (blob.computeMean(quartiles.upper) - blob.computeMean(quartiles.lower) >
            blob.computeMean(lowerQuartileExcess) / 3)
            continue;
        const int marginPx = blob.areaPx <= hotPixelAreaPx ? 1 : 2;
        const cv::Rect area = expandRect(blob.bounds, marginPx) & cv::Rect({}, mask.size());
        cv::Mat shape = cv::Mat::zeros(area.size(), CV_8U);
        blob.drawMask(shape, area.tl());
        if (!isIsolatedSpot(blob, quartiles.lower, threshold))
            shape &= quartiles.lower(area) >= 230;
        cv::dilate(shape, shape, {}, {-1, -1}, marginPx);
        mask(area) |= shape;
    }
}

/// Returns true if `blob` may be one glyph or several that touch. Unlike a lit edge, wide text has about one stroke per
/// glyph height of width.
bool isGlyphCandidate(const Blob& blob, int frameHeight)
{
    const cv::Size size = blob.bounds.size();
    return size.height >= 5 && size.height <= std::max(frameHeight / 8, 24) &&
           3 * std::ssize(blob.runs) >= 2 * size.width;
}

bool isLineContinuation(cv::Rect line, cv::Rect glyph)
{
    const int tolerancePx = line.height / 3 + 1;
    return std::abs(glyph.y - line.y) <= tolerancePx && std::abs(glyph.br().y - line.br().y) <= tolerancePx &&
           glyph.x - line.br().x <= 2 * line.height;
}

/// Masks whole lines, because a clock's last digits change too often to be constant. A line is a row of glyphs of equal
/// height that are lit at the same position in many samples.
void maskTextLines(cv::Mat& mask, const cv::Mat& upperQuartileExcess, const cv::Mat& medianExcess, double threshold,
                   const std::vector<FrameDetection>& lasingDetections)
{
    std::vector<cv::Rect> glyphs;
    for (const Blob& blob : Blobs(upperQuartileExcess, threshold))
        if (isGlyphCandidate(blob, mask.rows) &&
            blob.computeMean(medianExcess) > blob.computeMean(upperQuartileExcess) / 3)
            glyphs.push_back(blob.bounds);
    std::ranges::sort(glyphs, {}, &cv::Rect::x);

    struct TextLine {
        cv::Rect bounds;
        int glyphCount = 1;
    };
    std::vector<TextLine> lines;
    for (const cv::Rect& glyph : glyphs) {
        const auto line = std::ranges::find_if(
            lines, [&](const TextLine& candidate) { return isLineContinuation(candidate.bounds, glyph); });
        if (line == lines.end())
            lines.push_back({glyph});
        else
            *line = {line->bounds | glyph, line->glyphCount + 1};
    }
    for (const TextLine& line : lines) {
        const cv::Rect& text = line.bounds;
        // A digit's merged strokes may be detected as a zone, but only with a small radius.
        const bool containsZone = std::ranges::any_of(lasingDetections, [&](const FrameDetection& detection) {
            return text.contains(detection.zone->center) &&
                   6 * detection.zone->radiusPx > static_cast<float>(text.height);
        });
        if (!containsZone && (line.glyphCount >= 3 || text.width >= 3 * text.height))
            cv::rectangle(
                mask, expandRect(text, text.height / 4 + 2) + cv::Size(2 * text.height, 0) - cv::Point(text.height, 0),
                255, cv::FILLED);
    }
}

} // namespace

cv::Mat findStaticHighlights(const BackgroundModel& backgroundModel, const TemporalQuartiles& quartiles,
                             const cv::Mat& processMask, const std::vector<FrameDetection>& lasingDetections)
{
    const double threshold = std::max(backgroundModel.computeNoiseThreshold(), 60.0);
    cv::Mat mask = cv::Mat::zeros(backgroundModel.smoothBackground.size(), CV_8U);
    maskConstantHighlights(mask, quartiles, quartiles.lower - backgroundModel.smoothBackground, threshold);
    maskTextLines(mask, quartiles.upper - backgroundModel.smoothBackground,
                  quartiles.median - backgroundModel.smoothBackground, threshold, lasingDetections);
    mask.setTo(0, processMask);
    return cv::countNonZero(mask) > 0 ? mask : cv::Mat();
}

cv::Mat findHotPixels(const BackgroundModel& backgroundModel, const cv::Mat& image)
{
    const cv::Mat excess = image - backgroundModel.smoothBackground;
    cv::Mat neighborMaxima;
    cv::dilate(excess, neighborMaxima, cv::Matx<std::uint8_t, 3, 3>(1, 1, 1, 1, 0, 1, 1, 1, 1));
    const cv::Mat mask = (excess > std::min(16 * backgroundModel.computeNoiseThreshold(), 120.0)) &
                         (neighborMaxima <= backgroundModel.computeNoiseThreshold());
    return cv::countNonZero(mask) > 0 ? mask : cv::Mat();
}

} // namespace spatter
