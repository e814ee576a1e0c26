#pragma once

#include "engine/core/Clip.h"
#include "engine/features/FeatureSettings.h"
#include "engine/ml/CaptureConditions.h"

#include <opencv2/core/mat.hpp>

namespace spatter {

/// The clip, frame and laser of a feature window.
struct SampleOrigin {
    int clip = 0;
    FrameIndex frame = 0; ///< the window's last frame
    int laser = 1;
};

/// The feature windows of labeled clips, one per row, ordered by clip, laser and frame.
struct Dataset {
    MeasurementProfile profile;
    FeatureSettings features;
    std::vector<Clip> clips;
    bool isSimulated = false;
    cv::Mat rows;
    std::vector<SampleOrigin> origins;                ///< one for each row
    std::vector<CaptureConditions> captureConditions; ///< one for each clip; empty if they are unknown
};

} // namespace spatter
