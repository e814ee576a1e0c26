#pragma once

#include <QFrame>

class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace spatter {

class ComparisonDocument;

/// Lists the clips by group. Unchecking a clip or a group prompts for a reason and excludes it from the comparison.
class ClipSelectionPanel : public QFrame {
    Q_OBJECT

public:
    explicit ClipSelectionPanel(ComparisonDocument& comparisons);

    /// Returns the index of the selected clip in the result's clip set. Without a selection, returns that of the
    /// reference group's first clip.
    [[nodiscard]] int getCurrentClipIndex() const;

signals:
    void currentClipChanged();
    void clipActivated(int clipIndex);

private:
    void updateTree();
    void applyCheckState(const QTreeWidgetItem* item);

    ComparisonDocument& m_comparisons;
    QTreeWidget* m_tree;
    QLabel* m_hint;
};

} // namespace spatter
