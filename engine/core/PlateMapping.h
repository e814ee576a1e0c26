#pragma once

#include <opencv2/core/matx.hpp>
#include <opencv2/core/types.hpp>

#include <optional>
#include <vector>

class QCborValue;

namespace spatter {

/// One known point of the build plate.
struct PlatePoint {
    cv::Point2d positionPx;
    cv::Point2d positionMm;

    bool operator==(const PlatePoint&) const = default;
};

/// The homography between frame pixels and the machine's coordinates on the powder bed. Those are right-handed with z
/// up, as in job files. Pixel rows run downward, so a direct view from above reverses the orientation.
class PlateMapping {
public:
    static constexpr int minPointCount = 4;
    static constexpr int maxPointCount = 1'000;
    static constexpr double maxCoordinateMm = 1e5;

    /// Fits the homography to `points` by least squares. `isMirroredView` states that the image is reversed, as by a
    /// mirror. Throws `Error` for points that are too few, duplicate, collinear, mirrored or inconsistent.
    explicit PlateMapping(std::vector<PlatePoint> points, bool isMirroredView = false);

    [[nodiscard]] const std::vector<PlatePoint>& getPoints() const { return m_points; }
    [[nodiscard]] bool isMirroredView() const { return m_isMirroredView; }

    /// Returns the position in mm, or `std::nullopt` if `positionPx` is at or above the plate's horizon.
    [[nodiscard]] std::optional<cv::Point2d> mapToPlate(cv::Point2d positionPx) const;
    /// Returns the position in pixels, or `std::nullopt` if `positionMm` is behind the camera.
    [[nodiscard]] std::optional<cv::Point2d> mapToFrame(cv::Point2d positionMm) const;

    /// Returns the scale at `positionPx` in the direction that is not foreshortened, which applies to the size of a
    /// drop or a zone. Returns `std::nullopt` at or above the horizon.
    [[nodiscard]] std::optional<double> computeMmPerPxAt(cv::Point2d positionPx) const;
    /// Returns that scale at the centroid of the points.
    [[nodiscard]] double computeMmPerPx() const;
    /// Returns the bounding box of the points.
    [[nodiscard]] cv::Rect2d computeBoundsMm() const;

    /// Returns the distance of each point from its mapped pixel. Four points always fit exactly.
    [[nodiscard]] std::vector<double> computeResidualsMm() const;
    [[nodiscard]] double computeRmsResidualMm() const;

    /// `std::nullopt` corresponds to null.
    [[nodiscard]] static QCborValue toCbor(const std::optional<PlateMapping>& mapping);
    /// Returns `std::nullopt` unless `value` is a map. Throws as the constructor does.
    [[nodiscard]] static std::optional<PlateMapping> fromCbor(const QCborValue& value);

    bool operator==(const PlateMapping& other) const
    {
        return m_points == other.m_points && m_isMirroredView == other.m_isMirroredView;
    }

private:
    std::vector<PlatePoint> m_points;
    bool m_isMirroredView;
    cv::Matx33d m_pxToMm;
    cv::Matx33d m_mmToPx;
};

} // namespace spatter
