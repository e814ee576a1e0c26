#pragma once

#include <QString>

/// Simulated videos, created on first use in the temporary directory. Each function returns a path.
namespace spatter::bench {

/// Returns 250 frames of 1080p H.264 with one keyframe, as cameras and x264 write them, repeated `repeatCount` times.
[[nodiscard]] QString getConsumerRecording(int repeatCount = 1);
/// Returns the consumer recording's frames as Motion JPEG, repeated four times.
[[nodiscard]] QString getMotionJpegRecording();

/// Returns 5,000 uncompressed frames of 640 x 512 from the high-speed camera.
[[nodiscard]] QString getUncompressedRecording();

/// Returns 50 small frames of H.264 at 50 fps, repeated for `durationS` seconds.
[[nodiscard]] QString getSmallRecording(int durationS);
/// Writes a table of `clipCount` short clips in five classes, each in a separate video.
[[nodiscard]] QString createClipTable(int clipCount);

/// Redirects the disk cache to a new empty directory for the lifetime of the object.
class ScopedEmptyCache {
public:
    ScopedEmptyCache();
    ~ScopedEmptyCache();
    Q_DISABLE_COPY_MOVE(ScopedEmptyCache)

private:
    QByteArray m_previousCacheDirectory;
};

} // namespace spatter::bench
