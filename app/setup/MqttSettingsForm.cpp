#include "app/setup/MqttSettingsForm.h"

#include "app/setup/CertificateField.h"
#include "widgets/WidgetFactory.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>

namespace spatter {

MqttSettingsForm::MqttSettingsForm()
    : m_publishCheckBox(new QCheckBox(tr("Publish to the plant over MQTT"))),
      m_addressField(ui::createTextField(tr("Broker address"), "mqtts://broker:8883")),
      m_userField(ui::createTextField(tr("Broker user"), tr("User"))),
      m_passwordField(ui::createPasswordField(tr("Broker password"))),
      m_caFileField(ui::createTextField(tr("Certificates"), tr("The system's"))),
      m_machineNameField(ui::createTextField(tr("Machine name"), QSysInfo::machineHostName()))
{
    QFormLayout* form = ui::createForm();
    form->addRow(tr("Broker"), m_addressField);
    form->addRow(tr("Login"), ui::createRow({m_userField, m_passwordField}));
    form->addRow(tr("Certificates"), createCertificateRow(m_caFileField));
    form->addRow(tr("Machine"), m_machineNameField);
    form->addRow(ui::createWrappedLabel(tr("Published messages are advisory, not a safety interlock."), "muted"));
    QWidget* details = ui::createContainer(form);
    details->hide();
    connect(m_publishCheckBox, &QCheckBox::toggled, details, &QWidget::setVisible);
    setLayout(ui::createColumn({m_publishCheckBox, details}));
}

void MqttSettingsForm::setBroker(const std::optional<MqttBrokerSettings>& broker)
{
    m_publishCheckBox->setChecked(broker.has_value());
    if (!broker)
        return;
    if (m_addressField->text() != broker->formatAddress())
        m_passwordField->clear(); // The password was entered for another broker.
    m_addressField->setText(broker->formatAddress());
    m_userField->setText(broker->user);
    m_caFileField->setText(broker->caFile);
    m_machineNameField->setText(broker->machineName);
}

std::optional<MqttBrokerSettings> MqttSettingsForm::getBroker() const
{
    if (!m_publishCheckBox->isChecked())
        return std::nullopt;
    MqttBrokerSettings broker = MqttBrokerSettings::fromAddress(m_addressField->text());
    broker.user = m_userField->text();
    broker.password = m_passwordField->text();
    broker.caFile = m_caFileField->text();
    broker.machineName =
        m_machineNameField->text().isEmpty() ? m_machineNameField->placeholderText() : m_machineNameField->text();
    return broker;
}

} // namespace spatter
