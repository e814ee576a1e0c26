#pragma once

#include "engine/calibrate/Calibration.h"
#include "engine/inspection/FrameInspector.h"
#include "engine/tracking/Landing.h"
#include "widgets/TaskRunner.h"

#include <QElapsedTimer>
#include <QTimer>

namespace spatter {

class CachedMeasurements;

/// Plays a video with its measurements. If frames are requested faster than they are decoded, it skips to the latest
/// request.
class VideoPlayer : public QObject {
    Q_OBJECT

public:
    struct Video {
        VideoInfo info;
        Calibration calibration;
    };

    VideoPlayer();

    /// Opens and calibrates `path` in the background. On failure, the current video stays open.
    void openFile(const QString& path, FrameIndex startFrame = 0);
    void closeFile();
    /// Stores the zero-based `channelIndex` with the open video, and reopens that at the current position.
    void selectChannel(int channelIndex);
    /// Returns null if no video is open.
    [[nodiscard]] const Video* getVideo() const { return m_video.get(); }
    /// Returns the result of the most recently loaded frame, or null if there is none.
    [[nodiscard]] const FrameResult* getFrameResult() const { return m_frameResult.get(); }
    [[nodiscard]] TaskRunner& getOpenRunner() { return m_openRunner; }
    [[nodiscard]] bool isBusy() const
    {
        return m_openRunner.isBusy() || m_readRunner.isBusy() || m_surveyRunner.isBusy();
    }

    /// Until this is called, each video is measured with the profile from its own calibration.
    void setSettings(InspectionSettings settings);
    [[nodiscard]] const InspectionSettings& getSettings() const { return m_settings; }

    [[nodiscard]] const LaserSelection& getLaserSelection() const { return m_laserSelection; }
    /// Selects `laser`, from 1, once the video is known to have it.
    void selectLaser(int laser);
    /// Finds the video's lasers in the background, once for each profile. Displaying several zones starts that too.
    void surveyLasers();
    /// Passes the result of measuring the whole video on to the views.
    void publishLandings(const std::vector<Landing>& landings) { emit landingsFound(landings); }

    [[nodiscard]] FrameIndex getPosition() const { return m_position; }
    void seekToFrame(FrameIndex frame);
    /// Pauses playback and seeks by `frameOffset`.
    void stepFrames(FrameIndex frameOffset);

    [[nodiscard]] bool isPlaying() const { return m_playbackTimer.isActive(); }
    void setPlaying(bool shouldPlay);
    /// Sets the displayed frames per second. A negative `framesPerS` plays backward.
    void setPlaybackRate(double framesPerS);
    [[nodiscard]] double getPlaybackRate() const { return m_playbackRate; }

signals:
    void opened();
    void closed();
    void frameResultReady();
    /// Emitted after a long seek with the cached `measurement` of the target frame, while its image is still being
    /// decoded.
    void previewReady(const spatter::Measurement& measurement);
    void positionChanged(spatter::FrameIndex frame);
    void playbackChanged();
    void laserSelectionChanged();
    void landingsFound(const std::vector<spatter::Landing>& landings);
    void errorOccurred(const QString& message);

private:
    void openChannel(const QString& path, FrameIndex startFrame, std::optional<int> newChannelIndex);
    void setLaserLayout(std::shared_ptr<const LaserLayout> layout);
    void resetLasers();
    void advancePlayback();
    void setPosition(FrameIndex frame);
    void requestFrame();
    void requestPreview();
    void endPreview();
    void restartClock();

    std::unique_ptr<const Video> m_video;
    std::shared_ptr<FrameInspector> m_inspector; ///< used only on the thread of `m_readRunner`
    std::shared_ptr<const CachedMeasurements> m_cachedMeasurements;
    std::unique_ptr<const FrameResult> m_frameResult;
    InspectionSettings m_settings;
    FrameIndex m_position = 0;

    LaserSelection m_laserSelection;
    int m_requestedLaser = 1;
    std::optional<MeasurementProfile> m_surveyedProfile;

    QTimer m_previewDelayTimer; ///< the delay between a long seek and its preview
    bool m_isPreviewVisible = false;

    double m_playbackRate = 25;
    QTimer m_playbackTimer;
    QElapsedTimer m_clock;
    FrameIndex m_clockStartFrame = 0;

    TaskRunner m_openRunner{TaskRunner::Priority::Interactive};
    TaskRunner m_previewRunner{TaskRunner::Priority::Interactive};
    TaskRunner m_surveyRunner;
    TaskRunner m_readRunner{TaskRunner::Priority::Interactive};
};

} // namespace spatter
