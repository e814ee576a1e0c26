#include "engine/mqtt/MqttMessageQueue.h"

#include <algorithm>

namespace spatter {

void MqttMessageQueue::enqueueMessage(MqttMessage message)
{
    if (message.queuePolicy == MqttMessage::QueuePolicy::LatestOnly) {
        std::erase_if(m_latestMessages,
                      [&](const MqttMessage& queuedMessage) { return queuedMessage.topic == message.topic; });
        m_latestMessages.push_back(std::move(message));
        return;
    }
    m_backlog.push_back(std::move(message));
    if (m_backlog.size() > capacity) {
        const auto oldestNormal =
            std::ranges::find(m_backlog, MqttMessage::QueuePolicy::NormalPriority, &MqttMessage::queuePolicy);
        m_backlog.erase(oldestNormal != m_backlog.end() ? oldestNormal : m_backlog.begin());
        ++m_discardedCount;
    }
}

void MqttMessageQueue::requeueMessage(MqttMessage message)
{
    if (message.queuePolicy != MqttMessage::QueuePolicy::LatestOnly)
        m_backlog.push_front(std::move(message));
    else if (std::ranges::count(m_latestMessages, message.topic, &MqttMessage::topic) == 0)
        m_latestMessages.push_front(std::move(message));
}

std::optional<MqttMessage> MqttMessageQueue::dequeueMessage()
{
    m_isBacklogPreferred = !m_isBacklogPreferred;
    std::deque<MqttMessage>& queue =
        m_latestMessages.empty() || (m_isBacklogPreferred && !m_backlog.empty()) ? m_backlog : m_latestMessages;
    if (queue.empty())
        return std::nullopt;
    MqttMessage message = std::move(queue.front());
    queue.pop_front();
    return message;
}

} // namespace spatter
