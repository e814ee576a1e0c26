#pragma once

#include "engine/anomaly/DeviationTracker.h"

namespace spatter {

/// Decides whether deviating lasing raises a new alarm or continues one. Each direction of the energy has its own.
class AlarmTracker {
public:
    struct Event {
        enum class Kind : std::uint8_t { Raised, Worsened, Continued };

        Kind kind = Kind::Raised;
        int sign = 0;
        DeviatingLasing lasing; ///< With all parts that the alarm has affected.
    };

    /// Adds the lasing that is in alarm in the open layer so far. Returns an event for a new alarm and a wider scope.
    [[nodiscard]] std::optional<Event> addLasing(int sign, const DeviatingLasing& lasing);
    /// Returns a `Continued` event with the figures of the whole layer for each alarm that it has upheld.
    [[nodiscard]] std::vector<Event> finishLayer();
    /// Returns the figures of the alarm that was upheld last. There must have been one.
    [[nodiscard]] const DeviatingLasing& getLatestLasing() const { return m_alarms.at(m_latestSign).lasing; }

private:
    struct Alarm {
        int firstLayerIndex = 0;
        int lastLayerIndex = 0;
        DeviatingLasing lasing;
        Anomaly::Scope layerScope = Anomaly::Scope::Part; ///< Of the last layer alone.
        Anomaly::Scope maxScope = Anomaly::Scope::Part;
        IndicatorEstimate initialEnergy; ///< In its first layer.
    };

    [[nodiscard]] bool isWorse(const Alarm& alarm, int sign, const DeviatingLasing& lasing) const;

    std::map<int, Alarm> m_alarms; ///< By sign.
    int m_latestSign = 0;
    int m_layerIndex = 0; ///< Unlike the layer number, it is not changed by corrections.
};

/// Returns the figures and the likely cause of `lasing`, without its part names and class.
[[nodiscard]] Anomaly createAnomaly(const DeviatingLasing& lasing);

} // namespace spatter
