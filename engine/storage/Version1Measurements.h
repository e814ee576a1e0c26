#pragma once

#include "engine/core/Measurement.h"

#include <QByteArray>

// The frame chunks of version 1 builds contain measurements as rows with a fixed layout.
namespace spatter {

[[nodiscard]] bool hasVersion1Layout(const QByteArray& uncompressed);
/// Returns no measurements if `uncompressed` is truncated.
[[nodiscard]] std::vector<Measurement> decodeVersion1Measurements(const QByteArray& uncompressed);

} // namespace spatter
