#pragma once

namespace spatter {

/// Parses the command line, runs the main window until it is closed, and returns the exit status.
[[nodiscard]] int runGuiApplication();

} // namespace spatter
