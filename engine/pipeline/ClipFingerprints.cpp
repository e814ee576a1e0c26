#include "engine/pipeline/ClipFingerprints.h"

#include "engine/storage/FileFingerprint.h"
#include "engine/video/VideoSource.h"

namespace spatter {

void resolveFingerprintCollisions(std::map<QString, QByteArray>& fingerprintByPath, const TaskContext& task)
{
    std::map<QByteArray, int> countBySample;
    for (const auto& [path, fingerprint] : fingerprintByPath)
        ++countBySample[toSampledFingerprint(fingerprint)];
    for (auto& [path, fingerprint] : fingerprintByPath)
        if (!isFullFingerprint(fingerprint) && countBySample[fingerprint] > 1)
            fingerprint = computeFullFingerprint(listVideoFiles(path), task);
}

std::vector<Clip> addMissingFingerprints(std::vector<Clip> clips, const TaskContext& task)
{
    std::map<QString, QByteArray> fingerprintByPath;
    for (const Clip& clip : clips)
        if (clip.fingerprint.isEmpty() && !fingerprintByPath.contains(clip.videoPath))
            fingerprintByPath[clip.videoPath] = computeFingerprint(listVideoFiles(clip.videoPath), task);
    resolveFingerprintCollisions(fingerprintByPath, task);
    for (Clip& clip : clips)
        if (clip.fingerprint.isEmpty())
            clip.fingerprint = fingerprintByPath.at(clip.videoPath);
    return clips;
}

} // namespace spatter
