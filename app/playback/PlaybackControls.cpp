#include "app/playback/PlaybackControls.h"

#include "app/playback/VideoPlayer.h"
#include "widgets/Icon.h"
#include "widgets/WidgetFactory.h"

#include <QAction>
#include <QComboBox>
#include <QToolButton>

namespace spatter {

PlaybackControls::PlaybackControls(VideoPlayer& player)
    : m_player(player), m_speedComboBox(ui::setAccessibleLabel(new QComboBox, tr("Playback speed"))),
      m_positionLabel(ui::createLabel({}, "muted"))
{
    const auto addPlaybackAction = [this](const QString& text, const QKeySequence& key, auto handler,
                                          const QString& icon = {}) {
        QAction* action = ui::createAction(this, text, key, icon);
        connect(action, &QAction::triggered, this, handler);
        return action;
    };
    constexpr FrameIndex longStepFrameCount = 10;
    QAction* playPauseAction = addPlaybackAction(
        tr("Play or pause"), Qt::Key_Space,
        [this] { m_player.isPlaying() ? m_player.setPlaying(false) : startPlayback(1); }, "play");
    QAction* backAction =
        addPlaybackAction(tr("One frame back"), Qt::Key_Left, [&player] { player.stepFrames(-1); }, "step-back");
    QAction* forwardAction =
        addPlaybackAction(tr("One frame forward"), Qt::Key_Right, [&player] { player.stepFrames(1); }, "step-forward");
    addPlaybackAction(tr("Ten frames back"), Qt::SHIFT | Qt::Key_Left,
                      [&player] { player.stepFrames(-longStepFrameCount); });
    addPlaybackAction(tr("Ten frames forward"), Qt::SHIFT | Qt::Key_Right,
                      [&player] { player.stepFrames(longStepFrameCount); });
    addPlaybackAction(tr("To the start"), Qt::Key_Home, [&player] { player.seekToFrame(0); });
    addPlaybackAction(tr("To the end"), Qt::Key_End, [&player] { player.stepFrames(std::numeric_limits<int>::max()); });
    addPlaybackAction(tr("Play backwards, then faster"), Qt::Key_J, [this] { playOrAccelerate(-1); });
    addPlaybackAction(tr("Pause"), Qt::Key_K, [&player] { player.setPlaying(false); });
    addPlaybackAction(tr("Play, then faster"), Qt::Key_L, [this] { playOrAccelerate(1); });

    m_speedComboBox->setFocusPolicy(Qt::TabFocus);
    m_speedComboBox->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(m_speedComboBox, &QComboBox::currentIndexChanged, this, [this] {
        if (m_speedComboBox->currentIndex() >= 0)
            m_player.setPlaybackRate(
                std::copysign(m_speedComboBox->currentData().toDouble(), m_player.getPlaybackRate()));
    });
    connect(&player, &VideoPlayer::playbackChanged, this, [this, playPauseAction] {
        playPauseAction->setIcon(createThemedIcon(m_player.isPlaying() ? "pause" : "play"));
    });
    connect(&player, &VideoPlayer::opened, this, &PlaybackControls::populateSpeeds);
    connect(&player, &VideoPlayer::frameResultReady, this, &PlaybackControls::showPosition);
    connect(&player, &VideoPlayer::closed, m_positionLabel, &QLabel::clear);
    setLayout(
        ui::createRow({ui::createToolButton(backAction), ui::createToolButton(playPauseAction),
                       ui::createToolButton(forwardAction), 4, m_speedComboBox, ui::defaultSpacing, m_positionLabel},
                      2));
}

void PlaybackControls::populateSpeeds()
{
    // High-speed video starts in slow motion, at about the display refresh rate.
    constexpr double maxDisplayFps = 60;
    const VideoInfo& info = m_player.getVideo()->info;
    m_speedComboBox->clear();
    for (const double factor :
         {1e-4, 2e-4, 5e-4, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0}) {
        const double rate = factor * info.fps.value_or(4);
        if (rate < 1 && factor < 1)
            continue;
        m_speedComboBox->addItem(
            info.fps ? tr("%1×").arg(locale().toString(factor)) : tr("%1/s").arg(locale().toString(rate)), rate);
        if (factor <= 1 && rate <= maxDisplayFps)
            m_speedComboBox->setCurrentIndex(m_speedComboBox->count() - 1);
    }
    const QString widestFrameNumber = QString(QString::number(info.frameCount).size(), '0');
    m_positionLabel->setFixedWidth(
        fontMetrics().horizontalAdvance(tr("Frame %1").arg(widestFrameNumber) + " · 000.000 s") + 12);
}

void PlaybackControls::playOrAccelerate(int direction)
{
    if (m_player.isPlaying() && m_player.getPlaybackRate() * direction > 0)
        m_speedComboBox->setCurrentIndex(std::min(m_speedComboBox->currentIndex() + 1, m_speedComboBox->count() - 1));
    startPlayback(direction);
}

void PlaybackControls::startPlayback(int direction)
{
    m_player.setPlaybackRate(direction * std::abs(m_player.getPlaybackRate()));
    m_player.setPlaying(true);
}

void PlaybackControls::showPosition()
{
    const Frame& frame = m_player.getFrameResult()->frame;
    const int frameDecimals = m_player.getVideo()->info.fps.value_or(0) > 100 ? 3 : 2;
    const int decimals = frame.timeS.value_or(0) >= 1000 ? 1 : frameDecimals;
    m_positionLabel->setText(
        tr("Frame %1").arg(frame.index) +
        (frame.timeS ? " · " + tr("%1 s").arg(locale().toString(*frame.timeS, 'f', decimals)) : QString()));
}

} // namespace spatter
