#pragma once

#include <QStringList>

#include <vector>

namespace spatter {

/// Features that are displayed as one quantity, such as streak length by distance.
struct FeatureGroup {
    QString title;
    std::vector<int> features;
    QString axisTitle; ///< with `ticks`, one for each feature: for a plot of physical features
    QStringList ticks;
};

/// The features of one annular sector around the heated zone.
struct FeaturePatch {
    double fromDeg = 0; ///< from the positive x axis, counterclockwise on screen
    double toDeg = 0;
    double innerPx = 0;
    double outerPx = 0;
    std::vector<int> features;
};

/// The contribution of one patch to a prediction, as defined by `FeatureAttribution`.
struct PatchContribution {
    FeaturePatch patch;
    double contribution = 0;
};

} // namespace spatter
