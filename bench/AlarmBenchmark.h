#pragma once

namespace spatter::bench {

/// Monitors simulated production builds with 40 parts and four lasers at the default settings. Prints the false alarms
/// in 72 hours of nominal lasing, and the detection delay by fault size beside the limit that the monitor claims.
void benchmarkAlarms();

} // namespace spatter::bench
