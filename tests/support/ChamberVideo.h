#pragma once

#include <QString>

#include <opencv2/core/types.hpp>

namespace spatter::test {

/// Describes a small video of a lit chamber at 1000 fps, with a moving heated zone and a known number of spatters.
struct ChamberVideo {
    static inline const cv::Size frameSize{240, 180};
    /// Has a small light in every fifth frame, which is too rare for an automatic mask.
    static inline const cv::Rect blinkingLampArea{200, 10, 24, 20};
    /// Of a constant highlight, which gets an automatic mask.
    static inline const cv::Point highlightPosition{24, 16};

    int spatterCount = 6; ///< In each frame, all below y = 40 and at most 25 px in area.
    int frameCount = 20;
    int seed = 1;
    cv::Point shiftPx; ///< Of the chamber in the image.
    double rotationDeg = 0;
    double lightGain = 1; ///< 0 for a dark chamber.
    double noiseSigma = 1;
    cv::Point partPosition{100, 110}; ///< Of a bright part on the plate, which the zone scans.
    double zoneRadiusPx = 7;

    /// Writes the temporary file `name`.avi, and returns its path.
    [[nodiscard]] QString write(const QString& name) const;
};

} // namespace spatter::test
