#pragma once

#include "engine/measure/BackgroundModel.h"
#include "engine/measure/Blobs.h"

namespace spatter {

/// Detects the blobs that are brighter than a background model. Thresholds are fractions of full scale.
class BlobDetector {
public:
    /// Creates a detector with a calibrated `threshold`, which is relative to the background and rises with the
    /// chamber's illumination.
    [[nodiscard]] static BlobDetector createAboveBackground(const BackgroundModel& backgroundModel, double threshold);
    /// Creates a detector with a user's `threshold`, which is an absolute gray level. Static features are still
    /// excluded.
    [[nodiscard]] static BlobDetector createAtGrayLevel(const BackgroundModel& backgroundModel, double threshold);

    /// Returns the blobs in `pixels`, which must have the size and bit depth of the background model.
    [[nodiscard]] Blobs detectBlobs(const cv::Mat& pixels) const;

private:
    BlobDetector(const BackgroundModel& backgroundModel, cv::Mat thresholds, bool isBrightnessCompensated);

    ThresholdMap m_thresholdMap;
    BackgroundModel m_backgroundModel;
    bool m_isBrightnessCompensated;
};

} // namespace spatter
