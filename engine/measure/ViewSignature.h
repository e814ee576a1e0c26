#pragma once

#include <opencv2/core/mat.hpp>

#include <vector>

class QCborValue;

namespace spatter {

struct BackgroundModel;

/// The result of comparing two views of equal frame size.
struct ViewComparison {
    enum class Result {
        Unknown, ///< One of the views has too few static edges.
        Same,
        Shifted,
        Different,
    };

    Result result = Result::Unknown;
    cv::Point shiftPx; ///< Of the image content; only for `Result::Shifted`.

    [[nodiscard]] bool isMismatch() const { return result == Result::Shifted || result == Result::Different; }
};

/// Identifies a camera's view by the positions and orientations of the chamber's strongest static edges, which do not
/// depend on the brightness of the lighting. docs/methods.md describes the comparison.
class ViewSignature {
public:
    /// Increment whenever the same background would give another signature; this invalidates cached ones.
    static constexpr int version = 1;

    /// Returns an empty signature if the background's edges are too few, or are confined to a small area.
    [[nodiscard]] static ViewSignature fromBackground(const BackgroundModel& backgroundModel);

    [[nodiscard]] bool isEmpty() const { return m_edges.empty(); }
    /// Returns how `currentView` differs from this view.
    [[nodiscard]] ViewComparison compareWith(const ViewSignature& currentView) const;

    [[nodiscard]] QCborValue toCbor() const;
    /// Returns an empty signature unless `value` is a map. Throws if `toCbor` could not have written that map.
    [[nodiscard]] static ViewSignature fromCbor(const QCborValue& value);

private:
    struct Edge {
        std::uint8_t x = 0; ///< In cells of the downscaled frame.
        std::uint8_t y = 0;
        std::uint8_t orientationDeg = 0; ///< Of the gradient, from 0 to 179.
    };
    class EdgeMatcher;

    cv::Size m_frameSize;
    std::vector<Edge> m_edges;
};

} // namespace spatter
