#include "engine/inspection/FrameCache.h"

#include <algorithm>

namespace spatter {
namespace {

constexpr int cacheMegabytes = 56;
constexpr int prefetchMegabytes = 100;

std::map<FrameIndex, Frame> readBlock(VideoSource& source, FrameRange block, const TaskContext& task)
{
    constexpr FrameIndex stride = 64; // Frames between cancellation checks while decoding from the keyframe.
    for (FrameIndex skippedIndex = source.getSeekPoint(block.first) + stride; skippedIndex < block.first;
         skippedIndex += stride) {
        task.throwIfCancelled();
        static_cast<void>(source.fetchFrame(skippedIndex));
    }
    std::map<FrameIndex, Frame> frames;
    for (FrameIndex index = block.first; index <= block.last; ++index) {
        task.throwIfCancelled();
        frames[index] = source.fetchFrame(index)();
    }
    return frames;
}

} // namespace

FrameCache::FrameCache(std::shared_ptr<VideoSource> source) : m_source(std::move(source)) {}

FrameCache::~FrameCache()
{
    cancelPrefetch();
}

FrameIndex FrameCache::computeFrameCapacity(int megabytes) const
{
    const FrameIndex frameBytes = FrameIndex{getInfo().size.area()} * (getInfo().bitDepth > 8 ? 2 : 1);
    return std::clamp<FrameIndex>((FrameIndex{megabytes} << 20U) / frameBytes, 2, 256);
}

Frame FrameCache::readFrame(FrameIndex index)
{
    if (!m_frames.contains(index)) {
        evictFarthest(m_frames, index, computeFrameCapacity(cacheMegabytes));
        if (m_prefetchRange.contains(index)) {
            m_prefetchRange = {};
            m_frames.merge(m_prefetchedFrames.get());
        } else {
            decodeUpTo(index);
        }
    }
    if (index < m_reversalIndex) {
        m_reversalIndex = index;
        prefetchBlockBefore(index);
    }
    return m_frames.at(index);
}

void FrameCache::decodeUpTo(FrameIndex index)
{
    cancelPrefetch();
    // Also cache the frames just before `index`, for the first backward steps.
    FrameIndex first = std::max(m_source->getSeekPoint(index), index - computeFrameCapacity(cacheMegabytes) / 2);
    while (m_frames.contains(first))
        ++first;
    for (FrameIndex frameIndex = first; frameIndex <= index; ++frameIndex)
        m_frames[frameIndex] = m_source->fetchFrame(frameIndex)();
    m_reversalIndex = index;
}

void FrameCache::prefetchBlockBefore(FrameIndex index)
{
    while (m_frames.contains(index))
        --index;
    const FrameRange block{std::max<FrameIndex>(index - computeFrameCapacity(prefetchMegabytes) + 1, 0), index};
    const auto isKeyframe = [this](FrameIndex frame) { return m_source->getSeekPoint(frame) == frame; };
    if (block == m_prefetchRange || block.getFrameCount() == 0 || (isKeyframe(block.first) && isKeyframe(block.last)))
        return;

    cancelPrefetch();
    m_prefetchRange = block;
    m_prefetchedFrames =
        std::async(std::launch::async, [this, block, task = TaskContext{.stopToken = m_stopSource.get_token()}] {
            if (!m_prefetchSource)
                m_prefetchSource = openVideo(getInfo().path, task, m_source->serializeIndex());
            m_source->validateFilesUnchanged(); // or the two sources could show different files
            return readBlock(*m_prefetchSource, block, task);
        });
}

void FrameCache::cancelPrefetch()
{
    std::exchange(m_stopSource, {}).request_stop();
    m_prefetchRange = {};
    m_prefetchedFrames = {}; // Blocks until the prefetch thread ends.
}

} // namespace spatter
