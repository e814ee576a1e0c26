#include "app/live/BuildReportWriter.h"

#include "app/report/BuildReport.h"
#include "engine/journal/BuildDatabase.h"

#include <QScopeGuard>

namespace spatter {

BuildReportWriter::BuildReportWriter()
{
    connect(&m_runner, &TaskRunner::failed, this, &BuildReportWriter::failed);
}

BuildReportWriter::~BuildReportWriter()
{
    std::unique_lock lock(m_mutex);
    m_finishedCondition.wait(lock, [this] { return m_unfinishedCount == 0; });
}

void BuildReportWriter::saveReport(std::optional<BuildHistory> history, const QString& directory, const QString& path,
                                   TaskRunner::Completion onSaved)
{
    {
        const std::scoped_lock lock(m_mutex);
        if (const auto pending = std::ranges::find(m_requests, path, &Request::path); pending != m_requests.end()) {
            *pending = {std::move(history), directory, path, onSaved ? onSaved : pending->onSaved};
            return;
        }
        m_requests.push_back({std::move(history), directory, path, std::move(onSaved)});
        ++m_unfinishedCount;
    }
    m_runner.enqueueTask([this](const TaskContext&) { return saveNextReport(); });
}

TaskRunner::Completion BuildReportWriter::saveNextReport()
{
    const QScopeGuard finishGuard([this] {
        const std::scoped_lock lock(m_mutex);
        --m_unfinishedCount;
        m_finishedCondition.notify_one();
    });
    std::unique_lock lock(m_mutex);
    Request request = std::move(m_requests.front());
    m_requests.pop_front();
    lock.unlock();
    if (!request.history)
        request.history = BuildDatabase(request.directory).readHistory();
    createBuildReport(*request.history, request.directory).saveReport(request.path);
    return request.onSaved;
}

} // namespace spatter
