#pragma once

#include "tests/support/Testing.h"

namespace spatter::bench {

/// Throws unless `program` exits with status 0, so that a failure is never timed as a fast run.
inline test::ProcessResult runCheckedProcess(const QString& program, const QStringList& arguments)
{
    test::ProcessResult result = test::runProcess(program, arguments);
    if (result.exitCode != 0)
        throw Error(program + ' ' + arguments.join(' '),
                    QString("Exit status %1. %2").arg(result.exitCode).arg(result.standardError));
    return result;
}

} // namespace spatter::bench
