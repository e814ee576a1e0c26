#pragma once

#include "engine/core/Frame.h"
#include "engine/core/TaskContext.h"
#include "engine/video/FileChangeGuard.h"
#include "engine/video/LevelMapping.h"

#include <QStringList>

#include <functional>
#include <memory>
#include <optional>

namespace spatter {

struct VideoInfo {
    QString path;
    cv::Size size;
    FrameIndex frameCount = 0; ///< At least 1.
    std::optional<double> fps;
    int bitDepth = 8; ///< The stored depth. Calibration determines how many bits are in use.
    bool isSimulated = false;
    bool isTruncated = false; ///< The file is shorter than its header declares.
    QStringList warnings;     ///< Assumptions and corrections made on opening, without the file name.
    QStringList channelNames; ///< The selectable streams or channels; empty if there is only one.
    int channelIndex = 0;     ///< The zero-based index of the selected channel.
    bool isMosaic = false;    ///< The file declares its frames to be a raw Bayer mosaic.
    /// Frame indices differ from the file's order, or from the natural order of the images.
    bool isRenumbered = false;

    [[nodiscard]] FrameRange getFrameRange() const { return {0, frameCount - 1}; }
};

void reportWarnings(const VideoInfo& video, const TaskContext& task);

/// The deferred part of decoding a fetched frame. It may run on any thread, concurrently with others, during the
/// lifetime of its source.
using PendingFrame = std::function<Frame()>;

/// Provides frame-accurate random access by index. Sequential reading is fastest. Only one thread at a time may call
/// `fetchFrame()`.
class VideoSource {
public:
    VideoSource() = default;
    virtual ~VideoSource() = default;
    Q_DISABLE_COPY_MOVE(VideoSource)

    [[nodiscard]] const VideoInfo& getInfo() const { return m_info; }

    /// Performs only the order-dependent part of reading frame `index`, and defers the rest. Throws if `index` is out
    /// of range.
    [[nodiscard]] PendingFrame fetchFrame(FrameIndex index);
    /// Returns frame `index`. Unlike `fetchFrame()`, it throws for a missing or damaged frame.
    [[nodiscard]] Frame readFrame(FrameIndex index);

    /// Returns the last frame at or before `index` that can be decoded without decoding earlier frames.
    [[nodiscard]] virtual FrameIndex getSeekPoint(FrameIndex index) const { return index; }

    /// Returns the frame index that opening built by scanning the file, for the `savedIndex` parameter of
    /// `openVideo()`. It is empty for formats that need no scan.
    [[nodiscard]] virtual QByteArray serializeIndex() const { return {}; }

    /// Overrides the frame rate with `fps`, and rescales all timestamps accordingly.
    void setCaptureRate(double fps);
    /// Converts the frames of a source whose bit depth is `unscaledBitDepth` to gray levels.
    void setLevelMapping(const LevelMapping& mapping);
    void setChannels(const QStringList& names, int selectedIndex);
    /// Makes each later frame throw if `guard` finds that the files have changed.
    void setChangeGuard(std::unique_ptr<const FileChangeGuard> guard) { m_changeGuard = std::move(guard); }
    /// Throws if any of the files has changed since the video was opened.
    void validateFilesUnchanged() const;
    void addWarning(const QString& warning) { m_info.warnings << warning; }

protected:
    /// Returns the number of frame periods from frame 0 to frame `index`, for frames that have no time of their own.
    [[nodiscard]] virtual qint64 getTick(FrameIndex index) const { return index; }
    /// Implements `fetchFrame()`, which has validated that `index` is in range.
    [[nodiscard]] virtual PendingFrame createPendingFrame(FrameIndex index) = 0;
    /// Throws if `info` has no frames, or if its frame size exceeds the limits.
    void setInfo(VideoInfo info);

private:
    VideoInfo m_info;
    std::optional<double> m_nativeFps; ///< The rate that the source's timestamps refer to.
    std::optional<LevelMapping> m_levelMapping;
    std::unique_ptr<const FileChangeGuard> m_changeGuard;
};

/// Opens a recording, an image, an array, a directory of those or a simulation, with the settings of its sidecars. The
/// decoder uses the task's thread count. A `savedIndex` of the same video and channel avoids scanning the file.
[[nodiscard]] std::unique_ptr<VideoSource> openVideo(const QString& path, const TaskContext& task = {},
                                                     const QByteArray& savedIndex = {});

/// Stores the zero-based `channelIndex` for every later openVideo of `path`; std::nullopt restores the default. Throws,
/// and stores nothing, if the video has no such channel or it cannot be read.
void selectChannel(const QString& path, std::optional<int> channelIndex, const TaskContext& task = {});

/// Returns file name patterns such as "*.mp4".
[[nodiscard]] QStringList getRecordingPatterns();
[[nodiscard]] QStringList getImagePatterns();
[[nodiscard]] QStringList getArrayPatterns();

/// Returns the files of the video at `path`, for all of its channels and in natural order: the file itself, a header
/// and its data file, or the images or parts in a directory.
[[nodiscard]] QStringList listVideoFiles(const QString& path);

/// Returns a cache key for all that affects the frames of the video at `path`, apart from the contents of its `files`:
/// the sidecar values and, for a directory, the file names.
[[nodiscard]] QByteArray computeDecodingKey(const QString& path, const QStringList& files);

/// Returns the separate recordings in `directory`, or `directory` itself if it holds one video or none.
[[nodiscard]] QStringList findVideosInDirectory(const QString& directory);

} // namespace spatter
