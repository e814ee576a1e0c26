#pragma once

#include "engine/core/TaskContext.h"

#include <QObject>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace spatter {

/// Runs one task at a time on a worker thread. A canceled task delivers no further signals or completions.
class TaskRunner : public QObject {
    Q_OBJECT

public:
    /// A callback that runs on the GUI thread.
    using Completion = std::function<void()>;
    using Task = std::function<Completion(const TaskContext&)>;

    enum class Priority {
        Interactive, ///< the user is waiting for the result
        Background,  ///< runs at a lower thread priority than the GUI
    };

    explicit TaskRunner(Priority priority = Priority::Background);
    ~TaskRunner() override;
    Q_DISABLE_COPY_MOVE(TaskRunner)

    /// Cancels the running and pending tasks, then starts `task`.
    void startTask(Task task);
    /// Replaces the pending tasks with `task`. The running task continues.
    void replacePendingTask(Task task);
    /// Appends `task` to the queue.
    void enqueueTask(Task task);
    void cancelTasks();
    [[nodiscard]] bool isBusy() const { return m_isBusy; }

    /// Runs `completion` on the GUI thread unless `context` is canceled. Tasks call this to deliver partial results.
    void postCompletion(const TaskContext& task, Completion completion);

signals:
    /// Emitted when a task is submitted to an idle runner, or when `startTask` replaces the running task.
    void started();
    void busyChanged(bool isNowBusy);
    void progressChanged(double fraction);
    void warningReported(const QString& message);
    void failed(const QString& message);

protected:
    void customEvent(QEvent* event) override;

private:
    struct QueuedTask {
        Task task;
        std::stop_token stopToken;
        qint64 sequenceNumber = 0;
    };

    void runWorkerLoop();
    void runTask(const QueuedTask& queuedTask);
    void setBusy(bool isNowBusy);
    /// Posts the event that runs the posted completions, unless it is pending. `m_mutex` must be locked.
    void requestDelivery();

    std::stop_source m_stopSource;
    qint64 m_lastSequenceNumber = 0;
    bool m_isBusy = false;

    std::mutex m_mutex;
    std::condition_variable m_queueCondition;
    std::deque<QueuedTask> m_pendingTasks;
    std::deque<std::pair<std::stop_token, Completion>> m_postedCompletions;
    bool m_isDeliveryPending = false;
    bool m_isShuttingDown = false;
    std::thread m_thread;
};

} // namespace spatter
