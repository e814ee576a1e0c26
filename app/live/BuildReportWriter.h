#pragma once

#include "engine/anomaly/BuildHistory.h"
#include "widgets/TaskRunner.h"

namespace spatter {

/// Draws and saves build reports on a worker thread, in the order of the requests.
class BuildReportWriter : public QObject {
    Q_OBJECT

public:
    BuildReportWriter();
    /// Waits until the requested reports are saved, so that quitting loses none.
    ~BuildReportWriter() override;
    Q_DISABLE_COPY_MOVE(BuildReportWriter)

    /// Saves the report of the build in `directory` as `path`, replacing a request for `path` that has not started.
    /// Without `history`, it is read from the build. Calls `onSaved`, unless it is empty, on this thread afterwards.
    void saveReport(std::optional<BuildHistory> history, const QString& directory, const QString& path,
                    TaskRunner::Completion onSaved = {});
    [[nodiscard]] bool isBusy() const { return m_runner.isBusy(); }

signals:
    void failed(const QString& message);

private:
    struct Request {
        std::optional<BuildHistory> history;
        QString directory;
        QString path;
        TaskRunner::Completion onSaved;
    };

    /// Saves the oldest pending report, and returns its `onSaved`. Throws on failure.
    TaskRunner::Completion saveNextReport();

    std::mutex m_mutex;
    std::condition_variable m_finishedCondition;
    std::deque<Request> m_requests;
    int m_unfinishedCount = 0;
    TaskRunner m_runner;
};

} // namespace spatter
