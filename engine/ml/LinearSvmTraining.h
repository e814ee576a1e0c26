#pragma once

#include "engine/ml/Svm.h"

namespace spatter {

/// Fits a linear SVM to `standardized` for each of `specs`, using dlib's dual coordinate descent, which is ten times as
/// fast as a kernel solver if the classes overlap. The caller must set `standardizer` in each result.
[[nodiscard]] std::vector<Svm::Parameters> fitLinearSvms(const LabeledSamples& standardized,
                                                         std::span<const ModelSpec> specs, const TaskContext& task);

} // namespace spatter
