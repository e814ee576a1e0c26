#pragma once

#include "engine/journal/FrameChunkStore.h"
#include "engine/pipeline/CachedMeasurements.h"

#include <mutex>

namespace spatter {

/// Supplies the images of frames whose measurements come from the cache. A frame is decoded only if its image is
/// stored. It has its own decoder, which the threads that write a build share.
class DeferredImageDecoder : public std::enable_shared_from_this<DeferredImageDecoder> {
public:
    DeferredImageDecoder(CachedMeasurements video, int effectiveBitDepth, int threadCount);

    /// The result shares ownership of this object, and decodes frame `index` on its first call.
    [[nodiscard]] DeferredImage deferImage(FrameIndex index);

private:
    [[nodiscard]] Frame decodeFrame(FrameIndex index);

    std::mutex m_mutex;
    CachedMeasurements m_video;
    int m_effectiveBitDepth;
    int m_threadCount;
};

} // namespace spatter
