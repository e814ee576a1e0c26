#include "engine/ml/NoveltyDetector.h"

#include "engine/core/Quantile.h"
#include "engine/ml/MatrixOperations.h"

#include <QCborMap>

#include <opencv2/core.hpp>

namespace spatter {
namespace {

constexpr int fullSpaceColumn = 0;
constexpr int subspaceColumn = 1;

} // namespace

NoveltyDetector::NoveltyDetector(const LabeledSamples& samples)
    : m_whitening(WhiteningTransform::fitTransform(samples)),
      m_subspaceBasis(
          cv::SVD(m_whitening.means).vt.rowRange(0, std::clamp(m_whitening.means.rows - 1, 1, m_whitening.means.cols))),
      m_meanSquaredDistances(m_whitening.means.rows, 2, CV_32F, 1)
{
    // Windows with few spatters are noisier. Each is assigned to its nearest class, so that a wrong label inflates no
    // class's variance.
    cv::Mat_<float> sums(m_meanSquaredDistances.size(), 0);
    std::vector<float> rowCounts(sums.rows);
    const cv::Mat points = m_whitening.transformRows(samples.rows);
    for (int row = 0; row < points.rows; ++row) {
        const std::vector<ClassDistance> distances = computeClassDistances(points.row(row));
        const auto nearest =
            static_cast<int>(std::ranges::min_element(distances, {}, &ClassDistance::fullSpace) - distances.begin());
        sums(nearest, fullSpaceColumn) += static_cast<float>(distances[nearest].fullSpace);
        sums(nearest, subspaceColumn) += static_cast<float>(distances[nearest].subspace);
        ++rowCounts[nearest];
    }
    for (int classIndex = 0; classIndex < sums.rows; ++classIndex)
        sums.row(classIndex) /= std::max(rowCounts[classIndex], 1.0F);
    m_meanSquaredDistances = cv::max(sums, 1);
}

std::vector<NoveltyDetector::ClassDistance> NoveltyDetector::computeClassDistances(const cv::Mat& point) const
{
    const cv::Mat differences = centerRows(m_whitening.means, point);
    const cv::Mat subspaceDifferences = computeDotProducts(differences, m_subspaceBasis);
    const auto computeSquaredNorm = [](const cv::Mat& rows, int row) {
        return cv::normL2Sqr<float, double>(rows.ptr<float>(row), rows.cols);
    };
    std::vector<ClassDistance> distances(differences.rows);
    for (int classIndex = 0; classIndex < differences.rows; ++classIndex)
        distances[classIndex] = {computeSquaredNorm(differences, classIndex) /
                                     m_meanSquaredDistances.at<float>(classIndex, fullSpaceColumn),
                                 computeSquaredNorm(subspaceDifferences, classIndex) /
                                     m_meanSquaredDistances.at<float>(classIndex, subspaceColumn)};
    return distances;
}

/// Returns true if the point is near the segment between two class means, extended by half its length at each end.
bool NoveltyDetector::isCollinear(const std::vector<ClassDistance>& distances) const
{
    const cv::Mat& means = m_whitening.means;
    for (int a = 0; a < means.rows; ++a) {
        for (int b = 0; b < a; ++b) {
            const float meanDistanceA = m_meanSquaredDistances.at<float>(a, fullSpaceColumn);
            const float meanDistanceB = m_meanSquaredDistances.at<float>(b, fullSpaceColumn);
            const double squaredDistanceToA = distances[a].fullSpace * meanDistanceA;
            const double squaredLength = std::max(cv::norm(means.row(a), means.row(b), cv::NORM_L2SQR), 1e-12);
            const double projection =
                (squaredDistanceToA - distances[b].fullSpace * meanDistanceB + squaredLength) / (2 * squaredLength);
            const double clamped = std::clamp(projection, -0.5, 1.5);
            if (squaredDistanceToA + squaredLength * clamped * (clamped - 2 * projection) <=
                m_threshold.fullSpace * std::max(meanDistanceA, meanDistanceB))
                return true;
        }
    }
    return false;
}

NoveltyDetector NoveltyDetector::fitDetector(const LabeledSamples& samples, std::span<const int> foldOfRow)
{
    std::vector<double> fullSpaceDistances;
    std::vector<double> subspaceDistances;
    const auto appendDistances = [&](const NoveltyDetector& fittedDetector, const cv::Mat& rows) {
        const cv::Mat points = fittedDetector.m_whitening.transformRows(rows);
        for (int row = 0; row < points.rows; ++row) {
            const ClassDistance nearest =
                std::ranges::min(fittedDetector.computeClassDistances(points.row(row)), {}, &ClassDistance::fullSpace);
            fullSpaceDistances.push_back(nearest.fullSpace);
            subspaceDistances.push_back(nearest.subspace);
        }
    };
    for (int fold = 0, lastFold = std::ranges::max(foldOfRow); fold <= lastFold; ++fold) {
        const auto [heldOut, training] = samples.partitionRows([&](int row) { return foldOfRow[row] == fold; });
        if (!heldOut.rows.empty() && !training.rows.empty())
            appendDistances(NoveltyDetector(training), heldOut.rows);
    }
    NoveltyDetector detector(samples);
    const double safetyFactor = fullSpaceDistances.empty() ? 3 : 1.5;
    if (fullSpaceDistances.empty())
        appendDistances(detector, samples.rows);
    // The minimum thresholds apply when there are too few windows to estimate the tail.
    detector.m_threshold = {safetyFactor * std::max(computeQuantile(fullSpaceDistances, 0.99), 1.5),
                            safetyFactor * std::max(computeQuantile(subspaceDistances, 0.99), 3.0)};
    return detector;
}

std::vector<NoveltyDetector::Novelty> NoveltyDetector::classifyRows(const cv::Mat& reducedRows) const
{
    const auto isWithinThreshold = [this](ClassDistance distance) {
        return distance.fullSpace <= m_threshold.fullSpace && distance.subspace <= m_threshold.subspace;
    };
    const cv::Mat points = m_whitening.transformRows(reducedRows);
    std::vector<Novelty> novelties(points.rows, Novelty::InDistribution);
    for (int row = 0; row < points.rows; ++row)
        if (const std::vector<ClassDistance> distances = computeClassDistances(points.row(row));
            std::ranges::none_of(distances, isWithinThreshold))
            novelties[row] = isCollinear(distances) ? Novelty::Collinear : Novelty::Outlier;
    return novelties;
}

QCborMap NoveltyDetector::toCbor() const
{
    return {{"origin", encodeMatrix(m_whitening.origin)},    {"axes", encodeMatrix(m_whitening.axes)},
            {"means", encodeMatrix(m_whitening.means)},      {"telling", encodeMatrix(m_subspaceBasis)},
            {"usual", encodeMatrix(m_meanSquaredDistances)}, {"overall_limit", m_threshold.fullSpace},
            {"telling_limit", m_threshold.subspace}};
}

NoveltyDetector NoveltyDetector::fromCbor(const QCborMap& map, int reducedFeatureCount)
{
    const QCborValue value = map;
    NoveltyDetector detector;
    detector.m_whitening = {decodeMatrix(value["origin"], reducedFeatureCount),
                            decodeMatrix(value["axes"], reducedFeatureCount, reducedFeatureCount),
                            decodeMatrix(value["means"], reducedFeatureCount)};
    detector.m_subspaceBasis = decodeMatrix(value["telling"], reducedFeatureCount);
    detector.m_meanSquaredDistances = decodeMatrix(value["usual"], 2, detector.m_whitening.means.rows);
    detector.m_threshold = {value["overall_limit"].toDouble(), value["telling_limit"].toDouble()};
    return detector;
}

} // namespace spatter
