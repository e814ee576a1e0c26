#include "engine/project/LabelOperations.h"

#include "engine/core/BooleanParsing.h"
#include "engine/core/Error.h"
#include "engine/core/Limits.h"
#include "engine/project/ClassColors.h"
#include "engine/storage/ClipParameters.h"
#include "engine/storage/ClipTable.h"
#include "engine/storage/FileFingerprint.h"

#include <QHash>
#include <QUuid>

#include <set>

namespace spatter::labeling {
namespace {

/// Returns the columns that have the same value in all `clips` with `label`.
QMap<QString, QString> findCommonColumns(const std::vector<Clip>& clips, const QString& label)
{
    std::optional<QMap<QString, QString>> commonColumns;
    for (const Clip& clip : clips) {
        if (clip.label != label)
            continue;
        if (!commonColumns)
            commonColumns = clip.columns;
        commonColumns->removeIf(
            [&clip](const auto& entry) { return clip.columns.value(entry.key()) != entry.value(); });
    }
    return commonColumns.value_or(QMap<QString, QString>());
}

LabelClass createClassFromClips(const Labels& labels, const std::vector<Clip>& clips, const QString& label)
{
    const QMap<QString, QString> commonColumns = findCommonColumns(clips, label);
    const bool isGood = findGoodLabels(clips).contains(label);
    return {label, selectClassRgb(labels.classes, isGood), isGood, commonColumns.value("quality"),
            parseProcessParameters(commonColumns)};
}

/// Removes the process parameters in `columns` that only repeat `oldParameters`, if `newParameters` replace them.
/// Otherwise they are the only record of the clip's settings, and stay.
void removeClassParameters(ClipColumns& columns, const ProcessParameters& oldParameters,
                           const ProcessParameters& newParameters)
{
    const ProcessParameters ownParameters = parseProcessParameters(columns);
    QStringList outdatedNames;
    bool hasReplacements = true;
    for (const auto& [name, parameter] : processParameterColumns) {
        if (parameter != &ProcessParameters::statedEnergyDensity && ownParameters.*parameter &&
            ownParameters.*parameter == oldParameters.*parameter &&
            ownParameters.*parameter != newParameters.*parameter) {
            outdatedNames << name;
            hasReplacements = hasReplacements && (newParameters.*parameter).has_value();
        }
    }
    if (!hasReplacements && !newParameters.computeEnergyDensity())
        outdatedNames.clear();
    if (!outdatedNames.isEmpty() ||
        isSameParameterValue(ownParameters.statedEnergyDensity, oldParameters.computeEnergyDensity()))
        outdatedNames << column::energyDensity;
    for (const QString& name : outdatedNames)
        columns.remove(name);
}

/// Returns the columns of `range` without the values that belong to its class and conflict with `newClassId`.
ClipColumns computeRelabeledColumns(const Labels& labels, const LabelRange& range, std::optional<Id> newClassId)
{
    ClipColumns columns = range.columns;
    columns.remove(confirmedColumn);
    if (!newClassId || newClassId == range.labelClass)
        return columns;
    const LabelClass& newClass = labels.classes.at(*newClassId);
    if (columns.contains("good"))
        columns["good"] = newClass.isGood ? "yes" : "no";
    if (!range.labelClass)
        return columns;
    const LabelClass& oldClass = labels.classes.at(*range.labelClass);
    if (columns.value("quality") == oldClass.quality)
        setClipColumn(columns, "quality", newClass.quality, {});
    removeClassParameters(columns, oldClass.process, newClass.process);
    return columns;
}

/// Removes `frames` from each range in `rangeIds`.
void subtractFrames(Labels& labels, const std::vector<Id>& rangeIds, FrameRange frames)
{
    for (const Id id : rangeIds) {
        const LabelRange oldRange = labels.ranges.at(id);
        if (!oldRange.frames.hasOverlapWith(frames))
            continue;
        if (frames.last < oldRange.frames.last)
            labels.ranges[labels.computeNextId()] = {
                oldRange.recording, {frames.last + 1, oldRange.frames.last}, oldRange.labelClass, oldRange.columns};
        if (oldRange.frames.first < frames.first)
            labels.ranges[id].frames.last = frames.first - 1;
        else
            labels.ranges.erase(id);
    }
}

/// The ids of ranges, by their recording and last frame.
using RangeIndex = std::map<std::pair<Id, FrameIndex>, Id>;

/// Equivalent to `eraseLabels()`, but takes logarithmic time and updates `index`.
void eraseIndexed(Labels& labels, RangeIndex& index, Id recordingId, FrameRange frames)
{
    const auto isOverlapping = [&](RangeIndex::iterator entry) {
        return entry != index.end() && entry->first.first == recordingId &&
               labels.ranges.at(entry->second).frames.hasOverlapWith(frames);
    };
    for (auto entry = index.lower_bound({recordingId, frames.first}); isOverlapping(entry);
         entry = index.lower_bound({recordingId, frames.first})) {
        const Id id = index.extract(entry).mapped();
        const Id tailId = labels.computeNextId();
        subtractFrames(labels, {id}, frames);
        for (const Id remainder : {id, tailId})
            if (labels.ranges.contains(remainder))
                index[{recordingId, labels.ranges.at(remainder).frames.last}] = remainder;
    }
}

} // namespace

void eraseLabels(Labels& labels, Id recordingId, FrameRange frames)
{
    subtractFrames(labels, labels.findRangeIds(recordingId), frames);
}

void assignLabel(Labels& labels, Id recordingId, FrameRange frames, std::optional<Id> labelClass)
{
    LabelRange newRange{recordingId, frames, labelClass};
    const std::optional<Id> underlyingId =
        labels.findRangeAt(recordingId, frames.first + (frames.last - frames.first) / 2);
    if (underlyingId)
        newRange.columns = computeRelabeledColumns(labels, labels.ranges.at(*underlyingId), labelClass);
    const Id id =
        underlyingId && labels.ranges.at(*underlyingId).frames == frames ? *underlyingId : labels.computeNextId();
    const std::vector<Id> existingIds = labels.findRangeIds(recordingId);
    labels.ranges[id] = newRange;
    if (id != underlyingId)
        subtractFrames(labels, existingIds, frames);
}

void relabelRange(Labels& labels, Id range, std::optional<Id> labelClass)
{
    LabelRange& labelRange = labels.ranges.at(range);
    labelRange.columns = computeRelabeledColumns(labels, labelRange, labelClass);
    labelRange.labelClass = labelClass;
}

void confirmLabel(Labels& labels, Id range)
{
    labels.ranges.at(range).columns[confirmedColumn] = "yes";
}

bool isLabelConfirmed(const LabelRange& range)
{
    return parseBoolean(range.columns.value(confirmedColumn)) == true;
}

void splitRange(Labels& labels, Id range, FrameIndex frame)
{
    LabelRange tail = labels.ranges.at(range);
    if (frame <= tail.frames.first || frame > tail.frames.last)
        return;
    labels.ranges[range].frames.last = frame - 1;
    tail.frames.first = frame;
    labels.ranges[labels.computeNextId()] = tail;
}

void setRangeFrames(Labels& labels, const std::map<Id, FrameRange>& framesByRange)
{
    RangeIndex index;
    for (const auto& [id, range] : labels.ranges)
        if (!framesByRange.contains(id))
            index[{range.recording, range.frames.last}] = id;
    for (const auto& [id, frames] : framesByRange) {
        if (frames.first < 0 || frames.getFrameCount() <= 0)
            throw Error(
                Error::tr("Invalid range from frame %1 to %2: it must start at frame 0 or later, and cannot end "
                          "before it starts.")
                    .arg(frames.first)
                    .arg(frames.last));
        const Id recording = labels.ranges.at(id).recording;
        if (const auto next = index.lower_bound({recording, frames.first});
            next != index.end() && next->first.first == recording) {
            const FrameRange nextFrames = labels.ranges.at(next->second).frames;
            if (nextFrames.hasOverlapWith(frames))
                throw Error(Error::tr("The range would overlap the one from frame %1.").arg(nextFrames.first));
        }
        labels.ranges.at(id).frames = frames;
        index[{recording, frames.last}] = id;
    }
}

FrameRange findUnlabeledRange(const Labels& labels, Id recordingId, FrameIndex frame)
{
    FrameRange unlabeledFrames{0, Clip::endOfVideo};
    for (const Id id : labels.findRangeIds(recordingId)) {
        const FrameRange labeledFrames = labels.ranges.at(id).frames;
        if (labeledFrames.last < frame)
            unlabeledFrames.first = labeledFrames.last + 1;
        else
            unlabeledFrames.last = std::min(unlabeledFrames.last, labeledFrames.first - 1);
    }
    return unlabeledFrames;
}

void splitIntoExposures(Labels& labels, Id recordingId, const std::vector<Exposure>& exposures)
{
    std::vector<LabelRange> oldRanges;
    for (const Id id : labels.findRangeIds(recordingId))
        oldRanges.push_back(labels.ranges.extract(id).mapped());
    const auto findOverlappingRanges = [&oldRanges](FrameRange frames) {
        const auto first = std::ranges::partition_point(
            oldRanges, [frames](const LabelRange& range) { return range.frames.last < frames.first; });
        return std::span(first, std::ranges::partition_point(first, oldRanges.end(), [frames](const LabelRange& range) {
                             return range.frames.first <= frames.last;
                         }));
    };

    // A range keeps its layer and specimen columns, unless it spans several layers or specimens.
    std::map<const LabelRange*, const Exposure*> firstExposureByRange;
    for (const Exposure& exposure : exposures) {
        for (LabelRange& range : findOverlappingRanges(exposure.frames)) {
            const Exposure& firstExposure = *firstExposureByRange.emplace(&range, &exposure).first->second;
            if (exposure.layer != firstExposure.layer)
                range.columns.remove(column::layer);
            if (exposure.part != firstExposure.part)
                range.columns.remove(column::specimen);
        }
    }

    for (const Exposure& exposure : exposures) {
        std::vector<LabelRange> subranges(std::from_range, findOverlappingRanges(exposure.frames));
        if (subranges.empty() && !labels.findClassByName(unsortedClassName))
            setClass(labels, labels.computeNextId(), createClass(labels, unsortedClassName));
        if (subranges.empty())
            subranges.push_back({recordingId, exposure.frames, labels.findClassByName(unsortedClassName)});
        for (LabelRange& subrange : subranges) {
            subrange.frames = {std::max(subrange.frames.first, exposure.frames.first),
                               std::min(subrange.frames.last, exposure.frames.last)};
            subrange.columns[column::layer] = subrange.columns.value(column::layer, QString::number(exposure.layer));
            if (exposure.part > 0) // Otherwise several parts are lased simultaneously.
                subrange.columns[column::specimen] =
                    subrange.columns.value(column::specimen, QString::number(exposure.part));
            labels.ranges[labels.computeNextId()] = subrange;
        }
    }
}

LabelClass createClass(const Labels& labels, const QString& name)
{
    return {name, selectClassRgb(labels.classes, false)};
}

void setClass(Labels& labels, Id id, const LabelClass& labelClass)
{
    if (labelClass.name.isEmpty() || labelClass.name.compare(Clip::excludedLabel, Qt::CaseInsensitive) == 0)
        throw Error(
            Error::tr("A class needs a name, and \"%1\" is reserved for excluded frames.").arg(Clip::excludedLabel));
    if (labels.findClassByName(labelClass.name).value_or(id) != id)
        throw Error(Error::tr("There is a class \"%1\" already.").arg(labelClass.name));
    const QString key =
        labels.classes.contains(id) ? labels.classes[id].key : QUuid::createUuid().toString(QUuid::Id128);
    labels.classes[id] = labelClass;
    labels.classes[id].key = key;
    validateRange(Error::tr("The number of classes"), static_cast<double>(labels.classes.size()), 1,
                  limits::maxClassCount);
}

void removeClass(Labels& labels, Id id)
{
    labels.classes.erase(id);
    std::erase_if(labels.ranges, [id](const auto& entry) { return entry.second.labelClass == id; });
}

std::map<QString, Id> addRecordings(Labels& labels, const std::vector<RecordingEntry>& entries)
{
    QHash<QString, Id> existingIdByPath;
    QMultiHash<QByteArray, Id> existingIdsBySample;
    for (const auto& [id, existingEntry] : labels.recordings) {
        existingIdByPath.insert(existingEntry.path, id);
        existingIdsBySample.insert(toSampledFingerprint(existingEntry.fingerprint), id);
    }
    std::map<QString, Id> idByPath;
    for (const RecordingEntry& entry : entries) {
        const QByteArray sample = toSampledFingerprint(entry.fingerprint);
        QList<Id> matches = existingIdsBySample.values(sample);
        matches.removeIf(
            [&](Id id) { return !isSameContent(labels.recordings.at(id).getLongestFingerprint(), entry.fingerprint); });
        const Id id = existingIdByPath.value(entry.path, labels.computeNextId());
        if (matches.isEmpty()) {
            labels.recordings[id] = entry;
            existingIdByPath.insert(entry.path, id);
            existingIdsBySample.insert(sample, id);
        }
        idByPath[entry.path] = matches.isEmpty() || matches.contains(id) ? id : matches.first();
        // Adding the recording again confirms its labels.
        labels.recordings.at(idByPath[entry.path]).hasVersion1Labels = false;
    }
    return idByPath;
}

void removeRecordings(Labels& labels, const std::set<Id>& ids)
{
    std::erase_if(labels.recordings, [&ids](const auto& entry) { return ids.contains(entry.first); });
    std::erase_if(labels.ranges, [&ids](const auto& entry) { return ids.contains(entry.second.recording); });
}

void addClips(Labels& labels, const std::vector<Clip>& clips, const std::map<QString, RecordingEntry>& entryByPath)
{
    std::vector<Clip> fingerprintedClips = clips;
    std::vector<RecordingEntry> entries;
    for (Clip& clip : fingerprintedClips) {
        entries.push_back(entryByPath.at(clip.videoPath));
        clip.fingerprint = entries.back().fingerprint;
    }
    validateNoDuplicateClips(fingerprintedClips);
    std::ranges::sort(fingerprintedClips, {},
                      [](const Clip& clip) { return std::tie(clip.fingerprint, clip.frames.first); });
    if (const auto clip = std::ranges::adjacent_find(fingerprintedClips,
                                                     [](const Clip& a, const Clip& b) {
                                                         return a.fingerprint == b.fingerprint &&
                                                                a.frames.hasOverlapWith(b.frames);
                                                     });
        clip != fingerprintedClips.end())
        throw Error(clip->videoPath, Error::tr("Clips of several lasers share frame %1, but a project has one label "
                                               "for each frame. Use the table on the command line.")
                                         .arg(std::next(clip)->frames.first));

    const std::map<QString, Id> recordingIdByPath = addRecordings(labels, entries);
    RangeIndex oldRanges;
    for (const auto& [id, range] : labels.ranges)
        oldRanges[{range.recording, range.frames.last}] = id;
    for (const Clip& clip : clips) {
        if (!clip.isExcluded() && !labels.findClassByName(clip.label))
            setClass(labels, labels.computeNextId(), createClassFromClips(labels, clips, clip.label));
        eraseIndexed(labels, oldRanges, recordingIdByPath.at(clip.videoPath), clip.frames);
    }
    for (const Clip& clip : clips)
        labels.ranges[labels.computeNextId()] = {recordingIdByPath.at(clip.videoPath), clip.frames,
                                                 labels.findClassByName(clip.label), clip.columns};
}

} // namespace spatter::labeling
