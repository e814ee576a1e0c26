#pragma once

#include "engine/ml/Classifier.h"

namespace spatter {

/// Fits a random forest, which ALGLIB evaluates and serializes. Its scores are the logarithms of the class-weighted
/// vote fractions.
[[nodiscard]] std::unique_ptr<Classifier> fitForest(const LabeledSamples& samples, const ModelSpec& spec,
                                                    const TaskContext& task);
[[nodiscard]] std::unique_ptr<Classifier> decodeForest(const QCborMap& map, int featureCount, int classCount);

} // namespace spatter
