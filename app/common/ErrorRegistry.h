#pragma once

#include <QObject>

#include <vector>

namespace spatter {

class TaskRunner;

/// The active errors and warnings. Each is associated with its source object, and is removed when the operation is
/// retried or its cause is resolved.
class ErrorRegistry : public QObject {
    Q_OBJECT

public:
    void reportError(const QObject* source, const QString& message);
    void removeErrors(const QObject* source);
    void clear();

    /// Reports the failures and warnings of `runner`, and removes them when it emits `started`.
    void trackErrors(const TaskRunner& runner);

signals:
    /// `messages` has no duplicates and ends with the newest.
    void changed(const QStringList& messages);

private:
    struct Entry {
        const QObject* source;
        QString message;
    };

    void emitChanged();

    std::vector<Entry> m_entries;
};

} // namespace spatter
