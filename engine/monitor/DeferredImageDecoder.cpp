#include "engine/monitor/DeferredImageDecoder.h"

namespace spatter {

DeferredImageDecoder::DeferredImageDecoder(CachedMeasurements video, int effectiveBitDepth, int threadCount)
    : m_video(std::move(video)), m_effectiveBitDepth(effectiveBitDepth), m_threadCount(threadCount)
{
}

DeferredImage DeferredImageDecoder::deferImage(FrameIndex index)
{
    return [decoder = shared_from_this(), index, jpeg = QByteArray()]() mutable {
        if (jpeg.isEmpty())
            jpeg = FrameChunk::encodeJpeg(decoder->decodeFrame(index), decoder->m_effectiveBitDepth);
        return jpeg;
    };
}

Frame DeferredImageDecoder::decodeFrame(FrameIndex index)
{
    const std::scoped_lock lock(m_mutex);
    return m_video.getSource({.threadCount = m_threadCount})->readFrame(index);
}

} // namespace spatter
