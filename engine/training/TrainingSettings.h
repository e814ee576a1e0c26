#pragma once

#include "engine/core/CameraRig.h"
#include "engine/ml/Training.h"

#include <QCborValue>

namespace spatter {

/// The user's settings for training a project's next model version.
struct TrainingSettings {
    std::optional<RigId> rigId; ///< If empty, the first camera is used.
    FeatureSettings features;   ///< `kind` is ignored; `options` selects it.
    TrainingOptions options;

    [[nodiscard]] QCborValue toCbor() const;
    /// Returns the defaults if `value` is not a map.
    [[nodiscard]] static TrainingSettings fromCbor(const QCborValue& value);
};

} // namespace spatter
