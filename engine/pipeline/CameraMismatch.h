#pragma once

#include "engine/core/MeasurementProfile.h"
#include "engine/measure/KnownViews.h"
#include "engine/video/VideoSource.h"

namespace spatter {

/// A video with the results of calibrating it alone.
struct CalibratedVideo {
    VideoInfo info;
    MeasurementProfile suggestedProfile;
    ViewSignature view;
};

enum class ViewPolicy {
    RequireSame,
    AcceptAny, ///< The user has stated that the videos come from one camera rig.
};

/// Collects what videos of one frame size show of their camera, to detect a video that comes from another.
class CameraEvidence {
public:
    explicit CameraEvidence(KnownViews views = {}) : m_views(std::move(views)) {}

    void addVideo(const CalibratedVideo& video);

    /// Returns why `video` comes from another camera, or an empty string. It does if its view differs from all added
    /// ones, or if it differs from the first video with lasing in method and by a factor of 4 in frame rate.
    [[nodiscard]] QString checkVideo(const CalibratedVideo& video, ViewPolicy viewPolicy) const;
    [[nodiscard]] const KnownViews& getViews() const { return m_views; }

private:
    std::optional<CalibratedVideo> m_firstLasingVideo;
    KnownViews m_views;
};

} // namespace spatter
