#pragma once

#include "engine/anomaly/BuildUpdate.h"

// Version 1 builds contain records with a fixed little-endian layout. Decoding returns no records for truncated input.
namespace spatter {

[[nodiscard]] std::vector<MetricWindow> decodeVersion1Windows(const QByteArray& compressed);
[[nodiscard]] std::vector<TimelineSample> decodeVersion1Samples(const QByteArray& bytes);

} // namespace spatter
