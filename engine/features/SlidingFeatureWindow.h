#pragma once

#include "engine/features/FeatureExtractor.h"

namespace spatter {

/// The features of the most recent laser-on frames. The window skips scan jumps and is cleared after a laser-off gap.
class SlidingFeatureWindow {
public:
    SlidingFeatureWindow(const FeatureSettings& settings, const MeasurementProfile& profile, std::optional<double> fps);

    /// Adds `measurement`; frames must be passed in order. Returns true if it completes a full window.
    bool addFrame(const Measurement& measurement);
    void clear();

    /// Returns true if a gap separates `before` and `after`, given this window's frame rate and `maxJumpS`.
    [[nodiscard]] bool isGap(FrameStamp before, FrameStamp after) const;

    [[nodiscard]] const FeatureSettings& getSettings() const { return m_settings; }
    [[nodiscard]] int getFrameCount() const { return m_sums.getFrameCount(); }
    [[nodiscard]] bool isFull() const { return getFrameCount() == m_settings.windowFrameCount; }
    [[nodiscard]] int size() const { return m_extractor->size() + (hasZoneRadiusFeature() ? 1 : 0); }
    [[nodiscard]] QStringList getNames() const;
    [[nodiscard]] std::vector<FeatureGroup> getGroups() const;
    [[nodiscard]] std::vector<FeaturePatch> getPatches() const { return m_extractor->getPatches(); }
    /// Returns the features of the frames in the window; all zero if it is empty.
    [[nodiscard]] std::vector<float> computeFeatures() const;

private:
    [[nodiscard]] bool hasZoneRadiusFeature() const { return m_settings.hasZoneRadius && m_settings.isPaperKind(); }

    FeatureSettings m_settings;
    std::optional<double> m_fps;
    std::unique_ptr<FeatureExtractor> m_extractor;
    SlidingSums m_sums; ///< the extractor's sums, then the zone radius
    FrameStamp m_lastLaserOnFrame;
};

} // namespace spatter
