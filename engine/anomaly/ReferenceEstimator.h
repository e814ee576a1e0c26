#pragma once

#include "engine/anomaly/ReferenceFit.h"

#include <map>
#include <set>

namespace spatter {

/// Estimates a reference model from windows of good lasing.
class ReferenceEstimator {
public:
    /// The variance of good lasing cannot be estimated from a shorter duration.
    static constexpr double minLasingS = 1;
    /// With fewer exposures, the between-exposure variance is poorly estimated.
    static constexpr int recommendedExposureCount = 8;

    ReferenceEstimator(MeasurementProfile profile, WindowLengths windowLengths)
        : m_profile(std::move(profile)), m_windowLengths(windowLengths)
    {
    }

    /// Adds `window` and its `distribution`, which may be empty. Windows without lasing or a pass are ignored.
    void addWindow(const MetricWindow& window, const SpatterDistribution& distribution);
    /// Applies `findPassAfterRedefinition()` to the windows, and restarts the layer count for the new hatch.
    void redefineHatch();
    /// Permutes the laser indices of the windows into the order of `computeLaserOrder()`, which recordings also use.
    /// Returns the new index for each old one.
    std::map<int, int> sortLasers();

    /// Returns the sum over all lasers.
    [[nodiscard]] double getLasingS() const { return static_cast<double>(m_frameCount) / m_windowLengths.fps; }
    [[nodiscard]] int getLayerCount() const { return static_cast<int>(m_layers.size()); }
    [[nodiscard]] const std::vector<MetricWindow>& getWindows() const { return m_windows; }
    /// Throws if there is less than `minLasingS` of lasing or there are fewer than three blocks.
    [[nodiscard]] ReferenceModel estimateReference() const;

    /// Returns the windows without their distributions, which are only displayed.
    [[nodiscard]] QCborArray toCbor() const;
    void addWindowsFromCbor(const QCborValue& array);

private:
    /// Returns the exposures, with long ones split.
    [[nodiscard]] std::vector<WindowBlock> splitIntoBlocks() const;
    void estimateDistributions(ReferenceModel& reference, const std::vector<WindowBlock>& blocks) const;

    MeasurementProfile m_profile;
    WindowLengths m_windowLengths;
    std::vector<MetricWindow> m_windows;
    std::vector<SpatterDistribution> m_distributions; ///< For each window.
    std::set<int> m_layers;
    FrameIndex m_frameCount = 0;
};

} // namespace spatter
