#pragma once

#include "engine/segmentation/Segmentation.h"

#include <optional>
#include <span>

namespace spatter {

struct TimedPosition {
    double timeS = 0;
    cv::Point2f position;
};

/// Finds fills and contours in the path of one heated zone.
///
/// A camera that is slower than the scan vectors sees a fill's zone at arbitrary points of a straight front, which
/// advances steadily. So a window of the path is a fill if, after removing its mean velocity, it lies on a line that it
/// crosses back and forth. What no such window covers is a contour. Neither test needs the part's outline.
class ScanMotion {
public:
    /// `path` is in time order. `noisePx` is the standard deviation of the error of a position's coordinate.
    ScanMotion(std::span<const TimedPosition> path, double noisePx);

    /// Returns `Contour`, `Unknown`, or `Hatch` for any fill.
    [[nodiscard]] ScanPass getPassAt(double timeS) const;
    /// Returns the motion from `startS` to `endS`, which lie in one pass. `relativeAreaRate` stays unknown.
    [[nodiscard]] MotionSignature computeSignature(double startS, double endS) const;

    /// Returns the median standard deviation across the front in the shortest windows, if the path is long enough.
    [[nodiscard]] std::optional<double> findFrontThicknessPx() const { return m_frontThicknessPx; }

    /// The minimum number of positions in which a fill can be recognized reliably.
    static constexpr int minWindowSize = 7;

private:
    struct FillWindow {
        std::size_t begin = 0;
        std::size_t size = 0;
        float vectorLengthPx = 0;
        float areaRatePx2PerS = 0;
        float areaRateError = 0;
    };

    void findFillWindows(std::size_t windowSize, double noisePx);
    void labelPositions(std::size_t minContourSize);
    [[nodiscard]] std::size_t findIndexAt(double timeS) const;

    std::vector<TimedPosition> m_path; ///< Subsampled if the camera is fast.
    std::vector<FillWindow> m_fillWindows;
    std::vector<ScanPass> m_passes;
    std::optional<double> m_frontThicknessPx;
};

} // namespace spatter
