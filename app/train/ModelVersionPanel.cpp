#include "app/train/ModelVersionPanel.h"

#include "app/common/FileDialogs.h"
#include "app/project/ModelManager.h"
#include "app/train/ModelFormatter.h"
#include "widgets/ItemViewFactory.h"
#include "widgets/WidgetFactory.h"

#include <QAction>
#include <QPushButton>

namespace spatter {

ModelVersionPanel::ModelVersionPanel(ModelManager& modelManager)
    : m_modelManager(modelManager), m_list(ui::createListView(tr("Model versions"), 2)),
      m_activateAction(ui::createAction(this, tr("Use this one"))), m_revertButton(new QPushButton)
{
    ui::setRole(this, "card");
    QAction* exportAction = ui::createAction(this, tr("Export…"));
    QAction* removeAction = ui::createAction(this, tr("Delete this version"), {}, "remove");
    m_revertButton->setFocusPolicy(Qt::TabFocus);
    setLayout(ui::createColumn(
        {ui::createHeadingRow(ui::createLabel(tr("Versions")), {removeAction}), m_list, m_revertButton,
         ui::createRow({ui::createPushButton(m_activateAction), ui::createPushButton(exportAction)}, 6)},
        6));
    ui::addPlaceholderLabel(*m_list, tr("Each training adds a version here."));
    layout()->setContentsMargins(6, 6, 6, 6);

    connect(m_activateAction, &QAction::triggered, this,
            [this] { m_modelManager.activateVersion(*getCurrentVersion()); });
    connect(m_revertButton, &QPushButton::clicked, &modelManager.getUndoStack(), &QUndoStack::undo);
    connect(&modelManager.getUndoStack(), &QUndoStack::indexChanged, this, &ModelVersionPanel::updateRevertButton);
    updateRevertButton();
    connect(removeAction, &QAction::triggered, this, &ModelVersionPanel::confirmRemoval);
    connect(exportAction, &QAction::triggered, this, [this] {
        const std::optional<Id> version = getCurrentVersion();
        for (const QString& path :
             dialogs::selectOutputFile(this, tr("Export model"), dialogs::getModelFilter(),
                                       QString("model-%1").arg(*version) + TrainedModel::fileSuffix))
            m_modelManager.exportVersion(*version, path);
    });
    connect(m_list, &QTreeWidget::currentItemChanged, this, &ModelVersionPanel::currentVersionChanged);
    connect(this, &ModelVersionPanel::currentVersionChanged, this, [this, exportAction, removeAction] {
        m_activateAction->setEnabled(getCurrentVersion() && getCurrentVersion() != m_modelManager.getActiveVersion());
        exportAction->setEnabled(getCurrentVersion().has_value());
        removeAction->setEnabled(getCurrentVersion().has_value());
    });
}

std::optional<Id> ModelVersionPanel::getCurrentVersion() const
{
    const std::optional<Id> version = ui::getCurrentRowId(*m_list);
    return version && m_modelManager.getVersions().contains(*version) ? version : std::nullopt;
}

void ModelVersionPanel::refreshContents()
{
    std::vector<ui::Row> rows;
    for (const auto& [version, report] : m_modelManager.getVersions()) {
        QStringList states{ModelFormatter::formatFeatureSettings(report.features)};
        if (version == m_modelManager.getActiveVersion())
            states << tr("in use");
        if (m_modelManager.isStale(version))
            states << tr("stale");
        if (std::ranges::any_of(report.validation.warnings, &ValidationWarning::isConfounding))
            states.prepend(tr("confounded"));
        const QString title = QString("%1. %2").arg(version).arg(ModelFormatter::formatModelKind(report.spec.kind));
        rows.push_back({version,
                        {title + QChar::LineSeparator + states.join(" · "),
                         report.getPrimaryEvaluation().isEmpty()
                             ? "–"
                             : ui::formatPercent(report.getPrimaryEvaluation().computeBalancedAccuracy().value)},
                        {},
                        ModelFormatter::formatConfiguration(report)});
    }
    std::ranges::reverse(rows);
    ui::setRows(*m_list, rows);
    if ((std::exchange(m_lastActiveVersion, m_modelManager.getActiveVersion()) != m_lastActiveVersion ||
         !getCurrentVersion()) &&
        !rows.empty())
        ui::setCurrentRowId(*m_list, m_lastActiveVersion.value_or(rows.front().id));
    emit currentVersionChanged();
}

void ModelVersionPanel::updateRevertButton()
{
    const std::optional<Id> previousVersion = m_modelManager.findPreviousVersion();
    m_revertButton->setText(tr("Go back to version %1").arg(previousVersion.value_or(0)));
    m_revertButton->setVisible(previousVersion.has_value());
}

void ModelVersionPanel::confirmRemoval()
{
    const Id version = *getCurrentVersion();
    if (ui::requestConfirmation(this, tr("Delete version %1 permanently?").arg(version)))
        m_modelManager.removeVersion(version);
}

} // namespace spatter
