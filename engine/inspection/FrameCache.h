#pragma once

#include "engine/video/VideoSource.h"

#include <future>
#include <map>

namespace spatter {

/// Caches the frames of a source around the last one read. Seeking backward in compressed video requires decoding from
/// a keyframe, so while the user steps backward, a second decoder prefetches the preceding block.
class FrameCache {
public:
    explicit FrameCache(std::shared_ptr<VideoSource> source);
    ~FrameCache();
    Q_DISABLE_COPY_MOVE(FrameCache)

    [[nodiscard]] const VideoInfo& getInfo() const { return m_source->getInfo(); }
    [[nodiscard]] Frame readFrame(FrameIndex index);

private:
    [[nodiscard]] FrameIndex computeFrameCapacity(int megabytes) const;
    void decodeUpTo(FrameIndex index);
    void prefetchBlockBefore(FrameIndex index);
    void cancelPrefetch();

    std::shared_ptr<VideoSource> m_source;
    std::map<FrameIndex, Frame> m_frames;
    FrameIndex m_reversalIndex = 0; ///< Reading an earlier frame counts as stepping backward.

    std::unique_ptr<VideoSource> m_prefetchSource; ///< Used only on the prefetch thread.
    std::stop_source m_stopSource;
    FrameRange m_prefetchRange;
    std::future<std::map<FrameIndex, Frame>> m_prefetchedFrames;
};

/// Erases the `entries` farthest from `index` until at most `capacity` remain.
template <typename Value>
void evictFarthest(std::map<FrameIndex, Value>& entries, FrameIndex index, std::size_t capacity)
{
    while (entries.size() > capacity)
        entries.erase(index - entries.begin()->first >= entries.rbegin()->first - index ? entries.begin()
                                                                                        : std::prev(entries.end()));
}

} // namespace spatter
