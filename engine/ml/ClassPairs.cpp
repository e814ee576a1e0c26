#include "engine/ml/ClassPairs.h"

#include "engine/ml/ClassWeights.h"

namespace spatter {

std::vector<ClassPair> createClassPairs(const LabeledSamples& samples)
{
    const std::vector<double> weights = computeClassWeights(samples.classes, samples.classCount);
    std::vector<ClassPair> pairs;
    for (int first = 0; first < samples.classCount; ++first) {
        for (int second = first + 1; second < samples.classCount; ++second) {
            ClassPair& pair = pairs.emplace_back();
            const double harmonicMean = 2 / (1 / weights[first] + 1 / weights[second]);
            pair.firstWeight = static_cast<float>(weights[first] / harmonicMean);
            pair.secondWeight = static_cast<float>(weights[second] / harmonicMean);
            for (int row = 0; row < samples.rows.rows; ++row) {
                if (const int classIndex = samples.classes[row]; classIndex == first || classIndex == second) {
                    pair.rows.push_back(row);
                    pair.signs.push_back(classIndex == first ? 1 : -1);
                }
            }
        }
    }
    return pairs;
}

} // namespace spatter
