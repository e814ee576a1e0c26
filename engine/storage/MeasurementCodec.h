#pragma once

#include "engine/core/Measurement.h"

#include <QByteArray>

namespace spatter {

/// Serializes `measurements` losslessly, with compression and a checksum.
[[nodiscard]] QByteArray encodeMeasurements(const std::vector<Measurement>& measurements);
/// Returns the measurements in `compressed`, or an empty vector if the data is corrupt.
[[nodiscard]] std::vector<Measurement> decodeMeasurements(const QByteArray& compressed);

} // namespace spatter
