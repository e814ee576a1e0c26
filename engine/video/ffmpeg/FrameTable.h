#pragma once

#include "engine/core/FrameRange.h"
#include "engine/core/TaskContext.h"
#include "engine/video/ffmpeg/Demuxer.h"

#include <optional>
#include <vector>

namespace spatter {

/// The size and hash of a packet, which indicate whether it may repeat the previous frame.
struct PacketDigest {
    static constexpr std::ptrdiff_t probeFrameCount = 80; ///< the length of the interval that is checked for repeats

    std::int32_t sizeBytes = 0;
    std::uint32_t sampleHash = 0; ///< A hash of a part of the packet data; 0 if that was not read.

    bool operator==(const PacketDigest&) const = default;
};

/// Maps each frame of a recording to its packet, and to the keyframe at which decoding must start. Header frame counts
/// and timestamps are unreliable, so the table is built from the packets.
struct FrameTable {
    struct Keyframe {
        std::int64_t packetIndex = 0;
        PacketLocator locator;
        FrameIndex firstFrame = 0; ///< The first frame that decodes completely from this keyframe.
    };

    std::vector<std::int32_t> packetIndices;
    std::vector<double> timestampsS; ///< Empty if the file has neither timestamps nor a rate.
    std::vector<Keyframe> keyframes; ///< In storage order; the first one covers frame 0.
    std::optional<double> fps;
    bool isTruncated = false;
    int channelIndex = 0;
    FrameIndex repeatCount = 0; ///< The number of repeated frames that were removed.
    /// The packets for which the container reports lost data, ascending.
    std::vector<std::int32_t> corruptPackets;
    std::vector<PacketDigest> packetDigests; ///< Filled by `fromDemuxer()`, cleared by `removeRepeatedFrames()`.

    /// Scans the packets of `demuxer`, whose position is unspecified afterwards. The table is empty if no frame can be
    /// displayed.
    [[nodiscard]] static FrameTable fromDemuxer(Demuxer& demuxer, const TaskContext& task);

    /// Returns the table in compressed form. `fromBytes()` returns `std::nullopt` for damaged data or another format
    /// version.
    [[nodiscard]] QByteArray toBytes() const;
    [[nodiscard]] static std::optional<FrameTable> fromBytes(const QByteArray& compressedBytes);

    [[nodiscard]] FrameIndex getFrameCount() const { return std::ssize(packetIndices); }
    [[nodiscard]] const Keyframe& getKeyframe(FrameIndex frameIndex) const;
};

} // namespace spatter
