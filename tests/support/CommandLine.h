#pragma once

#include "tests/support/Testing.h"

namespace spatter::test {

/// Returns the path of the built spatterscope-cli.
[[nodiscard]] QString getCliPath();
/// Runs spatterscope-cli with `arguments` until it exits.
ProcessResult runCli(const QStringList& arguments);

} // namespace spatter::test
