#pragma once

#include "engine/video/ffmpeg/PacketInspector.h"

#include <QtGlobal>

#include <cstdarg>
#include <limits>
#include <map>
#include <mutex>

namespace spatter {

/// An FFmpeg video decoder that marks every image that is damaged or predicted from a damaged one, with any thread
/// count. It serves one thread at a time.
///
/// FFmpeg's own frame flags are not enough: HEVC and Motion JPEG set none, frame threads lose those of H.264, and
/// none reaches the dependent images. So this class takes over FFmpeg's log callback, and prints nothing.
class CheckedDecoder {
public:
    /// Throws an Error that names no file if there is no decoder for `parameters`.
    CheckedDecoder(const AVCodecParameters& parameters, int threadCount, std::int64_t maxPixelCount);
    ~CheckedDecoder() = default;
    Q_DISABLE_COPY_MOVE(CheckedDecoder)

    [[nodiscard]] static bool isDamaged(const AVFrame& image) { return (image.flags & AV_FRAME_FLAG_CORRUPT) != 0; }

    [[nodiscard]] AVCodecContext& getContext() const { return *m_codec; }

    /// Call it only after receiveImage() has returned null. A null `packet` ends the stream.
    void sendPacket(const AVPacket* packet);
    /// Returns the next image in display order, or null if the decoder needs a packet or the stream has ended.
    [[nodiscard]] ffmpeg::ImagePtr receiveImage();
    /// Discards the buffered packets and the known damage; call it after a seek.
    void flushBuffers();

private:
    struct PacketState {
        PacketRole role;
        bool hasError = false;
        bool isReferenceMissing = false;
        bool isIncomplete = false;
        bool isDamaged = false; ///< Valid once `propagateDamage()` has processed the packet.
    };

    /// The damage that the next packet inherits.
    struct InheritedDamage {
        bool isTrailingDamaged = false;
        bool isLeadingDamaged = false;
        bool hasStartedAfterKey = false;
        int maxIntactTemporalId = std::numeric_limits<int>::max();
    };

    static void handleLogMessage(void* source, int level, const char* format, std::va_list arguments);
    void setPacketFlag(std::int64_t packetId, bool PacketState::* flag, bool value);
    void recordFailure();
    void propagateDamage(PacketState& state);
    /// Records the error flags of `image`, propagates damage up to its packet, and returns whether the image is intact.
    [[nodiscard]] bool verifyImage(const AVFrame& image);

    PacketInspector m_inspector;
    std::mutex m_mutex; ///< guards `m_packets`, which the decoder's threads update
    std::map<std::int64_t, PacketState> m_packets;
    InheritedDamage m_inheritedDamage;
    std::int64_t m_lastSentId = 0;
    std::int64_t m_lastPropagatedId = 0;
    bool m_isLastPacketCorrupt = false;
    ffmpeg::CodecContextPtr m_codec; ///< last, so that its threads end before the members that they use
};

} // namespace spatter
