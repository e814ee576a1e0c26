#include "engine/anomaly/AlarmRecorder.h"

namespace spatter {

Anomaly WindowNames::describeLasing(const DeviatingLasing& lasing) const
{
    Anomaly anomaly = createAnomaly(lasing);
    anomaly.part = getPartName(lasing.worstPart);
    for (const int part : lasing.parts)
        anomaly.parts << getPartName(part);
    anomaly.predictedClass = classes.value(lasing.modelClass);
    return anomaly;
}

std::vector<LogEntry> AlarmRecorder::recordResult(const AnomalyDetector::Result& result, double timeS,
                                                  const WindowNames& names, Anomaly& currentAnomaly)
{
    using Kind = AlarmTracker::Event::Kind;
    if (result.deviatingLasing)
        currentAnomaly = names.describeLasing(*result.deviatingLasing);
    std::vector<LogEntry> entries;
    for (const AlarmTracker::Event& event : result.alarmEvents) {
        AlarmNumbers& numbers = m_alarmNumbersBySign[event.sign];
        if (event.kind != Kind::Continued)
            numbers = {++m_alarmCount, event.kind == Kind::Worsened ? numbers.number : 0};
        Anomaly anomaly = names.describeLasing(event.lasing);
        anomaly.previousAlarmNumber = numbers.previousNumber;
        entries.push_back(
            {.event = event.kind == Kind::Continued ? LogEntry::Event::AlarmContinued : LogEntry::Event::Alarm,
             .timeS = timeS,
             .alarmNumber = numbers.number,
             .anomaly = anomaly});
        if (result.lasingState == MonitorState::Alarm)
            currentAnomaly = anomaly;
    }
    return entries;
}

} // namespace spatter
