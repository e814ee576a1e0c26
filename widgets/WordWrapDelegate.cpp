#include "widgets/WordWrapDelegate.h"

#include <QHeaderView>
#include <QTreeView>

namespace spatter {

WordWrapDelegate::WordWrapDelegate(QTreeView& view) : QStyledItemDelegate(&view), m_view(view) {}

void WordWrapDelegate::installOnView(QTreeView& view)
{
    view.setItemDelegateForColumn(0, new WordWrapDelegate(view));
    view.setUniformRowHeights(false);
    view.setWordWrap(true);
    view.setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    connect(view.header(), &QHeaderView::sectionResized, &view, &QTreeView::doItemsLayout, Qt::QueuedConnection);
}

QSize WordWrapDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    constexpr int padding = 12; // The style sheet and icon padding, which the base size hint omits.
    QStyleOptionViewItem constrainedOption = option;
    constrainedOption.rect = {0, 0, std::max(m_view.columnWidth(0) - padding, 1), 1};
    return QStyledItemDelegate::sizeHint(constrainedOption, index);
}

} // namespace spatter
