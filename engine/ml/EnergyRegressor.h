#pragma once

#include "engine/ml/Prediction.h"

#include <opencv2/core/mat.hpp>

#include <span>
#include <vector>

class QCborMap;

namespace spatter {

/// The regression's performance at one energy density level, with all clips of that level held out of training.
struct EnergyLevelResult {
    double actual = 0;              ///< J/mm³
    double estimated = 0;           ///< the median over the level's windows
    double medianRelativeError = 0; ///< the median of the windows' relative errors
    /// the fraction of windows whose interval, calibrated without this level, contains `actual`
    double coverage = 0;
    bool isExtrapolated = false; ///< true for the lowest and the highest level
};

/// Estimates the effective energy density from a window's reduced features, by linear regression of its logarithm.
class EnergyRegressor {
public:
    /// With fewer levels, none can be interpolated, so the estimate cannot be validated.
    static constexpr int minLevelCount = 3;

    /// Fits the regression. Rows whose `energyOfRow` is 0 are ignored; rows whose `foldOfRow` is negative are in no
    /// held-out fold. Returns `std::nullopt` for too few levels, or if the features do not depend on the level.
    [[nodiscard]] static std::optional<EnergyRegressor>
    fitRegressor(const cv::Mat& reducedRows, std::span<const double> energyOfRow, std::span<const int> foldOfRow);

    /// Returns an estimate for each of `reducedRows`.
    [[nodiscard]] std::vector<EnergyEstimate> estimateEnergyDensities(const cv::Mat& reducedRows) const;
    /// Returns the leave-one-level-out results in ascending order of energy density.
    [[nodiscard]] const std::vector<EnergyLevelResult>& getLevelResults() const { return m_levelResults; }

    [[nodiscard]] QCborMap toCbor() const;
    /// The result has no level results; those are stored in the model's report.
    [[nodiscard]] static EnergyRegressor fromCbor(const QCborMap& map, int reducedFeatureCount);

    /// A linear regression with its training range. All values are natural logarithms of J/mm³.
    struct LinearFit {
        cv::Mat origin;
        cv::Mat weights;
        double intercept = 0; ///< the value at `origin`
        double minLogEnergy = 0;
        double maxLogEnergy = 0;

        [[nodiscard]] std::vector<double> predictLogEnergies(const cv::Mat& reducedRows) const;
        /// Returns the interval's half-width: `baseHalfWidth`, increased with the distance of `estimate` from the
        /// training range.
        [[nodiscard]] double computeHalfWidth(double estimate, double baseHalfWidth) const;
    };

private:
    LinearFit m_linearFit;
    double m_halfWidth = 0;
    std::vector<EnergyLevelResult> m_levelResults;
};

} // namespace spatter
