#pragma once

#include "engine/calibrate/Calibration.h"
#include "engine/features/FeatureSettings.h"

#include <QSet>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QSlider;
class QSpinBox;

namespace spatter {

/// Edits the measurement settings of the current video: method, polar grid, feature window and threshold. The advanced
/// settings are in a pop-up menu.
class MeasurementSettingsBar : public QWidget {
    Q_OBJECT

public:
    MeasurementSettingsBar();

    /// Shows `profile` and `features` for the video with `calibration`. The user's threshold stays until Auto is
    /// ticked, and their other edits until the frame size changes.
    void setDefaults(const MeasurementProfile& profile, const FeatureSettings& features,
                     const Calibration& calibration);
    [[nodiscard]] MeasurementProfile getProfile() const;
    [[nodiscard]] FeatureSettings getFeatureSettings() const;

signals:
    void changed();

private:
    [[nodiscard]] QWidget* createAdvancedSettingsButton();
    void connectControls();
    void setDefaultThreshold(const MeasurementProfile& profile, const BackgroundModel& backgroundModel);
    void setUserThreshold(double grayLevel);
    void setAutomaticThreshold(bool isAutomatic);
    void showThreshold();
    void handleEdit();

    MeasurementProfile m_baseProfile;
    /// Empty while the calibrated threshold applies. Unticking Auto leaves it empty: no single gray level gives the
    /// calibrated result on an uneven or changing background.
    std::optional<double> m_grayLevel;
    double m_calibratedGrayLevel = 0; ///< displayed while `m_grayLevel` is empty
    bool m_hasUserThreshold = false;
    QSet<const QWidget*> m_editedControls;
    bool m_isUpdatingControls = false;
    QComboBox* m_methodComboBox;
    QSpinBox* m_sectorCountSpinBox;
    QSpinBox* m_ringCountSpinBox;
    QSpinBox* m_featureWindowSpinBox;
    QCheckBox* m_autoThresholdCheckBox;
    QSlider* m_thresholdSlider;
    QDoubleSpinBox* m_thresholdSpinBox;
    QCheckBox* m_wholeFrameCheckBox;
    QSpinBox* m_regionWidthSpinBox;
    QSpinBox* m_regionHeightSpinBox;
    QSpinBox* m_maxJumpSpinBox;
};

} // namespace spatter
