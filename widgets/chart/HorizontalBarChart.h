#pragma once

#include <QWidget>

#include <vector>

namespace spatter {

/// Draws named values as horizontal bars from a common baseline, each with its number. It is fast enough to update on
/// every frame.
class HorizontalBarChart : public QWidget {
    Q_OBJECT

public:
    struct Bar {
        QString name;
        double value = 0;
        QString text; ///< the formatted value
    };

    explicit HorizontalBarChart(const QString& name, QWidget* parent = nullptr);

    /// Displays `bars` above `axisTitle`, or only `axisTitle` if `bars` is empty. The value axis extends at least to
    /// `minSpan`.
    void setBars(std::vector<Bar> bars, const QString& axisTitle, double minSpan = 0);
    [[nodiscard]] const std::vector<Bar>& getBars() const { return m_bars; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Bar> m_bars;
    QString m_axisTitle;
    double m_minSpan = 0;
};

} // namespace spatter
