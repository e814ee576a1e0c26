#pragma once

#include "engine/features/SlidingFeatureWindow.h"

#include <map>
#include <utility>

namespace spatter {

/// Holds a feature window for each laser, so that no window mixes the frames of two.
class LaserFeatureWindows {
public:
    LaserFeatureWindows(const FeatureSettings& settings, MeasurementProfile profile, std::optional<double> fps)
        : m_settings(settings), m_profile(std::move(profile)), m_fps(fps)
    {
    }

    /// Creates the window on first use.
    [[nodiscard]] SlidingFeatureWindow& getWindow(int laser)
    {
        return m_windows.try_emplace(laser, m_settings, m_profile, m_fps).first->second;
    }

private:
    FeatureSettings m_settings;
    MeasurementProfile m_profile;
    std::optional<double> m_fps;
    std::map<int, SlidingFeatureWindow> m_windows;
};

} // namespace spatter
