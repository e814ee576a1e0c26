#include "engine/video/ffmpeg/PacketInspector.h"

#include <algorithm>
#include <array>
#include <utility>

namespace spatter {
namespace {

constexpr std::string_view nalStartCode("\0\0\1", 3);

/// The fields of a NAL unit's header (ITU-T H.264 and H.265, section 7.3.1).
struct NalHeader {
    bool isSlice = false;
    bool isMetadata = false;
    bool isReference = true;
    bool isLeading = false;
    int temporalId = 0;
};

NalHeader parseNalHeader(std::string_view unit, AVCodecID codec)
{
    const int firstByte = static_cast<std::uint8_t>(unit.front());
    if (codec == AV_CODEC_ID_H264) {
        const int type = firstByte & 31;
        return {.isSlice = type >= 1 && type <= 5,
                .isMetadata = type >= 6 && type <= 12,
                .isReference = (firstByte >> 5 & 3) != 0};
    }
    const int type = firstByte >> 1 & 63;
    return {.isSlice = type <= 9 || (type >= 16 && type <= 21),
            .isMetadata = type >= 32 && type <= 40,
            .isReference = type > 14 || type % 2 == 1,
            .isLeading = type >= 6 && type <= 9,
            .temporalId = unit.size() > 1 ? (unit[1] & 7) - 1 : 0};
}

/// Emulation prevention excludes a run of zeros inside a unit, so one marks data that storage or transport lost.
bool hasZeroRun(std::string_view unit)
{
    return unit.substr(0, unit.find_last_not_of('\0')).contains(std::string_view("\0\0\0\0", 4));
}

/// Returns the size of a unit's length field from an avcC or hvcC record, or 0 if `parameters` has none.
std::size_t findNalLengthBytes(const AVCodecParameters& parameters)
{
    const int offset = parameters.codec_id == AV_CODEC_ID_H264 ? 4 : 21;
    if (parameters.extradata_size <= offset || parameters.extradata[0] != 1)
        return 0;
    return (parameters.extradata[offset] & 3U) + 1;
}

} // namespace

PacketInspector::PacketInspector(const AVCodecParameters& parameters) : m_nalLengthBytes(findNalLengthBytes(parameters))
{
    avcodec_parameters_to_context(m_codec.get(), &parameters);
    constexpr std::array parsedCodecs{AV_CODEC_ID_H264, AV_CODEC_ID_MPEG1VIDEO, AV_CODEC_ID_MPEG2VIDEO,
                                      AV_CODEC_ID_MPEG4};
    if (std::ranges::contains(parsedCodecs, parameters.codec_id))
        m_parser.reset(av_parser_init(parameters.codec_id));
    if (m_parser)
        m_parser->flags |= PARSER_FLAG_COMPLETE_FRAMES;
}

PacketRole PacketInspector::parseHeader(const AVPacket& packet)
{
    PacketRole role{.isKey = (packet.flags & AV_PKT_FLAG_KEY) != 0};
    if (!m_parser)
        return role;
    std::uint8_t* data = nullptr;
    int size = 0;
    av_parser_parse2(m_parser.get(), m_codec.get(), &data, &size, packet.data, packet.size, 0, 0, 0);
    role.isIntra = m_parser->pict_type == AV_PICTURE_TYPE_I;
    if (m_codec->codec_id == AV_CODEC_ID_H264) {
        const bool isField = m_parser->picture_structure == AV_PICTURE_STRUCTURE_TOP_FIELD ||
                             m_parser->picture_structure == AV_PICTURE_STRUCTURE_BOTTOM_FIELD;
        role.isSecondField = isField && m_isAwaitingSecondField;
        m_isAwaitingSecondField = isField && !m_isAwaitingSecondField;
        if (role.isSecondField)
            return role;
        if (role.isKey)
            m_keyOrderCount = m_parser->output_picture_number;
        role.isLeading = m_isAfterKey && m_parser->output_picture_number < m_keyOrderCount;
    } else {
        role.isReference = m_parser->pict_type != AV_PICTURE_TYPE_B;
        role.isLeading = m_isAfterKey && !role.isReference;
    }
    m_isAfterKey = role.isKey || role.isLeading;
    return role;
}

PacketRole PacketInspector::inspectPacket(const AVPacket& packet)
{
    PacketRole role = parseHeader(packet);
    if (m_codec->codec_id == AV_CODEC_ID_H264 || m_codec->codec_id == AV_CODEC_ID_HEVC)
        inspectNalUnits(packet, role);
    return role;
}

std::vector<std::string_view> PacketInspector::splitNalUnits(const AVPacket& packet) const
{
    std::string_view remainingBytes(reinterpret_cast<const char*>(packet.data), static_cast<std::size_t>(packet.size));
    std::vector<std::string_view> units;
    while (m_nalLengthBytes > 0 && remainingBytes.size() > m_nalLengthBytes) {
        std::size_t length = 0;
        for (const char byte : remainingBytes.substr(0, m_nalLengthBytes))
            length = length << 8 | static_cast<std::uint8_t>(byte);
        remainingBytes.remove_prefix(m_nalLengthBytes);
        if (length > remainingBytes.size())
            break; // the decoder reports it, unless it finds start codes instead
        if (length > 0)
            units.push_back(remainingBytes.substr(0, length));
        remainingBytes.remove_prefix(length);
    }
    for (std::size_t start = m_nalLengthBytes > 0 ? std::string_view::npos : remainingBytes.find(nalStartCode);
         start != std::string_view::npos;) {
        remainingBytes.remove_prefix(start + nalStartCode.size());
        start = remainingBytes.find(nalStartCode);
        if (start != 0 && !remainingBytes.empty())
            units.push_back(remainingBytes.substr(0, start));
    }
    return units;
}

void PacketInspector::inspectNalUnits(const AVPacket& packet, PacketRole& role) const
{
    const std::vector<std::string_view> units = splitNalUnits(packet);
    bool hasSlice = false;
    bool hasOnlyMetadata = !units.empty();
    for (const std::string_view unit : units) {
        const NalHeader header = parseNalHeader(unit, m_codec->codec_id);
        hasOnlyMetadata = hasOnlyMetadata && header.isMetadata;
        if (!header.isSlice)
            continue;
        role.isMalformed = role.isMalformed || hasZeroRun(unit);
        if (!std::exchange(hasSlice, true)) {
            role.isReference = header.isReference;
            role.isLeading = role.isLeading || header.isLeading;
            role.temporalId = header.temporalId;
        }
    }
    role.hasImage = !hasOnlyMetadata;
}

} // namespace spatter
