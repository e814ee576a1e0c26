#include "engine/video/ffmpeg/FrameTable.h"

#include "engine/video/BinaryFileReader.h"
#include "engine/video/FrameRate.h"
#include "engine/video/ffmpeg/Decoder.h"

#include <QHash>

#include <algorithm>
#include <ranges>
#include <string_view>

namespace spatter {
namespace {

/// A packet that starts an image.
struct PacketRecord {
    std::int32_t packetIndex = 0;
    std::int64_t displayOrder = AV_NOPTS_VALUE; ///< In the stream's time base if the scan has timestamps.
    bool isDisplayed = true;
    PacketDigest digest;
};

struct PacketScan {
    std::vector<PacketRecord> records;
    std::vector<FrameTable::Keyframe> keyframes;
    std::vector<std::int32_t> corruptPackets;
    std::vector<std::int32_t> refreshPackets; ///< the keyframes that only start a gradual refresh
    bool hasTimestamps = true;
    bool isTruncated = false;

    [[nodiscard]] std::int64_t getDisplayOrder(std::int64_t packetIndex) const
    {
        return std::ranges::lower_bound(records, packetIndex, {}, &PacketRecord::packetIndex)->displayOrder;
    }
};

bool canReorderFrames(const AVStream& stream)
{
    const AVCodecDescriptor* codec = avcodec_descriptor_get(stream.codecpar->codec_id);
    return codec != nullptr && (codec->props & AV_CODEC_PROP_REORDER) != 0;
}

constexpr int digestSampleBytes = 8192;

/// The sample is from the middle of the packet, since the edges of an image are often black.
int computeSampleOffset(int packetBytes)
{
    return std::max(packetBytes - digestSampleBytes, 0) / 2;
}

std::uint32_t hashPacketSample(const void* sample, int packetBytes)
{
    return static_cast<std::uint32_t>(qHashBits(sample, std::min(packetBytes, digestSampleBytes)));
}

/// Uncompressed packets all have one size, so only their data can rule out repeats.
void hashFirstPackets(PacketScan& scan, const Demuxer& demuxer)
{
    BinaryFileReader file(demuxer.getPath());
    const int headerBytes = std::string_view(demuxer.getContainer().iformat->name) == "avi" ? 8 : 0;
    for (PacketRecord& record : scan.records | std::views::take(PacketDigest::probeFrameCount)) {
        const AVIndexEntry& entry = *avformat_index_get_entry(&demuxer.getStream(), record.packetIndex);
        const QByteArray sample = file.readBytes(entry.pos + headerBytes + computeSampleOffset(entry.size),
                                                 std::min(entry.size, digestSampleBytes));
        record.digest.sampleHash = hashPacketSample(sample.constData(), static_cast<int>(sample.size()));
    }
}

/// Returns the container's own index if it is complete and lists only keyframes, which avoids reading uncompressed
/// video twice.
std::optional<PacketScan> scanIndex(Demuxer& demuxer)
{
    AVStream& stream = demuxer.getStream();
    if (canReorderFrames(stream) || !demuxer.hasFullIndex())
        return std::nullopt;

    const std::int64_t fileBytes = avio_size(demuxer.getContainer().pb);
    PacketScan scan;
    for (int packetIndex = 0; packetIndex < stream.nb_frames; ++packetIndex) {
        const AVIndexEntry& entry = *avformat_index_get_entry(&stream, packetIndex);
        if (entry.flags != AVINDEX_KEYFRAME || entry.size == 0 || entry.pos + entry.size > fileBytes)
            return std::nullopt;
        scan.records.push_back({.packetIndex = packetIndex, .displayOrder = entry.timestamp, .digest = {entry.size}});
        scan.keyframes.push_back({packetIndex, {.dts = entry.timestamp, .sizeBytes = entry.size}});
    }
    if (stream.codecpar->codec_id == AV_CODEC_ID_RAWVIDEO)
        runWithErrorContext(demuxer.getPath(), [&] { hashFirstPackets(scan, demuxer); });
    return scan;
}

/// Makes timestamps monotonic where they restart, as in concatenated camcorder files.
class TimestampUnwrapper {
public:
    [[nodiscard]] bool isRestart(std::int64_t dts) const
    {
        return dts != AV_NOPTS_VALUE && m_lastDts != AV_NOPTS_VALUE && dts < m_lastDts;
    }

    std::int64_t unwrapTimestamp(std::int64_t timestamp, std::int64_t dts)
    {
        if (timestamp == AV_NOPTS_VALUE)
            return timestamp;
        if (dts != AV_NOPTS_VALUE && m_lastDts != AV_NOPTS_VALUE) {
            if (dts < m_lastDts)
                m_offset += m_lastDts - dts + m_step;
            else
                m_step = dts - m_lastDts;
        }
        m_lastDts = dts;
        return timestamp + m_offset;
    }

private:
    std::int64_t m_lastDts = AV_NOPTS_VALUE;
    std::int64_t m_step = 1;
    std::int64_t m_offset = 0;
};

/// Damage can hide the first keyframe from FFmpeg's parser, and its frames would then be dropped instead of missing.
bool isFirstIndexedKeyframe(AVStream& stream, const AVPacket& packet)
{
    const AVIndexEntry* entry = avformat_index_get_entry(&stream, 0);
    return entry != nullptr && (entry->flags & AVINDEX_KEYFRAME) != 0 &&
           (entry->timestamp == packet.dts || entry->timestamp == packet.pts);
}

bool isKeyPacket(AVStream& stream, const AVPacket& packet, std::int32_t packetIndex)
{
    return (packet.flags & AV_PKT_FLAG_KEY) != 0 || (packetIndex == 0 && isFirstIndexedKeyframe(stream, packet));
}

/// In concatenated files, MPEG-TS falsely reports lost data for the last packets before `splicePacketIndex`.
void clearCorruptionAtSplice(std::vector<std::int32_t>& corruptPackets, std::int32_t splicePacketIndex)
{
    while (!corruptPackets.empty() && corruptPackets.back() + 2 >= splicePacketIndex)
        corruptPackets.pop_back();
}

PacketScan scanPackets(Demuxer& demuxer, const TaskContext& task)
{
    const AVStream& stream = demuxer.getStream();
    // AVI has no presentation timestamps, so FFmpeg only estimates them for reordered images.
    const bool hasEstimatedTimestamps =
        !demuxer.hasTimestamps() ||
        (canReorderFrames(stream) && std::string_view(demuxer.getContainer().iformat->name) == "avi");
    const auto fileBytes = static_cast<double>(std::max<std::int64_t>(avio_size(demuxer.getContainer().pb), 1));
    PacketInspector inspector(*stream.codecpar);
    // Other containers cannot be concatenated, and the decoding timestamps that FFmpeg estimates for them need not
    // increase.
    const bool canRestart =
        (demuxer.getContainer().iformat->flags & AVFMT_TS_DISCONT) != 0 || !canReorderFrames(stream);
    TimestampUnwrapper unwrapper;
    PacketScan scan{.hasTimestamps = !hasEstimatedTimestamps};
    while (const AVPacket* packet = demuxer.readNextPacket()) {
        task.reportProgress(std::max(static_cast<double>(packet->pos), 0.0) / fileBytes);
        scan.isTruncated = (packet->flags & AV_PKT_FLAG_CORRUPT) != 0;
        const auto packetIndex = static_cast<std::int32_t>(demuxer.getNextPacketIndex() - 1);
        const std::int64_t dts = canRestart ? packet->dts : AV_NOPTS_VALUE;
        if (unwrapper.isRestart(dts))
            clearCorruptionAtSplice(scan.corruptPackets, packetIndex);
        if (scan.isTruncated)
            scan.corruptPackets.push_back(packetIndex);
        const PacketRole role =
            stream.codecpar->codec_id == AV_CODEC_ID_H264 ? inspector.parseHeader(*packet) : PacketRole();
        if (role.isSecondField)
            continue;
        if (role.isKey && !role.isIntra)
            scan.refreshPackets.push_back(packetIndex);
        const std::int64_t timestamp =
            packet->pts == AV_NOPTS_VALUE && !canReorderFrames(stream) ? packet->dts : packet->pts;
        scan.hasTimestamps = scan.hasTimestamps && timestamp != AV_NOPTS_VALUE;
        scan.records.push_back(
            {packetIndex,
             unwrapper.unwrapTimestamp(timestamp, dts),
             (packet->flags & AV_PKT_FLAG_DISCARD) == 0,
             {packet->size, hashPacketSample(packet->data + computeSampleOffset(packet->size), packet->size)}});
        if (isKeyPacket(demuxer.getStream(), *packet, packetIndex))
            scan.keyframes.push_back({packetIndex, {packet->dts, packet->pts, packet->pos, packet->size}});
    }
    if (scan.isTruncated)
        scan.records.back().isDisplayed = false;
    return scan;
}

/// Gives each image that failed to decode the position after the one stored before it, so that it counts as missing and
/// later frames keep their indices. Those that directly follow the first keyframe may precede the file's start.
void orderUndecodedImages(PacketScan& scan)
{
    std::vector<PacketRecord*> orderedRecords;
    for (PacketRecord& record : scan.records) {
        if (record.displayOrder == AV_NOPTS_VALUE && orderedRecords.size() > 1)
            record.displayOrder = orderedRecords.back()->displayOrder;
        if (record.displayOrder != AV_NOPTS_VALUE)
            orderedRecords.push_back(&record);
    }
    std::ranges::stable_sort(orderedRecords, {}, &PacketRecord::displayOrder);
    for (const auto [rank, record] : std::views::enumerate(orderedRecords))
        record->displayOrder = rank;
}

/// Assigns the display order by decoding, which is the only way to obtain it without timestamps.
void assignOrderByDecoding(PacketScan& scan, Demuxer& demuxer, const TaskContext& task)
{
    if (!canReorderFrames(demuxer.getStream())) {
        for (PacketRecord& record : scan.records)
            record.displayOrder = record.packetIndex;
        return;
    }
    demuxer.seekToLocator(scan.keyframes.front().packetIndex, scan.keyframes.front().locator);
    Decoder decoder(demuxer, task.threadCount);
    for (PacketRecord& record : scan.records)
        record.displayOrder = AV_NOPTS_VALUE;
    std::int64_t displayedCount = 0;
    while (const ffmpeg::ImagePtr image = decoder.decodeNextImage()) {
        task.reportProgress(static_cast<double>(displayedCount) / static_cast<double>(scan.records.size()));
        const auto record = std::ranges::lower_bound(scan.records, image->pts, {}, &PacketRecord::packetIndex);
        if (record != scan.records.end() && record->packetIndex == image->pts)
            record->displayOrder = displayedCount++;
    }
    orderUndecodedImages(scan);
}

/// Returns the display order of the first decodable image. Images that are stored after the first keyframe but
/// displayed before it may reference images that the file lacks, which only decoding detects.
std::int64_t findFirstDisplayOrder(const PacketScan& scan, Demuxer& demuxer)
{
    const FrameTable::Keyframe& firstKeyframe = scan.keyframes.front();
    const std::int64_t keyframeOrder = scan.getDisplayOrder(firstKeyframe.packetIndex);
    if (std::ranges::none_of(scan.records, [&](const PacketRecord& record) {
            return record.packetIndex > firstKeyframe.packetIndex && record.displayOrder < keyframeOrder;
        }))
        return keyframeOrder;
    demuxer.seekToLocator(firstKeyframe.packetIndex, firstKeyframe.locator);
    const ffmpeg::ImagePtr firstImage = Decoder(demuxer, 1).decodeNextImage();
    return firstImage && firstImage->pts <= scan.records.back().packetIndex
               ? std::min(scan.getDisplayOrder(firstImage->pts), keyframeOrder)
               : keyframeOrder;
}

/// A gradual refresh has replaced the whole image only by the next keyframe, so it covers the frames from that one on.
void delayRefreshKeyframes(FrameTable& table, const PacketScan& scan)
{
    std::vector<FrameTable::Keyframe>& keyframes = table.keyframes;
    for (std::size_t index = 1; index < keyframes.size(); ++index)
        if (std::ranges::binary_search(scan.refreshPackets, keyframes[index].packetIndex))
            keyframes[index].firstFrame =
                index + 1 < keyframes.size() ? keyframes[index + 1].firstFrame : table.getFrameCount();
}

std::optional<double> findDeclaredFps(const Demuxer& demuxer)
{
    const AVRational rate = demuxer.getStream().avg_frame_rate;
    // FFmpeg assigns still images and bare streams a default of 25 fps, which is not a measured rate.
    if (rate.num <= 0 || rate.den <= 0 || !demuxer.hasTimestamps())
        return std::nullopt;
    return av_q2d(rate);
}

/// Returns whether the header declares at least two frames more than the file contains.
bool isShorterThanDeclared(const Demuxer& demuxer, const PacketScan& scan, const FrameTable& table)
{
    const AVStream& stream = demuxer.getStream();
    if (!table.fps || table.timestampsS.empty())
        return false;
    const double actualFrameCount =
        std::max(table.timestampsS.back() * *table.fps + 1, static_cast<double>(scan.records.size()));
    if (stream.nb_frames > 0)
        return static_cast<double>(stream.nb_frames) >
               std::max(actualFrameCount, static_cast<double>(demuxer.getNextPacketIndex())) + 1.5;
    const AVFormatContext& container = demuxer.getContainer();
    return container.nb_streams == 1 && container.duration != AV_NOPTS_VALUE &&
           static_cast<double>(container.duration) / AV_TIME_BASE * *table.fps > actualFrameCount + 2.5;
}

} // namespace

FrameTable FrameTable::fromDemuxer(Demuxer& demuxer, const TaskContext& task)
{
    if (demuxer.isStillImage())
        return {.packetIndices = {0}, .keyframes = {{}}};

    std::optional<PacketScan> indexScan = scanIndex(demuxer);
    PacketScan scan = indexScan ? std::move(*indexScan) : scanPackets(demuxer, task);
    if (scan.keyframes.empty())
        return {};
    if (!scan.hasTimestamps)
        assignOrderByDecoding(scan, demuxer, task);

    std::erase_if(scan.keyframes, [&](const Keyframe& keyframe) {
        return scan.getDisplayOrder(keyframe.packetIndex) == AV_NOPTS_VALUE;
    });
    if (scan.keyframes.empty())
        return {};

    std::vector<PacketRecord> displayedRecords;
    const Keyframe& firstKeyframe = scan.keyframes.front();
    std::ranges::copy_if(scan.records, std::back_inserter(displayedRecords),
                         [&, firstDisplayOrder = findFirstDisplayOrder(scan, demuxer)](const PacketRecord& record) {
                             return record.isDisplayed && record.packetIndex >= firstKeyframe.packetIndex &&
                                    record.displayOrder >= firstDisplayOrder;
                         });
    std::ranges::stable_sort(displayedRecords, {}, &PacketRecord::displayOrder);

    FrameTable table{.channelIndex = demuxer.getChannelIndex(), .corruptPackets = scan.corruptPackets};
    const std::optional<double> declaredFps = findDeclaredFps(demuxer);
    const double tickS = scan.hasTimestamps ? av_q2d(demuxer.getStream().time_base) : 1 / declaredFps.value_or(1);
    for (const PacketRecord& record : displayedRecords) {
        table.packetIndices.push_back(record.packetIndex);
        table.packetDigests.push_back(record.digest);
        if (scan.hasTimestamps || declaredFps)
            table.timestampsS.push_back(
                static_cast<double>(record.displayOrder - displayedRecords.front().displayOrder) * tickS);
    }
    for (Keyframe keyframe : scan.keyframes) {
        const auto getSortKey = [](const PacketRecord& record) {
            return std::pair<std::int64_t, std::int64_t>(record.displayOrder, record.packetIndex);
        };
        keyframe.firstFrame =
            std::ranges::lower_bound(displayedRecords,
                                     std::pair(scan.getDisplayOrder(keyframe.packetIndex), keyframe.packetIndex), {},
                                     getSortKey) -
            displayedRecords.begin();
        table.keyframes.push_back(keyframe);
    }
    table.keyframes.front().firstFrame = 0;
    delayRefreshKeyframes(table, scan);
    undoTimestampRounding(table.timestampsS, declaredFps, tickS);
    table.fps = estimateFrameRate(table.timestampsS, declaredFps);
    table.isTruncated = scan.isTruncated || isShorterThanDeclared(demuxer, scan, table);
    return table;
}

const FrameTable::Keyframe& FrameTable::getKeyframe(FrameIndex frameIndex) const
{
    return *std::prev(std::ranges::upper_bound(keyframes, frameIndex, {}, &Keyframe::firstFrame));
}

} // namespace spatter
