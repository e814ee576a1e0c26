#include "app/label/ClipTablePage.h"

#include "app/label/ClipTableModel.h"
#include "app/project/ProjectActions.h"
#include "app/project/ProjectDocument.h"
#include "widgets/ItemViewFactory.h"
#include "widgets/WidgetFactory.h"

#include <QAction>
#include <QHeaderView>
#include <QInputDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTableView>

namespace spatter {
namespace {

/// Writes the edited text to all selected cells of the column.
class FillSelectionDelegate : public QStyledItemDelegate {
public:
    FillSelectionDelegate(QTableView* view, ClipTableModel* model)
        : QStyledItemDelegate(view), m_view(view), m_model(model)
    {
    }

    void setModelData(QWidget* editor, QAbstractItemModel* /*model*/, const QModelIndex& index) const override
    {
        QModelIndexList cells = m_view->selectionModel()->selectedIndexes();
        cells.removeIf([&index](const QModelIndex& cell) { return cell.column() != index.column() || cell == index; });
        const auto* field = qobject_cast<QLineEdit*>(editor);
        if (field->isModified() || field->text() != index.data().toString())
            m_model->fillCells(cells << index, field->text());
    }

private:
    QTableView* m_view;
    ClipTableModel* m_model;
};

} // namespace

ClipTablePage::ClipTablePage(ProjectDocument& document, const ProjectActions& actions)
{
    ui::setRole(this, "card");
    auto* model = new ClipTableModel(document, this);
    auto* view = new QTableView;
    view->setAccessibleName(tr("Clips"));
    view->setModel(model);
    view->setItemDelegate(new FillSelectionDelegate(view, model));
    view->setTabKeyNavigation(false);
    view->setWordWrap(false);
    view->verticalHeader()->hide();
    view->verticalHeader()->setDefaultSectionSize(28);
    view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    view->horizontalHeader()->setStretchLastSection(true);
    view->horizontalHeader()->setMinimumSectionSize(90);
    view->horizontalHeader()->setResizeContentsPrecision(100);
    connect(model, &QAbstractItemModel::modelReset, view, &QTableView::resizeColumnsToContents);
    const auto resetSorting = [view] { view->sortByColumn(-1, Qt::AscendingOrder); };
    resetSorting();
    connect(&document, &ProjectDocument::opened, view, resetSorting);
    view->setSortingEnabled(true);
    ui::addPlaceholderLabel(*view, tr("No frames are labelled yet. Label some under Video, or import a clip table."));
    setFocusProxy(view);

    const auto requestClipFrames = [&document, model](const QModelIndex& cell) {
        const LabelRange& range = document.getLabels().ranges.at(model->getRangeId(cell.row()));
        if (cell.column() == ClipTableModel::Video)
            emit document.framesRequested(range.recording, range.frames);
    };
    connect(view, &QTableView::activated, this, requestClipFrames);
    QAction* removeAction = ui::createAction(this, tr("Delete clips"), Qt::Key_Delete);
    connect(removeAction, &QAction::triggered, this,
            [model, view] { model->removeClips(view->selectionModel()->selectedIndexes()); });
    connect(ui::createAction(this, tr("Sort by this column"), Qt::ALT | Qt::Key_Down), &QAction::triggered, this,
            [view] { view->sortByColumn(view->currentIndex().column(), Qt::AscendingOrder); });
    QAction* addColumnAction = ui::createAction(this, tr("Add a column…"));
    connect(addColumnAction, &QAction::triggered, this,
            [this, model] { model->addColumn(QInputDialog::getText(this, tr("Add a column"), tr("Name"))); });

    auto* hint = new ui::ElidedLabel("muted");
    hint->setText(
        tr("Typing fills all selected cells of a column. A clip whose set is \"test\" is kept out of training."));
    setLayout(ui::createColumn(
        {ui::createRow({ui::createPushButton(actions.importTableAction),
                        ui::createPushButton(actions.exportTableAction), ui::createPushButton(addColumnAction),
                        ui::createPushButton(removeAction), ui::defaultSpacing, ui::StretchItem{hint}}),
         view}));
    layout()->setContentsMargins(ui::defaultSpacing, ui::defaultSpacing, ui::defaultSpacing, ui::defaultSpacing);
}

} // namespace spatter
