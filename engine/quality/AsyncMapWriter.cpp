#include "engine/quality/AsyncMapWriter.h"

#include "engine/quality/MapRecorder.h"

namespace spatter {

AsyncMapWriter::AsyncMapWriter(const QString& directory, std::optional<PlateMapping> plate, const Job* job,
                               OverflowPolicy overflowPolicy)
    : m_recorder(std::make_unique<MapRecorder>(directory, std::move(plate),
                                               job != nullptr ? JobSummary::fromJob(*job) : JobSummary())),
      m_overflowPolicy(overflowPolicy), m_thread([this](const std::stop_token& stopToken) { runWriteLoop(stopToken); })
{
}

AsyncMapWriter::~AsyncMapWriter() = default;

void AsyncMapWriter::enqueueLayers(std::span<const std::shared_ptr<const ObservedLayer>> layers)
{
    // With a live source, only a write that hangs lets the queue grow this far.
    constexpr std::size_t maxQueuedLayerCount = 256;
    if (layers.empty())
        return;
    std::unique_lock lock(m_mutex);
    if (m_overflowPolicy == OverflowPolicy::Block)
        m_queueChanged.wait(lock, [this] { return m_queue.size() < maxQueuedLayerCount; });
    if (m_queue.size() < maxQueuedLayerCount)
        m_queue.append_range(layers);
    else
        m_lastError = Error::tr("The disk is too slow, so some layers are not mapped.");
    m_queueChanged.notify_all();
}

QString AsyncMapWriter::getLastError() const
{
    const std::scoped_lock lock(m_mutex);
    return m_lastError;
}

void AsyncMapWriter::runWriteLoop(const std::stop_token& stopToken)
{
    constexpr std::chrono::seconds retryInterval(10);
    for (bool isLastIteration = false; !isLastIteration;) {
        std::unique_lock lock(m_mutex);
        m_queueChanged.wait_for(lock, stopToken, retryInterval, [this] { return !m_queue.empty(); });
        isLastIteration = stopToken.stop_requested();
        std::vector<std::shared_ptr<const ObservedLayer>> layers = std::exchange(m_queue, {});
        m_queueChanged.notify_all();
        lock.unlock();

        QString errorMessage;
        try {
            for (std::shared_ptr<const ObservedLayer>& layer : layers)
                m_recorder->addLayer(std::move(layer));
            m_recorder->writePendingLayers(isLastIteration);
        } catch (const std::exception& exception) { // No failure of the map may end the monitoring.
            errorMessage = exception.what();
        }
        lock.lock();
        m_lastError = errorMessage;
    }
}

} // namespace spatter
