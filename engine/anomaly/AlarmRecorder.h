#pragma once

#include "engine/anomaly/AnomalyDetector.h"
#include "engine/anomaly/LogEntry.h"

namespace spatter {

/// Gives the names for the indices in metric windows.
struct WindowNames {
    std::function<QString(int part)> getPartName;
    QStringList classes; ///< Empty without a model.

    [[nodiscard]] Anomaly describeLasing(const DeviatingLasing& lasing) const;
};

/// Numbers a detector's alarms, and converts them to log entries.
class AlarmRecorder {
public:
    /// The next alarm gets the number after `alarmCount`.
    void setAlarmCount(int alarmCount) { m_alarmCount = alarmCount; }
    /// Returns the log entries of `result` at `timeS`. Sets `currentAnomaly` if `result` has a warning or an alarm.
    [[nodiscard]] std::vector<LogEntry> recordResult(const AnomalyDetector::Result& result, double timeS,
                                                     const WindowNames& names, Anomaly& currentAnomaly);

private:
    /// The alarm for one direction of the energy.
    struct AlarmNumbers {
        int number = 0;
        int previousNumber = 0;
    };

    int m_alarmCount = 0;
    std::map<int, AlarmNumbers> m_alarmNumbersBySign;
};

} // namespace spatter
