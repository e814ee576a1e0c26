#include "engine/video/images/FrameArray.h"

#include "engine/core/Error.h"

#include <opencv2/core.hpp>

namespace spatter {
namespace {

/// Spatter moves further in one frame than its own size, so an array has far more sharp steps along its time axis than
/// along its two image axes, which have about equally many.
bool hasTimeLast(VideoSource& slices)
{
    constexpr FrameIndex pairCount = 16;
    constexpr double minStepCount = 50;
    std::vector<std::pair<cv::Mat, cv::Mat>> pairs;
    double min = std::numeric_limits<double>::max();
    double max = std::numeric_limits<double>::lowest();
    for (FrameIndex step = 0; step < pairCount; ++step) {
        const FrameIndex index = (2 * step + 1) * (slices.getInfo().frameCount - 1) / (2 * pairCount);
        const cv::Mat slice = slices.fetchFrame(index)().pixels;
        const cv::Mat nextSlice = slices.fetchFrame(index + 1)().pixels;
        if (slice.empty() || nextSlice.empty())
            return false;
        double sliceMin = 0;
        double sliceMax = 0;
        cv::minMaxIdx(slice, &sliceMin, &sliceMax);
        min = std::min(min, sliceMin);
        max = std::max(max, sliceMax);
        pairs.emplace_back(slice, nextSlice);
    }
    const auto countSteps = [threshold = (max - min) / 4](const cv::Mat& first, const cv::Mat& second) {
        cv::Mat difference;
        cv::absdiff(first, second, difference);
        return cv::countNonZero(difference > threshold);
    };
    cv::Vec3d stepCounts;
    for (const auto& [slice, nextSlice] : pairs)
        stepCounts += cv::Vec3d(countSteps(slice, nextSlice),
                                countSteps(slice.rowRange(1, slice.rows), slice.rowRange(0, slice.rows - 1)),
                                countSteps(slice.colRange(1, slice.cols), slice.colRange(0, slice.cols - 1)));
    const auto [minSpatialStepCount, maxSpatialStepCount] = std::minmax(stepCounts[0], stepCounts[1]);
    return minSpatialStepCount >= minStepCount && maxSpatialStepCount < 2.5 * minSpatialStepCount &&
           stepCounts[2] > 2 * maxSpatialStepCount;
}

class TimeLastArraySource final : public VideoSource {
public:
    explicit TimeLastArraySource(VideoSource& slices) : m_storedFps(slices.getInfo().fps)
    {
        VideoInfo transposedInfo = slices.getInfo();
        const double byteCount =
            static_cast<double>(transposedInfo.frameCount) * transposedInfo.size.area() * transposedInfo.bitDepth / 8;
        if (byteCount > maxLoadedArrayBytes)
            throw Error(transposedInfo.path,
                        Error::tr("The array seems to have the shape (rows, columns, frames), which may "
                                  "have at most 1 GB. Save it as (frames, rows, columns, 1)."));
        for (FrameIndex y = 0; y < transposedInfo.frameCount; ++y)
            m_rowsOverTime.emplace_back(slices.readFrame(y).pixels.t());
        transposedInfo.frameCount = slices.getInfo().size.width;
        transposedInfo.size = {slices.getInfo().size.height, static_cast<int>(slices.getInfo().frameCount)};
        transposedInfo.warnings << Error::tr(
            "The array is read as (rows, columns, frames), because its motion lies along the "
            "last axis. If that is wrong, save it as (frames, rows, columns, 1).");
        setInfo(std::move(transposedInfo));
    }

private:
    PendingFrame createPendingFrame(FrameIndex index) override
    {
        return [this, index] {
            Frame frame{cv::Mat(getInfo().size, m_rowsOverTime[0].type()),
                        m_rowsOverTime[0].depth() == CV_32F ? unscaledBitDepth : getInfo().bitDepth, index};
            for (int y = 0; y < frame.pixels.rows; ++y)
                m_rowsOverTime[y].row(static_cast<int>(index)).copyTo(frame.pixels.row(y));
            frame.timeS = m_storedFps.transform([index](double fps) { return static_cast<double>(index) / fps; });
            return frame;
        };
    }

    std::optional<double> m_storedFps;
    std::vector<cv::Mat> m_rowsOverTime; ///< for each image row, a matrix of frames × columns
};

} // namespace

std::unique_ptr<VideoSource> transposeIfTimeLast(std::unique_ptr<VideoSource> slices)
{
    constexpr FrameIndex minImageSide = 32;
    constexpr FrameIndex maxAspectRatio = 8;
    const VideoInfo& info = slices->getInfo();
    const auto [shortSide, longSide] = std::minmax<FrameIndex>({info.frameCount, info.size.height});
    const bool canBeImage = shortSide >= minImageSide && longSide <= maxAspectRatio * shortSide;
    if (!canBeImage || info.size.width < 2 || !hasTimeLast(*slices))
        return slices;
    return std::make_unique<TimeLastArraySource>(*slices);
}

} // namespace spatter
