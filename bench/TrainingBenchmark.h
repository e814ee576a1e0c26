#pragma once

namespace spatter::bench {

/// Times training on 5,000 simulated windows of 1,440 features against scikit-learn on the same rows.
void benchmarkTraining();
/// Times the fits of the paper's parameter sweep, with a grid search.
void benchmarkSweep();

} // namespace spatter::bench
