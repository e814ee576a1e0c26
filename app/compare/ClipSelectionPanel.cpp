#include "app/compare/ClipSelectionPanel.h"

#include "app/compare/ComparisonDocument.h"
#include "app/report/ComparisonFormatter.h"
#include "widgets/Icon.h"
#include "widgets/ItemViewFactory.h"
#include "widgets/WidgetFactory.h"

#include <QInputDialog>

namespace spatter {
namespace {

constexpr int keyRole = Qt::UserRole + 1;

/// Returns the child of `parent` at `index`, or appends one. Reusing items preserves expansion, selection and scroll
/// position.
QTreeWidgetItem* getOrCreateChild(QTreeWidgetItem& parent, int index)
{
    return index < parent.childCount() ? parent.child(index) : new QTreeWidgetItem(&parent);
}

void removeChildrenFrom(QTreeWidgetItem& parent, int index)
{
    while (parent.childCount() > index)
        delete parent.takeChild(parent.childCount() - 1);
}

/// Returns "layer N" for a clip whose name is only a frame number; otherwise an empty string.
QString formatLayerText(const Clip& clip)
{
    const QString layer = clip.columns.value(column::layer);
    return clip.frames.first == 0 || layer.isEmpty() ? QString() : formatReplicate(Replicate::Layer) + ' ' + layer;
}

void populateGroupItem(QTreeWidgetItem& item, const Comparison& result, const QString& name,
                       const std::vector<int>& clipIndices)
{
    QList<QTreeWidgetItem*>
        newChildren; // Filled before they are added, since each change of a child notifies the view.
    int clipCount = 0;
    int checkedCount = 0;
    int usedCount = 0;
    for (const int index : clipIndices) {
        const Clip& clip = result.clipSet.clips[index];
        const QString key = ComparisonSettings::computeClipKey(clip);
        const bool isExcluded = result.settings.exclusionReasons.contains(key);
        QTreeWidgetItem* child =
            clipCount < item.childCount() ? item.child(clipCount) : newChildren.emplace_back(new QTreeWidgetItem);
        ++clipCount;
        const auto exclusion = result.design.exclusionReasonByClip.find(index);
        const bool isUsed = exclusion == result.design.exclusionReasonByClip.end();
        child->setText(0, formatClipName(clip));
        child->setText(1, isUsed || isExcluded ? formatLayerText(clip) : ClipSelectionPanel::tr("excluded"));
        child->setToolTip(0, ui::escapeToolTip(isUsed ? clip.videoPath
                                                      : ClipSelectionPanel::tr("Excluded: %1").arg(exclusion->second)));
        child->setToolTip(1, child->toolTip(0));
        child->setData(0, Qt::UserRole, index);
        child->setData(0, keyRole, key);
        child->setCheckState(0, isExcluded ? Qt::Unchecked : Qt::Checked);
        checkedCount += isExcluded ? 0 : 1;
        usedCount += isUsed ? 1 : 0;
    }
    item.addChildren(newChildren);
    removeChildrenFrom(item, clipCount);
    item.setFirstColumnSpanned(true);
    const auto group = std::ranges::find(result.design.groups, name, &ExperimentDesign::Group::name);
    const ComparisonFormatter formatter(result);
    const auto groupIndex = static_cast<int>(group - result.design.groups.begin());
    const bool isCompared = group != result.design.groups.end();
    item.setText(0, ClipSelectionPanel::tr("%1 (%2 of %3)")
                        .arg(isCompared ? formatter.formatGroupName(groupIndex) : name, QString::number(usedCount),
                             QString::number(clipCount)));
    item.setIcon(0, createSwatchIcon(isCompared ? QList{formatter.getGroupColor(groupIndex)} : QList<QColor>()));
    item.setCheckState(0, checkedCount > 0 ? Qt::Checked : Qt::Unchecked);
}

} // namespace

ClipSelectionPanel::ClipSelectionPanel(ComparisonDocument& comparisons)
    : m_comparisons(comparisons), m_tree(ui::createListView(tr("Clips to compare"), 2)),
      m_hint(ui::addPlaceholderLabel(*m_tree))
{
    ui::setRole(this, "card");
    m_tree->setRootIsDecorated(true);
    m_tree->setIndentation(14);
    m_tree->setProperty("ticksWithSpace", true);
    m_tree->setTextElideMode(Qt::ElideMiddle);

    setLayout(ui::createColumn({ui::createHeadingRow(ui::createLabel(tr("Clips"))), m_tree}, 2));
    layout()->setContentsMargins(6, 6, 6, 6);

    connect(&comparisons, &ComparisonDocument::resultChanged, this, &ClipSelectionPanel::updateTree);
    connect(m_tree, &QTreeWidget::itemChanged, this, &ClipSelectionPanel::applyCheckState);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, &ClipSelectionPanel::currentClipChanged);
    connect(m_tree, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        if (item->parent() != nullptr)
            emit clipActivated(getCurrentClipIndex());
    });
}

int ClipSelectionPanel::getCurrentClipIndex() const
{
    const ExperimentDesign& design = m_comparisons.getResult()->design;
    if (const QTreeWidgetItem* item = m_tree->currentItem())
        return static_cast<int>(ui::getRowId(item->parent() != nullptr ? *item : *item->child(0)));
    return design.groups.empty() ? 0 : design.groups[design.referenceIndex].clipIndices.front();
}

void ClipSelectionPanel::updateTree()
{
    m_hint->setText(m_comparisons.getErrorMessage().isEmpty()
                        ? QString()
                        : tr("Assign classes to clips in Label to list them here."));
    const QSignalBlocker blocker(m_tree);
    const Comparison* result = m_comparisons.getResult().get();
    const QStringList names =
        result != nullptr ? collectGroupNames(result->clipSet.clips, result->settings) : QStringList();
    QHash<QString, std::vector<int>> clipIndicesByGroup;
    for (int index = 0; result != nullptr && index < std::ssize(result->clipSet.clips); ++index)
        clipIndicesByGroup[getGroupName(result->clipSet.clips[index], result->settings)].push_back(index);
    for (int index = 0; index < names.size(); ++index)
        populateGroupItem(*getOrCreateChild(*m_tree->invisibleRootItem(), index), *result, names[index],
                          clipIndicesByGroup[names[index]]);
    removeChildrenFrom(*m_tree->invisibleRootItem(), static_cast<int>(names.size()));
}

void ClipSelectionPanel::applyCheckState(const QTreeWidgetItem* item)
{
    QStringList keys;
    for (int childIndex = 0; childIndex < item->childCount(); ++childIndex)
        keys << item->child(childIndex)->data(0, keyRole).toString();
    if (keys.isEmpty())
        keys << item->data(0, keyRole).toString();
    const bool isIncluded = item->checkState(0) == Qt::Checked;

    // Queue the change, because the tree is still handling the click.
    QMetaObject::invokeMethod(
        this,
        [this, keys, isIncluded] {
            bool isAccepted = true;
            const QString reason = isIncluded
                                       ? QString()
                                       : QInputDialog::getText(this, tr("Exclude"), tr("Reason (shown in the report)"),
                                                               QLineEdit::Normal, {}, &isAccepted);
            if (!isAccepted) {
                updateTree();
                return;
            }
            m_comparisons.modifySettings([&](ComparisonSettings& settings) {
                for (const QString& key : keys) {
                    if (isIncluded)
                        settings.exclusionReasons.remove(key);
                    else if (!settings.exclusionReasons.contains(key))
                        settings.exclusionReasons[key] = reason.trimmed();
                }
            });
        },
        Qt::QueuedConnection);
}

} // namespace spatter
