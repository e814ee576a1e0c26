#include "engine/storage/Version1Measurements.h"

#include <QDataStream>

namespace spatter {
namespace {

// A row's header and the byte counts of its lists are big-endian; all other fields are little-endian.
void selectHeaderFormat(QDataStream& stream)
{
    stream.setByteOrder(QDataStream::BigEndian);
    stream.setFloatingPointPrecision(QDataStream::DoublePrecision);
}

void selectFieldFormat(QDataStream& stream)
{
    stream.setByteOrder(QDataStream::LittleEndian);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
}

template <typename Record>
void readList(QDataStream& stream, std::vector<Record>& records, quint32 recordByteCount, const auto& readFields)
{
    quint32 byteCount = 0;
    selectHeaderFormat(stream);
    stream >> byteCount;
    selectFieldFormat(stream);
    while (records.size() < byteCount / recordByteCount && stream.status() == QDataStream::Ok)
        readFields(records.emplace_back());
}

Measurement readRow(QDataStream& stream)
{
    qint64 frame = 0;
    bool hasTime = false;
    double timeS = 0;
    Measurement measurement;
    selectHeaderFormat(stream);
    stream >> frame >> hasTime >> timeS >> measurement.frameError;
    measurement.frame = frame;
    measurement.timeS = hasTime ? std::optional(timeS) : std::nullopt;
    readList(stream, measurement.zones, 16,
             [&](HeatedZone& zone) { stream >> zone.center.x >> zone.center.y >> zone.radiusPx >> zone.areaPx; });
    readList(stream, measurement.segments, 24, [&](Segment& segment) {
        stream >> segment.from.x >> segment.from.y >> segment.to.x >> segment.to.y >> segment.widthPx >>
            segment.brightness;
    });
    readList(stream, measurement.spatters, 20, [&](Spatter& spatter) {
        stream >> spatter.centroid.x >> spatter.centroid.y >> spatter.areaPx >> spatter.peakBrightness >>
            spatter.integratedBrightness;
    });
    ImageQuality& quality = measurement.imageQuality;
    float zoneBrightness = 0;
    stream >> quality.background >> zoneBrightness >> quality.sharpness >> quality.matchedEdgeFraction >>
        quality.hasSecondZone >> quality.pixelHash;
    for (HeatedZone& zone : measurement.zones)
        zone.peakBrightness = zoneBrightness;
    return measurement;
}

} // namespace

bool hasVersion1Layout(const QByteArray& uncompressed)
{
    return uncompressed.startsWith('\0'); // The most significant byte of the first frame index.
}

std::vector<Measurement> decodeVersion1Measurements(const QByteArray& uncompressed)
{
    std::vector<Measurement> measurements;
    QDataStream stream(uncompressed);
    while (!stream.atEnd())
        measurements.push_back(readRow(stream));
    if (stream.status() != QDataStream::Ok)
        measurements.clear();
    return measurements;
}

} // namespace spatter
