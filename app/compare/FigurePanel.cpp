#include "app/compare/FigurePanel.h"

#include "app/compare/ClipSelectionPanel.h"
#include "app/compare/ComparisonDocument.h"
#include "app/compare/SynchronizedClipView.h"
#include "app/report/CurveFigures.h"
#include "app/report/ProcessMapFigure.h"
#include "app/report/SampleSizeFigure.h"
#include "app/report/SummaryFigures.h"
#include "app/report/TrajectoryFigure.h"
#include "engine/core/EnglishTextScope.h"
#include "engine/storage/ClipParameters.h"
#include "widgets/WidgetFactory.h"
#include "widgets/chart/FigureView.h"

#include <QAction>
#include <QComboBox>
#include <QPushButton>
#include <QSpinBox>
#include <QStackedLayout>
#include <QTabBar>

namespace spatter {
namespace {

void setComboBoxItems(QComboBox& box, const QStringList& texts)
{
    const int selectedIndex = box.currentIndex();
    box.clear();
    box.addItems(texts);
    box.setCurrentIndex(selectedIndex >= 0 && selectedIndex < texts.size() ? selectedIndex : 0);
}

} // namespace

FigurePanel::FigurePanel(ComparisonDocument& comparisons, const ClipSelectionPanel& clipPanel, QAction* exportAction,
                         ErrorRegistry& errorRegistry)
    : m_comparisons(comparisons), m_clipPanel(clipPanel), m_exportAction(exportAction),
      m_tabs(ui::createTabBar(tr("Figure"), {tr("Groups"), tr("Clips"), tr("Frames"), tr("Contrasts"), tr("FANOVA"),
                                             tr("Benchmarks"), tr("Maps"), tr("Trajectories"), tr("Quality"),
                                             tr("Threshold"), tr("Runs"), tr("Process map"), tr("Sample size")})),
      m_curveBox(ui::setAccessibleLabel(new QComboBox, tr("Curve"))),
      m_bandBox(ui::setAccessibleLabel(new QComboBox, tr("Band"))),
      m_qualityBox(ui::setAccessibleLabel(new QComboBox, tr("Quality column"))),
      m_mapValueBox(ui::setAccessibleLabel(new QComboBox, tr("Colour by"))),
      m_targetChangeBox(ui::createSpinBox(tr("Change to detect"), qRound(ComparisonSettings::minTargetChangePercent),
                                          qRound(ComparisonSettings::maxTargetChangePercent), 1)),
      m_regroupButton(new QPushButton(tr("Group by power and speed"))), m_views(new QStackedLayout),
      m_figureView(new FigureView), m_clipView(new SynchronizedClipView(errorRegistry)), m_hint(ui::createHintLabel()),
      m_caption(ui::createWrappedLabel({}, "muted"))
{
    ui::setRole(this, "card");
    for (const BandKind band : {BandKind::Confidence, BandKind::Prediction, BandKind::SingleFrame})
        m_bandBox->addItem(CurveFigures::getBandName(band));
    m_caption->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_views->addWidget(m_figureView);
    m_views->addWidget(m_clipView);
    m_views->addWidget(m_hint);
    setLayout(
        ui::createColumn({m_tabs, ui::StretchItem{m_views},
                          ui::createRow({ui::StretchItem{m_caption}, m_curveBox, m_bandBox, m_qualityBox, m_mapValueBox,
                                         m_targetChangeBox, m_regroupButton, ui::createPushButton(exportAction)})}));
    layout()->setContentsMargins(10, 10, 10, 10);
    setFocusProxy(m_tabs);
    m_tabs->setExpanding(false);
    m_tabs->setElideMode(Qt::ElideRight);
    m_tabs->setStyleSheet("QTabBar::tab { padding: 5px 6px; margin-right: 0; }");
    connectSettingControls();

    for (QComboBox* box : {m_curveBox, m_bandBox, m_qualityBox}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(box, &QComboBox::activated, this, &FigurePanel::updateFigure);
    }
    connect(m_tabs, &QTabBar::currentChanged, this, &FigurePanel::updateFigure);
    connect(&clipPanel, &ClipSelectionPanel::currentClipChanged, this, &FigurePanel::updateFigure);
    connect(&comparisons, &ComparisonDocument::resultChanged, this, [this] {
        populateComboBoxes();
        updateFigure();
    });
    connect(m_figureView, &FigureView::sourceClicked, this, &FigurePanel::sourceClicked);
    for (const TaskRunner* runner : {&comparisons.getThresholdTaskRunner(), &comparisons.getTrackingTaskRunner(),
                                     &comparisons.getPredictionTaskRunner()})
        connect(runner, &TaskRunner::busyChanged, this, &FigurePanel::showCancellationHint);
    connect(m_tabs, &QTabBar::tabBarClicked, this, [this](int tabIndex) {
        if (tabIndex == m_tabs->currentIndex())
            updateFigure();
    });
    updateFigure();
}

void FigurePanel::connectSettingControls()
{
    m_targetChangeBox->setPrefix(tr("Change:") + ' ');
    m_targetChangeBox->setSuffix("%");
    m_mapValueBox->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(m_mapValueBox, &QComboBox::activated, this, [this] {
        m_comparisons.modifySettings(
            [this](ComparisonSettings& settings) { settings.mapValue = m_mapValueBox->currentData().toString(); });
    });
    connect(m_targetChangeBox, &QSpinBox::valueChanged, this, [this](int percent) {
        m_comparisons.modifySettings(
            [percent](ComparisonSettings& settings) { settings.targetChangePercent = percent; });
    });
    connect(m_regroupButton, &QAbstractButton::clicked, this, [this] {
        m_comparisons.modifySettings([](ComparisonSettings& settings) {
            settings.groupBy = column::power;
            settings.secondGroupBy = column::speed;
            settings.referenceGroup.clear();
        });
    });
}

void FigurePanel::showProcessMap()
{
    m_tabs->setCurrentIndex(static_cast<int>(Page::ProcessMap));
}

void FigurePanel::showEvent(QShowEvent* /*event*/)
{
    if (getCurrentPage() == Page::ProcessMap) // The active model may have changed.
        updateFigure();
}

Figure FigurePanel::createExportFigure() const
{
    const EnglishTextScope english;
    return createCurrentFigure();
}

bool FigurePanel::isBusy() const
{
    return m_clipView->isBusy();
}

FigurePanel::Page FigurePanel::getCurrentPage() const
{
    return static_cast<Page>(m_tabs->currentIndex());
}

void FigurePanel::populateComboBoxes()
{
    if (!m_comparisons.getResult())
        return;
    const CurveFigures curves(*m_comparisons.getResult());
    QStringList titles;
    for (const CurveKind kind : curves.getCurveKinds())
        titles << curves.formatCurveTitle(kind);
    setComboBoxItems(*m_curveBox, titles);
    setComboBoxItems(*m_qualityBox, SummaryFigures(*m_comparisons.getResult()).findQualityColumns());
    const ProcessMapFigure map(*m_comparisons.getResult());
    m_mapValueBox->clear();
    for (const auto& [key, title] : map.listValues())
        m_mapValueBox->addItem(title, key);
    m_mapValueBox->setCurrentIndex(m_mapValueBox->findData(map.findValueKey()));
    const QSignalBlocker blocker(m_targetChangeBox);
    m_targetChangeBox->setValue(qRound(m_comparisons.getSettings().targetChangePercent));
}

const TaskRunner* FigurePanel::requestPageData() const
{
    const ProcessMapFigure map(*m_comparisons.getResult());
    const bool isMapPage = getCurrentPage() == Page::ProcessMap;
    if ((getCurrentPage() == Page::Trajectories || (isMapPage && map.isTrackingRequired())) &&
        m_comparisons.requestTrajectoryComparison() == nullptr)
        return &m_comparisons.getTrackingTaskRunner();
    if (getCurrentPage() == Page::Threshold && m_comparisons.requestThresholdSensitivity() == nullptr)
        return &m_comparisons.getThresholdTaskRunner();
    if (isMapPage && map.isPredictionRequired() && m_comparisons.requestPredictions() == nullptr)
        return &m_comparisons.getPredictionTaskRunner();
    return nullptr;
}

Figure FigurePanel::createProcessMap() const
{
    const ProcessMapFigure map(*m_comparisons.getResult());
    if (requestPageData() != nullptr)
        return {.caption =
                    map.isTrackingRequired() ? tr("Tracking each clip's spatters…") : tr("Classifying each clip…")};
    return map.createFigure(map.isTrackingRequired() ? m_comparisons.requestTrajectoryComparison() : nullptr,
                            map.isPredictionRequired() ? m_comparisons.requestPredictions() : nullptr);
}

Figure FigurePanel::createCurrentFigure() const
{
    const CurveFigures curves(*m_comparisons.getResult());
    const SummaryFigures summaries(*m_comparisons.getResult());
    const auto kind = static_cast<CurveKind>(m_curveBox->currentIndex());
    switch (getCurrentPage()) {
    case Page::Groups:
        return curves.createGroupMeansFigure(kind, static_cast<BandKind>(m_bandBox->currentIndex()));
    case Page::Clips:
        return curves.createClipMeansFigure(kind);
    case Page::Frames:
        return curves.createFrameCurvesFigure(m_clipPanel.getCurrentClipIndex(), kind);
    case Page::Contrasts:
        return curves.createContrastsFigure();
    case Page::Fanova:
        return curves.createFanovaFigure();
    case Page::Benchmarks:
        return summaries.createBenchmarksFigure();
    case Page::Maps:
        return summaries.createSpatialMapsFigure();
    case Page::Trajectories:
        if (const TrajectoryComparison* trajectories = m_comparisons.requestTrajectoryComparison())
            return createTrajectoryFigure(*m_comparisons.getResult(), *trajectories);
        return {.caption = tr("Tracking each clip's spatters…")};
    case Page::Quality:
        return summaries.createQualityFigure(m_qualityBox->currentText());
    case Page::Threshold:
        if (const ThresholdSensitivity* sensitivity = m_comparisons.requestThresholdSensitivity())
            return summaries.createThresholdFigure(*sensitivity);
        return {.caption = tr("Sampling each clip's frames at other thresholds…")};
    case Page::ProcessMap:
        return createProcessMap();
    case Page::SampleSize:
        return createSampleSizeFigure(*m_comparisons.getResult());
    case Page::SynchronizedClips:
        break;
    }
    return {.caption = tr("One clip per group, synchronized and at the same contrast. Select another in the list.")};
}

void FigurePanel::updateControls()
{
    const bool hasResult = m_comparisons.getResult() != nullptr;
    m_curveBox->setVisible(hasResult && getCurrentPage() <= Page::Frames);
    m_bandBox->setVisible(hasResult && getCurrentPage() == Page::Groups);
    m_qualityBox->setVisible(hasResult && getCurrentPage() == Page::Quality && m_qualityBox->count() > 1);
    m_targetChangeBox->setVisible(hasResult && getCurrentPage() == Page::SampleSize);
    const bool isMapPage = hasResult && getCurrentPage() == Page::ProcessMap;
    const bool hasMap = isMapPage && ProcessMap::fromComparison(*m_comparisons.getResult()).unavailableReason.isEmpty();
    const auto hasSettings = [](const Clip& clip) {
        return clip.columns.contains(column::power) && clip.columns.contains(column::speed);
    };
    m_mapValueBox->setVisible(hasMap);
    m_regroupButton->setVisible(isMapPage && !hasMap &&
                                std::ranges::any_of(m_comparisons.getResult()->clipSet.clips, hasSettings));
}

void FigurePanel::updateFigure()
{
    updateControls();
    const bool hasResult = m_comparisons.getResult() != nullptr;
    const bool isClipPage = hasResult && getCurrentPage() == Page::SynchronizedClips;
    const QString placeholderText = m_comparisons.getErrorMessage().isEmpty()
                                        ? tr("The figures show here once the clips are measured.")
                                        : tr("Label clips of two or more groups, and their figures show here.");
    const Figure figure = hasResult ? createCurrentFigure() : Figure{.caption = placeholderText};
    const bool isEmpty = figure.panels.empty() && !isClipPage;
    m_figureView->setFigure(figure);
    QWidget* contentView = isClipPage ? static_cast<QWidget*>(m_clipView) : m_figureView;
    m_views->setCurrentWidget(isEmpty ? m_hint : contentView);
    m_hint->setText(figure.caption);
    m_pendingRunner = hasResult ? requestPageData() : nullptr;
    m_caption->setText(isEmpty ? QString() : figure.caption);
    m_exportAction->setEnabled(!figure.panels.empty());
    if (isClipPage)
        m_clipView->setComparison(*m_comparisons.getResult(), m_clipPanel.getCurrentClipIndex());
}

void FigurePanel::showCancellationHint()
{
    if (m_pendingRunner != nullptr && !m_pendingRunner->isBusy())
        m_hint->setText(tr("The computation was stopped. Click the tab to restart it."));
}

} // namespace spatter
