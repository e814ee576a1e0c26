#include "engine/video/ffmpeg/FrameTable.h"

#include <QDataStream>
#include <QIODevice>

namespace spatter {
namespace {

/// Increase it when the same file would produce a different table. It is odd, whereas version 1 data starts with a
/// multiple of 4.
constexpr quint32 frameTableFormatTag = 0x4654'0201;

template <typename Number>
QByteArray encodeNumbers(const std::vector<Number>& numbers)
{
    return {reinterpret_cast<const char*>(numbers.data()), static_cast<qsizetype>(numbers.size() * sizeof(Number))};
}

template <typename Number>
std::vector<Number> readNumbers(QDataStream& stream)
{
    QByteArray bytes;
    stream >> bytes;
    std::vector<Number> numbers(bytes.size() / sizeof(Number));
    QDataStream(bytes).readRawData(reinterpret_cast<char*>(numbers.data()),
                                   static_cast<int>(numbers.size() * sizeof(Number)));
    return numbers;
}

} // namespace

QByteArray FrameTable::toBytes() const
{
    constexpr int compressionLevel = 1;
    std::vector<std::int64_t> keyframeFields;
    for (const auto& [packetIndex, locator, firstFrame] : keyframes)
        keyframeFields.insert(keyframeFields.end(), {packetIndex, locator.dts, locator.pts, locator.byteOffset,
                                                     locator.sizeBytes, firstFrame});
    QByteArray uncompressedBytes;
    QDataStream stream(&uncompressedBytes, QIODevice::WriteOnly);
    stream << frameTableFormatTag << encodeNumbers(packetIndices) << encodeNumbers(timestampsS)
           << encodeNumbers(keyframeFields) << fps.value_or(0) << isTruncated << channelIndex << qint64{repeatCount}
           << encodeNumbers(corruptPackets);
    return qCompress(uncompressedBytes, compressionLevel);
}

std::optional<FrameTable> FrameTable::fromBytes(const QByteArray& compressedBytes)
{
    if (compressedBytes.isEmpty())
        return std::nullopt;
    QDataStream stream(qUncompress(compressedBytes)); // `qUncompress` verifies a checksum.
    quint32 formatTag = 0;
    stream >> formatTag;
    if (formatTag != frameTableFormatTag)
        return std::nullopt;
    FrameTable table{readNumbers<std::int32_t>(stream), readNumbers<double>(stream)};
    const std::vector<std::int64_t> keyframeFields = readNumbers<std::int64_t>(stream);
    for (auto fields = keyframeFields.begin(); keyframeFields.end() - fields >= 6; fields += 6)
        table.keyframes.push_back(
            {fields[0], {fields[1], fields[2], fields[3], static_cast<int>(fields[4])}, fields[5]});
    double storedFps = 0;
    qint64 storedRepeatCount = 0;
    stream >> storedFps >> table.isTruncated >> table.channelIndex >> storedRepeatCount;
    table.repeatCount = storedRepeatCount;
    table.corruptPackets = readNumbers<std::int32_t>(stream);
    table.fps = storedFps > 0 ? std::optional(storedFps) : std::nullopt;
    return stream.status() == QDataStream::Ok ? std::optional(std::move(table)) : std::nullopt;
}

} // namespace spatter
