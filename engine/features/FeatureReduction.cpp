#include "engine/features/FeatureReduction.h"

#include <opencv2/core.hpp>

namespace spatter {

cv::Mat reduceFeatures(const cv::Mat& rows, const FeatureSettings& settings)
{
    if (settings.kind != FeatureKind::Polar)
        return rows;
    constexpr double floorPx = 5; // per frame
    const int directionCount = std::min(settings.sectorCount, 12);
    cv::Mat reducedRows(rows.rows, settings.ringCount + directionCount, CV_32F,
                        cv::Scalar(floorPx * settings.windowFrameCount));
    for (int row = 0; row < rows.rows; ++row) {
        auto* reducedRow = reducedRows.ptr<float>(row);
        for (int cell = 0; cell < settings.sectorCount * settings.ringCount; ++cell) {
            const float length = rows.at<float>(row, cell * valuesPerCell + static_cast<int>(CellValue::Length));
            reducedRow[cell / settings.sectorCount] += length;
            reducedRow[settings.ringCount + cell % settings.sectorCount * directionCount / settings.sectorCount] +=
                length;
        }
    }
    cv::log(reducedRows, reducedRows);
    return reducedRows;
}

} // namespace spatter
