#pragma once

#include "engine/camera/Camera.h"

#include <QWidget>

class QComboBox;
class QSlider;

namespace spatter {

/// Controls the simulator's energy density, gas flow and faults. It is visible only while the source is the simulator.
class SimulatorBar : public QWidget {
    Q_OBJECT

public:
    SimulatorBar();

    void setCamera(const CameraSettings& camera);

private:
    std::shared_ptr<SimulatorControls> m_controls = std::make_shared<SimulatorControls>();
    QSlider* m_energySlider;
    QComboBox* m_faultComboBox;
    QSlider* m_gasFlowSlider;
    QComboBox* m_scopeComboBox;
    QList<QWidget*> m_productionRow; ///< Visible only for the production machine.
};

} // namespace spatter
