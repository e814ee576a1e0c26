#pragma once

#include "engine/video/ffmpeg/FfmpegHandles.h"

#include <string_view>
#include <vector>

namespace spatter {

/// How the image in a packet depends on other packets, and they on it.
struct PacketRole {
    bool isKey = false;
    bool isIntra = true;        ///< false for a key packet that only starts a gradual refresh
    bool isLeading = false;     ///< stored after its key packet but displayed before it, as in an open GOP
    bool isReference = true;    ///< later packets of the same temporal layer may depend on it
    bool isSecondField = false; ///< completes the image of the previous packet
    bool hasImage = true;       ///< false for a packet of only parameter sets or SEI
    bool isMalformed = false;
    int temporalId = 0;
};

/// Reads the headers of one stream's packets, which must be passed in storage order. It decodes no image.
class PacketInspector {
public:
    explicit PacketInspector(const AVCodecParameters& parameters);

    /// Reads only the first slice header, so `isReference`, `hasImage` and `isMalformed` may keep their defaults.
    [[nodiscard]] PacketRole parseHeader(const AVPacket& packet);
    /// Like parseHeader(), and also checks every NAL unit of H.264 and HEVC.
    [[nodiscard]] PacketRole inspectPacket(const AVPacket& packet);

private:
    [[nodiscard]] std::vector<std::string_view> splitNalUnits(const AVPacket& packet) const;
    void inspectNalUnits(const AVPacket& packet, PacketRole& role) const;

    ffmpeg::CodecContextPtr m_codec{avcodec_alloc_context3(nullptr)};
    std::unique_ptr<AVCodecParserContext, decltype(&av_parser_close)> m_parser{nullptr, av_parser_close};
    std::size_t m_nalLengthBytes = 0; ///< 0 where start codes separate the units
    int m_keyOrderCount = 0;
    bool m_isAfterKey = false; ///< only leading packets have followed the last key packet
    bool m_isAwaitingSecondField = false;
};

} // namespace spatter
