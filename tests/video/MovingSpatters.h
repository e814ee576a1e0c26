#pragma once

#include <opencv2/imgproc.hpp>

#include <vector>

namespace spatter::test {

/// Returns 8-bit frames in which bright dots move over a noisy background, so that no two are equal.
inline std::vector<cv::Mat> createMovingSpatters(int frameCount, cv::Size size = {128, 96})
{
    cv::RNG random(1);
    std::vector<cv::Mat> frames;
    for (int index = 0; index < frameCount; ++index) {
        cv::Mat frame(size, CV_8U);
        random.fill(frame, cv::RNG::NORMAL, 20, 2);
        for (int dot = 0; dot < 8; ++dot)
            cv::circle(frame,
                       {(37 * dot + (3 + dot) * index) % size.width, (23 * dot + (9 - dot) * index) % size.height}, 3,
                       230, cv::FILLED);
        cv::GaussianBlur(frame, frame, {3, 3}, 0.6);
        frames.push_back(frame);
    }
    return frames;
}

} // namespace spatter::test
