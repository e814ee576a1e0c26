#include "app/label/RecordingListPanel.h"

#include "app/common/TaskProgressBar.h"
#include "app/project/ProjectActions.h"
#include "app/project/ProjectDocument.h"
#include "engine/project/LabelOperations.h"
#include "widgets/Icon.h"
#include "widgets/ItemViewFactory.h"
#include "widgets/WidgetFactory.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QInputDialog>
#include <QMenu>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>

namespace spatter {

RecordingListPanel::RecordingListPanel(ProjectDocument& document, const ProjectActions& actions)
    : m_document(document), m_tree(ui::createListView(tr("Recordings"), 2)),
      m_relinkButton(ui::createPushButton(actions.relinkAction))
{
    ui::setRole(this, "card");
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tree->setTextElideMode(Qt::ElideMiddle);
    // otherwise each cell change would recompute the column width
    m_tree->header()->setSectionResizeMode(1, QHeaderView::Fixed);
    QAction* removeAction = ui::createAction(this, tr("Remove from the project"), {}, "remove");
    connect(removeAction, &QAction::triggered, this, &RecordingListPanel::removeSelectedRecordings);
    QAction* resumeAction = ui::createAction(this, tr("Resume measuring"));
    connect(resumeAction, &QAction::triggered, &document, &ProjectDocument::startMeasuring);
    m_resumeButton = ui::createPushButton(resumeAction);
    QToolButton* rigButton = ui::createToolButton(ui::createAction(this, tr("Camera rig"), {}, "camera"));
    rigButton->setMenu(new QMenu(rigButton));
    rigButton->setPopupMode(QToolButton::InstantPopup);
    connect(rigButton->menu(), &QMenu::aboutToShow, this, [this, rigButton] { populateRigMenu(*rigButton->menu()); });
    setLayout(ui::createColumn(
        {ui::createRow({ui::StretchItem{ui::createHeadingRow(ui::createLabel(tr("Recordings")),
                                                             {removeAction, actions.addFilesAction})},
                        rigButton},
                       2),
         m_tree,
         new TaskProgressBar(document.getImportRunner(), tr("Searching"), TaskProgressBar::CancelButton::Visible),
         new TaskProgressBar(document.getMeasurementRunner(), tr("Measuring"), TaskProgressBar::CancelButton::Visible),
         m_resumeButton, m_relinkButton},
        2));
    layout()->setContentsMargins(6, 6, 6, 6);

    // Coalesce the per-recording measurement signals into one refresh. A refresh visits every row, so its interval
    // grows with their count, or the total time would be quadratic.
    auto* refreshTimer = new QTimer(this);
    refreshTimer->setSingleShot(true);
    connect(refreshTimer, &QTimer::timeout, this, &RecordingListPanel::refreshContents);
    connect(&document, &ProjectDocument::recordingMeasured, this, [this, refreshTimer] {
        if (!refreshTimer->isActive())
            refreshTimer->start(std::max(100, m_tree->topLevelItemCount() / 2));
    });
    connect(&document, &ProjectDocument::catalogChanged, this, &RecordingListPanel::refreshContents);
    connect(&document, &ProjectDocument::measuringStopped, this, &RecordingListPanel::refreshContents);
    connect(&document.getMeasurementRunner(), &TaskRunner::started, m_resumeButton, &QWidget::hide);
    connect(&document, &ProjectDocument::labelsChanged, this, [this] {
        const int previousCount = m_tree->topLevelItemCount();
        const Id lastId = previousCount > 0 ? ui::getRowId(*m_tree->topLevelItem(previousCount - 1)) : 0;
        refreshContents();
        // Select a recording that was added on its own.
        if (previousCount > 0 && m_tree->topLevelItemCount() == previousCount + 1 &&
            ui::getRowId(*m_tree->topLevelItem(previousCount)) > lastId)
            m_tree->setCurrentItem(m_tree->topLevelItem(previousCount));
    });
    connect(m_tree, &QTreeWidget::currentItemChanged, this, &RecordingListPanel::currentRecordingChanged);
}

std::optional<Id> RecordingListPanel::getCurrentRecording() const
{
    const std::optional<Id> id = ui::getCurrentRowId(*m_tree);
    return id && m_document.getLabels().recordings.contains(*id) ? id : std::nullopt;
}

void RecordingListPanel::setCurrentRecording(Id recording)
{
    ui::setCurrentRowId(*m_tree, recording);
}

void RecordingListPanel::moveSelection(int rowOffset)
{
    if (QTreeWidgetItem* item = m_tree->topLevelItem(m_tree->currentIndex().row() + rowOffset))
        m_tree->setCurrentItem(item);
}

void RecordingListPanel::refreshContents()
{
    const Labels& labels = m_document.getLabels();
    const RecordingCatalog& catalog = m_document.getCatalog();
    std::map<Id, std::set<Id>> classesByRecording;
    for (const auto& [id, range] : labels.ranges)
        if (range.labelClass)
            classesByRecording[range.recording].insert(*range.labelClass);

    std::vector<ui::Row> rows;
    for (const auto& [id, entry] : labels.recordings) {
        QList<QColor> colors;
        for (const Id classId : classesByRecording[id])
            colors << QColor(labels.classes.at(classId).rgb);
        ui::Row& row = rows.emplace_back(
            ui::Row{id, {QFileInfo(entry.path).completeBaseName(), {}}, createSwatchIcon(colors), entry.path});
        if (const ProjectCamera* camera = catalog.findRecordingCamera(id)) {
            row.toolTip += '\n' + tr("Camera rig: %1").arg(camera->rig.name);
            if (std::ranges::count(catalog.cameras, camera->rig.frameSize,
                                   [](const ProjectCamera& otherCamera) { return otherCamera.rig.frameSize; }) > 1)
                row.cells[1] = fontMetrics().elidedText(camera->rig.name, Qt::ElideLeft, 90);
        }
        if (const auto errorEntry = catalog.errors.find(id); errorEntry != catalog.errors.end()) {
            row.cells[1] = QFileInfo::exists(entry.path) ? tr("unusable") : tr("missing");
            row.icon = createThemedIcon("warning");
            row.toolTip = errorEntry->second;
        } else if (!m_document.isMeasured(id)) {
            row.cells[1] = "…";
            row.toolTip += '\n' + tr("Waiting to be measured");
        }
    }
    ui::setRows(*m_tree, rows);
    m_tree->resizeColumnToContents(1);
    if (!getCurrentRecording() && !rows.empty())
        setCurrentRecording(rows.front().id);
    m_resumeButton->setVisible(m_document.isMeasuringPaused());
    m_relinkButton->setVisible(catalog.hasMissingFiles);
    emit currentRecordingChanged();
}

void RecordingListPanel::populateRigMenu(QMenu& menu)
{
    menu.clear();
    const RecordingCatalog& catalog = m_document.getCatalog();
    const ProjectCamera* currentCamera = catalog.findRecordingCamera(getCurrentRecording().value_or(0));
    menu.addAction(tr("Edit the camera rig…"), this, &RecordingListPanel::rigEditRequested)
        ->setEnabled(currentCamera != nullptr);
    if (currentCamera == nullptr)
        return;
    menu.addSeparator();
    for (const ProjectCamera& camera : catalog.cameras)
        if (&camera != currentCamera && camera.rig.frameSize == currentCamera->rig.frameSize)
            menu.addAction(tr("Move to %1").arg(QString(camera.rig.name).replace('&', "&&")), this,
                           [this, name = camera.rig.name] { moveSelectedRecordings(name); });
    menu.addAction(tr("Move to a new rig…"), this, [this] {
        if (const QString name = QInputDialog::getText(this, tr("New camera rig"), tr("Name")).trimmed();
            !name.isEmpty())
            moveSelectedRecordings(name);
    });
}

void RecordingListPanel::moveSelectedRecordings(const QString& rigName)
{
    m_document.editCameras(tr("move to another camera rig"), [&](RecordingCatalog& catalog) {
        for (const QTreeWidgetItem* item : m_tree->selectedItems())
            moveRecording(catalog.cameras, m_document.getLabels().recordings.at(ui::getRowId(*item)), rigName);
    });
}

void RecordingListPanel::removeSelectedRecordings()
{
    m_document.editLabels(tr("remove recordings"), [this](Labels& labels) {
        std::set<Id> ids;
        for (const QTreeWidgetItem* item : m_tree->selectedItems())
            ids.insert(ui::getRowId(*item));
        labeling::removeRecordings(labels, ids);
    });
}

} // namespace spatter
