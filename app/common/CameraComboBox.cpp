#include "app/common/CameraComboBox.h"

#include "widgets/WidgetFactory.h"

namespace spatter {

CameraComboBox::CameraComboBox()
{
    ui::setAccessibleLabel(this, tr("Camera"));
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    hide();
}

void CameraComboBox::setRigs(const std::vector<CameraRig>& rigs, const std::optional<RigId>& selectedId)
{
    clear();
    for (const CameraRig& rig : rigs) {
        addItem(tr("Camera %1").arg(rig.name), rig.id.text);
        if (rig.id == selectedId)
            setCurrentIndex(count() - 1);
    }
    setVisible(count() > 1);
}

std::optional<RigId> CameraComboBox::getRigId() const
{
    return currentIndex() < 0 ? std::nullopt : std::optional(RigId{currentData().toString()});
}

} // namespace spatter
