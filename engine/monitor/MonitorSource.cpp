#include "engine/monitor/MonitorSource.h"

#include "engine/camera/CameraAddress.h"
#include "engine/monitor/LiveCalibrator.h"
#include "engine/monitor/PlaybackResume.h"

namespace spatter {

MonitorSource::MonitorSource(const MonitorConfig& config, UnavailableCallback onUnavailable)
    : m_settings(config.camera),
      m_isLive(CameraAddress::fromString(m_settings.address).kind != CameraAddress::Kind::File),
      m_onUnavailable(std::move(onUnavailable))
{
    validateCameraSettings(m_settings);
    const CameraAddress address = CameraAddress::fromString(m_settings.address);
    if (!m_isLive)
        m_shardReader = ShardReader(address.target, {});
    if (address.isRecording())
        m_settings.playback = playback::openRecording(config, m_shardReader.readSavedIndex());
}

void MonitorSource::connectCamera(double startS, const TaskContext& task)
{
    m_camera = std::make_unique<CameraVideoSource>(m_settings, startS);
    reportUnavailable(UnavailableReason::Starting);
    while (!m_camera->waitForCamera()) {
        task.throwIfCancelled();
        const CameraVideoSource::ConnectionStatus status = m_camera->getStatus();
        if (status.isFatalError)
            throw Error(status.errorMessage);
        reportUnavailable(status.errorMessage.isEmpty() ? UnavailableReason::Starting : UnavailableReason::NoSignal);
    }
}

CameraVideoSource::ConnectionStatus MonitorSource::getCameraStatus() const
{
    return m_camera ? m_camera->getStatus() : CameraVideoSource::ConnectionStatus();
}

void MonitorSource::reportRecordingWarnings(const TaskContext& task) const
{
    if (m_settings.playback.video)
        reportWarnings(m_settings.playback.video->getInfo(), task);
}

std::optional<Calibration> MonitorSource::calibrateCamera(bool hasProfile, const TaskContext& task)
{
    const VideoInfo& video = m_camera->getInfo();
    m_camera->startSubsampling(FrameChunk::computeImageStride(*video.fps));
    // Laser-off frames suffice for the background, but show neither the process levels nor the effective bit depth of
    // 16-bit data.
    LiveCalibrator calibrator(*video.fps, !hasProfile || video.bitDepth == 16);
    std::optional<Calibration> calibration;
    while (!calibration) {
        task.throwIfCancelled();
        const Frame frame = m_camera->fetchFrame(0)();
        if (frame.index == CameraVideoSource::endOfStreamIndex)
            return std::nullopt;
        reportUnavailable(frame.pixels.empty() ? UnavailableReason::NoSignal : UnavailableReason::Calibrating, frame);
        if (!frame.pixels.empty())
            calibration = calibrator.addFrame(frame, task);
    }
    m_subsampledFrames = calibrator.getBufferedFrames();
    return calibration;
}

MonitorSource::SubsampledInterval MonitorSource::endSubsampling()
{
    // Add half a frame on each side, so that rounding cannot make a replay subsample different frames.
    const double marginS = 0.5 / *m_camera->getInfo().fps;
    const std::deque<Frame> frames = std::exchange(m_subsampledFrames, {});
    return {*frames.front().timeS - marginS, m_camera->requeueFrames(frames) + marginS};
}

std::optional<ResumePosition> MonitorSource::findResumePosition(const MonitorStatus& lastStatus) const
{
    const PlaybackSource& playback = m_settings.playback;
    if (!playback.video || lastStatus.timeS == 0)
        return std::nullopt;
    return ResumePosition{
        playback.fingerprint,
        m_isLive ? std::llround((lastStatus.timeS - getCameraStatus().clockOffsetS) * *playback.video->getInfo().fps)
                 : lastStatus.frame};
}

void MonitorSource::reportUnavailable(UnavailableReason reason, Frame frame) const
{
    frame.timeS = frame.timeS.value_or(m_camera->getCurrentTimeS());
    m_onUnavailable(reason, frame);
}

} // namespace spatter
