#pragma once

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
}

#include <memory>

/// Owning pointers to FFmpeg's objects.
namespace spatter::ffmpeg {

template <auto freeObject>
struct Deleter {
    template <typename T>
    void operator()(T* object) const
    {
        freeObject(&object);
    }
};

using FormatContextPtr = std::unique_ptr<AVFormatContext, Deleter<avformat_close_input>>;
using CodecContextPtr = std::unique_ptr<AVCodecContext, Deleter<avcodec_free_context>>;
using PacketPtr = std::unique_ptr<AVPacket, Deleter<av_packet_free>>;
using ImagePtr = std::shared_ptr<AVFrame>;

} // namespace spatter::ffmpeg
