#pragma once

#include "engine/core/Measurement.h"
#include "engine/measure/BackgroundModel.h"

namespace spatter {

/// Estimates a frame's image quality from a few hundred of its pixels.
class ImageQualityEstimator {
public:
    /// `searchesSecondZone` is for the papers' definitions, under which a measurement has at most one zone.
    ImageQualityEstimator(const BackgroundModel& backgroundModel, bool searchesSecondZone);

    /// Sets the image quality and each zone's peak brightness in `measurement`, which holds the detections in `pixels`.
    void estimateQuality(const cv::Mat& pixels, Measurement& measurement) const;

private:
    /// Two pixels on either side of an edge in the chamber.
    struct Landmark {
        cv::Point brightPosition;
        cv::Point darkPosition;
    };

    [[nodiscard]] static std::vector<Landmark> findLandmarks(const BackgroundModel& backgroundModel);

    int m_bitDepth;
    cv::Mat m_smoothBackground;
    cv::Mat m_ignoredMask;
    float m_noise;                     ///< A fraction of full scale.
    float m_calibratedBackgroundLevel; ///< A fraction of full scale.
    std::vector<Landmark> m_landmarks;
    bool m_searchesSecondZone;
};

} // namespace spatter
