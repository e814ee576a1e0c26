#pragma once

#include <QLockFile>

#include <chrono>
#include <optional>
#include <thread>

namespace spatter {

/// An exclusive write lock on a file, across processes and hosts, for the lifetime of this object. The lock of a
/// terminated process expires immediately on its own host, and after `expiry` on other hosts.
class WriteLock {
public:
    static constexpr std::chrono::minutes defaultExpiry{2};

    /// Locks `path`, which need not exist. If another process holds the lock, throws `conflictMessage` with that
    /// process's id and host name.
    WriteLock(const QString& path, const QString& conflictMessage, std::chrono::milliseconds expiry = defaultExpiry);
    ~WriteLock();
    Q_DISABLE_COPY_MOVE(WriteLock)

    /// Throws if another process has taken over the lock, which can happen while this host is suspended.
    void validateOwnership() const;

private:
    struct Owner {
        qint64 processId = 0;
        QString hostName;

        [[nodiscard]] QString toText() const;
        bool operator==(const Owner&) const = default;
    };

    /// Returns `std::nullopt` if the lock file is missing or unreadable.
    [[nodiscard]] std::optional<Owner> readOwner() const;

    QString m_path;
    QLockFile m_lockFile;
    std::optional<Owner> m_owner;
    std::jthread m_renewalThread;
};

} // namespace spatter
