#pragma once

// Each suite runs the window's long operations on a small input and on ten times that.
namespace spatter::bench {

/// Imports, edits, exports and reopens 1,000 and 10,000 table rows, in the window and on the command line.
void benchmarkTableStalls();

/// Compares, draws, reports and trains on 100 and 1,000 clips.
void benchmarkFigureStalls();

/// Opens and edits builds of 500 and 5,000 layers, and lists 100 and 1,000 builds.
void benchmarkBuildStalls();

} // namespace spatter::bench
