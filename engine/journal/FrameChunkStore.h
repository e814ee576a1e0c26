#pragma once

#include "engine/journal/FrameChunk.h"
#include "engine/journal/FrameChunkPaths.h"

#include <deque>
#include <functional>
#include <memory>

namespace spatter {

struct StorageSettings {
    qint64 budgetBytes = 20'000'000'000; ///< Limits the continuous recording, whose oldest chunks are deleted.
    bool isVideoStored = false;
};

/// Returns the JPEG data of a frame. It may decode that frame first, and then may throw `Error`.
using DeferredImage = std::function<QByteArray()>;

/// Holds about 0.5 s of frames.
struct FrameBatch {
    FrameChunk chunk;                  ///< Without images.
    std::vector<DeferredImage> images; ///< The images of `chunk`, which are evaluated only if they are stored.
    bool isNormal = true;              ///< All its frames have the state `Ok` or `LaserOff`.
};

/// Stores a build's frames: the continuous recording within its disk budget, and a permanent clip around each alarm.
class FrameChunkStore {
public:
    /// The free disk space that is reserved for the build database.
    static constexpr qint64 minFreeBytes = 200'000'000;
    static constexpr double beforeAlarmS = 3;
    static constexpr double afterAlarmS = 2;
    /// Bounds the memory while the disk fails.
    static constexpr std::size_t maxUnwrittenClipCount = 8;

    FrameChunkStore(const QString& directory, StorageSettings settings);

    /// Batches must be added in order.
    void addBatch(const std::shared_ptr<const FrameBatch>& batch);
    void addAlarm(int alarmNumber, double timeS);
    /// Writes the complete chunks, and an incomplete one too if `isFinal` is true. A clip is written twice: at once, so
    /// that a crash leaves the frames up to its alarm, and when it is complete. Returns whether there was anything to
    /// write. If it throws, the next call retries the clips.
    [[nodiscard]] bool writePending(bool isFinal);
    /// Discards the newest of the complete clips that wait for the disk beyond `maxUnwrittenClipCount`, or all pending
    /// clips if `isFinal` is true. Returns their alarm numbers.
    [[nodiscard]] std::vector<int> discardUnwrittenClips(bool isFinal);

private:
    using FrameBatches = std::deque<std::shared_ptr<const FrameBatch>>;

    struct Clip {
        int alarmNumber = 0;
        double timeS = 0;
        FrameBatches batches;
        FrameBatches normalBatches;
        bool isStartWritten = false;
    };

    [[nodiscard]] bool isClipComplete(const Clip& clip) const;
    void writeClip(Clip& clip) const;
    void updateNormalBatches();
    void writeChunk();
    [[nodiscard]] qint64 saveBatches(const FrameBatches& batches, const QString& basePath, bool includeImages) const;

    QString m_directory;
    FrameChunkPaths m_paths;
    StorageSettings m_settings;
    std::deque<std::pair<QString, qint64>> m_chunks; ///< The path and byte count of each stored chunk.
    qint64 m_usedBytes = 0;
    FrameBatches m_unwrittenBatches;
    FrameBatches m_recentBatches;
    FrameBatches m_normalBatches;
    std::deque<Clip> m_pendingClips;
};

} // namespace spatter
