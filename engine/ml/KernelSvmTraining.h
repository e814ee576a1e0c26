#pragma once

#include "engine/ml/Svm.h"

namespace spatter {

/// Fits an RBF or one-class SVM to `standardized` for each of `specs`, using dlib's solver on one Gram matrix shared by
/// all class pairs and specs. The caller must set `standardizer` in each result.
[[nodiscard]] std::vector<Svm::Parameters> fitKernelSvms(const LabeledSamples& standardized,
                                                         std::span<const ModelSpec> specs, const TaskContext& task);

} // namespace spatter
