#pragma once

#include "engine/camera/Camera.h"
#include "widgets/TaskRunner.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLineEdit;

namespace spatter {

/// Selects a camera and edits its address, login and controls.
class CameraSourceForm : public QWidget {
    Q_OBJECT

public:
    CameraSourceForm();

    void setSettings(const CameraSettings& settings);
    /// The address of the result is empty if no camera is selected.
    [[nodiscard]] CameraSettings getSettings() const;
    /// Shows the controls that `camera` supports.
    void showControls(const CameraInfo& camera);
    void refreshDeviceList();

signals:
    /// Emitted when the user selects a camera, changes its controls or connects to a stream.
    void previewRequested();
    /// Emitted when the user selects the stream source but has not yet requested a connection.
    void previewStopRequested();

private:
    void handleSourceActivated();
    void searchGenicamCameras();
    void addAndSelectCamera(const CameraDescriptor& camera);
    void updateFieldVisibility();

    QFormLayout* m_form;
    QComboBox* m_sourceComboBox;
    QLineEdit* m_addressField;
    QLineEdit* m_userField;
    QLineEdit* m_passwordField;
    QWidget* m_loginRow;
    QLineEdit* m_caFileField;
    QWidget* m_certificateRow;
    QWidget* m_streamRow;
    QCheckBox* m_loopCheckBox;
    std::map<CameraControl, QDoubleSpinBox*> m_controlSpinBoxes;
    CameraSettings m_settings; ///< The address and the CA file are read from their fields instead.
    TaskRunner m_searchRunner{TaskRunner::Priority::Interactive};
};

} // namespace spatter
