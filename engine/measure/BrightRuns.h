#pragma once

#include <opencv2/core/mat.hpp>

#include <vector>

namespace spatter {

/// Consecutive bright pixels in one row.
struct PixelRun {
    int y = 0;
    int begin = 0;
    int end = 0; ///< Exclusive.

    [[nodiscard]] int getLength() const { return end - begin; }
    bool operator==(const PixelRun&) const = default;
};

/// Raises all thresholds for one frame by `levelOffset`, up to `maxThreshold`. Higher thresholds stay unchanged.
struct ThresholdOffset {
    int levelOffset = 0;
    int maxThreshold = 0;
};

/// The gray level that each pixel must exceed to count as bright.
class ThresholdMap {
public:
    /// `thresholds` must have the type and size of the frames.
    explicit ThresholdMap(cv::Mat thresholds);

    /// Returns the runs of bright pixels in row order. Uses one SIMD pass, which reads the map only where a pixel
    /// exceeds the minimum threshold.
    [[nodiscard]] std::vector<PixelRun> findBrightRuns(const cv::Mat& pixels, ThresholdOffset offset = {}) const;

private:
    cv::Mat m_thresholds;
    int m_minThreshold = 0;
};

} // namespace spatter
