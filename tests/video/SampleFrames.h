#pragma once

#include "engine/video/VideoSource.h"
#include "tests/support/TestVideos.h"
#include "tests/support/Testing.h"

#include <opencv2/core.hpp>

namespace spatter::test {

using Images = std::vector<cv::Mat>;

constexpr int sampleWidth = 32;
constexpr int sampleHeight = 16;

/// Returns `imageCount` different images of dark noise with one pixel at full scale. `firstSeed` identifies the first.
inline Images createImages(int imageCount, int bitDepth = 8, int firstSeed = 0)
{
    Images images;
    for (int index = 0; index < imageCount; ++index) {
        cv::Mat& image = images.emplace_back(sampleHeight, sampleWidth, bitDepth > 8 ? CV_16U : CV_8U);
        cv::RNG(firstSeed + index + 1).fill(image, cv::RNG::UNIFORM, 0, 1 << (bitDepth - 2));
        image({index % sampleWidth, 3, 1, 1}) = computeFullScale(bitDepth);
    }
    return images;
}

inline Images convertImages(Images images, int depth, double gain = 1, double offset = 0)
{
    for (cv::Mat& image : images) {
        cv::Mat converted;
        image.convertTo(converted, depth, gain, offset);
        image = converted;
    }
    return images;
}

/// Returns an empty string if the video at `path` has exactly the `expected` frames, or else the first difference. An
/// empty matrix stands for a missing frame. The frames are read backwards, to exercise seeking.
inline QString findFrameMismatch(const QString& path, const Images& expected)
{
    const std::unique_ptr<VideoSource> source = openVideo(path);
    if (source->getInfo().frameCount != std::ssize(expected))
        return QString("%1 frames").arg(source->getInfo().frameCount);
    for (FrameIndex index = std::ssize(expected) - 1; index >= 0; --index) {
        const Frame frame = source->fetchFrame(index)();
        if (frame.index != index ||
            !(expected[index].empty() ? frame.pixels.empty() : isSameImage(frame.pixels, expected[index])))
            return QString("frame %1 differs").arg(index);
    }
    return {};
}

inline QString collectWarnings(const QString& path)
{
    return openVideo(path)->getInfo().warnings.join('\n');
}

inline QString getOpenError(const QString& path)
{
    return captureErrorMessage([&] { static_cast<void>(openVideo(path)); });
}

} // namespace spatter::test

#define VERIFY_FRAMES(path, expected) QCOMPARE(findFrameMismatch(path, expected), QString())
