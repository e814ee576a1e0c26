#include "engine/ml/Svm.h"

#include <QCborMap>

#include <opencv2/core.hpp>
#include <opencv2/core/hal/hal.hpp>

namespace spatter {
namespace {

float computeSquaredRowNorm(const cv::Mat& row)
{
    return static_cast<float>(row.dot(row));
}

} // namespace

void applyRbfKernel(std::span<float> dotProducts, float squaredNorm, std::span<const float> othersSquaredNorms,
                    double gamma)
{
    constexpr float minExponent = -40; // smaller values would produce slow denormals later
    const auto factor = static_cast<float>(gamma);
    for (std::size_t other = 0; other < dotProducts.size(); ++other)
        dotProducts[other] =
            std::max(factor * (2 * dotProducts[other] - squaredNorm - othersSquaredNorms[other]), minExponent);
    cv::hal::exp32f(dotProducts.data(), dotProducts.data(), static_cast<int>(dotProducts.size()));
}

Svm::Svm(Parameters parameters) : m_parameters(std::move(parameters))
{
    for (int row = 0; row < m_parameters.vectors.rows; ++row)
        m_squaredNorms.push_back(computeSquaredRowNorm(m_parameters.vectors.row(row)));
}

cv::Mat Svm::computeScores(const cv::Mat& rows) const
{
    const cv::Mat scaled = m_parameters.standardizer.standardizeRows(rows);
    cv::Mat kernel = computeDotProducts(scaled, m_parameters.vectors);
    for (int row = 0; m_parameters.gamma > 0 && row < rows.rows; ++row)
        applyRbfKernel({kernel.ptr<float>(row), m_squaredNorms.size()}, computeSquaredRowNorm(scaled.row(row)),
                       m_squaredNorms, m_parameters.gamma);
    const cv::Mat margins = computeDotProducts(kernel, m_parameters.weights);

    cv::Mat minMargins(rows.rows, m_parameters.classCount, CV_32F, FLT_MAX);
    for (int row = 0; row < rows.rows; ++row) {
        auto* score = minMargins.ptr<float>(row);
        int pairIndex = 0;
        for (int first = 0; first < m_parameters.classCount; ++first) {
            for (int second = first + 1; second < m_parameters.classCount; ++second, ++pairIndex) {
                const float margin = margins.at<float>(row, pairIndex) - m_parameters.offsets.at<float>(pairIndex);
                score[first] = std::min(score[first], margin);
                score[second] = std::min(score[second], -margin);
            }
        }
    }
    return minMargins;
}

cv::Mat Svm::computeFeatureImportance() const
{
    // The normals of the binary SVMs; with an RBF kernel, those of their first-order approximation.
    const cv::Mat normals = computeDotProducts(m_parameters.weights, m_parameters.vectors.t());
    cv::Mat squares;
    cv::reduce(normals.mul(normals), squares, 0, cv::REDUCE_SUM);
    return squares;
}

QCborMap Svm::toCbor() const
{
    return {
        {"mean", encodeMatrix(m_parameters.standardizer.mean)}, {"gain", encodeMatrix(m_parameters.standardizer.gain)},
        {"vectors", encodeMatrix(m_parameters.vectors)},        {"weights", encodeMatrix(m_parameters.weights)},
        {"offsets", encodeMatrix(m_parameters.offsets)},        {"gamma", m_parameters.gamma}};
}

Svm::Parameters Svm::Parameters::fromCbor(const QCborMap& map, int featureCount, int classCount)
{
    const QCborValue value = map;
    const int pairCount = classCount * (classCount - 1) / 2;
    const cv::Mat vectors = decodeMatrix(value["vectors"], featureCount);
    const cv::Mat weights = decodeMatrix(value["weights"], vectors.rows, pairCount);
    return {{decodeMatrix(value["mean"], featureCount), decodeMatrix(value["gain"], featureCount)},
            vectors,
            weights,
            decodeMatrix(value["offsets"], pairCount),
            value["gamma"].toDouble(),
            classCount};
}

} // namespace spatter
