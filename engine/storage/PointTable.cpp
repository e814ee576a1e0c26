#include "engine/storage/PointTable.h"

#include "engine/core/Limits.h"
#include "engine/storage/CsvTable.h"

namespace spatter {

std::vector<cv::Point2d> readPointTable(const QString& path, const cv::Rect2d& bounds)
{
    const CsvTable table(path, {"x", "y"});
    if (table.getRowCount() > limits::maxKPointCount)
        throw Error(path, Error::tr("The table has %1 points; the limit is %2.")
                              .arg(table.getRowCount())
                              .arg(limits::maxKPointCount));

    const auto readCoordinate = [&table](int row, const QString& column, double minValue, double rangeLength) {
        const std::optional<double> value = table.getNumber(row, column);
        if (!value)
            throw table.createCellError(row, column, Error::tr("The cell is empty."));
        if (*value < minValue || *value - minValue > rangeLength)
            throw table.createCellError(row, column,
                                        Error::tr("%1 is outside the bounds of %2 to %3.")
                                            .arg(table.getText(row, column), QString::number(minValue, 'g', 10),
                                                 QString::number(minValue + rangeLength, 'g', 10)));
        return *value;
    };
    std::vector<cv::Point2d> points(table.getRowCount());
    for (int row = 0; row < table.getRowCount(); ++row)
        points[row] = {readCoordinate(row, "x", bounds.x, bounds.width),
                       readCoordinate(row, "y", bounds.y, bounds.height)};
    return points;
}

} // namespace spatter
