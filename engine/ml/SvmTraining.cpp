#include "engine/ml/SvmTraining.h"

#include "engine/ml/KernelSvmTraining.h"
#include "engine/ml/LinearSvmTraining.h"

namespace spatter {

std::vector<std::unique_ptr<Classifier>> fitSvms(const LabeledSamples& samples, std::span<const ModelSpec> specs,
                                                 const TaskContext& task)
{
    const ModelKind kind = specs.front().kind;
    const auto isNormalClass = [&samples](int row) { return samples.classes[row] == 0; };
    LabeledSamples trainingSamples =
        (kind == ModelKind::OneClass ? samples.partitionRows(isNormalClass).first : samples)
            .subsampleRows(maxSvmRowCount);
    const Standardizer standardizer = Standardizer::fitRows(trainingSamples.rows);
    trainingSamples.rows = standardizer.standardizeRows(trainingSamples.rows);

    std::vector<std::unique_ptr<Classifier>> classifiers;
    for (Svm::Parameters& parameters :
         (kind == ModelKind::LinearSvm ? fitLinearSvms : fitKernelSvms)(trainingSamples, specs, task)) {
        parameters.standardizer = standardizer;
        classifiers.push_back(std::make_unique<Svm>(std::move(parameters)));
    }
    return classifiers;
}

} // namespace spatter
