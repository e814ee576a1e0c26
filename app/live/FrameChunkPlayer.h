#pragma once

#include "engine/calibrate/Calibration.h"
#include "engine/journal/FrameChunk.h"
#include "engine/video/VideoSource.h"
#include "widgets/TaskRunner.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QSlider;

namespace spatter {

class VideoView;

/// Loops a stored frame chunk from a start time. If the chunk has no images, it draws the measurements on the
/// background image.
class FrameChunkPlayer : public QWidget {
    Q_OBJECT

public:
    explicit FrameChunkPlayer(const QString& accessibleName);

    /// Calls `findBasePath` on a worker thread to get the chunk's path. If the path is empty, shows `missingMessage`
    /// and retries every second.
    void openClip(const QString& buildDirectory, const std::function<QString()>& findBasePath, double startS,
                  const QString& missingMessage);
    void closeClip();
    void setTitle(const QString& title);
    [[nodiscard]] bool isBusy() const { return m_loader.isBusy(); }

private:
    struct LoadedClip {
        FrameChunk chunk;
        std::shared_ptr<VideoSource> video; ///< Null if the chunk has no images.
        Calibration calibration;
        bool isSimulated = false;
    };

    [[nodiscard]] static LoadedClip loadClip(const QString& buildDirectory, const QString& basePath);
    void setClip(LoadedClip clip, double startS);
    void advancePlayback();
    void showFrame(int frameIndex);

    QLabel* m_titleLabel;
    VideoView* m_view;
    QAction* m_playAction;
    QSlider* m_positionSlider;
    QLabel* m_timeLabel;
    LoadedClip m_clip;
    int m_loopStartIndex = 0;
    Frame m_displayedFrame; ///< Keeps the view's pixel buffer alive.
    QTimer m_playbackTimer;
    QTimer m_retryTimer;
    TaskRunner::Task m_loadTask;
    TaskRunner m_loader{TaskRunner::Priority::Interactive};
};

} // namespace spatter
