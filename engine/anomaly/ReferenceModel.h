#pragma once

#include "engine/anomaly/Indicator.h"
#include "engine/anomaly/LevelTable.h"
#include "engine/anomaly/WindowLengths.h"
#include "engine/features/SpatterDistribution.h"
#include "engine/measure/KnownViews.h"
#include "engine/stats/Bands.h"

namespace spatter {

/// Holds the statistics of good lasing for one camera.
struct ReferenceModel {
    MeasurementProfile profile;
    WindowLengths windowLengths;
    bool isSimulated = false;
    int exposureCount = 0;
    int layerCount = 0;
    double lasingS = 0;
    MetricArray<MetricStatistics> statistics; ///< After the offsets of `levels` have been removed.
    Band curveBand; ///< The 95% prediction band of good curves; empty if there was too little spatter.
    Curve cellMeans;
    Curve cellStandardDeviations;
    IndicatorArray<IndicatorModel> indicators;
    /// If empty, as in version 1 files, one level applies to all passes, lasers and positions, and their differences
    /// are part of the between-exposure variance.
    std::vector<ReferenceLevel> levels;
    KnownViews knownViews; ///< The camera views of the training clips; empty if they are unknown.

    static constexpr const char* fileSuffix = ".spatterref";

    /// Returns the difference between `metric` in `metrics` and its reference mean, on the scale of
    /// `toComparisonScale()`. Returns 0 if either is NaN.
    [[nodiscard]] double computeOffset(const MetricValues& metrics, Metric metric) const
    {
        const double offset = toComparisonScale(metric, metrics[metric]) - statistics[metric].mean;
        return std::isnan(offset) ? 0 : offset;
    }
    [[nodiscard]] MetricValues computeOffsets(const MetricValues& metrics) const;
    /// Returns the reason why a source with these properties cannot be evaluated, or an empty string if it can.
    [[nodiscard]] QString checkCompatibility(cv::Size frameSize, double fps, bool isSourceSimulated) const;

    [[nodiscard]] QByteArray toBytes() const;
    /// `sourceName` identifies `bytes` in error messages.
    [[nodiscard]] static ReferenceModel fromBytes(const QByteArray& bytes, const QString& sourceName);
    [[nodiscard]] static ReferenceModel loadFile(const QString& path);
};

} // namespace spatter
