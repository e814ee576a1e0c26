#include "engine/journal/Version1Records.h"

#include <QtEndian>

namespace spatter {
namespace {

template <typename Field>
Field readField(const char* record, int byteOffset)
{
    return qFromLittleEndian<Field>(record + byteOffset);
}

MetricWindow readVersion1Window(const char* record)
{
    MetricWindow window;
    window.lastFrame = readField<qint64>(record, 0);
    window.endS = readField<double>(record, 8);
    window.frameCount = readField<qint32>(record, 16);
    window.missedFrameCount = readField<qint32>(record, 20);
    window.layer = readField<qint32>(record, 24);
    window.part = readField<qint16>(record, 28);
    window.modelClass = readField<qint8>(record, 30);
    window.flags = readField<quint8>(record, 31);
    window.metrics.values.fill(unknownValue);
    int byteOffset = 32;
    for (const Metric metric : {Metric::SpatterQuantity, Metric::Spread, Metric::ZoneRadius, Metric::Glow,
                                Metric::Sharpness, Metric::Background, Metric::Landmarks, Metric::SecondZone})
        window.metrics[metric] = readField<float>(record, std::exchange(byteOffset, byteOffset + 4));
    return window;
}

TimelineSample readVersion1Sample(const char* record)
{
    return {.spatterQuantity = readField<float>(record, 0),
            .energyDensity = readField<float>(record, 4),
            .monitoredS = readField<float>(record, 8),
            .modelClass = readField<qint16>(record, 12),
            .state = static_cast<MonitorState>(readField<quint8>(record, 14)),
            .isRecorded = readField<quint8>(record, 15)};
}

template <typename Record>
std::vector<Record> readRecords(const QByteArray& bytes, qsizetype recordByteCount, Record (*readRecord)(const char*))
{
    std::vector<Record> records(bytes.size() % recordByteCount == 0 ? bytes.size() / recordByteCount : 0);
    for (qsizetype index = 0; index < std::ssize(records); ++index)
        records[index] = readRecord(bytes.constData() + index * recordByteCount);
    return records;
}

} // namespace

std::vector<MetricWindow> decodeVersion1Windows(const QByteArray& compressed)
{
    return readRecords(qUncompress(compressed), 64, readVersion1Window);
}

std::vector<TimelineSample> decodeVersion1Samples(const QByteArray& bytes)
{
    return readRecords(bytes, 16, readVersion1Sample);
}

} // namespace spatter
