#pragma once

#include "engine/ml/Training.h"

#include <map>

namespace spatter {

/// Selects the feature kind and model type by cross-validation. The papers' method and the count-only baseline are
/// always evaluated too, for comparison.
class ModelSelector {
public:
    [[nodiscard]] static ModelSelector createSelector(const TrainingOptions& options, MeasurementMethod method);

    /// Returns the feature kinds for which `selectBestModel` requires a dataset.
    [[nodiscard]] std::vector<FeatureKind> listFeatureKinds() const;

    /// Returns the selected candidate's result from `validateModel`. The simplest candidate that the options allow is
    /// selected unless another is significantly better, because the ranking of close scores is mostly noise.
    [[nodiscard]] std::pair<TrainedModel, Validation> selectBestModel(const std::map<FeatureKind, Dataset>& datasets,
                                                                      const TaskContext& task) const;

private:
    struct Candidate {
        FeatureKind features;
        ModelKind kind;
        bool isSelectable;
    };

    void addCandidate(FeatureKind features, ModelKind kind, bool isSelectable);

    TrainingOptions m_options;
    std::vector<Candidate> m_candidates; ///< the preferred candidate first
};

} // namespace spatter
