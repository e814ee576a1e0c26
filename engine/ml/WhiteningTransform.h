#pragma once

#include "engine/ml/Classifier.h"

namespace spatter {

/// Maps features to coordinates in which the within-class standard deviation is about 1 in every direction, so that
/// Euclidean distances there are Mahalanobis distances.
struct WhiteningTransform {
    /// The cost of `fitTransform` is cubic in the feature count.
    static constexpr int maxFeatureCount = 400;
    static constexpr double defaultShrinkage = 0.3;

    cv::Mat origin; ///< one row: the mean of the class means
    cv::Mat axes;   ///< a row of weights for each coordinate
    cv::Mat means;  ///< in whitened coordinates, a row for each class that has samples

    /// Fits the transform to `samples`. `shrinkage` is the fraction by which the feature correlations are shrunk toward
    /// 0.
    [[nodiscard]] static WhiteningTransform fitTransform(const LabeledSamples& samples,
                                                         double shrinkage = defaultShrinkage);
    [[nodiscard]] cv::Mat transformRows(const cv::Mat& rows) const;
    /// Converts each row of `weights` from weights on the whitened coordinates to weights on the features minus
    /// `origin`.
    [[nodiscard]] cv::Mat computeFeatureWeights(const cv::Mat& weights) const;
};

} // namespace spatter
