#pragma once

#include "engine/features/FeatureSettings.h"

#include <QCoreApplication>

#include <vector>

namespace spatter {

/// A polar descriptor with access by cell, and with display names and units.
struct CellValues {
    Q_DECLARE_TR_FUNCTIONS(CellValues)

public:
    int sectorCount = 0;
    int ringCount = 0;
    std::vector<float> descriptor;

    [[nodiscard]] int getCellCount() const { return sectorCount * ringCount; }
    /// Returns `value` of `cell`. Angles are in degrees.
    [[nodiscard]] double getValue(int cell, CellValue value) const;
    /// Returns the largest absolute `value` over all cells.
    [[nodiscard]] double computeMaxMagnitude(CellValue value) const;
    /// Returns one line for the position of `cell` and one for each of its five values.
    [[nodiscard]] QStringList formatCell(int cell) const;

    [[nodiscard]] static QString getName(CellValue value);
    /// Returns the name of `value` with its unit.
    [[nodiscard]] static QString formatAxisTitle(CellValue value);
    /// Formats `quantity` with the unit of `value`.
    [[nodiscard]] static QString formatValue(CellValue value, double quantity);
};

inline constexpr std::array<CellValue, valuesPerCell> allCellValues{CellValue::Length, CellValue::MeanOrientation,
                                                                    CellValue::SegmentCount, CellValue::LengthSd,
                                                                    CellValue::OrientationSd};

} // namespace spatter
