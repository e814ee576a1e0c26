#pragma once

#include <QCborMap>

#include <opencv2/core/types.hpp>

#include <map>

namespace spatter {

/// Detects a camera shift. Parts are built on the layers below them, so a layer whose areas are all new means that the
/// camera has moved. A layer is not compared with the previous one, which may have been recorded partly from each
/// camera position.
class CameraShiftDetector {
public:
    /// Starts a new layer. Exposures added before the first call belong to an incomplete layer and are ignored.
    void startLayer();
    void addExposure(int part, const cv::Rect2f& scannedArea);
    /// Clears a detected shift if `scannedArea` is known.
    void addLasing(const cv::Rect2f& scannedArea);

    /// Returns true from a detected shift until lasing is seen in a known area again.
    [[nodiscard]] bool isCameraShifted() const { return m_isCameraShifted; }

    [[nodiscard]] QCborMap toCbor() const;
    [[nodiscard]] static CameraShiftDetector fromCbor(const QCborMap& map);

private:
    using AreasByPart = std::map<int, cv::Rect2f>;

    [[nodiscard]] bool isKnownArea(const cv::Rect2f& area) const;

    AreasByPart m_currentLayerAreas;
    AreasByPart m_previousLayerAreas;
    AreasByPart m_knownAreas;
    bool m_hasStarted = false;
    bool m_isCameraShifted = false;
};

} // namespace spatter
