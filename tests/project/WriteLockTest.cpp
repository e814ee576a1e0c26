#include "engine/storage/WriteLock.h"
#include "engine/project/Project.h"
#include "tests/support/ChildProcess.h"
#include "tests/support/Testing.h"

#include <QFileInfo>

#include <sys/resource.h>

#include <csignal>

using namespace spatter;
using namespace spatter::test;
using namespace std::chrono_literals;

namespace {

void setAge(const QString& path, std::chrono::seconds age)
{
    std::filesystem::last_write_time(path.toStdString(), std::filesystem::file_time_type::clock::now() - age);
}

/// Writes the lock file that Qt writes on another computer.
QString writeForeignLock(const QString& name)
{
    return writeTemporaryFile(name + ".lock", "4711\nspatterscope\nlab-pc-2\n0123456789abcdef0123456789abcdef\nboot\n");
}

QString findLockError(const QString& name)
{
    return captureErrorMessage([&] { const WriteLock lock(getTemporaryPath(name), "In use."); });
}

class WriteLockTest : public QObject {
    Q_OBJECT

private slots:
    void reportsRemoteOwnerUntilLockExpires()
    {
        const QString lockPath = writeForeignLock("foreign");
        VERIFY_CONTAINS(findLockError("foreign"),
                        "In use. foreign.lock is held by process 4711 on the computer \"lab-pc-2\"");
        setAge(lockPath, WriteLock::defaultExpiry + 5s);
        QCOMPARE(findLockError("foreign"), "");
    }

    void takesOverEmptyLockFile()
    {
        setAge(writeTemporaryFile("empty.lock", {}), 5s);
        QCOMPARE(findLockError("empty"), "");
    }

    void keepsLiveLockOfAnyAge()
    {
        const WriteLock lock(getTemporaryPath("live"), "In use.");
        setAge(getTemporaryPath("live.lock"), 1h);
        VERIFY_CONTAINS(findLockError("live"), "In use.");
    }

    void renewsLockWhileHeld()
    {
        const WriteLock lock(getTemporaryPath("renewed"), "In use.", 80ms);
        setAge(getTemporaryPath("renewed.lock"), 1h);
        QVERIFY(waitUntil([] {
            return QFileInfo(getTemporaryPath("renewed.lock")).lastModified().secsTo(QDateTime::currentDateTime()) <
                   600;
        }));
    }

    void stopsWritingAfterTakeover()
    {
        {
            Project project(getTemporaryPath("taken.spatter"), Project::Access::Create);
            writeForeignLock("taken.spatter");
            VERIFY_CONTAINS(captureErrorMessage([&] { project.setSetting("name", 1); }), "taken over by process 4711");
        }
        VERIFY_CONTAINS(findLockError("taken.spatter"), "lab-pc-2");
    }

    void removesNewProjectWhenDiskIsFull()
    {
        const QString path = getTemporaryPath("full.spatter");
        rlimit original{};
        getrlimit(RLIMIT_FSIZE, &original);
        std::signal(SIGXFSZ, SIG_IGN);
        for (const rlim_t maxFileBytes : {0, 1000}) {
            const rlimit limit{maxFileBytes, original.rlim_max};
            setrlimit(RLIMIT_FSIZE, &limit);
            const QString error = captureErrorMessage([&] { const Project project(path, Project::Access::Create); });
            setrlimit(RLIMIT_FSIZE, &original);
            VERIFY_CONTAINS(error, "full.spatter");
            QVERIFY(!QFileInfo::exists(path));
        }
        QCOMPARE(captureErrorMessage([&] { const Project project(path, Project::Access::Create); }), "");
    }
};

} // namespace

SPATTER_TEST_MAIN(WriteLockTest)
#include "WriteLockTest.moc"
