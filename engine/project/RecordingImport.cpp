#include "engine/project/RecordingImport.h"

#include "engine/core/Error.h"
#include "engine/core/FileIo.h"
#include "engine/pipeline/ClipFingerprints.h"
#include "engine/project/ClassColors.h"
#include "engine/project/LabelOperations.h"
#include "engine/project/Relinking.h"
#include "engine/storage/ClipTable.h"
#include "engine/storage/FileFingerprint.h"
#include "engine/video/VideoSource.h"

#include <QDir>

#include <ranges>
#include <set>

namespace spatter {
namespace {

/// Ensures that no new recording is identified with another, new or known, by its sampled fingerprint alone.
void resolveCollisions(RecordingImport& import, const std::map<Id, RecordingEntry>& knownRecordings,
                       const TaskContext& task)
{
    std::map<QString, QByteArray> fingerprintByPath;
    std::set<QByteArray> samples;
    for (const auto& [path, entry] : import.entryByPath) {
        fingerprintByPath[path] = entry.fingerprint;
        samples.insert(toSampledFingerprint(entry.fingerprint));
    }
    std::map<Id, QString> collidingPaths;
    for (const auto& [id, knownEntry] : knownRecordings) {
        const QByteArray& fingerprint = knownEntry.getLongestFingerprint();
        if (samples.contains(toSampledFingerprint(fingerprint)) &&
            (isFullFingerprint(fingerprint) || checkRecordingFile(knownEntry, task).isEmpty())) {
            fingerprintByPath.emplace(knownEntry.path, fingerprint);
            collidingPaths[id] = knownEntry.path;
        }
    }
    resolveFingerprintCollisions(fingerprintByPath, task);
    for (auto& [path, entry] : import.entryByPath)
        entry.fingerprint = fingerprintByPath.at(path);
    for (const auto& [id, path] : collidingPaths)
        import.fullFingerprints[id] = fingerprintByPath.at(path);
}

/// Replaces each directory by the videos that it holds.
QStringList expandDirectories(const QStringList& paths)
{
    QStringList expandedPaths;
    for (const QString& path : paths) {
        const QString absolutePath = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
        expandedPaths << (QFileInfo(path).isDir() ? findVideosInDirectory(absolutePath) : QStringList{absolutePath});
    }
    return expandedPaths;
}

} // namespace

RecordingImport RecordingImport::fromPaths(const QStringList& paths, const TaskContext& task,
                                           const std::map<Id, RecordingEntry>& knownRecordings)
{
    RecordingImport result;
    const auto fingerprintVideo = [&](const QString& path) {
        if (!result.entryByPath.contains(path))
            result.entryByPath.emplace(path, RecordingEntry{path, computeFingerprint(listVideoFiles(path), task)});
    };
    const QStringList files = expandDirectories(paths);
    for (qsizetype index = 0; index < files.size(); ++index) {
        const QString& path = files[index];
        task.reportProgress(static_cast<double>(index) / static_cast<double>(files.size()));
        try {
            if (hasTableSuffix(path)) {
                std::vector<Clip> clips = readClipTable(path, task.onWarning);
                for (const Clip& clip : clips)
                    fingerprintVideo(clip.videoPath);
                result.tables.push_back(std::move(clips));
            } else {
                fingerprintVideo(path);
                result.videoPaths << path;
            }
        } catch (const Error& error) {
            task.reportWarning(error.what());
        }
    }
    resolveCollisions(result, knownRecordings, task);
    return result;
}

void RecordingImport::addToLabels(Labels& labels) const
{
    const bool hadClasses = !labels.classes.empty();
    setFullFingerprints(labels, fullFingerprints);
    labeling::addRecordings(labels, videoPaths | std::views::transform([this](const QString& path) {
                                        return entryByPath.at(path);
                                    }) | std::ranges::to<std::vector>());
    for (const std::vector<Clip>& clips : tables)
        labeling::addClips(labels, clips, entryByPath);
    if (!hadClasses)
        assignColorsByEnergyDensity(labels.classes);
}

} // namespace spatter
