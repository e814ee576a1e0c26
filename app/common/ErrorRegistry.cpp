#include "app/common/ErrorRegistry.h"

#include "widgets/TaskRunner.h"

namespace spatter {

void ErrorRegistry::reportError(const QObject* source, const QString& message)
{
    constexpr std::size_t maxEntryCount = 20;
    std::erase_if(m_entries, [&message](const Entry& entry) { return entry.message == message; });
    m_entries.push_back({source, message});
    if (m_entries.size() > maxEntryCount)
        m_entries.erase(m_entries.begin());
    emitChanged();
}

void ErrorRegistry::removeErrors(const QObject* source)
{
    if (std::erase_if(m_entries, [source](const Entry& entry) { return entry.source == source; }) > 0)
        emitChanged();
}

void ErrorRegistry::clear()
{
    m_entries.clear();
    emitChanged();
}

void ErrorRegistry::trackErrors(const TaskRunner& runner)
{
    for (const auto signal : {&TaskRunner::failed, &TaskRunner::warningReported})
        connect(&runner, signal, this, [this, &runner](const QString& message) { reportError(&runner, message); });
    connect(&runner, &TaskRunner::started, this, [this, &runner] { removeErrors(&runner); });
}

void ErrorRegistry::emitChanged()
{
    QStringList messages;
    for (const Entry& entry : m_entries)
        messages << entry.message;
    emit changed(messages);
}

} // namespace spatter
