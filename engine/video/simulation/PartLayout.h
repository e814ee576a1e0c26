#pragma once

#include "engine/video/simulation/ProductionConfig.h"

#include <opencv2/core/types.hpp>

namespace spatter {

// Lengths are in millimeters from the center of the build plate. The gas flows along x.

/// Part `index` has shape `index % 6`. P is `ProductionConfig::shapePeriodLayerCount`.
enum class PartShape {
    Block,          ///< A constant square.
    Cone,           ///< A disc that grows for P / 2 layers and shrinks for P / 2, repeatedly.
    LeftLeg,        ///< Grows toward the next part, and is merged with it after layer P / 2.
    RightLeg,       ///< Grows toward the previous part.
    SupportedBlock, ///< Consists of supports up to layer P / 6.
    Pin,            ///< A disc that ends at layer 2 P / 3, or up to two layers later.
};

/// The cross section of a part in one layer: a disc or an axis-aligned rectangle.
struct PartSection {
    cv::Point2d center;
    cv::Point2d halfSize;
    bool isDisc = false;
    bool isSupport = false;

    /// Returns the range of t for which `origin + t * direction` is inside the section. `direction` is a unit vector.
    /// If the line misses the section, `first >= second`.
    [[nodiscard]] std::pair<double, double> intersectLine(cv::Point2d origin, cv::Point2d direction) const;
    [[nodiscard]] std::vector<cv::Point2d> computeOutline() const;
};

/// The geometry of a build's parts, which stand on a grid in row-major order.
class PartLayout {
public:
    explicit PartLayout(const ProductionConfig& config);

    [[nodiscard]] cv::Size2d computeExtentMm() const { return {m_columnCount * m_pitchMm, m_rowCount * m_pitchMm}; }
    [[nodiscard]] PartShape getShape(int partIndex) const;
    /// Returns the center of the part's grid cell, which is inside each of its sections.
    [[nodiscard]] cv::Point2d computeCenter(int partIndex) const;
    /// Returns `std::nullopt` if the part has ended below `layer`.
    [[nodiscard]] std::optional<PartSection> findSection(int partIndex, int layer) const;
    /// Returns the lowest index among the parts that are connected to `partIndex` in `layer`, itself included.
    [[nodiscard]] int computeMergedPartIndex(int partIndex, int layer) const;

private:
    int m_periodLayerCount;
    double m_sizeMm;
    double m_pitchMm;
    int m_columnCount;
    int m_rowCount;
};

} // namespace spatter
