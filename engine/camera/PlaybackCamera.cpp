#include "engine/camera/CameraBackends.h"
#include "engine/camera/FrameRateLimiter.h"

namespace spatter {
namespace {

/// Plays a recording at its capture rate. A short loop is cached in memory, so that its CPU cost equals a camera's.
class PlaybackCamera final : public Camera {
public:
    PlaybackCamera(const PlaybackSource& playback, bool isLooping)
        : m_source(playback.video), m_firstIndex(playback.firstFrame), m_isLooping(isLooping),
          m_isAccelerated(playback.speed > 1), m_lastIndex(m_firstIndex - 1)
    {
        constexpr double maxCachedBytes = 160e6;
        const VideoInfo& video = m_source->getInfo();
        setInfo({video.size, requireCaptureRate(video), video.isSimulated});
        if (isLooping && static_cast<double>(video.frameCount) * video.size.area() * (video.bitDepth > 8 ? 2 : 1) <=
                             maxCachedBytes) {
            for (FrameIndex index = 0; index < video.frameCount; ++index) {
                const Frame frame = m_source->fetchFrame(index)();
                m_cachedFrames.push_back({frame.pixels.clone(), frame.bitDepth});
            }
        }
        m_rateLimiter.emplace(playback.speed * getInfo().fps);
    }

    std::optional<CapturedFrame> grabFrame() override
    {
        const FrameIndex dueIndex = m_firstIndex + m_rateLimiter->waitForNextFrame();
        const FrameIndex frameIndex = m_isAccelerated ? m_lastIndex + 1 : dueIndex;
        const FrameIndex frameCount = m_source->getInfo().frameCount;
        if (frameIndex >= frameCount && !m_isLooping)
            return std::nullopt;
        PendingFrame frame;
        if (m_cachedFrames.empty())
            frame = [source = m_source, pendingFrame = m_source->fetchFrame(frameIndex % frameCount)] {
                return pendingFrame();
            };
        else
            frame = [cachedFrame = m_cachedFrames[frameIndex % frameCount]] { return cachedFrame; };
        return CapturedFrame{frame, static_cast<double>(frameIndex) / getInfo().fps,
                             frameIndex - std::exchange(m_lastIndex, frameIndex) - 1};
    }

private:
    std::shared_ptr<VideoSource> m_source;
    FrameIndex m_firstIndex;
    bool m_isLooping;
    bool m_isAccelerated;
    std::vector<Frame> m_cachedFrames;
    std::optional<FrameRateLimiter> m_rateLimiter;
    FrameIndex m_lastIndex;
};

} // namespace

std::unique_ptr<Camera> openPlayback(const PlaybackSource& playback, bool isLooping)
{
    return std::make_unique<PlaybackCamera>(playback, isLooping);
}

} // namespace spatter
