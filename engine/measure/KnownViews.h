#pragma once

#include "engine/measure/ViewSignature.h"

#include <QString>

namespace spatter {

/// The distinct camera views of the videos that a model, a reference or a camera rig was made from.
class KnownViews {
public:
    static constexpr std::size_t maxViewCount = 16;

    /// Adds one video's `view`, unless it is empty or known, and its median heated zone radius, unless that is 0.
    void addView(const ViewSignature& view, double zoneRadiusPx = 0);

    [[nodiscard]] bool isEmpty() const { return m_views.empty() && m_maxZoneRadiusPx == 0; }
    /// Returns `Result::Same` if `view` is one of the known views, and otherwise the most specific mismatch.
    [[nodiscard]] ViewComparison compareWith(const ViewSignature& view) const;
    [[nodiscard]] bool hasViewOf(const KnownViews& otherViews) const;

    /// Returns how `view` differs from the known views, or an empty string if it matches one or has too few edges.
    [[nodiscard]] QString checkView(const ViewSignature& view) const;
    /// Like `checkView`. If the edges cannot tell, also rejects a `zoneRadiusPx` that is outside the known range by
    /// more than a factor of 2, as with another lens or distance.
    [[nodiscard]] QString checkViewAndZone(const ViewSignature& view, double zoneRadiusPx) const;

    [[nodiscard]] QCborValue toCbor() const;
    /// An undefined `value`, as in version 1 files, gives an empty set, which accepts every view.
    [[nodiscard]] static KnownViews fromCbor(const QCborValue& value);

private:
    std::vector<ViewSignature> m_views;
    double m_minZoneRadiusPx = 0;
    double m_maxZoneRadiusPx = 0;
};

} // namespace spatter
