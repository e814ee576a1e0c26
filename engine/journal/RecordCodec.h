#pragma once

#include "engine/anomaly/BuildUpdate.h"

// Stores the high-rate records of a build as named columns. Decoding returns no records for damaged input.
namespace spatter {

[[nodiscard]] QByteArray encodeMetricWindows(const std::vector<MetricWindow>& windows);
/// A metric that has no column is `unknownValue`.
[[nodiscard]] std::vector<MetricWindow> decodeMetricWindows(const QByteArray& compressed);

[[nodiscard]] QByteArray encodeTimelineSamples(const std::vector<TimelineSample>& samples);
[[nodiscard]] std::vector<TimelineSample> decodeTimelineSamples(const QByteArray& compressed);

} // namespace spatter
