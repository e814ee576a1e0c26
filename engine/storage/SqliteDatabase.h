#pragma once

#include <QCborValue>
#include <QVariant>

#include <functional>
#include <memory>
#include <mutex>
#include <span>

struct sqlite3;
struct sqlite3_value;

namespace spatter {

/// The current result row of a statement. Its values convert as in SQLite, and a text is valid until the next row.
class SqliteRow {
public:
    enum class Type : std::uint8_t { Integer = 1, Real, Text, Blob, Null }; // SQLite's type codes

    explicit SqliteRow(std::span<sqlite3_value* const> values) : m_values(values) {}

    [[nodiscard]] int getColumnCount() const { return static_cast<int>(m_values.size()); }
    /// A `column` that is out of range is `Null`. The other functions require a valid one.
    [[nodiscard]] Type getType(int column) const;
    [[nodiscard]] qint64 getInteger(int column) const;
    [[nodiscard]] double getReal(int column) const;
    [[nodiscard]] QByteArrayView getBytes(int column) const;

private:
    std::span<sqlite3_value* const> m_values;
};

/// A connection to an SQLite file, which any thread may use. Failures throw an `Error` that contains the file's path.
class SqliteDatabase {
public:
    explicit SqliteDatabase(QString path);

    /// Executes the single statement `sql` with `values` bound to its placeholders, and returns the result rows.
    QList<QVariantList> executeStatement(const char* sql, const QVariantList& values = {}) const;
    /// Like `executeStatement()`, but passes each row to `visitor` without copying it.
    void forEachRow(const char* sql, const QVariantList& values,
                    const std::function<void(const SqliteRow&)>& visitor) const;
    /// Executes the statements in `sql`, which have neither placeholders nor result rows.
    void executeScript(const char* sql) const;
    /// Calls `function` in a transaction. Its changes are durable when this returns, and rolled back if this throws.
    void runTransaction(const std::function<void()>& function) const;

    /// Returns the value of `name` in the table `settings`, or an undefined value if it is not set.
    [[nodiscard]] QCborValue getSetting(const QString& name) const;
    void setSetting(const QString& name, const QCborValue& value) const;
    /// Upgrades the schema: `scripts[n]` migrates version n to n + 1. A newer file is rejected without modification.
    void migrateSchema(std::span<const char* const> scripts, quint32 applicationId) const;

private:
    void validateResultCode(int resultCode) const;

    QString m_path;
    /// Replaces the connection's own mutex, which SQLite would lock for each column of each row.
    std::unique_ptr<std::recursive_mutex> m_mutex = std::make_unique<std::recursive_mutex>();
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_handle;
};

} // namespace spatter
