#include "engine/project/Project.h"

#include "engine/core/CborParsing.h"
#include "engine/core/Error.h"
#include "engine/core/FileIo.h"
#include "engine/storage/PathResolver.h"

#include <QCborMap>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

namespace spatter {
namespace {

constexpr quint32 applicationId = 0x53505453; // "SPTS"

/// Entry n migrates a project from version n to n + 1. Released entries must not change.
constexpr std::array migrations{R"(
    CREATE TABLE recordings (
        id INTEGER PRIMARY KEY, relative_path TEXT NOT NULL, absolute_path TEXT NOT NULL, fingerprint TEXT NOT NULL);
    CREATE TABLE classes (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL, rgb INTEGER NOT NULL, good INTEGER NOT NULL,
        quality TEXT NOT NULL, process_json TEXT NOT NULL, key TEXT NOT NULL);
    CREATE TABLE ranges (
        id INTEGER PRIMARY KEY,
        recording INTEGER NOT NULL REFERENCES recordings DEFERRABLE INITIALLY DEFERRED,
        first_frame INTEGER NOT NULL, last_frame INTEGER NOT NULL,
        class INTEGER REFERENCES classes DEFERRABLE INITIALLY DEFERRED,
        columns_json TEXT NOT NULL);
    CREATE INDEX ranges_by_recording ON ranges (recording);
    CREATE TABLE models (version INTEGER PRIMARY KEY AUTOINCREMENT, report_cbor BLOB NOT NULL, model BLOB NOT NULL);
    CREATE TABLE settings (name TEXT PRIMARY KEY, value_cbor BLOB NOT NULL);
)"};

/// Returns the name of the setting that holds the additional fields of `recording`. Version 1 did not write it.
QString getRecordingKey(Id recording)
{
    return "recording_" + QString::number(recording);
}

QString formatJson(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QJsonObject parseJsonObject(const QVariant& text)
{
    return QJsonDocument::fromJson(text.toString().toUtf8()).object();
}

QVariantList toRow(Id id, const LabelClass& labelClass)
{
    QJsonObject process;
    for (const auto& [name, parameter] : processParameterColumns)
        if (labelClass.process.*parameter)
            process[name] = *(labelClass.process.*parameter);
    return {id,
            labelClass.name,
            labelClass.rgb,
            labelClass.isGood,
            labelClass.quality,
            formatJson(process),
            labelClass.key};
}

LabelClass parseClassRow(const QVariantList& row)
{
    LabelClass labelClass{row[1].toString(), row[2].toUInt(), row[3].toBool(), row[4].toString(), {},
                          row[6].toString()};
    const QJsonObject process = parseJsonObject(row[5]);
    for (const auto& [name, parameter] : processParameterColumns)
        if (process.contains(name))
            labelClass.process.*parameter = process[name].toDouble();
    return labelClass;
}

QVariantList toRow(Id id, const LabelRange& range)
{
    QJsonObject columns;
    for (const auto [name, value] : range.columns.asKeyValueRange())
        columns[name] = value;
    return {id,
            range.recording,
            qint64{range.frames.first},
            qint64{range.frames.last},
            range.labelClass ? QVariant(*range.labelClass) : QVariant(),
            formatJson(columns)};
}

LabelRange parseRangeRow(const QVariantList& row)
{
    LabelRange range{row[1].toLongLong(), {row[2].toLongLong(), row[3].toLongLong()}};
    if (row[4].isValid())
        range.labelClass = row[4].toLongLong();
    const QJsonObject columns = parseJsonObject(row[5]);
    for (const QString& name : columns.keys())
        range.columns[name] = columns[name].toString();
    return range;
}

/// Creates `path` or validates that it is a project, according to `access`, and returns its canonical path.
QString prepareProjectFile(const QString& path, Project::Access access)
{
    if (access == Project::Access::Create) {
        if (QFile file(path); !file.open(QIODevice::NewOnly))
            throw Error(path, file.exists() ? Error::tr("There is a file of this name already.") : file.errorString());
    } else {
        validateReadableFile(path);
        if (!Project::isProjectFile(path))
            throw Error(path, Error::tr("This is not a Spatterscope project."));
    }
    return QFileInfo(path).canonicalFilePath();
}

std::unique_ptr<WriteLock> acquireLock(const QString& path, Project::Access access)
{
    if (access == Project::Access::Read)
        return nullptr;
    return std::make_unique<WriteLock>(path,
                                       Error::tr("The project is open in another Spatterscope. Close it there first."));
}

} // namespace

Project::Project(const QString& path, Access access) : Project(CanonicalPath{prepareProjectFile(path, access)}, access)
{
}

Project::Project(const CanonicalPath& path, Access access)
try : m_path(path.text), m_lock(acquireLock(m_path, access)), m_database(m_path) {
    m_database.migrateSchema(migrations, applicationId);
    if (access == Access::Read)
        m_database.executeScript("PRAGMA query_only = ON");
    m_database.runTransaction([this] { loadLabels(); });
} catch (const Error&) {
    if (access == Access::Create)
        QFile::remove(path.text);
}

bool Project::isProjectFile(const QString& path)
{
    constexpr int idOffset = 68;
    QFile file(path);
    const QByteArray header =
        QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(idOffset + 4) : QByteArray();
    return header.size() == idOffset + 4 && header.startsWith("SQLite") &&
           qFromBigEndian<quint32>(header.data() + idOffset) == applicationId;
}

QStringList Project::listFiles() const
{
    QStringList paths{m_path};
    for (const auto& [id, entry] : m_labels.recordings)
        paths << entry.path;
    return paths;
}

void Project::loadLabels()
{
    PathResolver resolver(QFileInfo(m_path).dir());
    for (const QVariantList& row :
         m_database.executeStatement("SELECT id, relative_path, absolute_path, fingerprint FROM recordings")) {
        const Id id = row[0].toLongLong();
        const QStringList matches = resolver.findMatches(row[1].toString());
        RecordingEntry entry{matches.size() == 1 ? matches.first() : row[2].toString(), row[3].toByteArray()};
        const QCborValue fields = getSetting(getRecordingKey(id));
        if (const QByteArray fullFingerprint = fields["full_fingerprint"].toByteArray();
            fullFingerprint.startsWith(entry.fingerprint))
            entry.fullFingerprint = fullFingerprint;
        entry.hasVersion1Labels = fields["version_1_labels"].toBool(true);
        m_labels.recordings[id] = entry;
    }
    for (const QVariantList& row :
         m_database.executeStatement("SELECT id, name, rgb, good, quality, process_json, key FROM classes"))
        m_labels.classes[row[0].toLongLong()] = parseClassRow(row);
    for (const QVariantList& row :
         m_database.executeStatement("SELECT id, recording, first_frame, last_frame, class, columns_json FROM ranges"))
        m_labels.ranges[row[0].toLongLong()] = parseRangeRow(row);
    if (!m_database
             .executeStatement("SELECT id FROM classes WHERE NOT json_valid(process_json) "
                               "UNION SELECT id FROM ranges WHERE NOT json_valid(columns_json)")
             .isEmpty())
        throw Error(m_path, Error::tr("The project is damaged: the columns of a label or class cannot be read."));
    if (!m_database.executeStatement("PRAGMA foreign_key_check").isEmpty())
        throw Error(m_path, Error::tr("The project is damaged: a label refers to a missing recording or class."));
}

void Project::storeEdit(const LabelEdit& edit) const
{
    const QDir directory = QFileInfo(m_path).dir();
    for (const auto& [id, entry] : edit.recordings) {
        m_database.executeStatement("DELETE FROM recordings WHERE id = ?", {id});
        if (entry)
            m_database.executeStatement(
                "INSERT INTO recordings VALUES (?, ?, ?, ?)",
                {id, directory.relativeFilePath(entry->path), entry->path, QString(entry->fingerprint)});
        m_database.executeStatement("DELETE FROM settings WHERE name = ?", {getRecordingKey(id)});
        if (entry)
            m_database.setSetting(getRecordingKey(id), QCborMap{{"full_fingerprint", entry->fullFingerprint},
                                                                {"version_1_labels", entry->hasVersion1Labels}});
    }
    for (const auto& [id, labelClass] : edit.classes) {
        m_database.executeStatement("DELETE FROM classes WHERE id = ?", {id});
        if (labelClass)
            m_database.executeStatement("INSERT INTO classes VALUES (?, ?, ?, ?, ?, ?, ?)", toRow(id, *labelClass));
    }
    for (const auto& [id, range] : edit.ranges) {
        if (range)
            m_database.executeStatement("REPLACE INTO ranges VALUES (?, ?, ?, ?, ?, ?)", toRow(id, *range));
        else
            m_database.executeStatement("DELETE FROM ranges WHERE id = ?", {id});
    }
}

const SqliteDatabase& Project::getWritableDatabase() const
{
    if (m_lock)
        m_lock->validateOwnership();
    return m_database;
}

LabelEdit Project::applyEdit(const LabelEdit& edit)
{
    getWritableDatabase().runTransaction([&] { storeEdit(edit); });
    return m_labels.applyEdit(edit);
}

LabelEdit Project::modifyLabels(const std::function<void(Labels&)>& modifyLabels)
{
    Labels modifiedLabels = m_labels;
    modifyLabels(modifiedLabels);
    return applyEdit(m_labels.computeEditTo(modifiedLabels));
}

QCborValue Project::getSetting(const QString& name) const
{
    return m_database.getSetting(name);
}

void Project::setSetting(const QString& name, const QCborValue& value)
{
    getWritableDatabase().setSetting(name, value);
}

Id Project::addModel(const QCborValue& report, const QByteArray& model)
{
    return getWritableDatabase()
        .executeStatement("INSERT INTO models (report_cbor, model) VALUES (?, ?) RETURNING version",
                          {report.toCbor(), model})[0][0]
        .toLongLong();
}

void Project::removeModel(Id version)
{
    getWritableDatabase().executeStatement("DELETE FROM models WHERE version = ?", {version});
}

std::vector<Id> Project::listModelVersions() const
{
    std::vector<Id> versions;
    for (const QVariantList& row : m_database.executeStatement("SELECT version FROM models ORDER BY version"))
        versions.push_back(row[0].toLongLong());
    return versions;
}

QCborValue Project::readModelReport(Id version) const
{
    return parseCbor(m_database.executeStatement("SELECT report_cbor FROM models WHERE version = ?", {version})
                         .value(0)
                         .value(0)
                         .toByteArray());
}

QByteArray Project::readModelBytes(Id version) const
{
    return m_database.executeStatement("SELECT model FROM models WHERE version = ?", {version})
        .value(0)
        .value(0)
        .toByteArray();
}

} // namespace spatter
