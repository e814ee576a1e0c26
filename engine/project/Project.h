#pragma once

#include "engine/project/Labels.h"
#include "engine/storage/SqliteDatabase.h"
#include "engine/storage/WriteLock.h"

#include <QCborValue>

namespace spatter {

/// An SQLite file with labels, models and settings. Each change is durable when its call returns. Recordings are not
/// copied; they are located by their path relative to this file, or else by their stored absolute path.
class Project {
public:
    static constexpr const char* fileSuffix = ".spatter";

    enum class Access {
        Read,   ///< Read-only; another process may have the project open.
        Write,  ///< Exclusive to one process.
        Create, ///< Like `Write`, for a file that must not exist yet.
    };

    /// Opens or creates `path`. If creation fails, the file is removed.
    Project(const QString& path, Access access);

    /// Returns whether `path` has the file header of a project.
    [[nodiscard]] static bool isProjectFile(const QString& path);
    [[nodiscard]] const QString& getPath() const { return m_path; }

    /// Returns the paths of this file and its recordings, which no output may overwrite.
    [[nodiscard]] QStringList listFiles() const;

    [[nodiscard]] const Labels& getLabels() const { return m_labels; }
    /// Applies `edit`, and returns its inverse. If it throws, the project is unchanged.
    LabelEdit applyEdit(const LabelEdit& edit);
    /// Calls the function on a copy of the labels, applies the difference, and returns the inverse edit.
    LabelEdit modifyLabels(const std::function<void(Labels&)>& modifyLabels);

    /// Returns an undefined value if `name` is not set.
    [[nodiscard]] QCborValue getSetting(const QString& name) const;
    void setSetting(const QString& name, const QCborValue& value);

    /// Stores `model` and returns its version, which is 1-based and never reused. `report` is small; `model` is read on
    /// demand.
    Id addModel(const QCborValue& report, const QByteArray& model);
    void removeModel(Id version);
    [[nodiscard]] std::vector<Id> listModelVersions() const;
    [[nodiscard]] QCborValue readModelReport(Id version) const;
    [[nodiscard]] QByteArray readModelBytes(Id version) const;

private:
    struct CanonicalPath {
        QString text;
    };

    Project(const CanonicalPath& path, Access access);

    void loadLabels();
    void storeEdit(const LabelEdit& edit) const;
    /// Returns the database. Throws if another process has taken over the write lock.
    [[nodiscard]] const SqliteDatabase& getWritableDatabase() const;

    QString m_path;
    std::unique_ptr<WriteLock> m_lock;
    SqliteDatabase m_database;
    Labels m_labels;
};

} // namespace spatter
