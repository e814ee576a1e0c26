#pragma once

#include "engine/core/Frame.h"
#include "engine/core/Measurement.h"
#include "engine/core/MeasurementProfile.h"
#include "engine/measure/BlobDetector.h"
#include "engine/measure/Illumination.h"
#include "engine/measure/ImageQualityEstimator.h"

namespace spatter {

/// Reduces frames to measurements. It holds no state between frames, so any number of threads may share one.
class FrameMeasurer {
public:
    /// Increment whenever the same video would be measured differently; this invalidates cached measurements.
    static constexpr int version = 7;

    FrameMeasurer(BackgroundModel backgroundModel, const MeasurementProfile& profile);

    [[nodiscard]] Measurement measureFrame(const Frame& frame) const;
    /// Returns an 8-bit image that is 255 on the zones and spatters of `frame`; empty if it was not decoded.
    [[nodiscard]] cv::Mat computeBinaryImage(const Frame& frame) const;
    [[nodiscard]] const MeasurementProfile& getProfile() const { return m_profile; }

private:
    // These fill `measurement`, and draw the blobs that they keep into `binaryImage` unless it is empty.
    void detectBlobs(const cv::Mat& pixels, Measurement& measurement, cv::Mat& binaryImage) const;
    void applyPaperDefinitions(const cv::Mat& pixels, const Blobs& blobs, Measurement& measurement,
                               cv::Mat& binaryImage) const;
    void applyLocalContrast(const cv::Mat& pixels, const Blobs& blobs, const Illumination& illumination,
                            Measurement& measurement, cv::Mat& binaryImage) const;
    void addSpatter(const cv::Mat& pixels, const Blob& blob, Measurement& measurement, cv::Mat& binaryImage) const;

    [[nodiscard]] std::optional<HeatedZone> findDimZone(const cv::Mat& pixels) const;
    void detectSegments(const cv::Mat& pixels, Measurement& measurement) const;
    [[nodiscard]] cv::Mat subtractStaticDetail(const cv::Mat& pixels, cv::Rect region) const;

    BackgroundModel m_backgroundModel;
    MeasurementProfile m_profile;
    double m_threshold; ///< Above the background; unused with a threshold override.
    cv::Mat m_backgroundEnvelope;
    BlobDetector m_blobDetector;
    std::optional<BlobDetector> m_dimBlobDetector;
    ImageQualityEstimator m_qualityEstimator;
};

} // namespace spatter
