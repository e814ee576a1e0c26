#include "app/label/ClipTableModel.h"

#include "app/project/ProjectDocument.h"
#include "engine/core/NumericSort.h"
#include "engine/project/LabelOperations.h"
#include "engine/storage/ClipParameters.h"
#include "engine/storage/ClipTable.h"
#include "engine/storage/CsvTable.h"
#include "widgets/Icon.h"

namespace spatter {
namespace {

QStringList getDefaultColumns()
{
    return {column::layer, column::specimen, column::energyDensity, column::set};
}

FrameIndex parseFrameIndex(const QString& text)
{
    bool isValidNumber = false;
    const FrameIndex frame = text.toLongLong(&isValidNumber);
    if (!isValidNumber || frame > Clip::endOfVideo)
        throw Error(ClipTableModel::tr("\"%1\" is not a valid frame number.").arg(text));
    return frame;
}

/// Throws if the column `name` is numeric and `text` is neither empty nor a number.
QString normalizeCellText(const QString& name, const QString& text)
{
    if (text.isEmpty() || !isNumericClipColumn(name))
        return text;
    const std::optional<double> number = parseNumber(text);
    if (!number)
        throw Error(name, ClipTableModel::tr("\"%1\" is not a number.").arg(text));
    return QString::number(*number, 'g', 12);
}

} // namespace

ClipTableModel::ClipTableModel(ProjectDocument& document, QObject* parent)
    : QAbstractTableModel(parent), m_document(document), m_columns(getDefaultColumns())
{
    connect(&document, &ProjectDocument::labelsChanged, this, &ClipTableModel::refreshContents);
    connect(&document, &ProjectDocument::opened, this, [this] {
        beginResetModel();
        m_rows.clear();
        m_columns = getDefaultColumns();
        m_sortColumn = -1;
        endResetModel();
    });
}

void ClipTableModel::refreshContents()
{
    std::vector<Id> rows = computeSortedRanges();
    QStringList columns = m_columns;
    for (const auto& [id, range] : m_document.getLabels().ranges)
        for (const auto [name, value] : range.columns.asKeyValueRange())
            if (!columns.contains(name))
                columns << name;
    if (rows == m_rows && columns == m_columns) {
        if (!rows.empty())
            emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
        return;
    }
    beginResetModel();
    m_rows = std::move(rows);
    m_columns = columns;
    endResetModel();
}

std::vector<Id> ClipTableModel::computeSortedRanges() const
{
    std::vector<Id> ranges = m_document.getLabels().computeSortedRangeIds();
    if (m_sortColumn < 0)
        return ranges;
    QHash<QString, std::vector<Id>> rangesByText;
    for (const Id id : ranges)
        rangesByText[formatCell(id, m_sortColumn)].push_back(id);
    QStringList texts = toNumericOrder(rangesByText.keys());
    if (m_sortOrder == Qt::DescendingOrder)
        std::ranges::reverse(texts);
    ranges.clear();
    for (const QString& text : texts)
        std::ranges::copy(rangesByText[text], std::back_inserter(ranges));
    return ranges;
}

void ClipTableModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    refreshContents();
}

int ClipTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int ClipTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : FixedColumnCount + static_cast<int>(m_columns.size());
}

QVariant ClipTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return (getFixedClipColumns() + m_columns).value(section);
}

QVariant ClipTableModel::data(const QModelIndex& index, int role) const
{
    const Labels& labels = m_document.getLabels();
    if (!index.isValid() || !labels.ranges.contains(getRangeId(index.row())))
        return {};
    const LabelRange& range = labels.ranges.at(getRangeId(index.row()));
    if (role == Qt::DecorationRole && index.column() == Label && range.labelClass)
        return createSwatchIcon({QColor(labels.classes.at(*range.labelClass).rgb)});
    return role == Qt::DisplayRole || role == Qt::EditRole ? formatCell(getRangeId(index.row()), index.column())
                                                           : QVariant();
}

QString ClipTableModel::formatCell(Id id, int column) const
{
    const Labels& labels = m_document.getLabels();
    const LabelRange& range = labels.ranges.at(id);
    switch (column) {
    case Video:
        return labels.recordings.at(range.recording).getFileName();
    case Label:
        return range.labelClass ? labels.classes.at(*range.labelClass).name : Clip::excludedLabel;
    case FirstFrame:
        return QString::number(range.frames.first);
    case LastFrame:
        return range.frames.last == Clip::endOfVideo ? QString() : QString::number(range.frames.last);
    default:
        // Only the process parameters can come from the class, and completing them is slow.
        const QString& name = m_columns[column - FixedColumnCount];
        return isNumericClipColumn(name) ? labels.createClip(id).columns.value(name) : range.columns.value(name);
    }
}

Qt::ItemFlags ClipTableModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.isValid() && index.column() != Video);
}

bool ClipTableModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    return role == Qt::EditRole && index.isValid() && fillCells({index}, value.toString());
}

bool ClipTableModel::fillCells(const QModelIndexList& cells, const QString& text)
{
    return m_document.editLabels(tr("edit clips"), [&](Labels& labels) {
        const QString value = text.trimmed();
        std::map<Id, FrameRange> framesByRange;
        for (const QModelIndex& cell : cells) {
            if (cell.column() == Video || value == cell.data().toString())
                continue;
            const Id id = getRangeId(cell.row());
            const auto getFrames = [&]() -> FrameRange& {
                return framesByRange.emplace(id, labels.ranges.at(id).frames).first->second;
            };
            if (cell.column() == FirstFrame)
                getFrames().first = parseFrameIndex(value);
            else if (cell.column() == LastFrame)
                getFrames().last = value.isEmpty() ? Clip::endOfVideo : parseFrameIndex(value);
            else
                setCell(labels, cell, value);
        }
        if (!framesByRange.empty())
            labeling::setRangeFrames(labels, framesByRange);
    });
}

void ClipTableModel::setCell(Labels& labels, const QModelIndex& cell, const QString& text) const
{
    const Id id = getRangeId(cell.row());
    const LabelRange range = labels.ranges.at(id);
    if (cell.column() == Label) {
        if (!labels.findClassByName(text) && !Clip{.label = text}.isExcluded())
            labeling::setClass(labels, labels.computeNextId(), labeling::createClass(labels, text));
        labeling::relabelRange(labels, id, labels.findClassByName(text));
    } else {
        const QString& name = m_columns[cell.column() - FixedColumnCount];
        setClipColumn(labels.ranges[id].columns, name, normalizeCellText(name, text),
                      range.labelClass ? labels.classes.at(*range.labelClass).process : ProcessParameters());
    }
}

void ClipTableModel::removeClips(const QModelIndexList& cells)
{
    m_document.editLabels(tr("delete clips"), [&](Labels& labels) {
        for (const QModelIndex& cell : cells)
            labels.ranges.erase(getRangeId(cell.row()));
    });
}

void ClipTableModel::addColumn(const QString& name)
{
    const QString normalizedName = normalizeColumnName(name);
    if (normalizedName.isEmpty() || (getFixedClipColumns() + m_columns).contains(normalizedName))
        return;
    beginInsertColumns({}, columnCount({}), columnCount({}));
    m_columns << normalizedName;
    endInsertColumns();
}

} // namespace spatter
