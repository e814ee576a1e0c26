#include "engine/video/images/FrameArray.h"

#include "engine/video/BinaryFileReader.h"
#include "engine/video/HandlePool.h"

#include <QRegularExpression>

#include <bit>

namespace spatter {
namespace {

struct NumpyHeader {
    SampleType type;
    std::vector<qint64> shape;
    bool isFortranOrder = false;
    qint64 dataOffset = 0;
};

/// Returns the text of the value for `key` in the header's Python dictionary.
QString findNumpyValue(const QString& dictionary, const QString& key)
{
    const QRegularExpression entryPattern(R"(['"])" + key + R"(['"]\s*:\s*(\([^)]*\)|\[[^\]]*\]|[^,}]*))");
    return entryPattern.match(dictionary).captured(1).trimmed();
}

SampleType parseNumpyType(const QString& descriptor)
{
    static const QRegularExpression dtypePattern(R"(^['"]([<>|=]?)([buif])(\d)['"]$)");
    const QRegularExpressionMatch match = dtypePattern.match(descriptor);
    SampleType type{.byteCount = match.captured(3).toInt()};
    if (match.captured(2) == "i" || match.captured(2) == "b") // Signed samples get a full scale from their range.
        type.kind = SampleType::Kind::Signed;
    if (match.captured(2) == "f")
        type.kind = SampleType::Kind::Float;
    type.isByteSwapped = match.captured(1) == (std::endian::native == std::endian::little ? ">" : "<");
    if (!type.isSupported())
        throw Error(Error::tr("The array has the dtype %1; expected integers or floats of up to 64 bits.")
                        .arg(descriptor.left(80)));
    return type;
}

NumpyHeader readNumpyHeader(BinaryFileReader& file)
{
    constexpr qint64 maxHeaderBytes = 1 << 16;
    const bool isVersion1 = file.readNumber<quint8>(6) == 1;
    const qint64 textOffset = isVersion1 ? 10 : 12;
    const qint64 textBytes = isVersion1 ? qint64{file.readNumber<quint16>(8)} : qint64{file.readNumber<quint32>(8)};
    const QString dictionary = QString::fromLatin1(file.readBytes(textOffset, std::min(textBytes, maxHeaderBytes)));

    NumpyHeader header{.type = parseNumpyType(findNumpyValue(dictionary, "descr")),
                       .isFortranOrder = findNumpyValue(dictionary, "fortran_order") == "True",
                       .dataOffset = textOffset + textBytes};
    static const QRegularExpression nonDigits(R"(\D+)");
    for (const QString& size : findNumpyValue(dictionary, "shape").split(nonDigits, Qt::SkipEmptyParts))
        header.shape.push_back(size.toLongLong());
    return header;
}

class NumpyArraySource final : public VideoSource {
public:
    NumpyArraySource(const QString& path, const NumpyHeader& header, ArrayLayout layout,
                     std::optional<int> channelIndex)
        : m_header(header), m_layout(std::move(layout)),
          m_strides(m_layout.computeStrides(header.type.byteCount, header.isFortranOrder)),
          m_frameBytes(m_layout.countFrameSamples() * header.type.byteCount),
          m_files([path] { return std::make_unique<BinaryFileReader>(path); })
    {
        const FrameIndex frameCount = runWithErrorContext(path, [this] { return loadOrCountFrames(); });
        setInfo({.path = path,
                 .size = m_layout.getFrameSize(),
                 .frameCount = frameCount,
                 .bitDepth = header.type.getBitDepth(),
                 .isTruncated = frameCount < m_layout.getFrameCount()});
        if (m_layout.countGrayChannels() == 2)
            setChannels({"C1", "C2"}, channelIndex == 1 ? 1 : 0);
    }

private:
    /// Returns the number of complete frames. In Fortran order each frame spans the whole file, so that is loaded.
    FrameIndex loadOrCountFrames()
    {
        return m_files.runWithHandle([this](const auto& file) -> FrameIndex {
            const FrameIndex frameCount = std::clamp<FrameIndex>((file->size() - m_header.dataOffset) / m_frameBytes, 0,
                                                                 m_layout.getFrameCount());
            if (!m_header.isFortranOrder)
                return frameCount;
            if (frameCount < m_layout.getFrameCount())
                return 0;
            if (static_cast<double>(frameCount * m_frameBytes) > maxLoadedArrayBytes)
                throw Error(Error::tr("An array in Fortran order may have at most 1 GB. Save it again with "
                                      "numpy.ascontiguousarray."));
            m_loadedSamples.resize(frameCount * m_frameBytes);
            file->readData(m_header.dataOffset, std::ssize(m_loadedSamples), m_loadedSamples.data());
            return frameCount;
        });
    }

    Frame loadFrame(FrameIndex index)
    {
        const qint64 offset = index * m_strides[0];
        if (m_header.isFortranOrder)
            return m_layout.decodeFrame(&m_loadedSamples[offset], m_header.type, m_strides, getInfo().channelIndex);
        const auto storedSamples =
            std::make_unique_for_overwrite<std::uint8_t[]>(m_frameBytes); // NOLINT(*-avoid-c-arrays)
        m_files.runWithHandle(
            [&](const auto& file) { file->readData(m_header.dataOffset + offset, m_frameBytes, storedSamples.get()); });
        return m_layout.decodeFrame(storedSamples.get(), m_header.type, m_strides, getInfo().channelIndex);
    }

    PendingFrame createPendingFrame(FrameIndex index) override
    {
        return [this, index] {
            Frame frame = runWithErrorContext(getInfo().path, [&] { return loadFrame(index); });
            frame.index = index;
            return frame;
        };
    }

    NumpyHeader m_header;
    ArrayLayout m_layout;
    std::vector<qint64> m_strides;
    qint64 m_frameBytes;
    HandlePool<std::unique_ptr<BinaryFileReader>> m_files;
    std::vector<std::uint8_t> m_loadedSamples;
};

} // namespace

std::unique_ptr<VideoSource> openNumpyArray(const QString& path, std::optional<int> channelIndex)
{
    const NumpyHeader header = runWithErrorContext(path, [&] {
        BinaryFileReader file(path);
        return readNumpyHeader(file);
    });
    std::unique_ptr<VideoSource> source = std::make_unique<NumpyArraySource>(
        path, header, runWithErrorContext(path, [&] { return ArrayLayout(header.shape); }), channelIndex);
    return header.shape.size() == 3 ? transposeIfTimeLast(std::move(source)) : std::move(source);
}

} // namespace spatter
