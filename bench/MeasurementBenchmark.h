#pragma once

#include "engine/video/VideoSource.h"

namespace spatter::bench {

/// Times each measurement stage on `source`, on one thread, against the OpenCV equivalent.
void benchmarkStages(VideoSource& source);

/// Times the stages on the simulated cameras, and segment detection on images with no dark regions to skip.
void benchmarkMeasurement();

} // namespace spatter::bench
