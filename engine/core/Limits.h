#pragma once

#include <cstdint>

/// Input that exceeds these limits is rejected. docs/formats.md lists them for users.
namespace spatter::limits {

constexpr int maxFrameSidePx = 16'384;
constexpr std::int64_t maxFramePixelCount = 64 << 20;
constexpr int maxBlobsPerFrame = 5'000;
constexpr int maxSectorCount = 360;
constexpr int maxRingCount = 64;
constexpr int maxCellCount = 2'048;
constexpr int maxWindowFrameCount = 1'000;
constexpr int maxKStepCount = 1'024;
constexpr int maxKPointCount = 50'000;
constexpr int maxClassCount = 32;
constexpr int maxThreadCount = 256;
constexpr int maxTableRowCount = 500'000;
constexpr int maxTableColumnCount = 16'384;
constexpr std::int64_t maxTableBytes = 64 << 20;
constexpr std::int64_t maxModelBytes = 1 << 30;

} // namespace spatter::limits
