#pragma once

#include "engine/ml/Classifier.h"

namespace spatter {

/// Fits a linear discriminant with shrinkage, at the lowest rank that separates the classes. Its scores are
/// log-likelihoods.
[[nodiscard]] std::unique_ptr<Classifier> fitDiscriminant(const LabeledSamples& samples, const ModelSpec& spec);
[[nodiscard]] std::unique_ptr<Classifier> decodeDiscriminant(const QCborMap& map, int featureCount, int classCount);

} // namespace spatter
