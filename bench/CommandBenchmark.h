#pragma once

#include <QStringList>

#include <string>

namespace spatter::bench {

void printCommandHeading();
/// Prints the wall time, the CPU time and the peak memory of the command line with `arguments`.
void benchmarkCommand(const std::string& title, const QStringList& arguments);

/// Times complete runs of `streaks` and `points` against FFmpeg decoding the same file without output.
void benchmarkWholeVideos();

/// Times complete command-line runs: startup, tenfold frame and clip counts, and a ten-hour recording.
void benchmarkCommands();

} // namespace spatter::bench
