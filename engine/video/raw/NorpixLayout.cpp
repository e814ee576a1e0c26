#include "engine/video/raw/RawVideoSource.h"

#include "engine/video/FrameRate.h"

#include <map>

namespace spatter {

RawLayout RawLayout::parseNorpixFile(const QString& path)
{
    BinaryFileReader file(path);
    using Color = PixelLayout::ColorFormat;
    const std::map<qint32, Color> formats{{100, Color::Gray}, {101, Color::Mosaic}, {200, Color::Bgr}};
    const auto format = formats.find(file.readNumber<qint32>(568));
    if (format == formats.end() || file.readNumber<quint32>(620) != 0)
        throw Error(
            Error::tr("Its frames are compressed, or in a format (%1) that cannot be read. Export it uncompressed.")
                .arg(file.readNumber<qint32>(568)));

    RawLayout layout{path, {{file.readNumber<qint32>(548), file.readNumber<qint32>(552)}}};
    PixelLayout& pixels = layout.pixelLayout;
    pixels.colorFormat = format->second;
    pixels.storedBits = file.readNumber<qint32>(556) / (pixels.colorFormat == Color::Bgr ? 3 : 1);
    const int effectiveBits = file.readNumber<qint32>(560);
    pixels.bitDepth = effectiveBits > 8 && effectiveBits < pixels.storedBits ? effectiveBits : pixels.storedBits;
    if (pixels.storedBits != 8 && pixels.storedBits != 16)
        throw Error(Error::tr("Unsupported sample size of %1 bits; expected 8 or 16.").arg(pixels.storedBits));
    pixels.validateFields();
    const qint64 imageBytes = file.readNumber<quint32>(564);
    pixels.rowBytes = std::max<qint64>(imageBytes / pixels.size.height, 1);
    pixels.validateFields();

    // Each frame's timestamp follows its pixels, and is correct even if the header's rate is not.
    const bool hasVersion5Layout = file.readNumber<qint32>(28) >= 5;
    const qint64 stride = file.readNumber<quint32>(580);
    const qint64 firstFrameOffset = hasVersion5Layout ? 8192 : 1024;
    layout.setConstantStride(file.size(), firstFrameOffset, stride, imageBytes + (hasVersion5Layout ? 8 : 6));
    if (layout.frameCount == 0)
        return layout;
    layout.declaredFrameCount = file.readNumber<quint32>(572);
    const auto readTimestampS = [=, startS = qint64{file.readNumber<quint32>(firstFrameOffset + imageBytes)}](
                                    BinaryFileReader& reader, FrameIndex index) {
        const qint64 timestampOffset = firstFrameOffset + index * stride + imageBytes;
        return static_cast<double>(reader.readNumber<quint32>(timestampOffset) - startS) +
               reader.readNumber<quint16>(timestampOffset + 4) / 1e3 +
               (hasVersion5Layout ? reader.readNumber<quint16>(timestampOffset + 6) / 1e6 : 0);
    };
    std::vector<double> timesS(std::min<FrameIndex>(layout.frameCount, 500));
    for (FrameIndex index = 0; index < std::ssize(timesS); ++index)
        timesS[index] = readTimestampS(file, index) - readTimestampS(file, 0);
    if (!std::ranges::is_sorted(timesS) || timesS.back() <= 0)
        return layout;
    layout.fps = estimateFrameRate(timesS, file.readNumber<double>(584));
    layout.readFrameTimeS = [readTimestampS, firstTimestampS = readTimestampS(file, 0)](BinaryFileReader& reader,
                                                                                        FrameIndex index) {
        return readTimestampS(reader, index) - firstTimestampS;
    };
    return layout;
}

} // namespace spatter
