#include "engine/journal/BuildDatabase.h"

#include "engine/core/Cbor.h"
#include "engine/job/Job.h"
#include "engine/journal/ExposureTable.h"
#include "engine/journal/RecordCodec.h"
#include "engine/journal/StoredRows.h"

#include <QDir>
#include <QJsonDocument>
#include <QScopeGuard>

#include <filesystem>

namespace spatter {
namespace {

constexpr quint32 applicationId = 0x53505442; // "SPTB"

/// Released entries never change.
constexpr std::array migrations{R"(
    CREATE TABLE settings (name TEXT PRIMARY KEY, value_cbor BLOB NOT NULL);
    CREATE TABLE windows (id INTEGER PRIMARY KEY, records_zlib BLOB NOT NULL);
    CREATE TABLE ticks (minute INTEGER PRIMARY KEY, records BLOB NOT NULL);
    CREATE TABLE exposures (
        id INTEGER PRIMARY KEY, layer INTEGER NOT NULL, part TEXT NOT NULL, start_s REAL NOT NULL, end_s REAL NOT NULL,
        x REAL NOT NULL, y REAL NOT NULL, width REAL NOT NULL, height REAL NOT NULL, state TEXT NOT NULL, amount REAL);
    CREATE TABLE refs (from_s REAL PRIMARY KEY, reference BLOB NOT NULL);
    CREATE TABLE log (id INTEGER PRIMARY KEY, entry_json TEXT NOT NULL);
    CREATE TRIGGER log_is_not_changed BEFORE UPDATE ON log BEGIN SELECT RAISE(ABORT, 'the log only grows'); END;
    CREATE TRIGGER log_is_not_cut BEFORE DELETE ON log BEGIN SELECT RAISE(ABORT, 'the log only grows'); END;
)",
                                R"(
    ALTER TABLE windows ADD COLUMN columns_zstd BLOB;
    ALTER TABLE ticks ADD COLUMN columns_zstd BLOB;
    ALTER TABLE exposures ADD COLUMN missed INTEGER NOT NULL DEFAULT 0;
)",
                                R"(
    ALTER TABLE exposures ADD COLUMN energy_deviation REAL;
)"};

using storedRows::samplesPerMinute;

constexpr const char* temporarySuffix = ".new";
/// SQLite's rollback journal.
constexpr const char* rollbackSuffix = "-journal";

QString getDatabasePath(const QString& directory)
{
    return QDir(directory).filePath(BuildHistory::journalFileName);
}

/// Returns whether `directory` contains files other than the database, its lock and its temporary files.
bool hasOtherFiles(const QString& directory)
{
    static const QStringList ownSuffixes{
        "", rollbackSuffix, temporarySuffix, QString(temporarySuffix) + rollbackSuffix, ".lock", ".lock.rmlock"};
    QStringList names = QDir(directory).entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot);
    for (const QString& suffix : ownSuffixes)
        names.removeAll(BuildHistory::journalFileName + suffix);
    return !names.isEmpty();
}

void prepareDirectory(const QString& directory)
{
    if (!QDir().mkpath(directory))
        throw Error(directory, Error::tr("This folder cannot be created."));
    if (hasOtherFiles(directory) && !BuildDatabase::hasBuild(directory))
        throw Error(directory, Error::tr("This folder holds other files. Choose a new or empty one for the build."));
}

QString requireDatabasePath(const QString& directory)
{
    const QFileInfo file(getDatabasePath(directory));
    if (directory.isEmpty() || !file.isFile())
        throw Error(directory, Error::tr("This is not the folder of a monitored build: build.sqlite is missing."));
    if (file.size() == 0)
        throw Error(file.filePath(),
                    Error::tr("The file is empty, so the build's log and alarms are lost. Restore it from a copy."));
    return file.filePath();
}

} // namespace

BuildDatabase::BuildDatabase(const QString& directory)
    : m_directory(directory), m_database(requireDatabasePath(directory))
{
    const auto readPragma = [this](const char* sql) {
        return m_database.executeStatement(sql).first().first().toUInt();
    };
    if (readPragma("PRAGMA application_id") != applicationId || readPragma("PRAGMA user_version") == 0)
        throw Error(getDatabasePath(directory), Error::tr("This is not a build database, or its header is damaged."));
    if (readPragma("PRAGMA user_version") > migrations.size())
        m_database.migrateSchema(migrations, applicationId); // Throws the error for a newer version.
}

void BuildDatabase::createBuild(const QString& directory, const BuildMetadata& metadata)
{
    prepareDirectory(directory);
    if (isResumable(directory))
        throw Error(directory, Error::tr("This folder holds other files. Choose a new or empty one for the build."));
    const QString path = getDatabasePath(directory);
    const QString temporaryPath = path + temporarySuffix;
    const auto removeTemporaryFiles = [&] {
        QFile::remove(temporaryPath);
        QFile::remove(temporaryPath + rollbackSuffix);
    };
    removeTemporaryFiles();
    const auto cleanup = qScopeGuard(removeTemporaryFiles);
    if (QFile file(temporaryPath); !file.open(QIODevice::NewOnly))
        throw Error(path, Error::tr("The file cannot be written: %1.").arg(file.errorString()));
    {
        const SqliteDatabase database(temporaryPath);
        database.migrateSchema(migrations, applicationId);
        database.setSetting("facts", QCborMap{{"name", metadata.name},
                                              {"source", metadata.source},
                                              {"started", metadata.startTime.toString(Qt::ISODateWithMs)},
                                              {"classes", cbor::toValue(metadata.classes)},
                                              {"simulated", metadata.isSimulated},
                                              {"details", QCborMap::fromJsonObject(metadata.details.toJson())},
                                              {"reference_origin", metadata.referenceOrigin},
                                              {"software_version", metadata.softwareVersion}});
    }
    QFile::remove(path + rollbackSuffix); // SQLite would apply an earlier file's rollback journal to this one.
    std::error_code error;
    std::filesystem::rename(QFileInfo(temporaryPath).filesystemFilePath(), QFileInfo(path).filesystemFilePath(), error);
    if (error)
        throw Error(path, Error::tr("The file cannot be written: %1.").arg(QString::fromStdString(error.message())));
}

bool BuildDatabase::hasBuild(const QString& directory)
{
    // Version 1 left a lone empty file if it could not create the build.
    const QFileInfo file(getDatabasePath(directory));
    return !directory.isEmpty() && file.isFile() && (file.size() > 0 || hasOtherFiles(directory));
}

bool BuildDatabase::isResumable(const QString& directory)
{
    return hasBuild(directory) &&
           !BuildDatabase(directory)
                .m_database.executeStatement("SELECT 1 FROM log UNION ALL SELECT 1 FROM ticks LIMIT 1")
                .isEmpty();
}

std::unique_ptr<WriteLock> BuildDatabase::lockForMonitoring(const QString& directory)
{
    prepareDirectory(directory);
    return std::make_unique<WriteLock>(getDatabasePath(directory),
                                       Error::tr("Another Spatterscope process is monitoring this build."));
}

QCborValue BuildDatabase::readSetting(const QString& name) const
{
    // A damaged index would hide a row that is intact.
    return storedRows::decodeSetting(
        m_database.executeStatement("SELECT value_cbor FROM settings NOT INDEXED WHERE name = ?", {name})
            .value(0)
            .value(0)
            .toByteArray());
}

void BuildDatabase::writeSettings(const BuildSettings& settings) const
{
    if (settings.config)
        m_database.setSetting("plan", *settings.config);
    if (settings.job)
        m_database.setSetting("job", *settings.job ? (*settings.job)->toBytes() : QByteArray());
    if (settings.model)
        m_database.setSetting("model", settings.model->toBytes());
    if (const std::optional<Calibration>& calibration = settings.calibration)
        m_database.setSetting("calibration", QCborMap{{"scene", calibration->backgroundModel.toCbor()},
                                                      {"profile", calibration->profile.toCbor()}});
    if (const std::optional<ResumePosition>& position = settings.resumePosition)
        m_database.setSetting("bookmark",
                              QCborMap{{"fingerprint", position->fingerprint}, {"last", qint64{position->lastFrame}}});
}

QCborMap BuildDatabase::readConfig() const
{
    return readSetting("plan").toMap();
}

std::shared_ptr<const TrainedModel> BuildDatabase::readModel() const
{
    const QByteArray bytes = readSetting("model").toByteArray();
    return bytes.isEmpty() ? nullptr
                           : std::make_shared<const TrainedModel>(TrainedModel::fromBytes(bytes, m_directory));
}

std::shared_ptr<const Job> BuildDatabase::readJob() const
{
    const QByteArray bytes = readSetting("job").toByteArray();
    if (bytes.isEmpty())
        return nullptr;
    return runWithErrorContext(getDatabasePath(m_directory),
                               [&] { return std::make_shared<const Job>(Job::fromBytes(bytes)); });
}

std::optional<PlateMapping> BuildDatabase::readPlate() const
{
    return runWithErrorContext(m_directory, [this] { return PlateMapping::fromCbor(readConfig().value("plate")); });
}

std::optional<Calibration> BuildDatabase::readCalibration() const
{
    const QCborValue value = readSetting("calibration");
    if (!value.isMap())
        return std::nullopt;
    return Calibration{BackgroundModel::fromCbor(value["scene"].toMap()),
                       MeasurementProfile::fromCbor(value["profile"].toMap())};
}

std::optional<ResumePosition> BuildDatabase::readResumePosition() const
{
    const QCborValue value = readSetting("bookmark");
    if (!value.isMap() || value["last"].toInteger() < 0)
        return std::nullopt;
    return ResumePosition{value["fingerprint"].toByteArray(), value["last"].toInteger()};
}

std::vector<qint64> BuildDatabase::writeUpdate(const BuildUpdate& update) const
{
    // Dispositions and corrections alone leave an older build readable by the release that wrote it.
    if (!update.windows.empty() || !update.timelineSamples.empty() || !update.exposures.empty() ||
        !update.references.empty())
        m_database.migrateSchema(migrations, applicationId);
    std::vector<qint64> logIds;
    m_database.runTransaction([&] {
        // SQLite waits for another writer only in a transaction that has not read yet, so take the write lock first.
        m_database.executeStatement("DELETE FROM refs WHERE 0");
        for (const LogEntry& entry : update.log) {
            const QString json = QJsonDocument(entry.toJson()).toJson(QJsonDocument::Compact);
            const auto rows =
                m_database.executeStatement("INSERT INTO log (entry_json) VALUES (?) RETURNING id", {json});
            logIds.push_back(rows.first().first().toLongLong());
        }
        if (!update.windows.empty())
            m_database.executeStatement("INSERT INTO windows (records_zlib, columns_zstd) VALUES (x'', ?)",
                                        {encodeMetricWindows(update.windows)});
        exposureTable::appendExposures(m_database, update.exposures);
        for (const auto& [fromS, reference] : update.references)
            m_database.executeStatement("REPLACE INTO refs VALUES (?, ?)", {fromS, reference->toBytes()});
        if (!update.learningState.isEmpty())
            m_database.setSetting("learning", update.learningState);
        writeTimelineSamples(update.timelineSamples);
    });
    return logIds;
}

void BuildDatabase::writeTimelineSamples(const std::map<qint64, TimelineSample>& samples) const
{
    for (auto next = samples.begin(); next != samples.end();) {
        const qint64 minute = next->first / samplesPerMinute;
        std::vector<TimelineSample> records = storedRows::decodeSampleRow(
            m_database.executeStatement("SELECT * FROM ticks WHERE minute = ?", {minute}).value(0));
        records.resize(samplesPerMinute);
        for (; next != samples.end() && next->first / samplesPerMinute == minute; ++next)
            records[next->first % samplesPerMinute] = next->second;
        m_database.executeStatement("REPLACE INTO ticks VALUES (?, x'', ?)", {minute, encodeTimelineSamples(records)});
    }
}

BuildMetadata BuildDatabase::readMetadata() const
{
    const QCborValue metadata = readSetting("facts");
    const QList<QVariantList> changes = m_database.executeStatement(
        R"(SELECT entry_json FROM log WHERE instr(entry_json, '"event":"details_changed"') ORDER BY id DESC LIMIT 1)");
    const QJsonValue changedDetails = QJsonDocument::fromJson(changes.value(0).value(0).toByteArray())["details"];
    return {metadata["name"].toString(),
            metadata["source"].toString(),
            QDateTime::fromString(metadata["started"].toString(), Qt::ISODateWithMs),
            cbor::toStringList(metadata["classes"]),
            metadata["simulated"].toBool(),
            BuildDetails::fromJson(changedDetails.toObject(metadata["details"].toMap().toJsonObject())),
            metadata["reference_origin"].toString(),
            metadata["software_version"].toString()};
}

BuildUpdate BuildDatabase::readUpdate(BuildCursor& cursor) const
{
    return storedRows::readUpdate(m_database, m_directory, cursor);
}

std::map<qint64, LogEntry> BuildDatabase::readLogAfter(qint64 lastId) const
{
    return storedRows::readLogAfter(m_database, lastId);
}

BuildHistory BuildDatabase::readHistory(BuildCursor* cursor) const
{
    BuildCursor endCursor;
    BuildHistory history = storedRows::readHistory(m_database, m_directory, readMetadata(), endCursor);
    if (cursor != nullptr)
        *cursor = endCursor;
    history.learningState = readSetting("learning").toByteArray();
    return history;
}

void BuildDatabase::forEachWindow(const TaskContext& task,
                                  const std::function<void(const MetricWindow&)>& visitor) const
{
    const qint64 lastId = m_database.executeStatement("SELECT max(id) FROM windows").first().first().toLongLong();
    qint64 previousId = 0;
    qint64 previousValidId = 0;
    qint64 validRowCount = 0;
    for (qint64 batchStartId = -1; batchStartId < previousId && previousId < lastId;) {
        batchStartId = previousId;
        task.reportProgress(static_cast<double>(previousId) / static_cast<double>(lastId));
        for (const QVariantList& row : m_database.executeStatement(
                 "SELECT * FROM windows WHERE id > ? AND id <= ? ORDER BY id LIMIT 200", {batchStartId, lastId})) {
            const qint64 id = row[0].toLongLong();
            previousId = std::max(previousId, id);
            std::vector<MetricWindow> windows = storedRows::decodeWindowRow(row);
            if (windows.empty())
                continue;
            ++validRowCount;
            if (std::exchange(previousValidId, id) + 1 != id)
                windows.front().setFlag(MetricWindow::ResetsHistory);
            std::ranges::for_each(windows, visitor);
        }
    }
    if (validRowCount < lastId)
        task.reportWarning(
            BuildHistory{.damagedRowCounts = {{"windows", lastId - validRowCount}}}.formatDamage(m_directory));
}

} // namespace spatter
