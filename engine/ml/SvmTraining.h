#pragma once

#include "engine/ml/Svm.h"

namespace spatter {

/// The maximum number of training rows for an SVM; the Gram matrix is quadratic in it.
constexpr int maxSvmRowCount = 6'000;

/// Fits an SVM on standardized features for each of `specs`. A one-class SVM is trained on class 0 only.
[[nodiscard]] std::vector<std::unique_ptr<Classifier>>
fitSvms(const LabeledSamples& samples, std::span<const ModelSpec> specs, const TaskContext& task);

} // namespace spatter
