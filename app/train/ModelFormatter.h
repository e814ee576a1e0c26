#pragma once

#include "engine/training/ModelReport.h"

namespace spatter {

/// Formats model names and summaries for display.
struct ModelFormatter {
    Q_DECLARE_TR_FUNCTIONS(ModelFormatter)

public:
    [[nodiscard]] static QString formatModelKind(ModelKind modelKind);
    [[nodiscard]] static QString formatFeatureChoice(FeatureChoice featureOption);
    [[nodiscard]] static QString formatHyperparameters(const ModelSpec& spec);
    [[nodiscard]] static QString formatFeatureSettings(const FeatureSettings& featureSettings);
    [[nodiscard]] static QString formatConfiguration(const ModelReport& report);
    /// Describes the data on which the primary accuracy of `report` was measured, with its 95% interval.
    [[nodiscard]] static QString formatValidationSummary(const ModelReport& report);
    /// Returns the recall of each class that occurs in `evaluation`; with many classes, of the lowest ones.
    [[nodiscard]] static QString formatRecalls(const Evaluation& evaluation);
};

} // namespace spatter
