#include "engine/journal/FrameChunk.h"

#include "engine/core/Cbor.h"
#include "engine/core/Error.h"
#include "engine/core/FileIo.h"
#include "engine/core/FrameSize.h"
#include "engine/core/VersionedCborFormat.h"
#include "engine/storage/MeasurementCodec.h"
#include "engine/video/ffmpeg/FfmpegHandles.h"

#include <QScopeGuard>

#include <turbojpeg.h>

#include <cmath>

namespace spatter {
namespace {

constexpr VersionedCborFormat frameChunkFormat{"Spatterscope frames", 2};

/// Muxes the JPEG `images` into a Matroska video without re-encoding them.
QByteArray muxVideo(const std::vector<QByteArray>& images, cv::Size size, double fps)
{
    AVFormatContext* container = nullptr;
    avformat_alloc_output_context2(&container, nullptr, "matroska", nullptr);
    const auto contextGuard = qScopeGuard([container] { avformat_free_context(container); });
    container->flags |= AVFMT_FLAG_BITEXACT; // No random identifiers, so equal images give equal files.
    avio_open_dyn_buf(&container->pb);
    container->pb->seekable = AVIO_SEEKABLE_NORMAL;
    AVStream* stream = avformat_new_stream(container, nullptr);
    stream->codecpar->codec_type = AVMEDIA_TYPE_VIDEO;
    stream->codecpar->codec_id = AV_CODEC_ID_MJPEG;
    stream->codecpar->color_range = AVCOL_RANGE_JPEG;
    stream->codecpar->width = size.width;
    stream->codecpar->height = size.height;
    stream->avg_frame_rate = av_d2q(fps, 100'000);

    bool isWritten = avformat_write_header(container, nullptr) >= 0;
    const ffmpeg::PacketPtr packet(av_packet_alloc());
    for (qint64 index = 0; isWritten && index < std::ssize(images); ++index) {
        packet->data = reinterpret_cast<std::uint8_t*>(const_cast<char*>(images[index].constData()));
        packet->size = static_cast<int>(images[index].size());
        packet->flags = AV_PKT_FLAG_KEY;
        packet->pts = packet->dts = index;
        packet->duration = 1;
        av_packet_rescale_ts(packet.get(), av_inv_q(stream->avg_frame_rate), stream->time_base);
        isWritten = av_write_frame(container, packet.get()) >= 0;
    }
    isWritten = isWritten && av_write_trailer(container) >= 0;
    std::uint8_t* bytes = nullptr;
    const int length = avio_close_dyn_buf(container->pb, &bytes);
    const auto bufferGuard = qScopeGuard([bytes] { av_free(bytes); });
    if (!isWritten)
        throw Error(Error::tr("The %1 JPEG images cannot be muxed into a Matroska video.").arg(images.size()));
    return {reinterpret_cast<const char*>(bytes), length};
}

} // namespace

int FrameChunk::computeImageStride(double fps)
{
    constexpr double maxImagesPerS = 50.5;
    return static_cast<int>(std::ceil(fps / maxImagesPerS));
}

bool FrameChunk::hasStoredImage(const Measurement& measurement, double fps)
{
    return measurement.frameError != FrameError::DecodeFailed && measurement.frame % computeImageStride(fps) == 0;
}

QByteArray FrameChunk::encodeJpeg(const Frame& frame, int effectiveBitDepth)
{
    constexpr int quality = 90;
    const cv::Mat pixels = toEightBits(frame.pixels, effectiveBitDepth);
    const std::unique_ptr<void, int (*)(void*)> encoder(tjInitCompress(), tjDestroy);
    unsigned char* bytes = nullptr;
    unsigned long length = 0;
    const auto bufferGuard = qScopeGuard([&bytes] { tjFree(bytes); });
    if (tjCompress2(encoder.get(), pixels.data, pixels.cols, static_cast<int>(pixels.step), pixels.rows, TJPF_GRAY,
                    &bytes, &length, TJSAMP_GRAY, quality, TJFLAG_ACCURATEDCT) != 0)
        throw Error(tjGetErrorStr2(encoder.get()));
    return {reinterpret_cast<const char*>(bytes), static_cast<qsizetype>(length)};
}

cv::Mat FrameChunk::decodeJpeg(const QByteArray& jpeg)
{
    const std::unique_ptr<void, int (*)(void*)> decoder(tjInitDecompress(), tjDestroy);
    const auto* bytes = reinterpret_cast<const unsigned char*>(jpeg.constData());
    cv::Size size;
    int subsampling = 0;
    int colorSpace = 0;
    if (tjDecompressHeader3(decoder.get(), bytes, jpeg.size(), &size.width, &size.height, &subsampling, &colorSpace) !=
        0)
        throw Error(tjGetErrorStr2(decoder.get()));
    validateFrameSize(size);
    cv::Mat pixels(size, CV_8U);
    if (tjDecompress2(decoder.get(), bytes, jpeg.size(), pixels.data, size.width, 0, size.height, TJPF_GRAY, 0) != 0)
        throw Error(tjGetErrorStr2(decoder.get()));
    return pixels;
}

void FrameChunk::appendChunk(const FrameChunk& other)
{
    fps = other.fps;
    frameSize = other.frameSize;
    measurements.insert(measurements.end(), other.measurements.begin(), other.measurements.end());
    images.insert(images.end(), other.images.begin(), other.images.end());
}

qint64 FrameChunk::save(const QString& basePath) const
{
    const QByteArray video = images.empty() ? QByteArray() : muxVideo(images, frameSize, fps / computeImageStride(fps));
    if (!video.isEmpty())
        writeFile(basePath + videoSuffix, video);
    const QByteArray frameData = frameChunkFormat.encodeContent(
        {{"fps", fps}, {"frame_size", cbor::toValue(frameSize)}, {"measurements", encodeMeasurements(measurements)}});
    writeFile(basePath + fileSuffix, frameData);
    return video.size() + frameData.size();
}

FrameChunk FrameChunk::loadChunk(const QString& basePath)
{
    const QString path = basePath + fileSuffix;
    const QByteArray bytes = readFile(path, 1 << 30);
    const QCborValue map = runWithErrorContext(path, [&] { return frameChunkFormat.decodeContent(bytes); });
    FrameChunk chunk{map["fps"].toDouble(), cbor::toSize(map["frame_size"]).value_or(cv::Size()),
                     decodeMeasurements(map["measurements"].toByteArray())};
    if (chunk.measurements.empty() || !(chunk.fps > 0))
        throw Error(
            path,
            Error::tr(
                "Invalid frame chunk: the frame count is %1 and the capture rate is %2 fps; both must be positive.")
                .arg(chunk.measurements.size())
                .arg(chunk.fps));
    return chunk;
}

} // namespace spatter
