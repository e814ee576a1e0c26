#pragma once

namespace spatter::bench {

/// Times Ripley's K against spatstat, the monotone fit, and regrouping a large clip set.
void benchmarkStatistics();

} // namespace spatter::bench
