#pragma once

#include <QStyledItemDelegate>

class QTreeView;

namespace spatter {

/// Sizes each row to fit the wrapped text of its first column, which `QTreeView` would otherwise elide.
class WordWrapDelegate : public QStyledItemDelegate {
public:
    static void installOnView(QTreeView& view);

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    explicit WordWrapDelegate(QTreeView& view);

    const QTreeView& m_view;
};

} // namespace spatter
