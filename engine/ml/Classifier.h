#pragma once

#include "engine/core/EnumNames.h"
#include "engine/core/TaskContext.h"

#include <opencv2/core/mat.hpp>

#include <memory>
#include <span>
#include <vector>

class QCborMap;

namespace spatter {

enum class ModelKind { Forest, LinearSvm, RbfSvm, OneClass, Discriminant };
constexpr EnumNames<ModelKind, 5> modelKindNames{{"forest", "svm-linear", "svm-rbf", "one-class", "lda"}};

/// A model type with its hyperparameters.
struct ModelSpec {
    ModelKind kind = ModelKind::Forest;
    double cost = 1;        ///< an SVM's C
    double gammaFactor = 1; ///< an RBF kernel's γ, times the number of non-constant features
    int treeCount = 200;
    /// the number of candidate features per split, divided by the square root of the varying features' count
    double splitFeatureFactor = 1;
    double shrinkage = 0; ///< of a discriminant's correlations

    [[nodiscard]] static ModelSpec createDefault(ModelKind kind);
    /// Returns the specs of a grid search for `kind`, the default first.
    [[nodiscard]] static std::vector<ModelSpec> createSearchGrid(ModelKind kind);
    [[nodiscard]] QCborMap toCbor() const;
    [[nodiscard]] static ModelSpec fromCbor(const QCborMap& map);
    bool operator==(const ModelSpec&) const = default;
};

/// Feature rows with their classes. Each class from 0 to `classCount` - 1 has a row, except for a one-class model,
/// which is trained on class 0 only.
struct LabeledSamples {
    cv::Mat rows;
    std::vector<int> classes;
    int classCount = 0;

    [[nodiscard]] LabeledSamples selectSubset(std::span<const int> indices) const;
    /// Returns the rows for which `predicate` is true, and the remaining rows.
    [[nodiscard]] std::pair<LabeledSamples, LabeledSamples>
    partitionRows(const std::function<bool(int row)>& predicate) const;
    /// Returns a row for each class; zeros for a class without samples.
    [[nodiscard]] cv::Mat computeClassMeans() const;
    /// Returns at most `maxRowCount` rows, evenly spaced within each class. Small classes keep all their rows.
    [[nodiscard]] LabeledSamples subsampleRows(int maxRowCount) const;
};

/// A fitted classifier. Its const methods are thread-safe.
class Classifier {
public:
    Classifier() = default;
    virtual ~Classifier() = default;
    Q_DISABLE_COPY_MOVE(Classifier)

    /// Fits one classifier for each of `specs`, which must have the same kind. Shared computations run once.
    [[nodiscard]] static std::vector<std::unique_ptr<Classifier>>
    fitClassifiers(const LabeledSamples& samples, std::span<const ModelSpec> specs, const TaskContext& task);
    [[nodiscard]] static std::unique_ptr<Classifier> fromCbor(const QCborMap& map, ModelKind kind, int featureCount,
                                                              int classCount);

    /// Returns a score for each of `rows` and each class. The highest score is the predicted class.
    [[nodiscard]] virtual cv::Mat computeScores(const cv::Mat& rows) const = 0;
    /// Returns the importance of each feature, on an arbitrary scale.
    [[nodiscard]] virtual cv::Mat computeFeatureImportance() const = 0;
    [[nodiscard]] virtual QCborMap toCbor() const = 0;
};

} // namespace spatter
