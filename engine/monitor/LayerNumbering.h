#pragma once

#include "engine/anomaly/BuildHistory.h"

// After an outage the layer number is an estimate, which the operator confirms or corrects.
namespace spatter {

/// Returns the latest `LayersMissed` entry, or null if there is none or a layer number has been given since.
[[nodiscard]] const LogEntry* findUnconfirmedOutage(const BuildHistory& history);

/// Returns the entry that adds `layerShift` to the layers after `outage`. A shift of 0 confirms the estimate.
[[nodiscard]] LogEntry createOutageCorrection(const BuildHistory& history, const LogEntry& outage, int layerShift);

/// Returns the entry that changes the number of `layer` to `newLayer`, and shifts all later layers alike. Throws if
/// `layer` has no exposure, or if `newLayer` does not follow the layers before it.
[[nodiscard]] LogEntry createLayerCorrection(const BuildHistory& history, int layer, int newLayer);

} // namespace spatter
