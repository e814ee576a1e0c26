#include "engine/ml/LinearDiscriminant.h"

#include "engine/ml/MatrixOperations.h"
#include "engine/ml/WhiteningTransform.h"

#include <QCborMap>

#include <opencv2/core.hpp>

namespace spatter {
namespace {

class LinearDiscriminant final : public Classifier {
public:
    LinearDiscriminant(cv::Mat origin, cv::Mat weights, cv::Mat offsets, cv::Mat importance)
        : m_origin(std::move(origin)), m_weights(std::move(weights)), m_offsets(std::move(offsets)),
          m_importance(std::move(importance))
    {
    }

    [[nodiscard]] cv::Mat computeScores(const cv::Mat& rows) const override
    {
        return centerRows(computeDotProducts(centerRows(rows, m_origin), m_weights), m_offsets);
    }

    [[nodiscard]] cv::Mat computeFeatureImportance() const override { return m_importance; }

    [[nodiscard]] QCborMap toCbor() const override
    {
        return {{"origin", encodeMatrix(m_origin)},
                {"weights", encodeMatrix(m_weights)},
                {"offsets", encodeMatrix(m_offsets)},
                {"importance", encodeMatrix(m_importance)}};
    }

private:
    cv::Mat m_origin;
    cv::Mat m_weights; ///< a row for each class
    cv::Mat m_offsets;
    cv::Mat m_importance;
};

/// Projects `means` onto the fewest principal directions that retain most of each pairwise distance. Classes that
/// differ in one process parameter are collinear, so the off-line component of their estimated means is noise.
cv::Mat reduceMeansRank(const cv::Mat& means)
{
    constexpr double minRetainedFraction = 0.7; // of a squared distance
    const cv::SVD svd(means);
    const auto isSeparationPreserved = [&means](const cv::Mat& projected) {
        for (int a = 0; a < means.rows; ++a)
            for (int b = 0; b < a; ++b)
                if (cv::norm(projected.row(a), projected.row(b), cv::NORM_L2SQR) <
                    minRetainedFraction * cv::norm(means.row(a), means.row(b), cv::NORM_L2SQR))
                    return false;
        return true;
    };
    for (int rank = 1; rank < svd.vt.rows; ++rank) {
        const cv::Mat directions = svd.vt.rowRange(0, rank);
        if (cv::Mat projected = computeDotProducts(computeDotProducts(means, directions), directions.t());
            isSeparationPreserved(projected))
            return projected;
    }
    return means;
}

} // namespace

std::unique_ptr<Classifier> fitDiscriminant(const LabeledSamples& samples, const ModelSpec& spec)
{
    const WhiteningTransform whitening = WhiteningTransform::fitTransform(samples, spec.shrinkage);
    const cv::Mat means = reduceMeansRank(whitening.means);
    const cv::Mat weights = whitening.computeFeatureWeights(means);
    cv::Mat offsets;
    cv::reduce(means.mul(means, 0.5), offsets, 1, cv::REDUCE_SUM);

    // Each feature's contribution to the squared distances between the classes.
    cv::Mat importance;
    cv::reduce(weights.mul(centerRows(samples.computeClassMeans(), whitening.origin)), importance, 0, cv::REDUCE_SUM);
    return std::make_unique<LinearDiscriminant>(whitening.origin, weights, offsets.t(), cv::max(importance, 0));
}

std::unique_ptr<Classifier> decodeDiscriminant(const QCborMap& map, int featureCount, int classCount)
{
    const QCborValue value = map;
    return std::make_unique<LinearDiscriminant>(
        decodeMatrix(value["origin"], featureCount), decodeMatrix(value["weights"], featureCount, classCount),
        decodeMatrix(value["offsets"], classCount), decodeMatrix(value["importance"], featureCount));
}

} // namespace spatter
