#pragma once

#include "engine/segmentation/Segmentation.h"

#include <QCborArray>

#include <map>
#include <optional>
#include <span>

namespace spatter {

/// Classifies fills by their area rate relative to the hatch. Perspective scales the rate, so the hatch's rate is
/// learned for each part, and interpolated for a part that has not been hatched yet.
class FillClassifier {
public:
    /// Sets the pass and `relativeAreaRate` of `interval`, if it is a fill.
    void classifyInterval(ScanInterval& interval) const;
    /// Classifies the fills of a complete layer from rates that are pooled within each part, and learns from them.
    /// Returns true if a slower fill has replaced the hatch.
    bool classifyLayer(std::span<ScanInterval> intervals);

    [[nodiscard]] QCborArray toCbor() const;
    void restoreState(const QCborArray& state);

private:
    struct PartState {
        std::optional<double> hatchLogRate;
        cv::Point2f center;
        /// The consecutive layers in which the part's main fill was `FastFill`.
        int fastLayerCount = 0;
        double fastRatePx2PerS = 0; ///< The mean over those layers.
        bool isHatched = false;     ///< In its last layer.
    };

    /// The logarithm of the hatch's area rate, as a linear function of the image position.
    struct RateField {
        cv::Point2d origin;
        double logRate = 0;
        cv::Point2d gradient;
    };

    void learnFromLayer(std::span<const ScanInterval> intervals);
    void updatePart(PartState& state, ScanPass mainPass, const ScanExtent& extent, double ratePx2PerS) const;
    void fitRateField();

    std::map<int, PartState> m_parts;
    std::optional<RateField> m_field;
    bool m_isFieldFitted = false; ///< Otherwise it is the constant that the first layer suggests.
};

} // namespace spatter
