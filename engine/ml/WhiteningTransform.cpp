#include "engine/ml/WhiteningTransform.h"

#include "engine/ml/ClassWeights.h"
#include "engine/ml/MatrixOperations.h"

#include <opencv2/core.hpp>

namespace spatter {

WhiteningTransform WhiteningTransform::fitTransform(const LabeledSamples& samples, double shrinkage)
{
    // Features are logarithms or much larger, so a smaller deviation is noise even in a feature that was constant.
    constexpr double minStandardDeviation = 0.02;
    const int featureCount = samples.rows.cols;
    if (featureCount > maxFeatureCount)
        throw Error(Error::tr("Discriminant analysis supports up to %1 features; the feature count is %2. Choose the "
                              "physical features, fewer cells or another model type.")
                        .arg(maxFeatureCount)
                        .arg(featureCount));

    const cv::Mat classMeans = samples.computeClassMeans();
    const std::vector<double> classWeights = computeClassWeights(samples.classes, samples.classCount);
    cv::Mat residuals = samples.rows - selectRows(classMeans, samples.classes);
    for (int row = 0; row < residuals.rows; ++row)
        residuals.row(row) *= std::sqrt(classWeights[samples.classes[row]]);
    residuals = cv::Mat(residuals.t());
    cv::Mat covariance;
    computeDotProducts(residuals, residuals).convertTo(covariance, CV_64F, 1.0 / samples.rows.rows);
    cv::Mat inverseDeviations;
    cv::pow(covariance.diag() + minStandardDeviation * minStandardDeviation, -0.5, inverseDeviations);
    cv::Mat correlation = covariance.mul(inverseDeviations * inverseDeviations.t()) * (1 - shrinkage);
    correlation.diag().setTo(1);

    cv::Mat variances;
    cv::Mat eigenvectors;
    cv::eigen(correlation, variances, eigenvectors);
    cv::pow(cv::max(variances, 1e-6), -0.5, variances);
    WhiteningTransform whitening;
    cv::Mat(eigenvectors.mul(variances * inverseDeviations.t())).convertTo(whitening.axes, CV_32F);

    std::vector<int> presentClasses = samples.classes;
    std::ranges::sort(presentClasses);
    presentClasses.erase(std::ranges::unique(presentClasses).begin(), presentClasses.end());
    const cv::Mat presentMeans = selectRows(classMeans, presentClasses);
    cv::reduce(presentMeans, whitening.origin, 0, cv::REDUCE_AVG);
    whitening.means = whitening.transformRows(presentMeans);
    return whitening;
}

cv::Mat WhiteningTransform::transformRows(const cv::Mat& rows) const
{
    return computeDotProducts(centerRows(rows, origin), axes);
}

cv::Mat WhiteningTransform::computeFeatureWeights(const cv::Mat& weights) const
{
    return computeDotProducts(weights, axes.t());
}

} // namespace spatter
