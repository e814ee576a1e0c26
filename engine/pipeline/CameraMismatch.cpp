#include "engine/pipeline/CameraMismatch.h"

namespace spatter {
namespace {

bool canIdentifyCamera(const CalibratedVideo& video)
{
    return video.suggestedProfile.levels.zoneRadiusPx > 0 && video.info.fps;
}

/// Short streaks can be classified as points, so the method alone is not sufficient.
bool isCameraMismatch(const CalibratedVideo& first, const CalibratedVideo& second)
{
    constexpr double minFpsRatio = 4;
    const auto [minFps, maxFps] = std::minmax(*first.info.fps, *second.info.fps);
    return first.suggestedProfile.method != second.suggestedProfile.method && maxFps >= minFpsRatio * minFps;
}

QString formatAppearance(const CalibratedVideo& video)
{
    return (video.suggestedProfile.method == MeasurementMethod::Streaks ? Error::tr("streaks at %1 fps")
                                                                        : Error::tr("dots at %1 fps"))
        .arg(qRound(*video.info.fps));
}

} // namespace

void CameraEvidence::addVideo(const CalibratedVideo& video)
{
    if (!m_firstLasingVideo && canIdentifyCamera(video))
        m_firstLasingVideo = video;
    m_views.addView(video.view);
}

QString CameraEvidence::checkVideo(const CalibratedVideo& video, ViewPolicy viewPolicy) const
{
    if (m_firstLasingVideo && canIdentifyCamera(video) && isCameraMismatch(*m_firstLasingVideo, video))
        return Error::tr("The video shows %1, but %2 shows %3 at the same frame size. Use a table for each camera, or "
                         "a project, which keeps cameras apart.")
            .arg(formatAppearance(video), m_firstLasingVideo->info.path, formatAppearance(*m_firstLasingVideo));
    const QString mismatch = viewPolicy == ViewPolicy::RequireSame ? m_views.checkView(video.view) : QString();
    return mismatch.isEmpty() ? mismatch
                              : Error::tr("Its view differs from that of the preceding videos. %1 Use a table for each "
                                          "view, or a project, or name one rig for all of them with --rig.")
                                    .arg(mismatch);
}

} // namespace spatter
