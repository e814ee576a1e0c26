#pragma once

namespace spatter::bench {

/// Times replays from stored metric windows, for builds of several lengths and part counts.
void benchmarkReplay();

} // namespace spatter::bench
