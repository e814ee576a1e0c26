#pragma once

#include "engine/ml/Classifier.h"

namespace spatter {

/// The samples of two classes: the training set of one binary SVM.
struct ClassPair {
    std::vector<int> rows;
    std::vector<float> signs; ///< 1 for the first class, -1 for the second
    float firstWeight = 1;    ///< factors of the cost that give both classes the same total weight
    float secondWeight = 1;
};

/// Returns all pairs of classes in `samples`, in the order (0, 1), (0, 2) … (1, 2) …
[[nodiscard]] std::vector<ClassPair> createClassPairs(const LabeledSamples& samples);

} // namespace spatter
