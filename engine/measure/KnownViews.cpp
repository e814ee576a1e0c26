#include "engine/measure/KnownViews.h"

#include "engine/core/Cbor.h"
#include "engine/core/Error.h"

#include <algorithm>

namespace spatter {
namespace {

QString formatViewMismatch(const ViewComparison& comparison)
{
    if (comparison.result == ViewComparison::Result::Shifted)
        return Error::tr("The camera's view has shifted by about %1 px in x and %2 px in y.")
            .arg(comparison.shiftPx.x)
            .arg(comparison.shiftPx.y);
    return comparison.isMismatch()
               ? Error::tr("The chamber's edges are at other positions: the camera has moved, or is another one.")
               : QString();
}

} // namespace

void KnownViews::addView(const ViewSignature& view, double zoneRadiusPx)
{
    if (!view.isEmpty() && m_views.size() < maxViewCount && compareWith(view).result != ViewComparison::Result::Same)
        m_views.push_back(view);
    if (zoneRadiusPx > 0) {
        m_minZoneRadiusPx = m_maxZoneRadiusPx > 0 ? std::min(m_minZoneRadiusPx, zoneRadiusPx) : zoneRadiusPx;
        m_maxZoneRadiusPx = std::max(m_maxZoneRadiusPx, zoneRadiusPx);
    }
}

ViewComparison KnownViews::compareWith(const ViewSignature& view) const
{
    ViewComparison closestComparison;
    for (const ViewSignature& knownView : m_views) {
        const ViewComparison comparison = knownView.compareWith(view);
        if (comparison.result == ViewComparison::Result::Same)
            return comparison;
        if (closestComparison.result != ViewComparison::Result::Shifted)
            closestComparison = comparison;
    }
    return closestComparison;
}

bool KnownViews::hasViewOf(const KnownViews& otherViews) const
{
    return std::ranges::any_of(otherViews.m_views, [this](const ViewSignature& view) {
        return compareWith(view).result == ViewComparison::Result::Same;
    });
}

QString KnownViews::checkView(const ViewSignature& view) const
{
    return formatViewMismatch(compareWith(view));
}

QString KnownViews::checkViewAndZone(const ViewSignature& view, double zoneRadiusPx) const
{
    constexpr double maxRadiusRatio = 2;
    constexpr double roundingErrorPx = 1;
    const ViewComparison comparison = compareWith(view);
    if (comparison.result != ViewComparison::Result::Unknown || zoneRadiusPx == 0 || m_maxZoneRadiusPx == 0 ||
        (maxRadiusRatio * (zoneRadiusPx + roundingErrorPx) >= m_minZoneRadiusPx &&
         zoneRadiusPx <= maxRadiusRatio * (m_maxZoneRadiusPx + roundingErrorPx)))
        return formatViewMismatch(comparison);
    return Error::tr("The heated zone's radius is %1 px; expected %2 to %3 px. The lens, distance or exposure differs.")
        .arg(qRound(zoneRadiusPx))
        .arg(qRound(m_minZoneRadiusPx))
        .arg(qRound(m_maxZoneRadiusPx));
}

QCborValue KnownViews::toCbor() const
{
    QCborArray views;
    for (const ViewSignature& view : m_views)
        views << view.toCbor();
    return QCborMap{{"views", views}, {"zone_radii", QCborArray{m_minZoneRadiusPx, m_maxZoneRadiusPx}}};
}

KnownViews KnownViews::fromCbor(const QCborValue& value)
{
    const QCborArray views = value["views"].toArray();
    validateRange(Error::tr("The number of stored camera views"), static_cast<double>(views.size()), 0, maxViewCount);
    KnownViews knownViews;
    for (const QCborValue view : views)
        knownViews.m_views.push_back(ViewSignature::fromCbor(view));
    knownViews.m_minZoneRadiusPx = value["zone_radii"][0].toDouble();
    knownViews.m_maxZoneRadiusPx = value["zone_radii"][1].toDouble();
    return knownViews;
}

} // namespace spatter
