#include "app/setup/CameraSourceForm.h"

#include "app/common/FileDialogs.h"
#include "app/setup/CertificateField.h"
#include "engine/camera/CameraAddress.h"
#include "engine/camera/CameraBackends.h"
#include "widgets/WidgetFactory.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace spatter {
namespace {

using Kind = CameraAddress::Kind;

// These items do not correspond to a single address.
constexpr const char* streamEntry = "stream";
constexpr const char* recordingEntry = "recording";

} // namespace

CameraSourceForm::CameraSourceForm()
    : m_form(ui::createForm()), m_sourceComboBox(ui::createNarrowComboBox(tr("Source"))),
      m_addressField(ui::createTextField(tr("Stream address"), "rtsp://camera/stream")),
      m_userField(ui::createTextField(tr("Stream user"), tr("User"))),
      m_passwordField(ui::createPasswordField(tr("Stream password"))),
      m_loginRow(ui::createContainer(ui::createRow({m_userField, m_passwordField}))),
      m_caFileField(ui::createTextField(tr("Stream certificates"), tr("The system's"))),
      m_certificateRow(ui::createContainer(createCertificateRow(m_caFileField))),
      m_loopCheckBox(new QCheckBox(tr("Loop playback")))
{
    m_sourceComboBox->setPlaceholderText(tr("Choose a camera"));
    m_sourceComboBox->addItem(tr("Network stream"), streamEntry);
    m_sourceComboBox->addItem(tr("Simulator: high-speed camera"), "simulator:highspeed");
    m_sourceComboBox->addItem(tr("Simulator: consumer camera"), "simulator:consumer");
    m_sourceComboBox->addItem(tr("Simulator: production machine"), "simulator:production");
    m_sourceComboBox->addItem(tr("Play a recording as live…"), recordingEntry);
    auto* searchButton = ui::setAccessibleLabel(new QPushButton(tr("Find GenICam")),
                                                tr("Search USB and the network for GenICam cameras"));
    auto* connectButton = new QPushButton(tr("Connect"));
    m_streamRow = ui::createContainer(ui::createRow({ui::StretchItem{m_addressField}, connectButton}));
    m_form->addRow(tr("Source"), ui::createRow({ui::StretchItem{m_sourceComboBox}, searchButton}));
    m_form->addRow(tr("Address"), m_streamRow);
    m_form->addRow(tr("Login"), m_loginRow);
    m_form->addRow(tr("Certificates"), m_certificateRow);
    m_form->addRow(QString(), m_loopCheckBox);
    for (const auto& [control, title, unit] : {std::tuple{CameraControl::ExposureUs, tr("Exposure"), QString(" µs")},
                                               {CameraControl::RateFps, tr("Rate"), tr(" fps")},
                                               {CameraControl::Gain, tr("Gain"), QString()}}) {
        QDoubleSpinBox* box = m_controlSpinBoxes[control] = ui::setAccessibleLabel(new QDoubleSpinBox, title);
        box->setSuffix(unit);
        box->setDecimals(1);
        box->setKeyboardTracking(false);
        m_form->addRow(title, box);
        connect(box, &QDoubleSpinBox::valueChanged, this, [this, control = control](double value) {
            m_settings.controls[control] = value;
            emit previewRequested();
        });
    }
    setLayout(m_form);
    setFocusProxy(m_sourceComboBox);
    updateFieldVisibility();

    connect(m_sourceComboBox, &QComboBox::activated, this, &CameraSourceForm::handleSourceActivated);
    connect(searchButton, &QPushButton::clicked, this, &CameraSourceForm::searchGenicamCameras);
    connect(connectButton, &QPushButton::clicked, this, &CameraSourceForm::previewRequested);
    for (const QLineEdit* field : {m_addressField, m_userField, m_passwordField, m_caFileField})
        connect(field, &QLineEdit::returnPressed, this, &CameraSourceForm::previewRequested);
}

void CameraSourceForm::refreshDeviceList()
{
    const int current = m_sourceComboBox->currentIndex();
    const QVariant entry = m_sourceComboBox->currentData();
    for (const CameraDescriptor& camera : spatter::findDevices())
        addAndSelectCamera(camera);
    m_sourceComboBox->setCurrentIndex(current < 0 ? -1 : m_sourceComboBox->findData(entry));
}

void CameraSourceForm::addAndSelectCamera(const CameraDescriptor& camera)
{
    if (m_sourceComboBox->findData(camera.address) < 0)
        m_sourceComboBox->insertItem(0, camera.name, camera.address);
    m_sourceComboBox->setCurrentIndex(m_sourceComboBox->findData(camera.address));
}

void CameraSourceForm::handleSourceActivated()
{
    const QString entry = m_sourceComboBox->currentData().toString();
    m_settings.controls.clear();
    if (entry == recordingEntry) {
        m_sourceComboBox->setCurrentIndex(-1);
        for (const QString& path :
             dialogs::selectFiles(this, tr("Play a recording as live"), dialogs::getVideoFilter()))
            addAndSelectCamera({"play:" + path, QFileInfo(path).fileName()});
    }
    updateFieldVisibility();
    if (entry == streamEntry)
        emit previewStopRequested();
    else
        emit previewRequested();
}

void CameraSourceForm::searchGenicamCameras()
{
    m_sourceComboBox->setPlaceholderText(tr("Searching…"));
    m_sourceComboBox->setCurrentIndex(-1);
    m_searchRunner.startTask([this](const TaskContext&) {
        return [this, cameras = findGenicamCameras()] {
            m_sourceComboBox->setPlaceholderText(cameras.empty() ? tr("None was found") : tr("Choose a camera"));
            for (const CameraDescriptor& camera : cameras)
                addAndSelectCamera(camera);
            handleSourceActivated();
        };
    });
}

void CameraSourceForm::updateFieldVisibility()
{
    const QString entry = m_sourceComboBox->currentData().toString();
    m_form->setRowVisible(m_streamRow, entry == streamEntry);
    m_form->setRowVisible(m_loginRow, entry == streamEntry);
    m_form->setRowVisible(m_certificateRow, entry == streamEntry);
    m_form->setRowVisible(m_loopCheckBox, CameraAddress::fromString(entry).kind == Kind::Play);
    showControls({});
}

void CameraSourceForm::showControls(const CameraInfo& camera)
{
    for (const auto& [control, box] : m_controlSpinBoxes) {
        const auto range = camera.controls.find(control);
        m_form->setRowVisible(box, range != camera.controls.end());
        if (range != camera.controls.end()) {
            const QSignalBlocker blocker(box);
            box->setRange(range->second.minimum, range->second.maximum);
            box->setValue(range->second.value);
        }
    }
}

void CameraSourceForm::setSettings(const CameraSettings& settings)
{
    m_settings = settings;
    const auto [kind, target] = CameraAddress::fromString(settings.address);
    m_caFileField->setText(settings.caFile);
    m_loopCheckBox->setChecked(kind == Kind::Loop);
    if (settings.address.isEmpty()) {
        m_sourceComboBox->setCurrentIndex(-1);
    } else if (kind == Kind::Stream) {
        m_sourceComboBox->setCurrentIndex(m_sourceComboBox->findData(streamEntry));
        m_addressField->setText(redactAddress(settings.address));
    } else if (CameraAddress::fromString(settings.address).isRecording()) {
        addAndSelectCamera({"play:" + target, QFileInfo(target).fileName()});
    } else {
        addAndSelectCamera({settings.address, target});
    }
    updateFieldVisibility();
}

CameraSettings CameraSourceForm::getSettings() const
{
    CameraSettings settings = m_settings;
    settings.address = m_sourceComboBox->currentData().toString();
    const auto [kind, target] = CameraAddress::fromString(settings.address);
    settings.caFile = m_caFileField->text().trimmed();
    const QString enteredAddress = m_addressField->text().trimmed();
    if (settings.address == streamEntry)
        settings.address = replaceLogin(
            enteredAddress.isEmpty() || enteredAddress.contains("://") ? enteredAddress : "rtsp://" + enteredAddress,
            m_userField->text(), m_passwordField->text());
    else if (kind == Kind::Play && m_loopCheckBox->isChecked())
        settings.address = "loop:" + target;
    return settings;
}

} // namespace spatter
