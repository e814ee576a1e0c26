#include "app/live/FrameChunkPlayer.h"

#include "app/live/LiveView.h"
#include "engine/journal/BuildDatabase.h"
#include "widgets/Icon.h"
#include "widgets/WidgetFactory.h"

#include <QAction>
#include <QSlider>
#include <QToolButton>

namespace spatter {

FrameChunkPlayer::FrameChunkPlayer(const QString& accessibleName)
    : m_titleLabel(new ui::ElidedLabel("heading")), m_view(new VideoView),
      m_playAction(ui::createAction(this, tr("Play or pause"), {}, "play")),
      m_positionSlider(ui::setAccessibleLabel(new QSlider(Qt::Horizontal), tr("Position"))),
      m_timeLabel(ui::createLabel({}, "muted"))
{
    setAccessibleName(accessibleName);
    m_playAction->setCheckable(true);
    setLayout(ui::createColumn(
        {m_titleLabel, ui::StretchItem{m_view},
         ui::createRow({ui::createToolButton(m_playAction), ui::StretchItem{m_positionSlider}, m_timeLabel})},
        4));
    m_retryTimer.setSingleShot(true);
    connect(m_playAction, &QAction::toggled, this, [this](bool isPlaying) {
        m_playAction->setIcon(createThemedIcon(isPlaying ? "pause" : "play"));
        isPlaying ? m_playbackTimer.start() : m_playbackTimer.stop();
    });
    connect(&m_playbackTimer, &QTimer::timeout, this, &FrameChunkPlayer::advancePlayback);
    connect(&m_retryTimer, &QTimer::timeout, this, [this] { m_loader.startTask(m_loadTask); });
    connect(m_positionSlider, &QSlider::valueChanged, this, &FrameChunkPlayer::showFrame);
    connect(m_positionSlider, &QSlider::actionTriggered, this, [this] { m_playAction->setChecked(false); });
    connect(&m_loader, &TaskRunner::failed, m_view, &VideoView::resetView);
    closeClip();
}

void FrameChunkPlayer::setTitle(const QString& title)
{
    m_titleLabel->setText(title);
}

void FrameChunkPlayer::closeClip()
{
    m_loader.cancelTasks();
    m_retryTimer.stop();
    m_playAction->setChecked(false);
    m_view->resetView();
    m_clip = {};
    m_timeLabel->clear();
    m_playAction->setEnabled(false);
    m_positionSlider->setEnabled(false);
}

void FrameChunkPlayer::openClip(const QString& buildDirectory, const std::function<QString()>& findBasePath,
                                double startS, const QString& missingMessage)
{
    closeClip();
    m_loadTask = [=, this](const TaskContext&) -> TaskRunner::Completion {
        if (const QString basePath = findBasePath(); !basePath.isEmpty())
            return [this, startS, clip = loadClip(buildDirectory, basePath)]() mutable {
                setClip(std::move(clip), startS);
            };
        return [this, missingMessage] {
            m_view->resetView(missingMessage);
            m_retryTimer.start(std::chrono::seconds(1));
        };
    };
    m_loader.startTask(m_loadTask);
}

FrameChunkPlayer::LoadedClip FrameChunkPlayer::loadClip(const QString& buildDirectory, const QString& basePath)
{
    const BuildDatabase database(buildDirectory);
    LoadedClip clip{FrameChunk::loadChunk(basePath), nullptr, database.readCalibration().value_or(Calibration()),
                    database.readMetadata().isSimulated};
    if (QFile::exists(basePath + FrameChunk::videoSuffix)) {
        clip.video = openVideo(basePath + FrameChunk::videoSuffix, {.threadCount = 1});
        std::erase_if(clip.chunk.measurements, [fps = clip.chunk.fps](const Measurement& measurement) {
            return !FrameChunk::hasStoredImage(measurement, fps);
        });
    }
    return clip;
}

void FrameChunkPlayer::setClip(LoadedClip clip, double startS)
{
    m_clip = std::move(clip);
    const std::vector<Measurement>& measurements = m_clip.chunk.measurements;
    m_view->resetView();
    m_view->setSimulated(m_clip.isSimulated);
    m_view->setOverlays(getFrameOverlays(m_clip.calibration.profile.method));
    m_playAction->setEnabled(true);
    m_positionSlider->setEnabled(true);
    const auto first = std::ranges::find_if(measurements, [startS](const Measurement& measurement) {
        return measurement.timeS >= startS && measurement.isLaserOn();
    });
    const QSignalBlocker blocker(m_positionSlider);
    m_positionSlider->setRange(0, static_cast<int>(measurements.size()) - 1);
    m_loopStartIndex = first == measurements.end() ? 0 : static_cast<int>(first - measurements.begin());
    m_positionSlider->setValue(m_loopStartIndex);
    showFrame(m_positionSlider->value());
    // Play at half speed.
    m_playbackTimer.setInterval(
        std::chrono::milliseconds(qRound(2000 * FrameChunk::computeImageStride(m_clip.chunk.fps) / m_clip.chunk.fps)));
    m_playAction->setChecked(true);
}

void FrameChunkPlayer::advancePlayback()
{
    // Skip the laser-off frames between exposures.
    const std::vector<Measurement>& measurements = m_clip.chunk.measurements;
    const int stride = m_clip.video ? 1 : FrameChunk::computeImageStride(m_clip.chunk.fps);
    const auto searchStart =
        measurements.begin() + std::min<std::ptrdiff_t>(m_positionSlider->value() + stride, std::ssize(measurements));
    auto next = std::find_if(searchStart, measurements.end(), std::mem_fn(&Measurement::isLaserOn));
    if (next == measurements.end())
        next = std::find_if(measurements.begin() + m_loopStartIndex, measurements.end(),
                            std::mem_fn(&Measurement::isLaserOn));
    if (isVisible())
        m_positionSlider->setValue(
            static_cast<int>((next == measurements.end() ? searchStart : next) - measurements.begin()) %
            static_cast<int>(measurements.size()));
}

void FrameChunkPlayer::showFrame(int frameIndex)
{
    if (frameIndex >= std::ssize(m_clip.chunk.measurements))
        return;
    const Measurement& measurement = m_clip.chunk.measurements[frameIndex];
    try {
        m_displayedFrame =
            m_clip.video ? m_clip.video->readFrame(frameIndex) : Frame{m_clip.calibration.backgroundModel.background};
        m_view->showFrame(m_displayedFrame.pixels, 8, measurement, m_clip.calibration.profile, {});
    } catch (const Error& error) {
        m_view->resetView(error.what());
    }
    const QString timeText =
        formatClockTime(*measurement.timeS) + QString::number(std::fmod(*measurement.timeS, 1), 'f', 3).mid(1);
    m_timeLabel->setText(m_clip.video ? timeText : tr("%1, measurements only").arg(timeText));
}

} // namespace spatter
