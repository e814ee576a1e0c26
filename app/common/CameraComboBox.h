#pragma once

#include "engine/core/CameraRig.h"

#include <QComboBox>

namespace spatter {

/// Selects one of the camera rigs of a project. It is visible only if there are several.
class CameraComboBox : public QComboBox {
    Q_OBJECT

public:
    CameraComboBox();

    void setRigs(const std::vector<CameraRig>& rigs, const std::optional<RigId>& selectedId);
    /// Returns `std::nullopt` if there is no rig.
    [[nodiscard]] std::optional<RigId> getRigId() const;
};

} // namespace spatter
