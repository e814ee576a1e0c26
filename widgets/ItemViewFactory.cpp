#include "widgets/ItemViewFactory.h"

#include "widgets/Theme.h"
#include "widgets/WidgetFactory.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace spatter::ui {
namespace {

class SecondaryTextDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& baseOption, const QModelIndex& index) const override
    {
        QStyleOptionViewItem option = baseOption;
        initStyleOption(&option, index);
        const QStringList lines = option.text.split(QChar::LineSeparator);
        if (lines.size() != 2) {
            QStyledItemDelegate::paint(painter, baseOption, index);
            return;
        }

        const QStyle& style = *option.widget->style();
        const QRect area =
            style.subElementRect(QStyle::SE_ItemViewItemText, &option, option.widget).adjusted(3, 0, -3, 0);
        option.text.clear();
        style.drawControl(QStyle::CE_ItemViewItem, &option, painter, option.widget);
        const int height = option.fontMetrics.height();
        painter->save();
        painter->setFont(option.font);
        for (const int line : {0, 1}) {
            painter->setPen(line == 0 ? Theme::getCurrent().text : Theme::getCurrent().muted);
            painter->drawText(
                QRect(area.left(), option.rect.center().y() + 1 + (line - 1) * height, area.width(), height),
                Qt::AlignVCenter, option.fontMetrics.elidedText(lines[line], option.textElideMode, area.width()));
        }
        painter->restore();
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.column() > 0)
            option->palette.setColor(QPalette::Text, Theme::getCurrent().muted);
    }
};

/// Assigning `row` emits no signal, and the tool tip is formatted on demand.
struct RowItem : QTreeWidgetItem {
    Row row;

    [[nodiscard]] QVariant data(int column, int role) const override
    {
        switch (role) {
        case Qt::DisplayRole:
            return row.cells.value(column);
        case Qt::DecorationRole:
            return column == 0 && !row.icon.isNull() ? row.icon : QVariant();
        case Qt::ToolTipRole:
            return escapeToolTip(row.toolTip);
        case Qt::UserRole:
            return row.id;
        default:
            return QTreeWidgetItem::data(column, role);
        }
    }
};

} // namespace

QTreeWidget* createListView(const QString& name, int columnCount)
{
    auto* list = new QTreeWidget;
    list->setAccessibleName(name);
    list->setColumnCount(columnCount);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setAllColumnsShowFocus(true);
    list->setItemDelegate(new SecondaryTextDelegate(list));
    list->header()->setStretchLastSection(false);
    list->header()->setMinimumSectionSize(0);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list->header()->setResizeContentsPrecision(50);
    return list;
}

void setRows(QTreeWidget& list, const std::vector<Row>& rows)
{
    const QSignalBlocker blocker(list);
    const std::optional<qint64> previousId = getCurrentRowId(list);
    const int rowCount = static_cast<int>(rows.size());
    QAbstractItemModel& model = *list.model();
    if (model.rowCount() > rowCount)
        model.removeRows(rowCount, model.rowCount() - rowCount);
    QList<QTreeWidgetItem*> newItems;
    for (int index = 0; index < rowCount; ++index) {
        QTreeWidgetItem* item =
            index < model.rowCount() ? list.topLevelItem(index) : newItems.emplace_back(new RowItem);
        static_cast<RowItem*>(item)->row = rows[index];
    }
    list.addTopLevelItems(newItems);
    if (rowCount > 0)
        emit model.dataChanged(model.index(0, 0), model.index(rowCount - 1, list.columnCount() - 1));
    if (getCurrentRowId(list) != previousId) {
        list.setCurrentItem(nullptr);
        if (previousId)
            setCurrentRowId(list, *previousId);
    }
}

QLabel* addPlaceholderLabel(QAbstractItemView& view, const QString& text)
{
    QLabel* label = createHintLabel(text);
    view.viewport()->setLayout(createRow({label}));
    const QAbstractItemModel* model = view.model();
    const auto updateVisibility = [label, model] { label->setVisible(model->rowCount() == 0); };
    QObject::connect(model, &QAbstractItemModel::rowsInserted, label, updateVisibility);
    QObject::connect(model, &QAbstractItemModel::rowsRemoved, label, updateVisibility);
    QObject::connect(model, &QAbstractItemModel::modelReset, label, updateVisibility);
    updateVisibility();
    return label;
}

qint64 getRowId(const QTreeWidgetItem& item)
{
    return item.data(0, Qt::UserRole).toLongLong();
}

std::optional<qint64> getCurrentRowId(const QTreeWidget& list)
{
    return list.currentItem() == nullptr ? std::nullopt : std::optional(getRowId(*list.currentItem()));
}

void setCurrentRowId(QTreeWidget& list, qint64 id)
{
    for (int index = 0; index < list.topLevelItemCount(); ++index)
        if (getRowId(*list.topLevelItem(index)) == id)
            list.setCurrentItem(list.topLevelItem(index));
}

void configureReadOnlyTable(QTableWidget& table, const QString& name)
{
    table.setAccessibleName(name);
    table.setEditTriggers(QAbstractItemView::NoEditTriggers);
    table.setSelectionMode(QAbstractItemView::SingleSelection);
    table.setTabKeyNavigation(false);
    table.horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table.verticalHeader()->setDefaultSectionSize(26);
    for (QHeaderView* header : {table.horizontalHeader(), table.verticalHeader()}) {
        header->setHighlightSections(false);
        header->setSectionsClickable(false);
        header->setTextElideMode(Qt::ElideRight);
    }
}

QTableWidgetItem* setCell(QTableWidget& table, int row, int column, const QString& text)
{
    auto* cell = new QTableWidgetItem(text);
    cell->setTextAlignment(Qt::AlignCenter);
    table.setItem(row, column, cell);
    return cell;
}

} // namespace spatter::ui
