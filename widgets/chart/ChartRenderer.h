#pragma once

#include "widgets/Theme.h"
#include "widgets/chart/Chart.h"

class QCustomPlot;

namespace spatter {

/// The name of the plottable property that stores the `Chart::Source` of its series.
constexpr const char* sourceProperty = "source";

/// Replaces the contents of `plot` with `chart`.
void drawChart(QCustomPlot& plot, const Chart& chart, const Theme& theme);

} // namespace spatter
