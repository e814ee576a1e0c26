#pragma once

#include "widgets/Theme.h"
#include "widgets/timeline/Lane.h"
#include "widgets/timeline/MinMaxPyramid.h"

#include <optional>

namespace spatter {

/// Plots a value over time on an axis that starts at zero.
class TimeSeriesLane : public Lane {
    Q_OBJECT

public:
    /// If `maxValue` is empty, the lane is scaled to its largest value.
    TimeSeriesLane(const QString& title, int height, QColor Theme::* color, std::optional<float> maxValue = {});

    void clear();
    /// Frames must be set in ascending order.
    void setValue(FrameIndex frame, float value);
    [[nodiscard]] const MinMaxPyramid& getValues() const { return m_values; }

    void paintLane(QPainter& painter, const FrameAxis& axis, QRectF area) const override;
    [[nodiscard]] QString formatValueAt(FrameIndex frame) const override;

private:
    MinMaxPyramid m_values;
    QColor Theme::* m_color;
    std::optional<float> m_maxValue;
};

} // namespace spatter
