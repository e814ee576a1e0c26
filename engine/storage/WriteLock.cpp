#include "engine/storage/WriteLock.h"

#include "engine/core/Error.h"

#include <QDateTime>
#include <QFileInfo>

#include <utime.h>

#include <condition_variable>

namespace spatter {

WriteLock::WriteLock(const QString& path, const QString& conflictMessage, std::chrono::milliseconds expiry)
    : m_path(path), m_lockFile(path + ".lock")
{
    // A power failure can leave an empty lock file. Qt never removes a lock that a running process on this host holds.
    const QFileInfo lockInfo(m_lockFile.fileName());
    m_lockFile.setStaleLockTime(lockInfo.exists() && lockInfo.size() == 0 ? std::chrono::milliseconds(1000) : expiry);
    if (!m_lockFile.tryLock()) {
        if (m_lockFile.error() == QLockFile::PermissionError)
            throw Error(path, Error::tr("Its folder cannot be written to, so changes could not be saved."));
        if (m_lockFile.error() != QLockFile::LockFailedError)
            throw Error(path, Error::tr("Its lock file cannot be written. The disk may be full or read-only."));
        const std::optional<Owner> owner = readOwner();
        if (!owner)
            throw Error(path, conflictMessage);
        throw Error(path, conflictMessage + ' ' +
                              Error::tr("%1 is held by %2, and expires at most %3 s after that process ends.")
                                  .arg(lockInfo.fileName(), owner->toText(),
                                       QString::number(std::chrono::ceil<std::chrono::seconds>(expiry).count())));
    }
    m_owner = readOwner();
    m_renewalThread =
        std::jthread([name = QFile::encodeName(m_lockFile.fileName()), expiry](const std::stop_token& stopToken) {
            std::mutex mutex;
            std::unique_lock lock(mutex);
            std::condition_variable_any stopCondition;
            while (!stopCondition.wait_for(lock, stopToken, expiry / 8,
                                           [&stopToken] { return stopToken.stop_requested(); }))
                utime(name.constData(), nullptr);
        });
}

WriteLock::~WriteLock()
{
    // `QLockFile` removes the lock file regardless of its owner, so the lock file of a new owner is restored.
    QFile file(m_lockFile.fileName());
    if (readOwner() != m_owner && file.open(QIODevice::ReadOnly)) {
        const QByteArray content = file.readAll();
        file.close();
        m_lockFile.unlock();
        if (file.open(QIODevice::NewOnly))
            file.write(content);
    }
}

void WriteLock::validateOwnership() const
{
    if (const std::optional<Owner> owner = readOwner(); owner && owner != m_owner)
        throw Error(m_path,
                    Error::tr("The file has been taken over by %1. Close it, and open it again.").arg(owner->toText()));
}

std::optional<WriteLock::Owner> WriteLock::readOwner() const
{
    Owner owner;
    return m_lockFile.getLockInfo(&owner.processId, &owner.hostName, nullptr) ? std::optional(owner) : std::nullopt;
}

QString WriteLock::Owner::toText() const
{
    return Error::tr("process %1 on the computer \"%2\"").arg(QString::number(processId), hostName);
}

} // namespace spatter
