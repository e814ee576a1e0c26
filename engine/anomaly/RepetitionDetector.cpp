#include "engine/anomaly/RepetitionDetector.h"

#include <QHashFunctions>

namespace spatter {

RepetitionDetector::Repetition RepetitionDetector::addMeasurement(const Measurement& measurement)
{
    const ImageQuality& quality = measurement.imageQuality;
    std::size_t frameHash =
        qHashMulti(0, quality.pixelHash, quality.background, quality.sharpness, measurement.spatters.size());
    for (const HeatedZone& zone : measurement.zones)
        frameHash =
            qHashMulti(frameHash, zone.center.x, zone.center.y, zone.radiusPx, zone.areaPx, zone.peakBrightness);
    if (frameHash == m_frameHashes.front())
        return Repetition::PreviousFrame;
    std::ranges::rotate(m_frameHashes, m_frameHashes.end() - 1);
    m_frameHashes.front() = frameHash;
    const std::size_t sequenceHash = qHashRange(m_frameHashes.begin(), m_frameHashes.end());
    return std::exchange(m_sequenceHashes[sequenceHash % tableSize], sequenceHash) == sequenceHash
               ? Repetition::EarlierSequence
               : Repetition::None;
}

} // namespace spatter
