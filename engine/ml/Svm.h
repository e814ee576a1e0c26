#pragma once

#include "engine/ml/Classifier.h"
#include "engine/ml/MatrixOperations.h"

namespace spatter {

/// One-vs-one support vector machines for the class pairs (0, 1), (0, 2) … (1, 2) …, positive for the first class. A
/// class's score is its minimum margin against any other. A one-class SVM is the pair (inside, outside).
class Svm final : public Classifier {
public:
    struct Parameters {
        Standardizer standardizer;
        cv::Mat vectors;  ///< standardized support vectors; for a linear kernel, each binary SVM's normal
        cv::Mat weights;  ///< a row for each binary SVM, a column for each vector
        cv::Mat offsets;  ///< one row, a column for each binary SVM
        double gamma = 0; ///< of the RBF kernel; 0 for the linear one
        int classCount = 2;

        [[nodiscard]] static Parameters fromCbor(const QCborMap& map, int featureCount, int classCount);
    };

    explicit Svm(Parameters parameters);

    [[nodiscard]] cv::Mat computeScores(const cv::Mat& rows) const override;
    [[nodiscard]] cv::Mat computeFeatureImportance() const override;
    [[nodiscard]] QCborMap toCbor() const override;

private:
    Parameters m_parameters;
    std::vector<float> m_squaredNorms; ///< of the vectors
};

/// Converts one sample's `dotProducts` with other samples to RBF kernel values in place, given all their squared norms.
void applyRbfKernel(std::span<float> dotProducts, float squaredNorm, std::span<const float> othersSquaredNorms,
                    double gamma);

} // namespace spatter
