#include "engine/stats/MonotoneFit.h"

#include <Eigen/Cholesky>
#include <unsupported/Eigen/Splines>

#include <algorithm>
#include <array>
#include <cmath>

namespace spatter {
namespace {

constexpr int knotIntervalCount = 6;
constexpr int freeCoefficientCount = 8; // The first of the nine coefficients is fixed at 0.

using Coefficients = Eigen::Matrix<double, freeCoefficientCount, 1>;
using SquareMatrix = Eigen::Matrix<double, freeCoefficientCount, freeCoefficientCount>;
using DesignMatrix = Eigen::Matrix<double, Eigen::Dynamic, freeCoefficientCount>;

/// Five-point Gauss-Legendre quadrature on [0, 1].
constexpr std::array quadratureNodes{0.046910077030668004, 0.23076534494715845, 0.5, 0.7692346550528415,
                                     0.953089922969332};
constexpr std::array quadratureWeights{0.11846344252809454, 0.23931433524968324, 0.28444444444444444,
                                       0.23931433524968324, 0.11846344252809454};
constexpr int nodeCount = quadratureNodes.size();

/// Returns the free B-splines, or their derivative of order `derivative`, at `u` from 0 to 1.
Coefficients evaluateBasis(double u, int derivative = 0)
{
    using Spline = Eigen::Spline<double, 1, 3>;
    static const Spline::KnotVectorType knots =
        (Spline::KnotVectorType(13) << 0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 6, 6, 6).finished() / knotIntervalCount;
    Eigen::Matrix<double, freeCoefficientCount + 1, 1> basisValues = decltype(basisValues)::Zero();
    basisValues.segment<4>(Spline::Span(u, 3, knots) - 3) =
        Spline::BasisFunctionDerivatives(u, derivative, 3, knots).row(derivative);
    return basisValues.tail<freeCoefficientCount>();
}

/// Returns the matrix of ∫ W″².
SquareMatrix computeRoughnessMatrix()
{
    SquareMatrix sum = SquareMatrix::Zero();
    for (int interval = 0; interval < knotIntervalCount; ++interval) {
        for (int node = 0; node < nodeCount; ++node) {
            const Coefficients curvature = evaluateBasis((interval + quadratureNodes.at(node)) / knotIntervalCount, 2);
            sum += curvature * curvature.transpose() * (quadratureWeights.at(node) / knotIntervalCount);
        }
    }
    return sum;
}

/// The least-squares problem in W alone: for any W, the two β follow by linear regression.
class MonotoneLeastSquares {
public:
    struct State {
        Coefficients w = Coefficients::Zero();
        Eigen::VectorXd weightedIntegrand; ///< exp W at each node, times its quadrature weight.
        Eigen::VectorXd integral;          ///< ∫ exp W at each step, minus its mean.
        Eigen::VectorXd residual;
        double beta = 0;
        double loss = 0;
    };

    MonotoneLeastSquares(const Eigen::VectorXd& y, double penalty)
        : m_y(y.array() - y.mean()), m_stepCount(static_cast<int>(y.size()) - 1),
          m_basis(m_stepCount * nodeCount, freeCoefficientCount), m_weights(m_basis.rows()),
          m_penalty(penalty * static_cast<double>(y.size()) * computeRoughnessMatrix())
    {
        for (int row = 0; row < m_basis.rows(); ++row) {
            const int step = row / nodeCount;
            m_basis.row(row) = evaluateBasis((step + quadratureNodes.at(row % nodeCount)) / m_stepCount);
            m_weights[row] = quadratureWeights.at(row % nodeCount) / m_stepCount;
        }
    }

    [[nodiscard]] State evaluateState(const Coefficients& w) const
    {
        State state{w, (m_basis * w).array().exp() * m_weights.array(), Eigen::VectorXd::Zero(m_stepCount + 1)};
        for (int step = 0; step < m_stepCount; ++step)
            state.integral[step + 1] =
                state.integral[step] + state.weightedIntegrand.segment<nodeCount>(step * nodeCount).sum();
        state.integral.array() -= state.integral.mean();
        state.beta = std::max(state.integral.dot(m_y) / state.integral.squaredNorm(), 0.0);
        state.residual = m_y - state.beta * state.integral;
        state.loss = state.residual.squaredNorm() + w.dot(m_penalty * w);
        return state;
    }

    /// Minimizes the loss by Levenberg-Marquardt, starting from W = 0.
    [[nodiscard]] State solve() const
    {
        constexpr int maxIterationCount = 500;
        State state = evaluateState(Coefficients::Zero());
        double damping = 1e-3;
        for (int iteration = 0; iteration < maxIterationCount; ++iteration) {
            const DesignMatrix jacobian = computeJacobian(state);
            const SquareMatrix hessian = jacobian.transpose().lazyProduct(jacobian) + m_penalty;
            const Coefficients negativeGradient = jacobian.transpose() * state.residual - m_penalty * state.w;
            const auto computeDampedStep = [&](double dampingFactor) {
                return evaluateState(
                    state.w + (hessian + dampingFactor * SquareMatrix::Identity()).ldlt().solve(negativeGradient));
            };
            State next = computeDampedStep(damping);
            while (!(next.loss < state.loss) && damping < 1e8)
                next = computeDampedStep(damping *= 4);
            if (!(next.loss < state.loss * (1 - 1e-10)))
                break;
            state = std::move(next);
            damping /= 5;
        }
        return state;
    }

private:
    /// Returns the Jacobian of the fit with respect to W, with the components that the regression absorbs projected
    /// out.
    [[nodiscard]] DesignMatrix computeJacobian(const State& state) const
    {
        DesignMatrix jacobian = DesignMatrix::Zero(m_stepCount + 1, freeCoefficientCount);
        for (int step = 0; step < m_stepCount; ++step)
            jacobian.row(step + 1) =
                jacobian.row(step) + state.beta *
                                         state.weightedIntegrand.segment<nodeCount>(step * nodeCount).transpose() *
                                         m_basis.middleRows<nodeCount>(step * nodeCount);
        jacobian.rowwise() -= jacobian.colwise().mean().eval();
        return jacobian - state.integral * (state.integral.transpose() * jacobian / state.integral.squaredNorm());
    }

    Eigen::VectorXd m_y; ///< Centered on its mean.
    int m_stepCount;
    DesignMatrix m_basis; ///< Evaluated at the quadrature nodes of each step.
    Eigen::VectorXd m_weights;
    SquareMatrix m_penalty;
};

} // namespace

MonotoneFit computeMonotoneFit(const Curve& curve, double maxDistance, double roughnessPenalty)
{
    const int stepCount = static_cast<int>(curve.size());
    const double maxValue = std::ranges::max(curve);
    MonotoneFit fit{Curve(stepCount), Curve(stepCount)};
    if (maxValue <= 0)
        return fit;
    Eigen::VectorXd y(stepCount + 1);
    y << 0, Eigen::Map<const Eigen::VectorXd>(curve.data(), stepCount) / maxValue;

    const MonotoneLeastSquares::State state = MonotoneLeastSquares(y, roughnessPenalty).solve();
    const auto computeSlope = [&](double u) {
        return maxValue / maxDistance * state.beta * std::exp(evaluateBasis(u).dot(state.w));
    };
    for (int step = 1; step <= stepCount; ++step) {
        fit.values[step - 1] = maxValue * (y[step] - state.residual[step]);
        fit.slopes[step - 1] = computeSlope(static_cast<double>(step) / stepCount);
    }
    constexpr double searchStepCount = 256;
    for (int step = 0; step <= searchStepCount; ++step)
        if (const double slope = computeSlope(step / searchStepCount); slope > fit.maxSlope)
            std::tie(fit.inflectionDistance, fit.maxSlope) = std::pair(step / searchStepCount * maxDistance, slope);
    return fit;
}

} // namespace spatter
