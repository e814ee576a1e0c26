#pragma once

#include "engine/core/Measurement.h"

namespace spatter {

/// Recognizes frames that a video has shown before, from exactly equal measurements.
class RepetitionDetector {
public:
    enum class Repetition : std::uint8_t {
        None,
        PreviousFrame,
        EarlierSequence, ///< This frame and those before it have occurred in the same order.
    };

    /// `measurement` must have no frame error.
    [[nodiscard]] Repetition addMeasurement(const Measurement& measurement);

private:
    static constexpr std::size_t sequenceFrameCount = 4;
    /// A loop is recognized up to about half as many frames.
    static constexpr std::size_t tableSize = 1 << 18;

    std::array<std::size_t, sequenceFrameCount> m_frameHashes{}; ///< The newest first.
    /// A hash table in which a collision replaces the older entry.
    std::vector<std::size_t> m_sequenceHashes = std::vector<std::size_t>(tableSize);
};

} // namespace spatter
