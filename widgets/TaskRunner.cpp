#include "widgets/TaskRunner.h"

#include <QCoreApplication>
#include <QDeadlineTimer>

#include <utility>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <unistd.h>
#else
#include <QThread>
#endif

namespace spatter {

namespace {

/// Lowers the priority of this thread and of the threads that it starts. On Linux, Qt offers only idle priority, which
/// would starve the task on a busy machine.
void lowerThreadPriority()
{
#ifdef Q_OS_LINUX
    setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), 10);
#else
    QThread::currentThread()->setPriority(QThread::LowPriority);
#endif
}

} // namespace

TaskRunner::TaskRunner(Priority priority)
    : m_thread([this, priority] {
          if (priority == Priority::Background)
              lowerThreadPriority();
          runWorkerLoop();
      })
{
}

TaskRunner::~TaskRunner()
{
    m_stopSource.request_stop();
    {
        const std::scoped_lock lock(m_mutex);
        m_isShuttingDown = true;
    }
    m_queueCondition.notify_one();
    m_thread.join();
}

void TaskRunner::startTask(Task task)
{
    std::exchange(m_stopSource, {}).request_stop();
    if (m_isBusy)
        emit started();
    replacePendingTask(std::move(task));
}

void TaskRunner::replacePendingTask(Task task)
{
    {
        const std::scoped_lock lock(m_mutex);
        m_pendingTasks.clear();
    }
    enqueueTask(std::move(task));
}

void TaskRunner::enqueueTask(Task task)
{
    {
        const std::scoped_lock lock(m_mutex);
        m_pendingTasks.push_back({std::move(task), m_stopSource.get_token(), ++m_lastSequenceNumber});
    }
    m_queueCondition.notify_one();
    if (!m_isBusy)
        emit started();
    setBusy(true);
}

void TaskRunner::cancelTasks()
{
    std::exchange(m_stopSource, {}).request_stop();
    setBusy(false);
}

void TaskRunner::postCompletion(const TaskContext& task, Completion completion)
{
    const std::scoped_lock lock(m_mutex);
    m_postedCompletions.emplace_back(task.stopToken, std::move(completion));
    requestDelivery();
}

void TaskRunner::requestDelivery()
{
    if (!std::exchange(m_isDeliveryPending, true))
        QCoreApplication::postEvent(this, new QEvent(QEvent::User));
}

void TaskRunner::customEvent(QEvent* /*event*/)
{
    // A burst of completions is spread over several turns of the event loop, so that input and painting continue.
    const QDeadlineTimer deadline(std::chrono::milliseconds(10));
    std::unique_lock lock(m_mutex);
    m_isDeliveryPending = false;
    while (!m_postedCompletions.empty()) {
        {
            const auto [stopToken, completion] = std::move(m_postedCompletions.front());
            m_postedCompletions.pop_front();
            if (!m_postedCompletions.empty()) // Requested now, since `completion` may run an event loop of its own.
                requestDelivery();
            lock.unlock();
            if (!stopToken.stop_requested())
                completion();
        }
        if (deadline.hasExpired())
            return;
        lock.lock();
    }
}

void TaskRunner::runWorkerLoop()
{
    for (;;) {
        std::unique_lock lock(m_mutex);
        m_queueCondition.wait(lock, [this] { return m_isShuttingDown || !m_pendingTasks.empty(); });
        if (m_isShuttingDown)
            return;
        const QueuedTask queuedTask = std::move(m_pendingTasks.front());
        m_pendingTasks.pop_front();
        lock.unlock();
        runTask(queuedTask);
    }
}

void TaskRunner::runTask(const QueuedTask& queuedTask)
{
    constexpr double minProgressStep = 0.005;
    TaskContext task{.stopToken = queuedTask.stopToken};
    double reportedFraction = -1;
    task.onProgress = [&](double fraction) {
        if (std::abs(fraction - reportedFraction) >= minProgressStep)
            postCompletion(task, [this, fraction = reportedFraction = fraction] { emit progressChanged(fraction); });
    };
    task.onWarning = [&](const QString& message) {
        postCompletion(task, [this, message] { emit warningReported(message); });
    };

    Completion completion;
    try {
        task.throwIfCancelled();
        completion = queuedTask.task(task);
    } catch (const TaskCancelled&) {
        return;
    } catch (const std::exception& error) {
        completion = [this, message = QString(error.what())] { emit failed(message); };
    }
    postCompletion(task, [this, completion = std::move(completion), sequenceNumber = queuedTask.sequenceNumber] {
        if (completion)
            completion();
        setBusy(sequenceNumber != m_lastSequenceNumber && m_isBusy);
    });
}

void TaskRunner::setBusy(bool isNowBusy)
{
    if (std::exchange(m_isBusy, isNowBusy) != isNowBusy)
        emit busyChanged(isNowBusy);
}

} // namespace spatter
