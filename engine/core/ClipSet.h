#pragma once

#include "engine/core/Clip.h"
#include "engine/core/MeasurementProfile.h"

namespace spatter {

/// The clips of one camera and their shared measurement profile.
struct ClipSet {
    std::vector<Clip> clips;
    MeasurementProfile profile;
    QStringList goodLabels;
    QMap<QString, quint32> rgbByLabel; ///< Contains only the colors that the user has set.
    /// Identifiers that are stable when a class is renamed. Only in a project.
    QMap<QString, QString> classKeyByLabel;
};

} // namespace spatter
