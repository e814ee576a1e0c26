#pragma once

#include "engine/anomaly/MetricWindow.h"

#include <QCborMap>

namespace spatter {

/// Returns a map from metric names to `values`, without the unknown ones.
[[nodiscard]] inline QCborMap encodeMetricValues(const MetricValues& values)
{
    QCborMap map;
    for (const Metric metric : allMetrics)
        if (!std::isnan(values[metric]))
            map[metricNames.getName(metric)] = values[metric];
    return map;
}

/// A metric that `map` does not contain is `defaultValue`.
[[nodiscard]] inline MetricValues decodeMetricValues(const QCborValue& map, float defaultValue = 0)
{
    MetricValues values;
    for (const Metric metric : allMetrics)
        values[metric] = static_cast<float>(map[metricNames.getName(metric)].toDouble(defaultValue));
    return values;
}

} // namespace spatter
