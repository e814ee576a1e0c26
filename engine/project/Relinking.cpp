#include "engine/project/Relinking.h"

#include "engine/core/Error.h"
#include "engine/storage/FileFingerprint.h"
#include "engine/video/VideoSource.h"

#include <QDirIterator>

namespace spatter {
namespace {

/// Returns an empty array if `path` is unreadable or not a video.
template <typename Function>
QByteArray tryComputeFingerprint(const QString& path, const Function& compute)
{
    try {
        return compute(listVideoFiles(path));
    } catch (const Error&) {
        return {};
    }
}

QByteArray tryComputeFullFingerprint(const QString& path, const TaskContext& task)
{
    return tryComputeFingerprint(path,
                                 [&task](const QStringList& files) { return computeFullFingerprint(files, task); });
}

/// Selects among the files that share the sample of a recording that has no full fingerprint. `otherFingerprints` are
/// the full ones of other recordings with that sample.
std::optional<QString> selectCandidate(const RecordingEntry& entry, QStringList candidates,
                                       const QByteArrayList& otherFingerprints, const TaskContext& task)
{
    if (!otherFingerprints.isEmpty())
        candidates.removeIf(
            [&](const QString& path) { return otherFingerprints.contains(tryComputeFullFingerprint(path, task)); });
    QStringList sameNameCandidates = candidates;
    sameNameCandidates.removeIf(
        [&entry](const QString& path) { return QFileInfo(path).fileName() != entry.getFileName(); });
    if (!sameNameCandidates.isEmpty())
        candidates = sameNameCandidates;
    if (candidates.isEmpty())
        return std::nullopt;
    candidates.sort();
    for (const QString& other : candidates.mid(1)) {
        if (tryComputeFullFingerprint(other, task) != tryComputeFullFingerprint(candidates.first(), task)) {
            task.reportWarning(
                Error::tr("%1: Both %2 and %3 could be this recording. Relink from a folder that holds only one.")
                    .arg(entry.path, candidates.first(), other));
            return std::nullopt;
        }
    }
    return candidates.first();
}

} // namespace

QString checkRecordingFile(const RecordingEntry& entry, const TaskContext& task)
{
    if (!QFileInfo::exists(entry.path))
        return Error::tr("The recording is missing. Relink it.");
    const QByteArray actual = tryComputeFingerprint(
        entry.path, [&task](const QStringList& files) { return findLongestFingerprint(files, task); });
    if (isSameContent(actual, entry.getLongestFingerprint()))
        return {};
    return Error::tr(
        "The file has changed since it was added. Relink the original, or add this one again to keep the labels.");
}

std::map<Id, QString> findMovedRecordings(const Labels& labels, const QString& directory, const TaskContext& task)
{
    QMultiHash<QByteArray, Id> missingBySample;
    for (const auto& [id, entry] : labels.recordings)
        if (!checkRecordingFile(entry, task).isEmpty())
            missingBySample.insert(toSampledFingerprint(entry.fingerprint), id);

    std::map<Id, QString> newPaths;
    std::map<Id, QStringList> candidates;
    QDirIterator iterator(directory, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
    for (QString path = directory; !missingBySample.isEmpty() && !path.isEmpty();
         path = iterator.hasNext() ? iterator.next() : QString()) {
        task.throwIfCancelled();
        const QByteArray sample = tryComputeFingerprint(path, [&path](const QStringList& files) {
            // A directory with one recording has that recording's fingerprint, but not its sidecars.
            const bool isWrapper = QFileInfo(path).isDir() && files == listVideoFiles(files.first());
            return isWrapper ? QByteArray() : computeSampledFingerprint(files);
        });
        for (const Id id : missingBySample.values(sample)) {
            const QByteArray& expected = labels.recordings.at(id).getLongestFingerprint();
            if (!isFullFingerprint(expected)) {
                candidates[id] << QFileInfo(path).absoluteFilePath();
            } else if (tryComputeFullFingerprint(path, task) == expected) {
                newPaths[id] = QFileInfo(path).absoluteFilePath();
                missingBySample.remove(sample, id);
            }
        }
    }
    QMultiHash<QByteArray, QByteArray> fullFingerprintsBySample;
    for (const auto& [id, entry] : labels.recordings)
        if (isFullFingerprint(entry.fingerprint))
            fullFingerprintsBySample.insert(toSampledFingerprint(entry.fingerprint), entry.fingerprint);
    for (const auto& [id, paths] : candidates) {
        const RecordingEntry& entry = labels.recordings.at(id);
        if (const std::optional<QString> path =
                selectCandidate(entry, paths, fullFingerprintsBySample.values(entry.fingerprint), task))
            newPaths[id] = *path;
    }
    return newPaths;
}

void relinkRecordings(Labels& labels, const std::map<Id, QString>& newPaths)
{
    for (const auto& [id, path] : newPaths)
        if (labels.recordings.contains(id))
            labels.recordings[id].path = path;
}

std::map<Id, QByteArray> computeMissingFingerprints(const Labels& labels, HashScope scope, const TaskContext& task)
{
    std::map<Id, QByteArray> fingerprints;
    for (const auto& [id, entry] : labels.recordings) {
        if (isFullFingerprint(entry.getLongestFingerprint()) || !checkRecordingFile(entry, task).isEmpty())
            continue;
        fingerprints[id] = tryComputeFingerprint(entry.path, [&](const QStringList& files) {
            return scope == HashScope::AllFiles ? computeFullFingerprint(files, task)
                                                : findLongestFingerprint(files, task);
        });
    }
    return fingerprints;
}

void setFullFingerprints(Labels& labels, const std::map<Id, QByteArray>& fingerprints)
{
    for (const auto& [id, fingerprint] : fingerprints) {
        const auto recording = labels.recordings.find(id);
        if (recording != labels.recordings.end() && isFullFingerprint(fingerprint) &&
            toSampledFingerprint(fingerprint) == recording->second.getLongestFingerprint())
            recording->second.fullFingerprint = fingerprint;
    }
}

} // namespace spatter
