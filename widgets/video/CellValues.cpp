#include "widgets/video/CellValues.h"

#include <QLocale>
#include <QtMath>

namespace spatter {
namespace {

bool isAngle(CellValue value)
{
    return value == CellValue::MeanOrientation || value == CellValue::OrientationSd;
}

} // namespace

double CellValues::getValue(int cell, CellValue value) const
{
    const double rawValue = descriptor[cell * valuesPerCell + static_cast<int>(value)];
    return isAngle(value) ? qRadiansToDegrees(rawValue) : rawValue;
}

double CellValues::computeMaxMagnitude(CellValue value) const
{
    double maxMagnitude = 0;
    for (int cell = 0; cell < getCellCount(); ++cell)
        maxMagnitude = std::max(maxMagnitude, std::abs(getValue(cell, value)));
    return maxMagnitude;
}

QStringList CellValues::formatCell(int cell) const
{
    const auto formatSectorAngle = [this](int sector) {
        return QLocale().toString(360.0 * sector / sectorCount, 'g', 4);
    };
    QStringList lines{tr("Ring %1, %2° to %3°")
                          .arg(cell / sectorCount + 1)
                          .arg(formatSectorAngle(cell % sectorCount), formatSectorAngle(cell % sectorCount + 1))};
    for (const CellValue value : allCellValues)
        lines << getName(value) + '\t' + formatValue(value, getValue(cell, value));
    return lines;
}

QString CellValues::getName(CellValue value)
{
    const std::array names{tr("Total length"), tr("Mean orientation"), tr("Segment count"), tr("Length SD"),
                           tr("Orientation SD")};
    return names.at(static_cast<std::size_t>(value));
}

QString CellValues::formatAxisTitle(CellValue value)
{
    if (value == CellValue::SegmentCount)
        return getName(value);
    return (isAngle(value) ? tr("%1 (°)") : tr("%1 (px)")).arg(getName(value));
}

QString CellValues::formatValue(CellValue value, double quantity)
{
    QString number =
        QLocale().toString(quantity, 'f', value == CellValue::SegmentCount || std::abs(quantity) >= 100 ? 0 : 1);
    if (value == CellValue::SegmentCount)
        return number;
    return isAngle(value) ? tr("%1°").arg(number) : tr("%1 px").arg(number);
}

} // namespace spatter
