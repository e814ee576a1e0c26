#include "engine/storage/SqliteDatabase.h"

#include "engine/core/Error.h"

#include <sqlite3.h>

namespace spatter {
namespace {

int bindValue(sqlite3_stmt* statement, int index, const QVariant& value)
{
    if (!value.isValid())
        return sqlite3_bind_null(statement, index);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): SQLITE_TRANSIENT, without its old-style cast
    const auto transientDestructor = reinterpret_cast<sqlite3_destructor_type>(std::intptr_t{-1});
    switch (value.typeId()) {
    case QMetaType::QString: {
        const QByteArray text = value.toString().toUtf8();
        return sqlite3_bind_text64(statement, index, text.constData(), text.size(), transientDestructor, SQLITE_UTF8);
    }
    case QMetaType::QByteArray:
        return sqlite3_bind_blob64(statement, index, value.toByteArray().constData(), value.toByteArray().size(),
                                   transientDestructor);
    case QMetaType::Double:
        return sqlite3_bind_double(statement, index, value.toDouble());
    default:
        return sqlite3_bind_int64(statement, index, value.toLongLong());
    }
}

QVariant readColumnValue(const SqliteRow& row, int column)
{
    switch (row.getType(column)) {
    case SqliteRow::Type::Integer:
        return row.getInteger(column);
    case SqliteRow::Type::Real:
        return row.getReal(column);
    case SqliteRow::Type::Text:
        return QString::fromUtf8(row.getBytes(column));
    case SqliteRow::Type::Blob:
        return row.getBytes(column).toByteArray();
    case SqliteRow::Type::Null:
        break;
    }
    return {};
}

} // namespace

SqliteRow::Type SqliteRow::getType(int column) const
{
    return column >= 0 && column < getColumnCount() ? static_cast<Type>(sqlite3_value_type(m_values[column]))
                                                    : Type::Null;
}

qint64 SqliteRow::getInteger(int column) const
{
    return sqlite3_value_int64(m_values[column]);
}

double SqliteRow::getReal(int column) const
{
    return sqlite3_value_double(m_values[column]);
}

QByteArrayView SqliteRow::getBytes(int column) const
{
    const auto* start = static_cast<const char*>(sqlite3_value_blob(m_values[column]));
    return {start, sqlite3_value_bytes(m_values[column])};
}

SqliteDatabase::SqliteDatabase(QString path) : m_path(std::move(path)), m_handle(nullptr, sqlite3_close)
{
    sqlite3* handle = nullptr;
    const int resultCode =
        sqlite3_open_v2(m_path.toUtf8().constData(), &handle, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
    m_handle.reset(handle);
    validateResultCode(resultCode);
    sqlite3_busy_timeout(handle, 10'000);
    executeScript("PRAGMA foreign_keys = ON; PRAGMA synchronous = EXTRA; PRAGMA trusted_schema = OFF");
}

void SqliteDatabase::validateResultCode(int resultCode) const
{
    if (resultCode != SQLITE_OK && resultCode != SQLITE_DONE)
        throw Error(m_path, Error::tr("The file cannot be read or written: %1.").arg(sqlite3_errmsg(m_handle.get())));
}

QList<QVariantList> SqliteDatabase::executeStatement(const char* sql, const QVariantList& values) const
{
    QList<QVariantList> rows;
    forEachRow(sql, values, [&rows](const SqliteRow& row) {
        QVariantList& columns = rows.emplace_back();
        for (int column = 0; column < row.getColumnCount(); ++column)
            columns << readColumnValue(row, column);
    });
    return rows;
}

void SqliteDatabase::forEachRow(const char* sql, const QVariantList& values,
                                const std::function<void(const SqliteRow&)>& visitor) const
{
    const std::scoped_lock lock(*m_mutex);
    sqlite3_stmt* rawStatement = nullptr;
    validateResultCode(sqlite3_prepare_v2(m_handle.get(), sql, -1, &rawStatement, nullptr));
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement(rawStatement, sqlite3_finalize);
    for (int index = 0; index < values.size(); ++index)
        validateResultCode(bindValue(rawStatement, index + 1, values[index]));

    int resultCode = SQLITE_OK;
    std::vector<sqlite3_value*> columns;
    while ((resultCode = sqlite3_step(rawStatement)) == SQLITE_ROW) {
        columns.resize(sqlite3_data_count(rawStatement));
        for (int column = 0; column < std::ssize(columns); ++column)
            columns[column] = sqlite3_column_value(rawStatement, column);
        visitor(SqliteRow(columns));
    }
    validateResultCode(resultCode);
}

void SqliteDatabase::executeScript(const char* sql) const
{
    const std::scoped_lock lock(*m_mutex);
    validateResultCode(sqlite3_exec(m_handle.get(), sql, nullptr, nullptr, nullptr));
}

void SqliteDatabase::runTransaction(const std::function<void()>& function) const
{
    executeScript("SAVEPOINT work");
    try {
        function();
        executeScript("RELEASE work");
    } catch (...) {
        const std::scoped_lock lock(*m_mutex);
        sqlite3_exec(m_handle.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

QCborValue SqliteDatabase::getSetting(const QString& name) const
{
    const QList<QVariantList> rows = executeStatement("SELECT value_cbor FROM settings WHERE name = ?", {name});
    if (rows.isEmpty())
        return {};
    QCborParserError parserError;
    QCborValue value = QCborValue::fromCbor(rows[0][0].toByteArray(), &parserError);
    if (parserError.error != QCborError::NoError)
        throw Error(m_path, Error::tr("The file is damaged: its setting \"%1\" cannot be read.").arg(name));
    return value;
}

void SqliteDatabase::setSetting(const QString& name, const QCborValue& value) const
{
    if (value != getSetting(name))
        executeStatement("INSERT OR REPLACE INTO settings VALUES (?, ?)", {name, value.toCbor()});
}

void SqliteDatabase::migrateSchema(std::span<const char* const> scripts, quint32 applicationId) const
{
    const std::size_t storedVersion = executeStatement("PRAGMA user_version").first().first().toUInt();
    if (storedVersion > scripts.size())
        throw Error(m_path, Error::tr("A newer version of Spatterscope wrote this file (format version %1; supported "
                                      "up to %2). Update Spatterscope to open it.")
                                .arg(storedVersion)
                                .arg(scripts.size()));
    for (std::size_t version = storedVersion; version < scripts.size(); ++version) {
        runTransaction([&] {
            executeScript(scripts[version]);
            executeScript(qPrintable(
                QString("PRAGMA user_version = %1; PRAGMA application_id = %2").arg(version + 1).arg(applicationId)));
        });
    }
}

} // namespace spatter
