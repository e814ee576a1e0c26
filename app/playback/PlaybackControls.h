#pragma once

#include <QWidget>

class QComboBox;
class QLabel;

namespace spatter {

class VideoPlayer;

/// The play, pause, step and speed controls of a `VideoPlayer`, with their shortcuts.
class PlaybackControls : public QWidget {
    Q_OBJECT

public:
    explicit PlaybackControls(VideoPlayer& player);

private:
    void populateSpeeds();
    /// Plays in `direction` (1 or -1), at the next higher speed if already playing in that direction. Bound to J and L.
    void playOrAccelerate(int direction);
    void startPlayback(int direction);
    void showPosition();

    VideoPlayer& m_player;
    QComboBox* m_speedComboBox;
    QLabel* m_positionLabel;
};

} // namespace spatter
