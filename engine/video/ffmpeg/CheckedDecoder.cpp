#include "engine/video/ffmpeg/CheckedDecoder.h"

#include "engine/core/Error.h"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace spatter {
namespace {

using namespace std::string_view_literals;

// The starts of libavcodec's log formats. Its log level does not identify damage: intact camera streams also log
// errors, about their metadata or after a seek.
constexpr std::array damageLogFormats{"concealing "sv, // H.264, MPEG-1, -2 and -4, VC-1
                                      "error while decoding MB"sv,
                                      "decode_slice_header error"sv,
                                      "Error splitting the input"sv,
                                      "Duplicate POC"sv, // HEVC
                                      "The cu_qp_delta"sv,
                                      "CABAC_MAX_BIN"sv,
                                      "Previous slice segment missing"sv,
                                      "mismatching checksum"sv,
                                      "error y="sv, // JPEG
                                      "overread %d"sv,
                                      "slice CRC mismatch"sv, // FFV1
                                      "bytestream end mismatching"sv,
                                      "ac tex damaged"sv,               // ProRes, DNxHD
                                      "Concealing bitstream errors"sv}; // DV
constexpr std::array missingReferenceLogFormats{"Frame num gap"sv, "Could not find ref"sv};
/// HEVC reports no error for slices that end before the image does, but logs this only if they reach its end.
constexpr std::string_view completeImageLogFormat = "Decoded frame with POC";

/// More than any codec reorders and its threads buffer.
constexpr std::size_t maxTrackedPacketCount = 256;

bool hasAnyPrefix(std::string_view text, std::span<const std::string_view> prefixes)
{
    return std::ranges::any_of(prefixes, [text](std::string_view prefix) { return text.starts_with(prefix); });
}

} // namespace

CheckedDecoder::CheckedDecoder(const AVCodecParameters& parameters, int threadCount, std::int64_t maxPixelCount)
    : m_inspector(parameters)
{
    static std::once_flag logCallbackFlag;
    std::call_once(logCallbackFlag, av_log_set_callback, handleLogMessage);

    const AVCodec* codec = avcodec_find_decoder(parameters.codec_id);
    m_codec.reset(avcodec_alloc_context3(codec));
    avcodec_parameters_to_context(m_codec.get(), &parameters);
    m_codec->opaque = this;
    m_codec->thread_count = threadCount;
    m_codec->max_pixels = maxPixelCount;
    if (parameters.codec_id == AV_CODEC_ID_HEVC)
        m_codec->err_recognition |= AV_EF_CRCCHECK;
    if (codec == nullptr || avcodec_open2(m_codec.get(), codec, nullptr) < 0)
        throw Error(Error::tr("Its video format (%1) cannot be decoded.").arg(avcodec_get_name(parameters.codec_id)));
}

void CheckedDecoder::handleLogMessage(void* source, int /*level*/, const char* format, std::va_list /*arguments*/)
{
    if (source == nullptr || *static_cast<const AVClass**>(source) != avcodec_get_class())
        return;
    // Each frame thread has a copy of the context, with the `reordered_opaque` of the packet that it decodes.
    const auto& context = *static_cast<const AVCodecContext*>(source);
    auto* decoder = static_cast<CheckedDecoder*>(context.opaque);
    if (decoder == nullptr)
        return;
    const std::string_view text = format;
    if (hasAnyPrefix(text, damageLogFormats))
        decoder->setPacketFlag(context.reordered_opaque, &PacketState::hasError, true);
    else if (hasAnyPrefix(text, missingReferenceLogFormats))
        decoder->setPacketFlag(context.reordered_opaque, &PacketState::isReferenceMissing, true);
    else if (text.starts_with(completeImageLogFormat))
        decoder->setPacketFlag(context.reordered_opaque, &PacketState::isIncomplete, false);
}

void CheckedDecoder::setPacketFlag(std::int64_t packetId, bool PacketState::* flag, bool value)
{
    const std::scoped_lock lock(m_mutex);
    if (const auto found = m_packets.find(packetId); found != m_packets.end())
        found->second.*flag = value;
}

void CheckedDecoder::sendPacket(const AVPacket* packet)
{
    if (packet != nullptr) {
        const PacketRole role = m_inspector.inspectPacket(*packet);
        // A demuxer's parser lags by one packet, so the flag for lost data may come with the packet before them.
        const bool isCorrupt = (packet->flags & AV_PKT_FLAG_CORRUPT) != 0;
        const bool isAfterCorruptPacket = std::exchange(m_isLastPacketCorrupt, isCorrupt) &&
                                          (m_codec->codec_descriptor->props & AV_CODEC_PROP_INTRA_ONLY) == 0;
        const std::scoped_lock lock(m_mutex);
        if (!role.isSecondField || m_packets.empty())
            m_packets[++m_lastSentId] = {.role = role,
                                         .isIncomplete = role.hasImage && m_codec->codec_id == AV_CODEC_ID_HEVC};
        m_packets[m_lastSentId].hasError |= role.isMalformed || isCorrupt || isAfterCorruptPacket;
        if (m_packets.size() > maxTrackedPacketCount) {
            if (auto& [id, oldest] = *m_packets.begin(); id > m_lastPropagatedId) {
                propagateDamage(oldest);
                m_lastPropagatedId = id;
            }
            m_packets.erase(m_packets.begin());
        }
        m_codec->reordered_opaque = m_lastSentId;
    }
    if (const int result = avcodec_send_packet(m_codec.get(), packet); result < 0 && result != AVERROR_EOF)
        recordFailure();
}

ffmpeg::ImagePtr CheckedDecoder::receiveImage()
{
    ffmpeg::ImagePtr image(av_frame_alloc(), ffmpeg::Deleter<av_frame_free>());
    // Each failure consumes a buffered packet; the bound guards against a decoder that fails without doing so.
    for (std::size_t attempt = 0; attempt < maxTrackedPacketCount; ++attempt) {
        const int result = avcodec_receive_frame(m_codec.get(), image.get());
        if (result == AVERROR(EAGAIN) || result == AVERROR_EOF)
            break;
        if (result == 0) {
            image->flags |= verifyImage(*image) ? 0 : AV_FRAME_FLAG_CORRUPT;
            return image;
        }
        recordFailure();
    }
    return nullptr;
}

void CheckedDecoder::recordFailure()
{
    // These two log each failure against its exact packet, and also fail for packets that need no image.
    if (m_codec->codec_id == AV_CODEC_ID_H264 || m_codec->codec_id == AV_CODEC_ID_HEVC)
        return;
    const int delay = (m_codec->active_thread_type & FF_THREAD_FRAME) != 0 ? m_codec->thread_count - 1 : 0;
    setPacketFlag(std::max(m_lastSentId - delay, m_lastPropagatedId + 1), &PacketState::hasError, true);
}

void CheckedDecoder::propagateDamage(PacketState& state)
{
    const PacketRole& role = state.role;
    if (!role.hasImage && !state.hasError)
        return;
    if (role.isKey) // a gradual refresh has replaced the whole image only by the next key packet
        m_inheritedDamage = {.isTrailingDamaged = !role.isIntra && m_inheritedDamage.hasStartedAfterKey,
                             .isLeadingDamaged = m_inheritedDamage.isTrailingDamaged || state.isReferenceMissing};
    const bool hasOwnDamage = state.hasError || state.isIncomplete || (state.isReferenceMissing && !role.isKey);
    state.isDamaged = hasOwnDamage || m_inheritedDamage.isTrailingDamaged ||
                      (role.isLeading && m_inheritedDamage.isLeadingDamaged) ||
                      role.temporalId > m_inheritedDamage.maxIntactTemporalId;
    if (!state.isDamaged)
        return;
    // A missing reference is missing for the later packets too, even if this one is no reference itself.
    const bool isInherited = role.isReference || state.isReferenceMissing;
    if (role.isLeading) {
        m_inheritedDamage.isLeadingDamaged |= isInherited;
    } else if (isInherited) {
        m_inheritedDamage.isTrailingDamaged = true;
        m_inheritedDamage.hasStartedAfterKey |= hasOwnDamage;
    } else {
        m_inheritedDamage.maxIntactTemporalId = std::min(m_inheritedDamage.maxIntactTemporalId, role.temporalId);
    }
}

bool CheckedDecoder::verifyImage(const AVFrame& image)
{
    const bool isFlagged = isDamaged(image) || image.decode_error_flags != 0;
    const std::scoped_lock lock(m_mutex);
    const auto found = m_packets.find(image.reordered_opaque);
    if (found == m_packets.end())
        return !isFlagged;
    found->second.hasError |= isFlagged;
    // The decoder returns results in storage order, so it has finished all packets up to this one.
    for (auto next = m_packets.upper_bound(m_lastPropagatedId); m_lastPropagatedId < found->first; ++next) {
        propagateDamage(next->second);
        m_lastPropagatedId = next->first;
    }
    return !isFlagged && !found->second.isDamaged;
}

void CheckedDecoder::flushBuffers()
{
    avcodec_flush_buffers(m_codec.get());
    const std::scoped_lock lock(m_mutex);
    m_packets.clear();
    m_inheritedDamage = {};
    m_lastPropagatedId = m_lastSentId;
    m_isLastPacketCorrupt = false;
}

} // namespace spatter
