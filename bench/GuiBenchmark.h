#pragma once

namespace spatter::bench {

/// Measures the main window's latencies: opening, stepping, scrubbing, and event loop stalls during background tasks.
void benchmarkMainWindow();

/// Measures the latencies of a project of 1,000 clips: measuring, training and reopening.
void benchmarkProject();

} // namespace spatter::bench
