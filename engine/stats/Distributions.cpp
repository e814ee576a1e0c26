#include "engine/stats/Distributions.h"

#include <boost/math/distributions/fisher_f.hpp>
#include <boost/math/distributions/students_t.hpp>

namespace spatter {

double computeStudentQuantile(double degreesOfFreedom, double tailProbability)
{
    return quantile(complement(boost::math::students_t(degreesOfFreedom), tailProbability));
}

double computeStudentTailProbability(double degreesOfFreedom, double value)
{
    return cdf(complement(boost::math::students_t(degreesOfFreedom), value));
}

double computeFisherTailProbability(double numeratorDegreesOfFreedom, double denominatorDegreesOfFreedom, double value)
{
    return std::isinf(value)
               ? 0
               : cdf(complement(boost::math::fisher_f(numeratorDegreesOfFreedom, denominatorDegreesOfFreedom), value));
}

} // namespace spatter
