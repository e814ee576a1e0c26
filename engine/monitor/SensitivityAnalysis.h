#pragma once

#include "engine/anomaly/Sensitivity.h"
#include "engine/core/TaskContext.h"

#include <optional>
#include <vector>

namespace spatter {

/// Holds the alarm counts and detection delays that each sensitivity level gives for a stored build.
struct SensitivityAnalysis {
    /// The relative increases in energy, and thus in spatter quantity, that are injected into the build's lasing to
    /// measure the alarm delay.
    static constexpr std::array injectedIncreases{0.3, 0.6};
    static constexpr double maxDelayS = 5;

    struct Row {
        Sensitivity sensitivity;
        int alarmCount = 0;
        int falseAlarmCount = 0; ///< The alarms that do not coincide with one that the user has confirmed.
        /// The median delays in seconds of lasing. A delay is infinite if most injected increases were not detected
        /// within `maxDelayS`, and empty if there was too little good lasing for a trial.
        std::array<std::optional<double>, injectedIncreases.size()> delaysS;
    };

    std::vector<Row> rows;
    double lasingS = 0;

    /// Analyzes the build in `directory` from its metric windows, which are stored for the whole build.
    [[nodiscard]] static SensitivityAnalysis analyzeBuild(const QString& directory, const TaskContext& task);
};

} // namespace spatter
