#include "app/live/SimulatorBar.h"

#include "engine/camera/CameraAddress.h"
#include "widgets/WidgetFactory.h"

#include <QComboBox>
#include <QGridLayout>
#include <QSlider>
#include <QStandardItemModel>

namespace spatter {

SimulatorBar::SimulatorBar()
    : m_energySlider(ui::setAccessibleLabel(new QSlider(Qt::Horizontal), tr("Simulated energy density"))),
      m_faultComboBox(ui::setAccessibleLabel(new QComboBox, tr("Simulated fault"))),
      m_gasFlowSlider(ui::setAccessibleLabel(new QSlider(Qt::Horizontal), tr("Simulated gas flow"))),
      m_scopeComboBox(ui::setAccessibleLabel(new QComboBox, tr("Scope of the simulated energy and gas flow")))
{
    QLabel* energyLabel = ui::createLabel();
    QLabel* gasFlowLabel = ui::createLabel();
    energyLabel->setFixedWidth(72);
    m_energySlider->setRange(30, 170);
    m_gasFlowSlider->setRange(20, 150);
    m_faultComboBox->addItems({tr("No fault"), tr("Sooty window"), tr("Longer exposure"), tr("Out of focus"),
                               tr("Camera moved"), tr("Second laser"), tr("Frozen image"), tr("Unplugged")});
    m_scopeComboBox->addItems({tr("Whole build"), tr("One part"), tr("One laser")});

    const QList<QWidget*> energyRow{ui::createLabel(tr("Energy"), "muted"), m_energySlider, energyLabel,
                                    m_faultComboBox};
    m_productionRow = {ui::createLabel(tr("Gas flow"), "muted"), m_gasFlowSlider, gasFlowLabel, m_scopeComboBox};
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(4, 0, 0, 0);
    grid->setSpacing(ui::defaultSpacing);
    grid->setColumnStretch(1, 1);
    for (int column = 0; column < energyRow.size(); ++column)
        grid->addWidget(energyRow[column], 0, column);
    for (int column = 0; column < m_productionRow.size(); ++column)
        grid->addWidget(m_productionRow[column], 1, column);

    connect(m_energySlider, &QSlider::valueChanged, this, [this, energyLabel](int energyDensity) {
        m_controls->energyDensity = energyDensity;
        energyLabel->setText(tr("%1 J/mm³").arg(energyDensity));
    });
    connect(m_gasFlowSlider, &QSlider::valueChanged, this, [this, gasFlowLabel](int percent) {
        m_controls->gasFlowFactor = percent / 100.0;
        gasFlowLabel->setText(tr("%1%").arg(percent));
    });
    connect(m_faultComboBox, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_controls->fault = static_cast<SimulatorControls::Fault>(index); });
    connect(m_scopeComboBox, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_controls->scope = static_cast<SimulatorControls::Scope>(index); });
    hide();
}

void SimulatorBar::setCamera(const CameraSettings& camera)
{
    const CameraAddress address = CameraAddress::fromString(camera.address);
    const bool isProduction = address.target == SimulatorControls::productionTarget;
    m_controls = camera.simulatorControls;
    m_energySlider->setValue(qRound(m_controls->energyDensity.load()));
    m_gasFlowSlider->setValue(qRound(100 * m_controls->gasFlowFactor));
    m_scopeComboBox->setCurrentIndex(static_cast<int>(m_controls->scope.load()));
    m_faultComboBox->setCurrentIndex(static_cast<int>(m_controls->fault.load()));
    // The production machine already has four lasers.
    qobject_cast<QStandardItemModel*>(m_faultComboBox->model())
        ->item(static_cast<int>(SimulatorControls::Fault::SecondZone))
        ->setEnabled(!isProduction);
    for (QWidget* widget : std::as_const(m_productionRow))
        widget->setVisible(isProduction);
    setVisible(address.kind == CameraAddress::Kind::Simulator);
}

} // namespace spatter
