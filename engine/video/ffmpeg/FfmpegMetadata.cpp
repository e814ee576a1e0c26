#include "engine/video/ffmpeg/FfmpegMetadata.h"

#include <QDataStream>
#include <QtEndian>

namespace spatter {
namespace {

/// Returns the Orientation tag in the first directory of `exif`, which starts with a TIFF header.
std::optional<int> parseExifOrientation(QByteArrayView exif)
{
    constexpr quint16 orientationTag = 274;
    QDataStream stream(exif.toByteArray());
    stream.setByteOrder(exif.startsWith("II") ? QDataStream::LittleEndian : QDataStream::BigEndian);
    quint32 directoryOffset = 0;
    quint16 entryCount = 0;
    stream.skipRawData(4);
    stream >> directoryOffset;
    if (directoryOffset < 8 || directoryOffset >= exif.size())
        return std::nullopt;
    stream.skipRawData(static_cast<int>(directoryOffset) - 8);
    stream >> entryCount;
    for (quint16 entry = 0; entry < entryCount && !stream.atEnd(); ++entry) {
        quint16 tag = 0;
        quint16 type = 0;
        quint32 valueCount = 0;
        quint16 value = 0;
        stream >> tag >> type >> valueCount >> value;
        stream.skipRawData(2);
        if (tag == orientationTag)
            return value;
    }
    return std::nullopt;
}

/// `densities` holds the horizontal and the vertical resolution. FFmpeg takes their ratio for its reciprocal.
template <typename Density>
std::optional<double> parsePixelAspect(const char* densities)
{
    const double horizontal = qFromBigEndian<Density>(densities);
    const double vertical = qFromBigEndian<Density>(densities + sizeof(Density));
    return horizontal > 0 && vertical > 0 ? std::optional(vertical / horizontal) : std::nullopt;
}

StillImageTags parsePngChunks(QByteArrayView chunks)
{
    constexpr qsizetype framingBytes = 12; // the length, the type and the CRC
    StillImageTags tags;
    while (chunks.size() >= framingBytes) {
        const qsizetype length = qFromBigEndian<quint32>(chunks.data());
        if (length > chunks.size() - framingBytes)
            break;
        const QByteArrayView data = chunks.sliced(8, length);
        if (chunks.sliced(4).startsWith("eXIf"))
            tags.exifOrientation = parseExifOrientation(data);
        else if (chunks.sliced(4).startsWith("pHYs") && length == 9 && data[8] != 0)
            tags.pixelAspect = parsePixelAspect<quint32>(data.data());
        chunks = chunks.sliced(length + framingBytes);
    }
    return tags;
}

Orientation findOrientation(const AVStream& stream, const AVFrame& image)
{
    const AVFrameSideData* imageSideData = av_frame_get_side_data(&image, AV_FRAME_DATA_DISPLAYMATRIX);
    const std::uint8_t* matrix = imageSideData != nullptr
                                     ? imageSideData->data
                                     : av_stream_get_side_data(&stream, AV_PKT_DATA_DISPLAYMATRIX, nullptr);
    if (matrix != nullptr)
        return Orientation::fromDisplayMatrix(
            std::span<const std::int32_t, 9>(reinterpret_cast<const std::int32_t*>(matrix), 9));
    const AVDictionaryEntry* tag = av_dict_get(image.metadata, "Orientation", nullptr, 0); // WebP
    return tag != nullptr ? Orientation::fromExif(QByteArray(tag->value).trimmed().toInt()) : Orientation();
}

} // namespace

StillImageTags StillImageTags::parseTags(QByteArrayView file)
{
    if (file.startsWith("\x89PNG\r\n\x1a\n"))
        return parsePngChunks(file.sliced(8));
    if (file.size() >= 18 && file.startsWith("\xff\xd8\xff\xe0") && file.sliced(6).startsWith("JFIF") && file[13] != 0)
        return {.pixelAspect = parsePixelAspect<quint16>(file.data() + 14)};
    return {};
}

ImageGeometry findImageGeometry(const Demuxer& demuxer, AVFrame& image, const StillImageTags& tags)
{
    const AVRational aspect = av_guess_sample_aspect_ratio(&demuxer.getContainer(), &demuxer.getStream(), &image);
    return {.pixelAspect = tags.pixelAspect.value_or(aspect.num > 0 ? av_q2d(aspect) : 1),
            .orientation = tags.exifOrientation ? Orientation::fromExif(*tags.exifOrientation)
                                                : findOrientation(demuxer.getStream(), image)};
}

std::optional<double> findCaptureRateTag(const Demuxer& demuxer)
{
    for (const AVDictionary* metadata : {demuxer.getStream().metadata, demuxer.getContainer().metadata}) {
        const AVDictionaryEntry* tag = av_dict_get(metadata, "com.android.capture.fps", nullptr, 0);
        if (const double fps = tag != nullptr ? QByteArray(tag->value).toDouble() : 0; fps >= 0.001 && fps <= 1e8)
            return fps;
    }
    return std::nullopt;
}

} // namespace spatter
