#include "engine/journal/StoredRows.h"

#include "engine/core/CborParsing.h"
#include "engine/journal/ExposureTable.h"
#include "engine/journal/FrameChunkPaths.h"
#include "engine/journal/RecordCodec.h"
#include "engine/journal/Version1Records.h"

#include <QJsonDocument>

namespace spatter::storedRows {
namespace {

/// Tracks the ids of a table's rows, which count from 1.
class RowSequence {
public:
    /// Advances to the row `id`, and returns the number of rows that are missing before it.
    [[nodiscard]] qint64 countMissingRows(qint64 id)
    {
        const qint64 missingRowCount = id > m_expectedId ? std::min(id - m_expectedId, m_missingRowLimit) : 0;
        m_missingRowLimit -= missingRowCount;
        m_expectedId += missingRowCount + 1;
        return missingRowCount;
    }

private:
    qint64 m_expectedId = 1;
    qint64 m_missingRowLimit = 100'000; ///< Bounds the work for a damaged id.
};

bool isValidSample(const TimelineSample& sample)
{
    return sample.state <= MonitorState::Alarm && sample.isRecorded <= 1 && std::isfinite(sample.monitoredS) &&
           sample.monitoredS >= 0 && (sample.isRecorded == 1 || sample.state == TimelineSample().state);
}

/// Returns no samples if `row` of the table `ticks` is damaged.
std::vector<TimelineSample> decodeValidSamples(const QVariantList& row)
{
    std::vector<TimelineSample> samples = decodeSampleRow(row);
    if (row[0].toDouble() > BuildHistory::maxDurationS / 60 || samples.size() != samplesPerMinute ||
        !std::ranges::all_of(samples, isValidSample))
        return {};
    return samples;
}

/// Returns `std::nullopt` if `text` is damaged.
std::optional<LogEntry> decodeLogEntry(const QString& text)
{
    try {
        const QJsonObject json = QJsonDocument::fromJson(text.toUtf8()).object();
        LogEntry entry = LogEntry::fromJson(json);
        const bool isValid = json["time"].isDouble() && entry.timestamp.isValid() &&
                             (entry.event != LogEntry::Event::Alarm || (entry.anomaly && entry.alarmNumber > 0));
        return isValid ? std::optional(std::move(entry)) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// Returns null if `row` of the table `refs` is damaged.
std::shared_ptr<const ReferenceModel> decodeReference(const QVariantList& row, const QString& directory)
{
    if (row[0].typeId() != QMetaType::Double)
        return nullptr;
    try {
        return std::make_shared<const ReferenceModel>(ReferenceModel::fromBytes(row[1].toByteArray(), directory));
    } catch (const Error&) {
        return nullptr;
    }
}

class HistoryReader {
public:
    HistoryReader(const SqliteDatabase& database, QString directory, BuildMetadata metadata)
        : m_database(database), m_directory(std::move(directory)), m_history{std::move(metadata)}
    {
    }

    [[nodiscard]] BuildHistory readHistory(BuildCursor& cursor)
    {
        m_database.runTransaction([this] {
            readTimelineSamples();
            readExposures();
            readLog();
            readReferences();
            checkSettings();
        });
        cursor = m_cursor;
        return std::move(m_history);
    }

private:
    void readTimelineSamples()
    {
        std::deque<TimelineSample>& samples = m_history.timelineSamples;
        for (const QVariantList& row : m_database.executeStatement("SELECT * FROM ticks ORDER BY minute")) {
            const std::vector<TimelineSample> records = decodeValidSamples(row);
            if (records.empty() || row[0].toDouble() * samplesPerMinute < static_cast<double>(samples.size())) {
                ++m_history.damagedRowCounts["ticks"];
                continue;
            }
            samples.resize(row[0].toLongLong() * samplesPerMinute);
            std::ranges::copy(records, std::back_inserter(samples));
        }
        while (!samples.empty() && samples.back().isRecorded == 0)
            samples.pop_back();
        m_cursor.nextSampleIndex = std::ssize(samples);
    }

    void readExposures()
    {
        std::vector<ExposureRecord>& exposures = m_history.exposures;
        exposures.reserve(m_database.executeStatement("SELECT count(*) FROM exposures")[0][0].toULongLong());
        RowSequence sequence;
        exposureTable::forEachExposure(m_database, 0, [&](qint64 id, std::optional<ExposureRecord> exposure) {
            m_cursor.lastExposureId = id;
            // Corrections address exposures by index, so a damaged one gets a placeholder.
            for (qint64 count = sequence.countMissingRows(id) + (exposure ? 0 : 1); count > 0; --count) {
                ++m_history.damagedRowCounts["exposures"];
                ExposureRecord placeholder = exposures.empty() ? ExposureRecord{1, "?"} : exposures.back();
                placeholder.startS = placeholder.endS;
                placeholder.state = MonitorState::NotMonitored;
                exposures.push_back(placeholder);
            }
            if (exposure)
                exposures.push_back(std::move(*exposure));
        });
    }

    void readLog()
    {
        BuildUpdate update;
        int alarmCount = 0;
        qint64 unexplainedRowCount = 0;
        // An alarm whose row is damaged is still known from a later entry that names it, or from its clip.
        const auto restoreAlarmsUpTo = [&](int number, const LogEntry& next) {
            for (; unexplainedRowCount > 0 && alarmCount < number; --unexplainedRowCount)
                update.log.push_back({.event = LogEntry::Event::Alarm,
                                      .timeS = next.timeS,
                                      .alarmNumber = ++alarmCount,
                                      .note = Error::tr("The row of this alarm is damaged; its details are lost."),
                                      .anomaly = Anomaly{.part = "?"},
                                      .timestamp = next.timestamp});
        };
        RowSequence sequence;
        for (const QVariantList& row : m_database.executeStatement("SELECT id, entry_json FROM log ORDER BY id")) {
            m_cursor.lastLogId = row[0].toLongLong();
            const std::optional<LogEntry> entry = decodeLogEntry(row[1].toString());
            if (const qint64 count = sequence.countMissingRows(m_cursor.lastLogId) + (entry ? 0 : 1); count > 0) {
                m_history.damagedRowCounts["log"] += count;
                unexplainedRowCount += count;
            }
            if (!entry)
                continue;
            const int newAlarmCount = entry->event == LogEntry::Event::Alarm ? 1 : 0;
            restoreAlarmsUpTo(entry->alarmNumber - newAlarmCount, *entry);
            alarmCount += newAlarmCount;
            update.log.push_back(*entry);
        }
        const FrameChunkPaths paths(m_directory);
        int lastNumber = alarmCount;
        while (unexplainedRowCount > 0 && FrameChunkPaths::hasChunk(paths.getAlarmClipPath(lastNumber + 1)))
            ++lastNumber;
        restoreAlarmsUpTo(lastNumber, update.log.empty() ? LogEntry() : LogEntry(update.log.back()));
        m_history.appendUpdate(update);
    }

    void readReferences()
    {
        for (const QVariantList& row : m_database.executeStatement("SELECT from_s, reference FROM refs")) {
            if (std::shared_ptr<const ReferenceModel> reference = decodeReference(row, m_directory))
                m_history.references[row[0].toDouble()] = std::move(reference);
            else
                ++m_history.damagedRowCounts["refs"];
        }
        if (!m_history.references.empty())
            m_cursor.lastReferenceS = m_history.references.rbegin()->first;
    }

    void checkSettings()
    {
        for (const QVariantList& row :
             m_database.executeStatement("SELECT value_cbor FROM settings WHERE name != 'facts'"))
            if (decodeSetting(row[0].toByteArray()).isUndefined())
                ++m_history.damagedRowCounts["settings"];
        BuildMetadata& metadata = m_history.metadata;
        if (metadata.startTime.isValid() || !metadata.name.isEmpty())
            return;
        ++m_history.damagedRowCounts["settings"];
        const LogEntry first = m_history.log.empty() ? LogEntry() : m_history.log.front();
        metadata.name = QDir(QFileInfo(m_directory).absoluteFilePath()).dirName();
        metadata.startTime = first.timestamp.addMSecs(-std::llround(1000 * first.timeS));
    }

    const SqliteDatabase& m_database;
    QString m_directory;
    BuildHistory m_history;
    BuildCursor m_cursor;
};

std::map<qint64, TimelineSample> readSamplesFrom(const SqliteDatabase& database, qint64 firstIndex)
{
    std::map<qint64, TimelineSample> samples;
    for (const QVariantList& row :
         database.executeStatement("SELECT * FROM ticks WHERE minute >= ?", {firstIndex / samplesPerMinute})) {
        const std::vector<TimelineSample> records = decodeValidSamples(row);
        for (qint64 offset = 0; offset < std::ssize(records); ++offset)
            if (const qint64 index = row[0].toLongLong() * samplesPerMinute + offset;
                index >= firstIndex && records[offset].isRecorded != 0)
                samples[index] = records[offset];
    }
    return samples;
}

} // namespace

std::vector<MetricWindow> decodeWindowRow(const QVariantList& row)
{
    return row.value(2).isValid() ? decodeMetricWindows(row[2].toByteArray())
                                  : decodeVersion1Windows(row.value(1).toByteArray());
}

std::vector<TimelineSample> decodeSampleRow(const QVariantList& row)
{
    return row.value(2).isValid() ? decodeTimelineSamples(row[2].toByteArray())
                                  : decodeVersion1Samples(row.value(1).toByteArray());
}

QCborValue decodeSetting(const QByteArray& bytes)
{
    const QCborValue value = parseCbor(bytes);
    return value.isMap() || value.isByteArray() ? value : QCborValue();
}

BuildHistory readHistory(const SqliteDatabase& database, const QString& directory, BuildMetadata metadata,
                         BuildCursor& cursor)
{
    return HistoryReader(database, directory, std::move(metadata)).readHistory(cursor);
}

BuildUpdate readUpdate(const SqliteDatabase& database, const QString& directory, BuildCursor& cursor)
{
    BuildUpdate update;
    BuildCursor next = cursor;
    database.runTransaction([&] {
        update.timelineSamples = readSamplesFrom(database, cursor.nextSampleIndex);
        exposureTable::forEachExposure(database, cursor.lastExposureId,
                                       [&](qint64 id, std::optional<ExposureRecord> exposure) {
                                           next.lastExposureId = id;
                                           if (exposure)
                                               update.exposures.push_back(std::move(*exposure));
                                       });
        for (auto& [id, entry] : readLogAfter(database, cursor.lastLogId)) {
            next.lastLogId = id;
            update.log.push_back(std::move(entry));
        }
        for (const QVariantList& row :
             database.executeStatement("SELECT from_s, reference FROM refs WHERE from_s > ?", {cursor.lastReferenceS}))
            if (std::shared_ptr<const ReferenceModel> reference = decodeReference(row, directory))
                update.references[row[0].toDouble()] = std::move(reference);
    });
    if (!update.timelineSamples.empty())
        next.nextSampleIndex = update.timelineSamples.rbegin()->first + 1;
    if (!update.references.empty())
        next.lastReferenceS = update.references.rbegin()->first;
    cursor = next;
    return update;
}

std::map<qint64, LogEntry> readLogAfter(const SqliteDatabase& database, qint64 lastId)
{
    std::map<qint64, LogEntry> entries;
    for (const QVariantList& row : database.executeStatement("SELECT id, entry_json FROM log WHERE id > ?", {lastId}))
        if (std::optional<LogEntry> entry = decodeLogEntry(row[1].toString()))
            entries.emplace(row[0].toLongLong(), std::move(*entry));
    return entries;
}

} // namespace spatter::storedRows
