#include "engine/ml/Classifier.h"

#include "engine/core/Cbor.h"
#include "engine/ml/LinearDiscriminant.h"
#include "engine/ml/MatrixOperations.h"
#include "engine/ml/RandomForest.h"
#include "engine/ml/SvmTraining.h"
#include "engine/ml/WhiteningTransform.h"

namespace spatter {

ModelSpec ModelSpec::createDefault(ModelKind kind)
{
    return {.kind = kind,
            .cost = kind == ModelKind::RbfSvm ? 10.0 : 1.0,
            .shrinkage = kind == ModelKind::Discriminant ? WhiteningTransform::defaultShrinkage : 0};
}

std::vector<ModelSpec> ModelSpec::createSearchGrid(ModelKind kind)
{
    std::vector<ModelSpec> specs;
    switch (kind) {
    case ModelKind::Forest:
        for (const double factor : {1.0, 0.5, 2.0})
            specs.push_back({.kind = kind, .splitFeatureFactor = factor});
        break;
    case ModelKind::LinearSvm:
        for (const double cost : {1.0, 0.1, 0.01, 0.001})
            specs.push_back({.kind = kind, .cost = cost});
        break;
    case ModelKind::RbfSvm:
        for (const double gammaFactor : {1.0, 0.25, 0.0625})
            for (const double cost : {10.0, 1.0, 100.0})
                specs.push_back({.kind = kind, .cost = cost, .gammaFactor = gammaFactor});
        break;
    case ModelKind::Discriminant:
        for (const double shrinkage : {WhiteningTransform::defaultShrinkage, 0.1, 0.02, 0.6})
            specs.push_back({.kind = kind, .shrinkage = shrinkage});
        break;
    case ModelKind::OneClass: // normal samples alone give no selection criterion
        specs.push_back(createDefault(kind));
        break;
    }
    return specs;
}

QCborMap ModelSpec::toCbor() const
{
    return {{"kind", modelKindNames.getName(kind)}, {"cost", cost},
            {"gamma_factor", gammaFactor},          {"trees", treeCount},
            {"feature_share", splitFeatureFactor},  {"shrinkage", shrinkage}};
}

ModelSpec ModelSpec::fromCbor(const QCborMap& map)
{
    const QCborValue value = map;
    return {modelKindNames.parseName(value["kind"].toString()),
            value["cost"].toDouble(),
            value["gamma_factor"].toDouble(),
            cbor::toInt(value["trees"]),
            value["feature_share"].toDouble(),
            value["shrinkage"].toDouble()};
}

LabeledSamples LabeledSamples::selectSubset(std::span<const int> indices) const
{
    LabeledSamples selected{selectRows(rows, indices), {}, classCount};
    for (const int index : indices)
        selected.classes.push_back(classes[index]);
    return selected;
}

std::pair<LabeledSamples, LabeledSamples>
LabeledSamples::partitionRows(const std::function<bool(int row)>& predicate) const
{
    std::vector<int> matchingRows;
    std::vector<int> otherRows;
    for (int row = 0; row < rows.rows; ++row)
        (predicate(row) ? matchingRows : otherRows).push_back(row);
    return {selectSubset(matchingRows), selectSubset(otherRows)};
}

cv::Mat LabeledSamples::computeClassMeans() const
{
    cv::Mat_<double> sums(classCount, rows.cols, 0.0);
    for (int row = 0; row < rows.rows; ++row)
        std::transform(rows.ptr<float>(row), rows.ptr<float>(row) + rows.cols, sums[classes[row]], sums[classes[row]],
                       std::plus());
    cv::Mat means(sums.size(), CV_32F);
    for (int classIndex = 0; classIndex < classCount; ++classIndex)
        sums.row(classIndex)
            .convertTo(means.row(classIndex), CV_32F,
                       1 / std::max(static_cast<double>(std::ranges::count(classes, classIndex)), 1.0));
    return means;
}

LabeledSamples LabeledSamples::subsampleRows(int maxRowCount) const
{
    if (rows.rows <= maxRowCount)
        return *this;
    std::vector<std::int64_t> classSizes(classCount);
    for (const int classIndex : classes)
        ++classSizes[classIndex];
    const std::int64_t maxRowsPerClass = maxRowCount / (classCount - std::ranges::count(classSizes, 0));
    std::vector<std::int64_t> visitedCounts(classCount);
    std::vector<int> selectedRows;
    for (int row = 0; row < rows.rows; ++row)
        if (const int classIndex = classes[row];
            visitedCounts[classIndex]++ * maxRowsPerClass % classSizes[classIndex] < maxRowsPerClass)
            selectedRows.push_back(row);
    return selectSubset(selectedRows);
}

std::vector<std::unique_ptr<Classifier>>
Classifier::fitClassifiers(const LabeledSamples& samples, std::span<const ModelSpec> specs, const TaskContext& task)
{
    const ModelKind kind = specs.front().kind;
    if (kind != ModelKind::Forest && kind != ModelKind::Discriminant)
        return fitSvms(samples, specs, task);
    std::vector<std::unique_ptr<Classifier>> classifiers;
    for (const ModelSpec& spec : specs)
        classifiers.push_back(kind == ModelKind::Forest
                                  ? fitForest(samples, spec, task.createStepSubtask(classifiers.size(), specs.size()))
                                  : fitDiscriminant(samples, spec));
    return classifiers;
}

std::unique_ptr<Classifier> Classifier::fromCbor(const QCborMap& map, ModelKind kind, int featureCount, int classCount)
{
    if (kind == ModelKind::Forest)
        return decodeForest(map, featureCount, classCount);
    if (kind == ModelKind::Discriminant)
        return decodeDiscriminant(map, featureCount, classCount);
    return std::make_unique<Svm>(Svm::Parameters::fromCbor(map, featureCount, classCount));
}

} // namespace spatter
