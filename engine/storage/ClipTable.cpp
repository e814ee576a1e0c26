#include "engine/storage/ClipTable.h"

#include "engine/core/BooleanParsing.h"
#include "engine/core/ClipLaser.h"
#include "engine/core/CsvWriter.h"
#include "engine/core/ProcessParameters.h"
#include "engine/core/Redaction.h"
#include "engine/storage/CsvTable.h"
#include "engine/storage/PathResolver.h"

#include <QDir>

#include <map>

namespace spatter {
namespace {

constexpr const char* goodColumn = "good";

/// Returns the absolute path of the video in `row`. Accepts Windows paths; an absolute one is resolved by its trailing
/// components, relative to the table's directory.
QString findVideo(const CsvTable& table, int row, PathResolver& resolver)
{
    const QString cellText = table.getText(row, "video");
    QStringList matches = resolver.findMatches(cellText);
    QString path = QString(cellText).replace('\\', '/');
    const bool isWindowsAbsolutePath = cellText.startsWith("\\\\") || path.mid(1).startsWith(":/");
    for (; matches.isEmpty() && !path.isEmpty(); path = isWindowsAbsolutePath ? path.section('/', 1) : QString())
        matches = resolver.findMatches(path);
    if (matches.isEmpty())
        throw table.createCellError(row, "video",
                                    Error::tr("There is no video \"%1\". Paths are relative to the table's directory.")
                                        .arg(redactSecrets(cellText)));
    if (matches.size() > 1)
        throw table.createCellError(row, "video",
                                    Error::tr("\"%1\" could be %2 or %3. Write the name in its exact letter case.")
                                        .arg(cellText, matches[0], matches[1]));
    return matches.first();
}

/// Validates the cells of `row` that determine grouping, where a typing error must not be accepted as a new value.
void validateKeyCells(const CsvTable& table, int row)
{
    for (const char* name : {"video", "label"})
        if (table.getText(row, name).isEmpty())
            throw table.createCellError(row, name, Error::tr("The cell is empty."));
    for (const char* name : {"label", column::build, column::layer, column::specimen, column::set})
        if (table.hasUnclosedQuote(row, name))
            throw table.createCellError(row, name,
                                        Error::tr("The quote in %1 is not closed.").arg(table.getText(row, name)));
    if (const QString goodText = table.getText(row, goodColumn);
        !goodText.isEmpty() && !parseBoolean(goodText).has_value())
        throw table.createCellError(row, goodColumn,
                                    Error::tr("\"%1\" is neither yes nor no. Write yes or no.").arg(goodText));
}

/// The frames that the clips of one video occupy. Clips that name different lasers may share frames.
class ClipRanges {
public:
    /// Returns false if `clip` overlaps an earlier one.
    bool tryAdd(const Clip& clip)
    {
        const int laser = std::min(findClipLaser(clip).value_or(allLasers), maxDistinctLaser);
        for (const auto& [otherLaser, ranges] : m_rangesByLaser)
            if (const auto next = ranges.lower_bound(clip.frames.first);
                (laser == otherLaser || laser == allLasers || otherLaser == allLasers) && next != ranges.end() &&
                next->second <= clip.frames.last)
                return false;
        m_rangesByLaser[laser][clip.frames.last] = clip.frames.first;
        return true;
    }

private:
    static constexpr int allLasers = 0;
    static constexpr int maxDistinctLaser = 64; ///< Bounds the time for each clip.

    /// The inner map leads from a range's last frame to its first frame.
    std::map<int, std::map<FrameIndex, FrameIndex>> m_rangesByLaser;
};

Clip readClip(const CsvTable& table, int row, PathResolver& resolver)
{
    validateKeyCells(table, row);
    Clip clip{findVideo(table, row, resolver),
              table.getText(row, "label").normalized(QString::NormalizationForm_C),
              {table.getInteger(row, "first_frame").value_or(0),
               table.getInteger(row, "last_frame").value_or(Clip::endOfVideo)}};
    if (clip.frames.first < 0)
        throw table.createCellError(row, "first_frame",
                                    Error::tr("The frame index must be at least 0, not %1.").arg(clip.frames.first));
    if (clip.frames.getFrameCount() <= 0)
        throw table.createCellError(row, "last_frame",
                                    Error::tr("The last frame (%1) is before the first frame (%2).")
                                        .arg(clip.frames.last)
                                        .arg(clip.frames.first));

    for (const QString& column : table.getColumnNames().first(table.getCellCount(row))) {
        const QString text = table.getText(row, column);
        if (column.isEmpty() || text.isEmpty() || getFixedClipColumns().contains(column))
            continue;
        // Numbers are normalized, so that layer "1,0" equals layer "1".
        const bool isNumeric = isNumericClipColumn(column) || (column == column::layer && parseNumber(text));
        clip.columns[column] = isNumeric ? QString::number(*table.getNumber(row, column), 'g', 12) : text;
    }
    return clip;
}

} // namespace

QStringList getFixedClipColumns()
{
    return {"video", "label", "first_frame", "last_frame"};
}

bool isNumericClipColumn(const QString& name)
{
    return std::ranges::any_of(processParameterColumns,
                               [&name](const auto& parameter) { return name == parameter.first; });
}

std::vector<Clip> readClipTable(const QString& path, const std::function<void(const QString&)>& onInvalidRow)
{
    const CsvTable table(path, {"video", "label"});
    PathResolver resolver(QFileInfo(path).absoluteDir());
    std::vector<Clip> clips;
    std::map<QString, QString> labelByFoldedLabel;
    std::map<QString, ClipRanges> rangesByVideo;
    for (int row = 0; row < table.getRowCount(); ++row) {
        Clip clip;
        try {
            clip = readClip(table, row, resolver);
        } catch (const Error& error) {
            if (!onInvalidRow)
                throw;
            onInvalidRow(error.what());
            continue;
        }
        // Labels are case-insensitive, and take the spelling of their first occurrence.
        clip.label = labelByFoldedLabel.emplace(clip.label.toCaseFolded(), clip.label).first->second;

        if (!rangesByVideo[QFileInfo(clip.videoPath).canonicalFilePath()].tryAdd(clip))
            throw table.createCellError(row, "video",
                                        Error::tr("These frames are also in an earlier row. Clips may not overlap."));
        clips.push_back(std::move(clip));
    }
    if (clips.empty())
        throw Error(path, Error::tr("The table has no clips below its header."));
    return clips;
}

QStringList findGoodLabels(const std::vector<Clip>& clips)
{
    QMap<QString, bool> isGoodByLabel;
    for (const Clip& clip : clips)
        if (const QString text = clip.columns.value(goodColumn); !text.isEmpty())
            isGoodByLabel[clip.label] = isGoodByLabel.value(clip.label, true) && parseBoolean(text) == true;
    return isGoodByLabel.keys(true);
}

void validateNoDuplicateClips(std::vector<Clip> clips)
{
    std::ranges::stable_sort(clips, {}, [](const Clip& clip) { return std::tie(clip.fingerprint, clip.frames.first); });
    std::map<QByteArray, ClipRanges> rangesByFingerprint;
    for (const Clip& clip : clips) {
        if (rangesByFingerprint[clip.fingerprint].tryAdd(clip))
            continue;
        const auto original = std::ranges::find_if(clips, [&](const Clip& other) {
            return other.fingerprint == clip.fingerprint && other.frames.hasOverlapWith(clip.frames);
        });
        throw Error(Error::tr("%1 is a copy of %2, so the table names the same frames twice.")
                        .arg(clip.videoPath, original->videoPath));
    }
}

QByteArray formatClipTable(const std::vector<Clip>& clips, const QString& path)
{
    QStringList extraColumns;
    for (const Clip& clip : clips)
        extraColumns << clip.columns.keys();
    extraColumns.removeDuplicates();

    QString text = formatCsvRow(getFixedClipColumns() + extraColumns);
    const QDir directory = QFileInfo(path).absoluteDir();
    for (const Clip& clip : clips) {
        QStringList cells{directory.relativeFilePath(clip.videoPath), clip.label, QString::number(clip.frames.first),
                          clip.frames.last == Clip::endOfVideo ? QString() : QString::number(clip.frames.last)};
        for (const QString& column : extraColumns)
            cells << clip.columns.value(column);
        text += formatCsvRow(cells);
    }
    return text.toUtf8();
}

} // namespace spatter
