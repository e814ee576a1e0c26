#include "engine/ml/LinearSvmTraining.h"

#include "engine/ml/ClassPairs.h"

#include <dlib/svm/svm_c_linear_dcd_trainer.h>

namespace spatter {
namespace {

using Sample = dlib::matrix<float, 0, 1>;

/// Returns the midpoint of the two class means. The solver also regularizes the bias, which an SVM should not;
/// centering `samples` on the midpoint makes the bias small.
Sample computeClassMidpoint(const std::vector<Sample>& samples, const std::vector<float>& signs)
{
    const auto firstClassSize = static_cast<float>(std::ranges::count(signs, 1));
    const float secondClassSize = static_cast<float>(signs.size()) - firstClassSize;
    Sample midpoint = dlib::zeros_matrix(samples.front());
    for (std::size_t index = 0; index < samples.size(); ++index)
        midpoint += samples[index] * (0.5F / (signs[index] > 0 ? firstClassSize : secondClassSize));
    return midpoint;
}

} // namespace

std::vector<Svm::Parameters> fitLinearSvms(const LabeledSamples& standardized, std::span<const ModelSpec> specs,
                                           const TaskContext& task)
{
    const std::vector<ClassPair> pairs = createClassPairs(standardized);
    const auto svmCount = static_cast<int>(pairs.size());
    const int featureCount = standardized.rows.cols;
    std::vector<Svm::Parameters> parametersBySpec(specs.size());
    for (Svm::Parameters& parameters : parametersBySpec)
        parameters = {.vectors = cv::Mat(svmCount, featureCount, CV_32F),
                      .weights = cv::Mat::eye(svmCount, svmCount, CV_32F),
                      .offsets = cv::Mat(1, svmCount, CV_32F),
                      .classCount = standardized.classCount};

    runParallelFor(pairs.size(), task, [&](std::size_t index) {
        const auto& [rows, signs, firstWeight, secondWeight] = pairs[index];
        std::vector<Sample> samples;
        samples.reserve(rows.size());
        for (const int row : rows)
            samples.emplace_back(dlib::mat(standardized.rows.ptr<float>(row), featureCount));
        const Sample origin = computeClassMidpoint(samples, signs);
        for (Sample& sample : samples)
            sample -= origin;

        for (std::size_t spec = 0; spec < specs.size(); ++spec) {
            dlib::svm_c_linear_dcd_trainer<dlib::linear_kernel<Sample>> trainer;
            trainer.set_c_class1(static_cast<float>(specs[spec].cost) * firstWeight);
            trainer.set_c_class2(static_cast<float>(specs[spec].cost) * secondWeight);
            const auto plane = trainer.train(samples, signs);
            const Sample& normal = plane.basis_vectors(0);
            std::ranges::copy(normal, parametersBySpec[spec].vectors.ptr<float>(static_cast<int>(index)));
            parametersBySpec[spec].offsets.at<float>(static_cast<int>(index)) = plane.b + dlib::dot(normal, origin);
        }
    });
    return parametersBySpec;
}

} // namespace spatter
