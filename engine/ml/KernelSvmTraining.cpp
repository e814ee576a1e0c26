#include "engine/ml/KernelSvmTraining.h"

#include "engine/ml/ClassPairs.h"

#include <cblas.h> // before dlib, which otherwise declares its functions with other types
#include <dlib/svm/svm_c_trainer.h>
#include <dlib/svm/svm_one_class_trainer.h>
#include <opencv2/core.hpp>

#include <numeric>

namespace spatter {
namespace {

/// A dlib kernel whose samples are row indices into a matrix of kernel values.
struct PrecomputedKernel {
    using scalar_type = float;
    using sample_type = int;
    using mem_manager_type = dlib::default_memory_manager;

    const float* values = nullptr;
    std::size_t stride = 0;

    // dlib iterates by column; the matrix is symmetric, and row access is faster.
    float operator()(int a, int b) const { return values[b * stride + a]; }
    bool operator==(const PrecomputedKernel&) const = default;
};

using BinarySvm = dlib::decision_function<PrecomputedKernel>;

/// Returns a binary SVM for the cost of each of `specs`.
std::vector<BinarySvm> fitClassPair(const PrecomputedKernel& kernel, const ClassPair& pair,
                                    std::span<const ModelSpec> specs)
{
    // A solution whose multipliers are all below the cost is also the solution for any other cost above them.
    std::optional<BinarySvm> unboundedSvm;
    std::vector<BinarySvm> svms;
    for (const ModelSpec& spec : specs) {
        const auto cost = static_cast<float>(spec.cost);
        const float firstCost = cost * pair.firstWeight;
        const float secondCost = cost * pair.secondWeight;
        const auto isBelowCostBound = [=](const BinarySvm& svm) {
            return dlib::max(svm.alpha) < firstCost && -dlib::min(svm.alpha) < secondCost;
        };
        if (unboundedSvm && isBelowCostBound(*unboundedSvm)) {
            svms.push_back(*unboundedSvm);
            continue;
        }
        dlib::svm_c_trainer<PrecomputedKernel> trainer(kernel, cost);
        trainer.set_c_class1(firstCost);
        trainer.set_c_class2(secondCost);
        trainer.set_epsilon(0.01F);
        if (isBelowCostBound(svms.emplace_back(trainer.train(pair.rows, pair.signs))))
            unboundedSvm = svms.back();
    }
    return svms;
}

BinarySvm fitOneClassSvm(const PrecomputedKernel& kernel, int rowCount)
{
    constexpr float outlierFraction = 0.05F;
    std::vector<int> rows(rowCount);
    std::ranges::iota(rows, 0);
    return dlib::svm_one_class_trainer<PrecomputedKernel>(kernel, outlierFraction).train(rows);
}

/// Returns the binary SVMs of all class pairs for each of `specs`, which share `kernelValues`.
std::vector<std::vector<BinarySvm>> fitBinarySvms(const cv::Mat& kernelValues, const LabeledSamples& samples,
                                                  std::span<const ModelSpec> specs, const TaskContext& task)
{
    const PrecomputedKernel kernel{kernelValues.ptr<float>(), kernelValues.step1()};
    if (specs.front().kind == ModelKind::OneClass)
        return {specs.size(), {fitOneClassSvm(kernel, kernelValues.rows)}};

    const std::vector<ClassPair> pairs = createClassPairs(samples);
    std::vector svms(specs.size(), std::vector<BinarySvm>(pairs.size()));
    runParallelFor(pairs.size(), task, [&](std::size_t pair) {
        std::vector<BinarySvm> svmsByCost = fitClassPair(kernel, pairs[pair], specs);
        for (std::size_t spec = 0; spec < specs.size(); ++spec)
            svms[spec][pair] = std::move(svmsByCost[spec]);
    });
    return svms;
}

/// Stores `svms` in `parameters`, with each support vector stored once even if several SVMs use it.
void collectSupportVectors(const std::vector<BinarySvm>& svms, const cv::Mat& standardized, Svm::Parameters& parameters)
{
    std::vector<int> supportRows;
    for (const BinarySvm& svm : svms)
        supportRows.insert(supportRows.end(), svm.basis_vectors.begin(), svm.basis_vectors.end());
    std::ranges::sort(supportRows);
    supportRows.erase(std::ranges::unique(supportRows).begin(), supportRows.end());

    const int svmCount = static_cast<int>(svms.size());
    parameters.vectors = selectRows(standardized, supportRows);
    parameters.weights = cv::Mat::zeros(svmCount, parameters.vectors.rows, CV_32F);
    parameters.offsets = cv::Mat(1, svmCount, CV_32F);
    for (int index = 0; index < svmCount; ++index) {
        const BinarySvm& svm = svms[index];
        parameters.offsets.at<float>(index) = svm.b;
        for (long vector = 0; vector < svm.alpha.size(); ++vector)
            parameters.weights.ptr<float>(
                index)[std::ranges::lower_bound(supportRows, svm.basis_vectors(vector)) - supportRows.begin()] =
                svm.alpha(vector);
    }
}

/// `kernel` may alias `gram`.
void computeRbfKernelMatrix(const cv::Mat& gram, const std::vector<float>& squaredNorms, double gamma, cv::Mat& kernel,
                            const TaskContext& task)
{
    kernel.create(gram.size(), CV_32F);
    runParallelFor(gram.rows, task.createSilentCopy(), [&](std::size_t index) {
        const int row = static_cast<int>(index);
        if (kernel.data != gram.data)
            gram.row(row).copyTo(kernel.row(row));
        applyRbfKernel({kernel.ptr<float>(row), squaredNorms.size()}, squaredNorms[row], squaredNorms, gamma);
    });
}

} // namespace

std::vector<Svm::Parameters> fitKernelSvms(const LabeledSamples& standardized, std::span<const ModelSpec> specs,
                                           const TaskContext& task)
{
    const cv::Mat gram = computeGramMatrix(standardized.rows, task.createSubtask(0, 0.5));
    const std::vector<float> squaredNorms = gram.diag().clone();
    const double varyingFeatureCount = std::max(cv::mean(squaredNorms)[0], 1.0);

    const auto computeGamma = [&](const ModelSpec& spec) { return spec.gammaFactor / varyingFeatureCount; };
    cv::Mat kernel = specs.size() == 1 ? gram : cv::Mat();
    std::vector<std::vector<BinarySvm>> svms;
    const auto computeProgress = [&](auto spec) {
        return 0.5 + 0.5 * static_cast<double>(spec - specs.begin()) / static_cast<double>(specs.size());
    };
    for (auto first = specs.begin(); first != specs.end();) {
        const auto end = std::find_if(
            first, specs.end(), [&](const ModelSpec& spec) { return computeGamma(spec) != computeGamma(*first); });

        computeRbfKernelMatrix(gram, squaredNorms, computeGamma(*first), kernel, task);
        std::ranges::move(fitBinarySvms(kernel, standardized, {first, end},
                                        task.createSubtask(computeProgress(first), computeProgress(end))),
                          std::back_inserter(svms));
        first = end;
    }

    std::vector<Svm::Parameters> parametersBySpec(specs.size());
    runParallelFor(specs.size(), task.createSilentCopy(), [&](std::size_t spec) {
        parametersBySpec[spec] = {.gamma = computeGamma(specs[spec]), .classCount = standardized.classCount};
        collectSupportVectors(svms[spec], standardized.rows, parametersBySpec[spec]);
    });
    return parametersBySpec;
}

} // namespace spatter
