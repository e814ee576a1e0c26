#include "app/monitor/MeasurementSettingsBar.h"

#include "engine/core/Limits.h"
#include "engine/measure/GrayLevels.h"
#include "widgets/WidgetFactory.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QMenu>
#include <QScopedValueRollback>
#include <QSlider>
#include <QSpinBox>
#include <QToolButton>
#include <QWidgetAction>

namespace spatter {
namespace {

constexpr double thresholdStepCount = 1000;

} // namespace

MeasurementSettingsBar::MeasurementSettingsBar()
    : m_methodComboBox(ui::setAccessibleLabel(new QComboBox, tr("Method"))),
      m_sectorCountSpinBox(ui::createSpinBox(tr("Sectors"), 1, limits::maxSectorCount, 1)),
      m_ringCountSpinBox(ui::createSpinBox(tr("Rings"), 1, limits::maxRingCount, 1)),
      m_featureWindowSpinBox(ui::createSpinBox(tr("Window, in laser-on frames"), 1, limits::maxWindowFrameCount, 1)),
      m_autoThresholdCheckBox(new QCheckBox(tr("Auto"))),
      m_thresholdSlider(ui::setAccessibleLabel(new QSlider(Qt::Horizontal), tr("Threshold"))),
      m_thresholdSpinBox(ui::setAccessibleLabel(new QDoubleSpinBox, tr("Threshold (gray level)"))),
      m_wholeFrameCheckBox(new QCheckBox(tr("Whole frame"))),
      m_regionWidthSpinBox(ui::createSpinBox(tr("Region width"), 16, limits::maxFrameSidePx, 16)),
      m_regionHeightSpinBox(ui::createSpinBox(tr("Region height"), 16, limits::maxFrameSidePx, 16)),
      m_maxJumpSpinBox(ui::createSpinBox(tr("Longest scan jump"), 0, 10'000, 0))
{
    m_methodComboBox->addItems({tr("Streaks"), tr("Points")});
    m_methodComboBox->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_thresholdSlider->setRange(1, thresholdStepCount - 1);
    m_thresholdSlider->setMinimumWidth(60);
    m_thresholdSlider->setMaximumWidth(110);
    m_thresholdSlider->setSingleStep(10);
    m_thresholdSlider->setPageStep(100);
    m_thresholdSpinBox->setDecimals(3);
    m_thresholdSpinBox->setRange(1 / thresholdStepCount, 1 - 1 / thresholdStepCount);
    m_thresholdSpinBox->setSingleStep(0.01);
    m_thresholdSpinBox->setKeyboardTracking(false);
    m_thresholdSpinBox->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
    m_thresholdSpinBox->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_autoThresholdCheckBox->setToolTip(
        tr("The calibrated threshold follows the background. Yours is one fixed gray level."));
    for (QWidget* control :
         std::initializer_list<QWidget*>{m_methodComboBox, m_thresholdSlider, m_autoThresholdCheckBox})
        control->setFocusPolicy(Qt::TabFocus);
    connectControls();

    setLayout(ui::createRow({m_methodComboBox, ui::defaultSpacing, ui::createLabel(tr("Cells"), "muted"),
                             m_sectorCountSpinBox, ui::createLabel("×", "muted"), m_ringCountSpinBox,
                             ui::defaultSpacing, ui::createLabel(tr("Window"), "muted"), m_featureWindowSpinBox,
                             ui::defaultSpacing, ui::createLabel(tr("Threshold"), "muted"), m_thresholdSlider,
                             m_thresholdSpinBox, m_autoThresholdCheckBox, createAdvancedSettingsButton()},
                            5));
}

QWidget* MeasurementSettingsBar::createAdvancedSettingsButton()
{
    for (QSpinBox* spinBox : {m_regionWidthSpinBox, m_regionHeightSpinBox})
        spinBox->setSuffix(tr(" px"));
    m_maxJumpSpinBox->setSuffix(tr(" ms"));
    QFormLayout* form = ui::createForm();
    form->addRow(tr("Region for segments"), ui::createRow({m_regionWidthSpinBox, ui::createLabel("×", "muted"),
                                                           m_regionHeightSpinBox, m_wholeFrameCheckBox}));
    form->addRow(tr("Longest scan jump"), ui::createRow({m_maxJumpSpinBox, ui::Stretch()}));

    QToolButton* button = ui::createToolButton(ui::createAction(this, tr("More settings"), {}, "settings"));
    auto* content = new QWidgetAction(button);
    content->setDefaultWidget(ui::createContainer(form, 10));
    button->setMenu(new QMenu(button));
    button->menu()->addAction(content);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

void MeasurementSettingsBar::connectControls()
{
    const auto connectEdit = [this](auto* control, auto signal) {
        connect(control, signal, this, [this, control] {
            if (!m_isUpdatingControls)
                m_editedControls.insert(control);
            handleEdit();
        });
    };
    connectEdit(m_methodComboBox, &QComboBox::currentIndexChanged);
    for (QSpinBox* spinBox : {m_sectorCountSpinBox, m_ringCountSpinBox, m_featureWindowSpinBox, m_regionWidthSpinBox,
                              m_regionHeightSpinBox, m_maxJumpSpinBox})
        connectEdit(spinBox, &QSpinBox::valueChanged);
    connectEdit(m_wholeFrameCheckBox, &QCheckBox::toggled);
    connect(m_autoThresholdCheckBox, &QCheckBox::clicked, this, &MeasurementSettingsBar::setAutomaticThreshold);
    connect(m_thresholdSlider, &QSlider::valueChanged, this,
            [this](int value) { setUserThreshold(value / thresholdStepCount); });
    connect(m_thresholdSpinBox, &QDoubleSpinBox::valueChanged, this, &MeasurementSettingsBar::setUserThreshold);
}

void MeasurementSettingsBar::setDefaults(const MeasurementProfile& profile, const FeatureSettings& features,
                                         const Calibration& calibration)
{
    {
        const QScopedValueRollback updateGuard(m_isUpdatingControls, true);
        if (profile.frameSize != m_baseProfile.frameSize)
            m_editedControls.clear();
        m_baseProfile = profile;
        setDefaultThreshold(profile, calibration.backgroundModel);
        const MeasurementMethod suggestedMethod = calibration.profile.method;
        m_methodComboBox->setItemText(0, suggestedMethod == MeasurementMethod::Streaks ? tr("Streaks (suggested)")
                                                                                       : tr("Streaks"));
        m_methodComboBox->setItemText(1, suggestedMethod == MeasurementMethod::Points ? tr("Points (suggested)")
                                                                                      : tr("Points"));
        if (!m_editedControls.contains(m_methodComboBox))
            m_methodComboBox->setCurrentIndex(static_cast<int>(profile.method));
        if (!m_editedControls.contains(m_wholeFrameCheckBox))
            m_wholeFrameCheckBox->setChecked(profile.isFullFrameRegion);
        m_ringCountSpinBox->setMaximum(limits::maxRingCount);
        for (const auto& [spinBox, value] : {std::pair(m_sectorCountSpinBox, features.sectorCount),
                                             {m_ringCountSpinBox, features.ringCount},
                                             {m_featureWindowSpinBox, features.windowFrameCount},
                                             {m_maxJumpSpinBox, qRound(1000 * features.maxJumpS)},
                                             {m_regionWidthSpinBox, profile.computeRegionSize().width},
                                             {m_regionHeightSpinBox, profile.computeRegionSize().height}})
            if (!m_editedControls.contains(spinBox))
                spinBox->setValue(value);
    }
    handleEdit();
}

void MeasurementSettingsBar::setDefaultThreshold(const MeasurementProfile& profile,
                                                 const BackgroundModel& backgroundModel)
{
    const double previousGrayLevel =
        std::exchange(m_calibratedGrayLevel, computeEquivalentGrayLevel(backgroundModel, profile.levels.threshold));
    if (!m_hasUserThreshold)
        m_grayLevel = profile.thresholdOverride;
    else if (!m_grayLevel && m_calibratedGrayLevel != previousGrayLevel)
        m_grayLevel = m_thresholdSpinBox->value();
}

void MeasurementSettingsBar::setUserThreshold(double grayLevel)
{
    if (m_isUpdatingControls)
        return;
    m_grayLevel = grayLevel;
    m_hasUserThreshold = true;
    handleEdit();
}

void MeasurementSettingsBar::setAutomaticThreshold(bool isAutomatic)
{
    m_grayLevel.reset();
    m_hasUserThreshold = !isAutomatic;
    handleEdit();
}

void MeasurementSettingsBar::showThreshold()
{
    m_autoThresholdCheckBox->setChecked(!m_grayLevel && !m_hasUserThreshold);
    m_thresholdSlider->setValue(qRound(m_grayLevel.value_or(m_calibratedGrayLevel) * thresholdStepCount));
    // Setting an unchanged value would discard text that is being typed.
    if (const double value = m_thresholdSlider->value() / thresholdStepCount;
        !qFuzzyCompare(value, m_thresholdSpinBox->value()))
        m_thresholdSpinBox->setValue(value);
}

void MeasurementSettingsBar::handleEdit()
{
    if (m_isUpdatingControls)
        return;
    {
        const QScopedValueRollback updateGuard(m_isUpdatingControls, true);
        m_ringCountSpinBox->setMaximum(
            std::min(limits::maxRingCount, limits::maxCellCount / m_sectorCountSpinBox->value()));
        showThreshold();
    }
    const bool isStreakMethod = getProfile().method == MeasurementMethod::Streaks;
    for (QWidget* control :
         std::initializer_list<QWidget*>{m_sectorCountSpinBox, m_ringCountSpinBox, m_wholeFrameCheckBox})
        control->setEnabled(isStreakMethod);
    for (QSpinBox* spinBox : {m_regionWidthSpinBox, m_regionHeightSpinBox})
        spinBox->setEnabled(isStreakMethod && !m_wholeFrameCheckBox->isChecked());
    emit changed();
}

MeasurementProfile MeasurementSettingsBar::getProfile() const
{
    MeasurementProfile profile = m_baseProfile;
    profile.method = static_cast<MeasurementMethod>(m_methodComboBox->currentIndex());
    profile.thresholdOverride = m_grayLevel;
    profile.isFullFrameRegion = m_wholeFrameCheckBox->isChecked();
    if (const cv::Size region(m_regionWidthSpinBox->value(), m_regionHeightSpinBox->value());
        region != m_baseProfile.computeRegionSize())
        profile.regionPx = region;
    return profile;
}

FeatureSettings MeasurementSettingsBar::getFeatureSettings() const
{
    return {getPaperFeatureKind(getProfile().method), m_sectorCountSpinBox->value(), m_ringCountSpinBox->value(),
            m_featureWindowSpinBox->value(), m_maxJumpSpinBox->value() / 1000.0};
}

} // namespace spatter
