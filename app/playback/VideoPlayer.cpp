#include "app/playback/VideoPlayer.h"

#include "engine/pipeline/CachedMeasurements.h"

namespace spatter {

VideoPlayer::VideoPlayer()
{
    m_playbackTimer.setTimerType(Qt::PreciseTimer);
    m_playbackTimer.setInterval(8);
    connect(&m_playbackTimer, &QTimer::timeout, this, &VideoPlayer::advancePlayback);
    m_previewDelayTimer.setSingleShot(true);
    connect(&m_previewDelayTimer, &QTimer::timeout, this, &VideoPlayer::requestPreview);
    connect(&m_openRunner, &TaskRunner::failed, this, &VideoPlayer::errorOccurred);
    connect(&m_openRunner, &TaskRunner::warningReported, this, &VideoPlayer::errorOccurred);
    connect(&m_surveyRunner, &TaskRunner::failed, this, &VideoPlayer::errorOccurred);
    connect(&m_readRunner, &TaskRunner::failed, this, [this](const QString& message) {
        setPlaying(false);
        emit errorOccurred(message);
    });
}

void VideoPlayer::openFile(const QString& path, FrameIndex startFrame)
{
    openChannel(path, startFrame, std::nullopt);
}

void VideoPlayer::selectChannel(int channelIndex)
{
    if (m_video && channelIndex != m_video->info.channelIndex)
        openChannel(m_video->info.path, m_position, channelIndex);
}

void VideoPlayer::openChannel(const QString& path, FrameIndex startFrame, std::optional<int> newChannelIndex)
{
    m_openRunner.startTask([this, path, startFrame, newChannelIndex](const TaskContext& task) {
        if (newChannelIndex)
            spatter::selectChannel(path, newChannelIndex, task.createSilentCopy());
        const auto cachedMeasurements = std::make_shared<CachedMeasurements>(path, task);
        const Video video{cachedMeasurements->getInfo(), cachedMeasurements->getCalibration(task)};
        return [this, cachedMeasurements, source = cachedMeasurements->getSource(task), video, startFrame] {
            m_readRunner.cancelTasks();
            endPreview();
            m_cachedMeasurements = cachedMeasurements;
            m_video = std::make_unique<Video>(video);
            m_inspector = std::make_shared<FrameInspector>(source, video.calibration.backgroundModel);
            m_frameResult.reset();
            m_settings = {video.calibration.profile};
            m_position = std::min(startFrame, video.info.frameCount - 1);
            resetLasers();
            emit opened();
            seekToFrame(m_position);
        };
    });
}

void VideoPlayer::closeFile()
{
    setPlaying(false);
    m_openRunner.cancelTasks();
    m_readRunner.cancelTasks();
    endPreview();
    m_video.reset();
    m_cachedMeasurements.reset();
    m_inspector.reset();
    resetLasers();
    emit closed();
    m_frameResult.reset();
}

void VideoPlayer::setSettings(InspectionSettings settings)
{
    m_settings = std::move(settings);
    if (m_surveyedProfile)
        surveyLasers();
    requestFrame();
}

void VideoPlayer::selectLaser(int laser)
{
    m_requestedLaser = laser;
    if (laser > 1)
        surveyLasers();
    setLaserLayout(m_laserSelection.layout);
}

void VideoPlayer::surveyLasers()
{
    if (!m_video || std::exchange(m_surveyedProfile, m_settings.profile) == m_settings.profile)
        return;
    m_surveyRunner.startTask([this, path = m_video->info.path, profile = m_settings.profile](const TaskContext& task) {
        CachedMeasurements video(path, task.createSilentCopy());
        return [this, layout = std::make_shared<const LaserLayout>(video.getLaserLayout(profile, task))] {
            setLaserLayout(layout);
        };
    });
}

void VideoPlayer::setLaserLayout(std::shared_ptr<const LaserLayout> layout)
{
    LaserSelection selection{std::move(layout)};
    selection.laser = std::min(m_requestedLaser, selection.getLaserCount());
    if (std::exchange(m_laserSelection, selection) == selection)
        return;
    requestFrame();
    emit laserSelectionChanged();
}

void VideoPlayer::resetLasers()
{
    m_surveyRunner.cancelTasks();
    m_surveyedProfile.reset();
    m_laserSelection = {};
    m_requestedLaser = 1;
}

void VideoPlayer::seekToFrame(FrameIndex frame)
{
    // shorter seeks keep the current image until the next one is decoded
    constexpr FrameIndex minPreviewSeekDistance = 11;
    constexpr int previewDelayMs = 30;
    setPosition(frame);
    restartClock();
    const bool isLongSeek =
        m_frameResult && std::abs(m_position - m_frameResult->frame.index) >= minPreviewSeekDistance;
    if (m_isPreviewVisible)
        requestPreview();
    else if (isLongSeek && !m_previewDelayTimer.isActive())
        m_previewDelayTimer.start(previewDelayMs);
}

void VideoPlayer::stepFrames(FrameIndex frameOffset)
{
    setPlaying(false);
    seekToFrame(m_position + frameOffset);
}

void VideoPlayer::setPlaying(bool shouldPlay)
{
    shouldPlay = shouldPlay && m_video && m_video->info.frameCount > 1;
    if (shouldPlay == isPlaying())
        return;
    restartClock();
    shouldPlay ? m_playbackTimer.start() : m_playbackTimer.stop();
    emit playbackChanged();
}

void VideoPlayer::setPlaybackRate(double framesPerS)
{
    m_playbackRate = framesPerS;
    restartClock();
    emit playbackChanged();
}

void VideoPlayer::restartClock()
{
    m_clock.start();
    m_clockStartFrame = m_position;
}

void VideoPlayer::advancePlayback()
{
    constexpr double maxSkipS = 0.25;
    FrameIndex targetFrame =
        m_clockStartFrame + static_cast<FrameIndex>(static_cast<double>(m_clock.nsecsElapsed()) / 1e9 * m_playbackRate);
    if (targetFrame == m_position || m_readRunner.isBusy())
        return;
    // If decoding is too slow, playback slows down; following the clock would increase the lag without limit.
    const FrameIndex maxSkipFrameCount = std::llround(std::ceil(std::abs(m_playbackRate) * maxSkipS));
    const bool isLagging = std::abs(targetFrame - m_position) > maxSkipFrameCount;
    targetFrame = std::clamp(targetFrame, m_position - maxSkipFrameCount, m_position + maxSkipFrameCount);
    if (!m_video->info.getFrameRange().contains(targetFrame))
        seekToFrame(targetFrame < 0 ? m_video->info.frameCount - 1 : 0);
    else if (isLagging)
        seekToFrame(targetFrame);
    else
        setPosition(targetFrame);
}

void VideoPlayer::setPosition(FrameIndex frame)
{
    if (!m_video)
        return;
    m_position = std::clamp<FrameIndex>(frame, 0, m_video->info.frameCount - 1);
    requestFrame();
    emit positionChanged(m_position);
}

void VideoPlayer::requestFrame()
{
    if (!m_video)
        return;
    m_readRunner.replacePendingTask([this, inspector = m_inspector, frame = m_position, settings = m_settings,
                                     laserSelection = m_laserSelection](const TaskContext& task) {
        return [this, frameResult = inspector->inspectFrame(frame, settings, task, laserSelection)] {
            if (frameResult.frameMeasurement.zones.size() > 1)
                surveyLasers();
            if (frameResult.frame.index == m_position)
                endPreview();
            else if (m_isPreviewVisible)
                return; // older than the displayed preview
            m_frameResult = std::make_unique<FrameResult>(frameResult);
            emit frameResultReady();
        };
    });
}

void VideoPlayer::requestPreview()
{
    if (isPlaying())
        return;
    m_previewRunner.replacePendingTask([this, cachedMeasurements = m_cachedMeasurements, frame = m_position,
                                        profile = m_settings.profile](const TaskContext&) {
        return [this, cachedMeasurement = cachedMeasurements->findCachedMeasurement(profile, frame)] {
            m_isPreviewVisible = cachedMeasurement.has_value();
            if (cachedMeasurement)
                emit previewReady(*cachedMeasurement);
        };
    });
}

void VideoPlayer::endPreview()
{
    m_previewDelayTimer.stop();
    m_previewRunner.cancelTasks();
    m_isPreviewVisible = false;
}

} // namespace spatter
