#include "engine/video/PartGroup.h"

#include "engine/video/NameSeries.h"

#include <QDir>
#include <QRegularExpression>

#include <map>
#include <set>

namespace spatter {
namespace {

struct PartName {
    QString recordingName; ///< the name without the part number
    qint64 number = PartGroup::unnumbered;
    bool isChapterName = false;
    bool isZeroPadded = false;
};

/// GoPro puts the chapter before the recording number: GX010042, GX020042; older models write GOPR0042, GP010042.
QRegularExpressionMatch matchGoProName(const QString& name)
{
    static const QRegularExpression goProName(R"(^G(?:OPR|([HPSX])(\d\d))(\d{4}\.\w+)$)",
                                              QRegularExpression::CaseInsensitiveOption);
    return goProName.match(name);
}

qsizetype findSuffixStart(const QString& name)
{
    static const QRegularExpression suffix(R"((?:\.ome)?\.[^.]*$|$)", QRegularExpression::CaseInsensitiveOption);
    return name.indexOf(suffix);
}

PartName parsePartName(const QString& name)
{
    constexpr auto ignoreCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression partCountPattern(R"((?<=\d)[ _-]?of[ _-]?\d+)", ignoreCase);
    static const QRegularExpression integerPattern(R"((\d+)\)?)");
    static const QRegularExpression partPrefixPattern(R"((?:[ _.@(-]+(?:part|pt|chapter|file|x))?[ _.@(-]*$)",
                                                      ignoreCase);
    static const QRegularExpression startTimePattern(R"(\d{14})");

    if (const QRegularExpressionMatch goPro = matchGoProName(name); goPro.hasMatch())
        return {("G" + (goPro.hasCaptured(1) ? goPro.captured(1) : QString("P")) + '/' + goPro.captured(3)).toUpper(),
                goPro.captured(2).toLongLong(), true};

    const qsizetype suffixStart = findSuffixStart(name);
    const QString stem = name.left(suffixStart).remove(partCountPattern);
    PartName part{name};
    for (const QRegularExpressionMatch& match : integerPattern.globalMatch(stem)) {
        QString prefix = stem.left(match.capturedStart());
        const QString digits = match.captured(1);
        if (isCameraPrefix(prefix) && digits.size() < 4)
            continue;
        part.isChapterName = stem.size() < suffixStart || prefix.contains("chapter", Qt::CaseInsensitive);
        part.isZeroPadded = digits.size() > 1 && digits.startsWith('0');
        part.number = digits.toLongLong();
        part.recordingName = prefix.remove(partPrefixPattern).remove(startTimePattern) +
                             stem.sliced(match.capturedEnd()) + name.sliced(suffixStart);
    }
    return part;
}

} // namespace

bool PartGroup::isConsecutivePart(qsizetype index) const
{
    if (numbers[index - 1] != unnumbered)
        return numbers[index] - 1 == numbers[index - 1];
    // "run_X2", "run (2)" and "run-file002" count the unnumbered file as 1, but "run_0002" follows "run_0001".
    const bool isOneBased = !parsePartName(names[index]).isZeroPadded || names[index].contains("-file");
    return numbers[index] <= (isOneBased ? 2 : 1);
}

QString PartGroup::createLabel() const
{
    return names.size() == 1 ? names.first() : names.first() + " – " + names.last();
}

std::vector<PartGroup> groupIntoParts(const QStringList& names)
{
    std::map<QString, PartName> parts;
    std::set<QString> recordingNames;
    for (const QString& name : names)
        recordingNames.insert(parts.emplace(name, parsePartName(name)).first->second.recordingName);

    std::map<QString, std::multimap<qint64, QString>> recordings;
    for (auto& [name, part] : parts) {
        if (recordingNames.contains(name)) // The 7 in "run7.tif" is no part number if "run7_0001.tif" exists.
            part = {name};
        recordings[part.recordingName].emplace(part.number, name);
    }

    std::vector<PartGroup> groups;
    for (const auto& [recordingName, members] : recordings) {
        PartGroup& group = groups.emplace_back();
        for (const auto& [number, name] : members) {
            group.numbers.push_back(number);
            group.names << name;
        }
        const PartName& last = parts.at(group.names.last());
        group.hasChapterNames =
            members.size() > 1 &&
            (last.isChapterName || (last.isZeroPadded && group.numbers[0] == PartGroup::unnumbered));
    }
    return groups;
}

QString findAdjacentChapter(const QString& path)
{
    const QFileInfo file(path);
    const QString name = file.fileName();
    QStringList candidates;
    if (const QRegularExpressionMatch goPro = matchGoProName(name); goPro.hasMatch()) {
        const int chapter = goPro.captured(2).toInt();
        const QString prefix = goPro.hasCaptured(1) ? name.left(2) : QString("GP");
        for (const int adjacent : {chapter + 1, chapter - 1})
            candidates << prefix + QString::number(adjacent).rightJustified(2, '0') + goPro.captured(3);
        if (name.startsWith("GP01"))
            candidates << "GOPR" + goPro.captured(3);
    } else {
        for (const char* continuation : {"_0001", "_001", "_01", "_1", "@0001", "_X2", "-file002"})
            candidates << QString(name).insert(findSuffixStart(name), continuation);
        if (const PartName part = parsePartName(name); part.isZeroPadded)
            candidates << part.recordingName;
    }
    const auto found = std::ranges::find_if(
        candidates, [&](const QString& candidate) { return QFileInfo(file.dir(), candidate).isFile(); });
    return found == candidates.end() ? QString() : *found;
}

} // namespace spatter
