#pragma once

#include "engine/core/Measurement.h"
#include "engine/core/MeasurementProfile.h"
#include "engine/stats/EvenSample.h"

namespace spatter {

struct BackgroundModel;

/// The capture conditions of a clip. Levels are in 8-bit gray levels; a value that cannot be measured is empty.
struct CaptureConditions {
    std::optional<double> fps;
    std::optional<double> bitDepth;
    std::optional<double> backgroundLevel;
    std::optional<double> noiseLevel;
    std::optional<double> zoneBrightness; ///< the heated zone's peak above the background, if it were not clipped
    std::optional<double> sharpness;
    /// spatter count or total streak length per frame; indicates process differences
    std::optional<double> spatterSignal;
};

/// Reduces one clip's measurements to its `CaptureConditions`, in constant memory.
class CaptureConditionsCollector {
public:
    explicit CaptureConditionsCollector(MeasurementMethod method) : m_method(method) {}

    void addMeasurement(const Measurement& measurement);
    /// Returns empty conditions if the laser was never on.
    [[nodiscard]] CaptureConditions computeConditions(const BackgroundModel& backgroundModel,
                                                      std::optional<double> fps) const;

private:
    using Sample = EvenSample<double, 512>;

    MeasurementMethod m_method;
    Sample m_backgroundLevels;
    Sample m_zoneBrightnesses;
    Sample m_sharpnesses;
    Sample m_spatterSignals;
};

} // namespace spatter
