#pragma once

#include "app/common/ErrorRegistry.h"
#include "app/report/PartMapScenes.h"
#include "widgets/TaskRunner.h"

#include <QTimer>

namespace spatter {

/// Holds the map, findings and verdicts of a live or stored build. It reads and writes them on worker threads, and
/// reports failures to the error registry.
class QualityDocument : public QObject {
    Q_OBJECT

public:
    using Writer = std::function<void(const QualitySnapshot&, const QString& path, const TaskContext&)>;

    explicit QualityDocument(ErrorRegistry& errorRegistry);

    /// Reads the build in `directory`. The current snapshot stays until that has succeeded.
    void loadBuild(const QString& directory);
    void closeBuild();
    /// While `isPolling`, the snapshot follows new layers and decisions, also those of other processes.
    void setPolling(bool isPolling);
    /// Makes the next polls read the build again, after a change to its log.
    void markStale();

    /// Returns null before a build has been read.
    [[nodiscard]] const std::shared_ptr<const QualitySnapshot>& getSnapshot() const { return m_snapshot; }
    [[nodiscard]] ErrorRegistry& getErrorRegistry() const { return m_errorRegistry; }
    [[nodiscard]] TaskRunner& getLoader() { return m_loader; }
    [[nodiscard]] TaskRunner& getExporter() { return m_exporter; }
    [[nodiscard]] bool isBusy() const
    {
        return m_loader.isBusy() || m_refresher.isBusy() || m_exporter.isBusy() || m_buildReportWriter.isBusy();
    }

    /// Records `decision` as of the snapshot's last layer, and updates the report of a finished build.
    void saveDecision(PartDecision decision);
    /// Calls `writer` with the snapshot and `path` on a worker thread.
    void exportFile(const QString& path, Writer writer);

signals:
    /// Emitted when `loadBuild()` has succeeded, after `snapshotChanged()`.
    void buildLoaded();
    /// `isOtherBuild` is false for a newer state of the same build.
    void snapshotChanged(bool isOtherBuild);
    void decisionSaved();
    void fileSaved(const QString& message, const QString& path);

private:
    /// Runs on a worker thread, and returns the function that installs the new snapshot.
    [[nodiscard]] TaskRunner::Completion readSnapshot(const QString& directory);
    void pollBuild();

    ErrorRegistry& m_errorRegistry;
    std::shared_ptr<const QualitySnapshot> m_snapshot;
    QByteArray m_revision;
    int m_pendingReloadCount = 0;
    QTimer m_pollTimer;
    TaskRunner m_loader{TaskRunner::Priority::Interactive};
    TaskRunner m_refresher;
    TaskRunner m_buildReportWriter;
    TaskRunner m_exporter{TaskRunner::Priority::Interactive};
};

} // namespace spatter
