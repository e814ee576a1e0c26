#pragma once

#include "engine/ml/WhiteningTransform.h"

namespace spatter {

/// Detects windows outside a model's training distribution. A classifier alone assigns a class to any input.
class NoveltyDetector {
public:
    enum class Novelty {
        InDistribution,
        /// outside all classes, but near the line through two class means, as at an untrained energy density
        Collinear,
        Outlier,
    };

    /// Fits the detector to `samples` of reduced features. Unseen clips scatter more than training clips, so the
    /// threshold is computed on the held-out folds of `foldOfRow`. Rows with a negative fold are never held out.
    [[nodiscard]] static NoveltyDetector fitDetector(const LabeledSamples& samples, std::span<const int> foldOfRow);

    /// Returns the novelty of each of `reducedRows`.
    [[nodiscard]] std::vector<Novelty> classifyRows(const cv::Mat& reducedRows) const;

    [[nodiscard]] QCborMap toCbor() const;
    [[nodiscard]] static NoveltyDetector fromCbor(const QCborMap& map, int reducedFeatureCount);

private:
    /// A squared distance from a class mean, divided by that class's mean squared distance.
    struct ClassDistance {
        double fullSpace = 0;
        /// The distance within the subspace spanned by the class means. In `fullSpace`, the noise of the other
        /// dimensions would mask a shift in this subspace.
        double subspace = 0;
    };

    /// Fits everything except `m_threshold`.
    explicit NoveltyDetector(const LabeledSamples& samples);
    NoveltyDetector() = default;

    /// Returns the distance from each class for `point`, one row of whitened coordinates.
    [[nodiscard]] std::vector<ClassDistance> computeClassDistances(const cv::Mat& point) const;
    [[nodiscard]] bool isCollinear(const std::vector<ClassDistance>& distances) const;

    WhiteningTransform m_whitening;
    cv::Mat m_subspaceBasis;        ///< a unit row for each direction of the class-mean subspace
    cv::Mat m_meanSquaredDistances; ///< a row for each class: full space, then subspace
    ClassDistance m_threshold;
};

} // namespace spatter
