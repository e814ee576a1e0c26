#include "engine/ml/EnergyRegressor.h"

#include "engine/core/Quantile.h"
#include "engine/ml/MatrixOperations.h"
#include "engine/ml/WhiteningTransform.h"

#include <QCborMap>

#include <opencv2/core.hpp>

#include <map>

namespace spatter {
namespace {

using LinearFit = EnergyRegressor::LinearFit;

constexpr double confidenceLevel = 0.95;

/// Rows that have an energy density. Their classes are the energy levels in ascending order.
struct EnergySamples {
    LabeledSamples samples;
    std::vector<double> logEnergies;
    std::vector<int> folds;

    [[nodiscard]] static EnergySamples fromRows(const cv::Mat& reducedRows, std::span<const double> energies,
                                                std::span<const int> folds)
    {
        constexpr int maxLevelCount = 12; // adjacent levels are pooled above this count
        std::map<double, int> levels;
        std::vector<int> rows;
        for (int row = 0; row < reducedRows.rows; ++row) {
            if (energies[row] > 0) {
                levels[energies[row]];
                rows.push_back(row);
            }
        }
        const auto distinctCount = static_cast<int>(levels.size());
        EnergySamples result{{selectRows(reducedRows, rows), {}, std::min(distinctCount, maxLevelCount)}};
        for (int rank = 0; auto& [energy, level] : levels)
            level = rank++ * result.samples.classCount / distinctCount;
        for (const int row : rows) {
            result.samples.classes.push_back(levels[energies[row]]);
            result.logEnergies.push_back(std::log(energies[row]));
            result.folds.push_back(folds[row]);
        }
        return result;
    }

    [[nodiscard]] EnergySamples filterRows(const std::function<bool(int row)>& predicate) const
    {
        EnergySamples selected{samples.partitionRows(predicate).first};
        for (int row = 0; row < samples.rows.rows; ++row)
            if (predicate(row))
                selected.logEnergies.push_back(logEnergies[row]);
        return selected;
    }
};

/// Fits least squares to the level means, with the within-level scatter as noise, and rescales the result to remove
/// shrinkage toward the mean. Returns `std::nullopt` if the means do not increase with the level.
std::optional<LinearFit> fitEnergyRegression(const EnergySamples& data)
{
    std::map<int, std::vector<double>> logEnergiesByLevel;
    for (std::size_t row = 0; row < data.logEnergies.size(); ++row)
        logEnergiesByLevel[data.samples.classes[row]].push_back(data.logEnergies[row]);
    if (logEnergiesByLevel.size() < 2)
        return std::nullopt;
    cv::Mat levels;
    for (const auto& [level, values] : logEnergiesByLevel)
        levels.push_back(static_cast<float>(cv::mean(values)[0]));
    const double meanLevel = cv::mean(levels)[0];
    levels -= meanLevel;

    const WhiteningTransform whitening = WhiteningTransform::fitTransform(data.samples);
    const cv::Mat gram = computeDotProducts(whitening.means, whitening.means);
    cv::Mat coefficients;
    cv::solve(gram + cv::Mat::eye(gram.size(), CV_32F) * gram.rows, levels, coefficients, cv::DECOMP_SVD);
    const double slope = levels.dot(gram * coefficients) / levels.dot(levels);
    if (!(slope > 1e-3))
        return std::nullopt;
    const auto [minLogEnergy, maxLogEnergy] = std::ranges::minmax(data.logEnergies);
    return LinearFit{whitening.origin, whitening.computeFeatureWeights(coefficients.t() * whitening.means / slope),
                     meanLevel, minLogEnergy, maxLogEnergy};
}

/// The estimates for held-out rows, from a regression fitted on the other rows.
struct HeldOutEstimates {
    LinearFit linearFit;
    std::vector<double> estimates;
    std::vector<double> actual;

    [[nodiscard]] static HeldOutEstimates fitAndPredict(const EnergySamples& data,
                                                        const std::function<bool(int row)>& isHeldOut)
    {
        const EnergySamples selected = data.filterRows(isHeldOut);
        const std::optional<LinearFit> linearFit = fitEnergyRegression(data.filterRows(std::not_fn(isHeldOut)));
        if (!linearFit || selected.logEnergies.empty())
            return {};
        return {*linearFit, linearFit->predictLogEnergies(selected.samples.rows), selected.logEnergies};
    }

    void appendErrors(std::vector<double>& errors) const
    {
        for (std::size_t row = 0; row < estimates.size(); ++row)
            errors.push_back(std::abs(estimates[row] - actual[row]));
    }

    [[nodiscard]] EnergyLevelResult computeLevelResult(double baseHalfWidth, bool isExtrapolated) const
    {
        std::vector<double> errors;
        appendErrors(errors);
        double coveredCount = 0;
        for (std::size_t row = 0; row < errors.size(); ++row)
            coveredCount += errors[row] <= linearFit.computeHalfWidth(estimates[row], baseHalfWidth) ? 1 : 0;
        return {std::exp(computeMedian(actual)), std::exp(computeMedian(estimates)), std::expm1(computeMedian(errors)),
                coveredCount / static_cast<double>(errors.size()), isExtrapolated};
    }
};

} // namespace

std::vector<double> EnergyRegressor::LinearFit::predictLogEnergies(const cv::Mat& reducedRows) const
{
    const cv::Mat offsets = computeDotProducts(centerRows(reducedRows, origin), weights);
    std::vector<double> estimates(reducedRows.rows);
    for (int row = 0; row < reducedRows.rows; ++row)
        estimates[row] = intercept + offsets.at<float>(row);
    return estimates;
}

double EnergyRegressor::LinearFit::computeHalfWidth(double estimate, double baseHalfWidth) const
{
    return baseHalfWidth + std::abs(estimate - std::clamp(estimate, minLogEnergy, maxLogEnergy)) / 2;
}

std::optional<EnergyRegressor> EnergyRegressor::fitRegressor(const cv::Mat& reducedRows,
                                                             std::span<const double> energyOfRow,
                                                             std::span<const int> foldOfRow)
{
    const EnergySamples data = EnergySamples::fromRows(reducedRows, energyOfRow, foldOfRow);
    const int levelCount = data.samples.classCount;
    const std::optional<LinearFit> linearFit = levelCount < minLevelCount ? std::nullopt : fitEnergyRegression(data);
    if (!linearFit)
        return std::nullopt;

    std::vector<double> heldOutClipErrors;
    for (int fold = 0, lastFold = std::ranges::max(data.folds); fold <= lastFold; ++fold)
        HeldOutEstimates::fitAndPredict(data, [&](int row) {
            return data.folds[row] == fold;
        }).appendErrors(heldOutClipErrors);
    std::vector<HeldOutEstimates> heldOutLevels(levelCount);
    for (int level = 0; level < levelCount; ++level)
        heldOutLevels[level] =
            HeldOutEstimates::fitAndPredict(data, [&](int row) { return data.samples.classes[row] == level; });

    // The interval must cover both unseen clips of the training levels and unseen levels between them.
    const auto computeHalfWidthExcluding = [&](int excludedLevel) {
        std::vector<double> heldOutLevelErrors;
        for (int level = 1; level < levelCount - 1; ++level)
            if (level != excludedLevel)
                heldOutLevels[level].appendErrors(heldOutLevelErrors);
        return std::max(computeQuantile(heldOutClipErrors, confidenceLevel),
                        computeQuantile(heldOutLevelErrors, confidenceLevel));
    };
    EnergyRegressor regressor;
    regressor.m_linearFit = *linearFit;
    regressor.m_halfWidth = computeHalfWidthExcluding(-1);
    for (int level = 0; level < levelCount; ++level)
        if (!heldOutLevels[level].estimates.empty())
            regressor.m_levelResults.push_back(heldOutLevels[level].computeLevelResult(
                computeHalfWidthExcluding(level), level == 0 || level == levelCount - 1));
    // An interval as wide as the training range is uninformative.
    const bool isInformative =
        regressor.m_halfWidth > 0 && regressor.m_halfWidth < linearFit->maxLogEnergy - linearFit->minLogEnergy;
    return isInformative ? std::optional(regressor) : std::nullopt;
}

std::vector<EnergyEstimate> EnergyRegressor::estimateEnergyDensities(const cv::Mat& reducedRows) const
{
    const auto toEnergyDensity = [](double logarithm) { return static_cast<float>(std::exp(logarithm)); };
    std::vector<EnergyEstimate> estimates;
    for (const double logEnergy : m_linearFit.predictLogEnergies(reducedRows)) {
        const double halfWidth = m_linearFit.computeHalfWidth(logEnergy, m_halfWidth);
        estimates.push_back({toEnergyDensity(logEnergy), toEnergyDensity(logEnergy - halfWidth),
                             toEnergyDensity(logEnergy + halfWidth)});
    }
    return estimates;
}

QCborMap EnergyRegressor::toCbor() const
{
    return {{"origin", encodeMatrix(m_linearFit.origin)},
            {"weights", encodeMatrix(m_linearFit.weights)},
            {"level", m_linearFit.intercept},
            {"lowest", m_linearFit.minLogEnergy},
            {"highest", m_linearFit.maxLogEnergy},
            {"margin", m_halfWidth}};
}

EnergyRegressor EnergyRegressor::fromCbor(const QCborMap& map, int reducedFeatureCount)
{
    const QCborValue value = map;
    EnergyRegressor regressor;
    regressor.m_linearFit = {decodeMatrix(value["origin"], reducedFeatureCount),
                             decodeMatrix(value["weights"], reducedFeatureCount, 1), value["level"].toDouble(),
                             value["lowest"].toDouble(), value["highest"].toDouble()};
    regressor.m_halfWidth = value["margin"].toDouble();
    validateRange(Error::tr("The lowest energy density"), regressor.m_linearFit.minLogEnergy, -100,
                  regressor.m_linearFit.maxLogEnergy);
    return regressor;
}

} // namespace spatter
