#pragma once

#include "engine/video/ffmpeg/FfmpegHandles.h"

#include <QStringList>

#include <cstdint>
#include <optional>

namespace spatter {

/// The fields of a packet that are required to seek to it and to identify it.
struct PacketLocator {
    std::int64_t dts = AV_NOPTS_VALUE;
    std::int64_t pts = AV_NOPTS_VALUE;
    std::int64_t byteOffset = -1; ///< From the start of the file; -1 if unknown.
    int sizeBytes = 0;
};

/// Reads the packets of a file's video stream, indexed from 0 in storage order. An I/O error throws, and the next
/// `seekToLocator()` reopens the file.
class Demuxer {
public:
    /// `channelIndex` counts the video streams. If it is absent or out of range, the main one is read.
    Demuxer(QString path, std::optional<int> channelIndex);

    [[nodiscard]] const QString& getPath() const { return m_path; }
    [[nodiscard]] AVFormatContext& getContainer() const { return *m_container; }
    [[nodiscard]] AVStream& getStream() const { return *m_container->streams[m_streamIndex]; }
    [[nodiscard]] int getChannelIndex() const { return m_channelIndex; }
    /// Empty unless there are several video streams.
    [[nodiscard]] QStringList getChannelNames() const;
    [[nodiscard]] bool isStillImage() const;
    /// False for a bare stream, to which FFmpeg assigns times at 25 fps.
    [[nodiscard]] bool hasTimestamps() const;
    /// Returns whether the container indexes every packet, as a complete AVI or QuickTime file does.
    [[nodiscard]] bool hasFullIndex() const;

    /// Returns the index of the packet that `readNextPacket()` will return.
    [[nodiscard]] std::int64_t getNextPacketIndex() const { return m_nextPacketIndex; }
    /// Returns null at the end of the stream. The packet is valid until the next call.
    [[nodiscard]] AVPacket* readNextPacket();
    /// Returns the packet that `readNextPacket()` will return, without consuming it.
    [[nodiscard]] const AVPacket* peekPacket();
    /// Makes the packet with `packetIndex` and `locator` the next one. Reads from the start of the file if the
    /// container cannot seek to it exactly.
    void seekToLocator(std::int64_t packetIndex, const PacketLocator& locator);

private:
    void openInput();
    void openContainer();
    /// `result` is that of the last call that read from the file.
    void throwOnReadError(int result);
    bool readStreamPacket();
    bool seekToPacket(const PacketLocator& locator);

    QString m_path;
    ffmpeg::FormatContextPtr m_container;
    ffmpeg::PacketPtr m_packet{av_packet_alloc()};
    int m_channelIndex = 0;
    int m_streamIndex = 0;
    std::int64_t m_nextPacketIndex = 0;
    bool m_hasPendingPacket = false;
    bool m_isReopenRequired = false;
};

} // namespace spatter
