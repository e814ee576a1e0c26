#pragma once

#include "engine/stats/RipleyK.h"

#include <deque>

namespace spatter {

/// Returns the mark-weighted K function: each pair is weighted by the product of its `marks`, divided by the squared
/// mean mark. It equals K for equal marks, and exceeds it at distances where points with large marks cluster. `marks`
/// has one positive value for each of `points`.
[[nodiscard]] std::vector<double> computeMarkedK(std::span<const cv::Point2d> points, std::span<const double> marks,
                                                 const KSettings& settings);

/// The space-time K function, over pairs within one frame or up to `lagFrames` apart. It is divided by the 2 ·
/// lagFrames + 1 frames that this spans, so it is πr² for independent, completely random frames.
class SpaceTimeK {
public:
    SpaceTimeK(const KSettings& settings, int lagFrames) : m_settings(settings), m_lagFrames(lagFrames) {}

    /// Adds the `points` of the next consecutive frame, and returns the curve of the pairs within it and with the
    /// previous `lagFrames` frames. Returns an empty curve unless all those frames have at least two points.
    [[nodiscard]] std::vector<double> addFrame(std::vector<cv::Point2d> points);
    /// Discards the previous frames. Call it before a non-consecutive frame.
    void resetHistory() { m_previousPatterns.clear(); }

private:
    struct Pattern {
        std::vector<cv::Point2d> points;
        std::vector<double> pairWeights;
    };

    KSettings m_settings;
    int m_lagFrames;
    std::deque<Pattern> m_previousPatterns;
};

} // namespace spatter
