#include "engine/video/raw/RawVideoSource.h"

#include <cmath>

namespace spatter {
namespace {

/// The SETUP structure of a cine file, with the camera settings. Older versions lack the later fields, which read as 0.
class PhantomSetup {
public:
    PhantomSetup(BinaryFileReader& file, qint64 startOffset)
        : m_file(file), m_startOffset(startOffset),
          m_lengthBytes(file.readBytes(startOffset + 140, 2) == "ST" ? file.readNumber<quint16>(startOffset + 142) : 0)
    {
        if (m_lengthBytes == 0)
            throw Error(Error::tr("The file is damaged, or its Phantom cine version is too old to be supported."));
    }

    [[nodiscard]] qint32 readField(qint64 offset) const
    {
        return offset + 4 <= m_lengthBytes ? m_file.readNumber<qint32>(m_startOffset + offset) : 0;
    }
    [[nodiscard]] qint64 getEndOffset() const { return m_startOffset + m_lengthBytes; }

private:
    BinaryFileReader& m_file;
    qint64 m_startOffset;
    qint64 m_lengthBytes;
};

PixelLayout readPhantomPixelLayout(BinaryFileReader& file, const PhantomSetup& setup)
{
    constexpr quint32 packed10 = 256;
    constexpr quint32 packed12 = 1024;
    const qint64 bitmapHeaderOffset = file.readNumber<quint32>(24);
    const int compression = file.readNumber<quint16>(4);
    const int bitsPerPixel = file.readNumber<quint16>(bitmapHeaderOffset + 14);
    const auto packing = file.readNumber<quint32>(bitmapHeaderOffset + 16);
    if (compression == 1 || (packing != 0 && packing != packed10 && packing != packed12))
        throw Error(Error::tr("Its frames are compressed. Save the recording as an uncompressed or raw cine."));

    PixelLayout pixels{
        {file.readNumber<qint32>(bitmapHeaderOffset + 4), file.readNumber<qint32>(bitmapHeaderOffset + 8)}};
    const bool isInterleaved = packing == 0 && (bitsPerPixel == 24 || bitsPerPixel == 48);
    const bool isMosaic = compression == 2 && setup.readField(808) != 0;
    const auto sensorColor = isMosaic ? PixelLayout::ColorFormat::Mosaic : PixelLayout::ColorFormat::Gray;
    pixels.colorFormat = isInterleaved ? PixelLayout::ColorFormat::Bgr : sensorColor;
    if (packing == 0) {
        pixels.storedBits = isInterleaved ? bitsPerPixel / 3 : bitsPerPixel;
        const int effectiveBits = setup.readField(896);
        pixels.bitDepth = effectiveBits > 8 && effectiveBits < pixels.storedBits ? effectiveBits : pixels.storedBits;
    } else {
        pixels.isCompanded = packing == packed10;
        pixels.storedBits = pixels.isCompanded ? 10 : 12;
        pixels.bitDepth = 12;
    }
    pixels.hasFlippedRows = (packing == 0) != (setup.readField(760) != 0); // Unpacked rows are stored bottom-up.
    pixels.hasFlippedColumns = setup.readField(756) != 0;
    pixels.clockwiseQuarterTurns = (4 - setup.readField(884) / 90 % 4) % 4;
    pixels.validateFields();
    if (const qint64 paddedRowBytes = (pixels.computeRowBytes() + 3) / 4 * 4;
        file.readNumber<quint32>(bitmapHeaderOffset + 20) == paddedRowBytes * pixels.size.height)
        pixels.rowBytes = paddedRowBytes;
    return pixels;
}

/// Returns the rate of the saved frames, in fps. The header has the camera's rate, and only the timestamps show that
/// every nth frame was saved. Some files have invalid timestamps, so they are used only if they give an integer n.
std::optional<double> readPhantomFrameRate(BinaryFileReader& file, const PhantomSetup& setup, FrameIndex frameCount)
{
    constexpr quint16 timestampBlockType = 1002;
    constexpr double maxStride = 10'000;
    const double cameraFps = setup.readField(768);
    if (cameraFps <= 0)
        return std::nullopt;
    const qint64 endOffset = std::min<qint64>(file.readNumber<quint32>(32), file.size());
    for (qint64 blockOffset = setup.getEndOffset(), blockBytes = 0;
         frameCount > 1 && blockOffset + 8 <= endOffset && (blockBytes = file.readNumber<quint32>(blockOffset)) >= 8;
         blockOffset += blockBytes) {
        if (file.readNumber<quint16>(blockOffset + 4) != timestampBlockType || blockBytes < 8 + 8 * frameCount ||
            blockOffset + blockBytes > endOffset)
            continue;
        const double spanS = std::ldexp(static_cast<double>(file.readNumber<quint64>(blockOffset + 8 * frameCount) -
                                                            file.readNumber<quint64>(blockOffset + 8)),
                                        -32);
        const double stride = cameraFps * spanS / static_cast<double>(frameCount - 1);
        if (stride > 1.5 && stride < maxStride && std::abs(stride - std::round(stride)) < 0.1)
            return cameraFps / std::round(stride);
    }
    return cameraFps;
}

} // namespace

RawLayout RawLayout::parsePhantomFile(const QString& path)
{
    BinaryFileReader file(path);
    const PhantomSetup setup(file, file.readNumber<quint32>(28));
    RawLayout layout{path, readPhantomPixelLayout(file, setup), 0, file.readNumber<quint32>(20)};

    // Each frame starts with an annotation, whose first word is its length.
    const bool has64BitOffsets = file.readNumber<quint16>(6) != 0;
    layout.readFrameOffset = [tableOffset = qint64{file.readNumber<quint32>(32)},
                              has64BitOffsets](BinaryFileReader& reader, FrameIndex index) {
        const qint64 frameOffset = has64BitOffsets ? reader.readNumber<qint64>(tableOffset + 8 * index)
                                                   : reader.readNumber<quint32>(tableOffset + 4 * index);
        const qint64 annotationBytes = reader.readNumber<quint32>(frameOffset);
        return frameOffset + annotationBytes;
    };
    const auto isFrameComplete = [&](FrameIndex index) {
        try {
            return file.hasRange(layout.readFrameOffset(file, index), layout.pixelLayout.computeImageBytes());
        } catch (const TruncatedFileError&) {
            return false;
        }
    };
    for (FrameIndex upperBound =
             std::min<FrameIndex>(layout.declaredFrameCount, file.size() / layout.pixelLayout.computeImageBytes());
         layout.frameCount < upperBound;) {
        const FrameIndex middle = (layout.frameCount + upperBound) / 2;
        isFrameComplete(middle) ? layout.frameCount = middle + 1 : upperBound = middle;
    }
    layout.fps = readPhantomFrameRate(file, setup, layout.declaredFrameCount);
    return layout;
}

} // namespace spatter
