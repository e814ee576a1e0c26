#include "engine/monitor/PlaybackResume.h"

#include "engine/camera/CameraAddress.h"
#include "engine/journal/BuildDatabase.h"
#include "engine/monitor/MonitorMeasurer.h"
#include "engine/storage/FileFingerprint.h"

namespace spatter::playback {

PlaybackSource indexRecording(const QString& path, const TaskContext& task)
{
    return {.fingerprint = computeFingerprint(listVideoFiles(path), task),
            .savedIndex = openVideo(path, task)->serializeIndex()};
}

PlaybackSource openRecording(const MonitorConfig& config, const QByteArray& cachedIndex)
{
    using Kind = CameraAddress::Kind;
    const auto [kind, path] = CameraAddress::fromString(config.camera.address);
    PlaybackSource playback{.fingerprint = computeFingerprint(listVideoFiles(path))};
    if (const QString speed = qEnvironmentVariable("SPATTERSCOPE_PLAYBACK_SPEED"); !speed.isEmpty())
        playback.speed = speed.toDouble();
    validateRange("SPATTERSCOPE_PLAYBACK_SPEED", playback.speed, 1, 100);
    const PlaybackSource& indexedPlayback = config.camera.playback;
    playback.video =
        openVideo(path, {.threadCount = kind == Kind::File ? getCoreCount() : 2},
                  indexedPlayback.fingerprint == playback.fingerprint ? indexedPlayback.savedIndex : cachedIndex);
    VideoSource& video = *playback.video;
    if (const std::optional<double> fps = config.camera.findRequestedValue(CameraControl::RateFps))
        video.setCaptureRate(*fps);
    validateSourceCompatibility(config.detection, video.getInfo());
    if (kind == Kind::File || !BuildDatabase::hasBuild(config.directory))
        return playback;

    if (const std::optional<ResumePosition> position = BuildDatabase(config.directory).readResumePosition();
        position && isSameContent(position->fingerprint, playback.fingerprint))
        playback.firstFrame = position->lastFrame % video.getInfo().frameCount + 1;
    if (kind == Kind::Play && playback.firstFrame == video.getInfo().frameCount)
        throw Error(
            path,
            Error::tr(
                "This build has monitored the recording to its end. Choose the next recording, or start a new build."));
    return playback;
}

} // namespace spatter::playback
