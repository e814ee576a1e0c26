#pragma once

#include <QByteArray>
#include <QString>

#include <deque>
#include <optional>

namespace spatter {

struct MqttMessage {
    /// Determines when a queued message is replaced or discarded.
    enum class QueuePolicy {
        LatestOnly,     ///< replaced by the next message on the same topic
        NormalPriority, ///< discarded first when the queue is full
        HighPriority,
    };

    QString topic;
    QByteArray payload;
    QueuePolicy queuePolicy = QueuePolicy::NormalPriority;
    bool isRetained = false;
};

/// A bounded queue of messages that have not been sent to the broker.
class MqttMessageQueue {
public:
    static constexpr std::size_t capacity = 2'000;

    void enqueueMessage(MqttMessage message);
    /// Inserts `message`, whose delivery is unconfirmed, at the front, unless a later one has replaced it.
    void requeueMessage(MqttMessage message);
    /// Alternates between the `LatestOnly` messages and the backlog, so that neither starves the other. Returns
    /// `std::nullopt` if the queue is empty.
    [[nodiscard]] std::optional<MqttMessage> dequeueMessage();

    [[nodiscard]] std::size_t size() const { return m_latestMessages.size() + m_backlog.size(); }
    [[nodiscard]] qint64 getDiscardedCount() const { return m_discardedCount; }

private:
    std::deque<MqttMessage> m_latestMessages;
    std::deque<MqttMessage> m_backlog;
    bool m_isBacklogPreferred = true;
    qint64 m_discardedCount = 0;
};

} // namespace spatter
