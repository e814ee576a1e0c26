#pragma once

#include <QStringList>

#include <vector>

namespace spatter {

/// Names that differ only in their numbers, in the order of those numbers.
struct NameSeries {
    QString label; ///< such as "cam1_*.png"
    QStringList names;
    /// For each name, the frame periods since the first one. A step above 1 stands for missing numbers.
    std::vector<qint64> ticks;
    bool hasUnevenNumbers = false; ///< The numbers show no period, so `ticks` just counts the names.
};

/// Splits `names` into one series for each name pattern and camera. Numbers may be negative or decimal. Names without a
/// dominant pattern, as in a collection of stills, form one series. `names` must not be empty.
[[nodiscard]] std::vector<NameSeries> groupIntoSeries(const QStringList& names);

/// Returns all of `names` as consecutive frames, in natural order.
[[nodiscard]] NameSeries createNaturalOrderSeries(const QStringList& names);

/// True if a number after `prefix` identifies a camera, as after "run_cam".
[[nodiscard]] bool isCameraPrefix(const QString& prefix);

} // namespace spatter
