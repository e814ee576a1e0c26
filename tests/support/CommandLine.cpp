#include "tests/support/CommandLine.h"

#include <QDir>

namespace spatter::test {

QString getCliPath()
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../bin/spatterscope-cli");
}

ProcessResult runCli(const QStringList& arguments)
{
    return runProcess(getCliPath(), arguments);
}

} // namespace spatter::test
