#pragma once

#include "engine/monitor/MonitorController.h"

namespace spatter {

struct SetupCheck {
    /// `Ok`, `Warning`, or `LaserOff` while the result is unknown.
    MonitorState state = MonitorState::LaserOff;
    QString text;
};

/// Checks a camera's setup from the snapshots of its preview.
class SetupChecker {
    Q_DECLARE_TR_FUNCTIONS(SetupChecker)

public:
    /// The results for the signal, exposure, focus and disk space, in that order.
    using Checks = std::array<SetupCheck, 4>;

    void addMeasurement(const Measurement& measurement);
    /// Checks `snapshot` and the recent measurements, for a build that will be stored in `directory`.
    [[nodiscard]] Checks runChecks(const MonitorSnapshot& snapshot, const QString& directory,
                                   StorageSettings storage) const;

private:
    [[nodiscard]] static SetupCheck checkSignal(const MonitorSnapshot& snapshot);
    [[nodiscard]] SetupCheck checkExposure(const MonitorSnapshot& snapshot) const;
    [[nodiscard]] SetupCheck checkFocus() const;
    [[nodiscard]] SetupCheck checkDiskSpace(const MonitorSnapshot& snapshot, const QString& directory,
                                            StorageSettings storage) const;
    /// Returns the mean of the positive results of `getValue` for the recent measurements, or 0 if there are none.
    [[nodiscard]] float computeMean(float (*getValue)(const Measurement&)) const;

    std::vector<Measurement> m_lasingMeasurements; ///< The most recent laser-on measurements.
};

} // namespace spatter
