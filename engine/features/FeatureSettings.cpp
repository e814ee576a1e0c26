#include "engine/features/FeatureSettings.h"

#include "engine/core/Cbor.h"
#include "engine/core/Limits.h"

namespace spatter {

void FeatureSettings::validateFields() const
{
    validateRange(Error::tr("The number of sectors"), sectorCount, 1, limits::maxSectorCount);
    validateRange(Error::tr("The number of rings"), ringCount, 1, limits::maxRingCount);
    validateRange(Error::tr("The number of cells (sectors × rings)"), sectorCount * ringCount, 1, limits::maxCellCount);
    validateRange(Error::tr("The window, in frames,"), windowFrameCount, 1, limits::maxWindowFrameCount);
    validateRange(Error::tr("The longest scan jump, in milliseconds,"), 1000 * maxJumpS, 0, 10'000);
}

QCborMap FeatureSettings::toCbor() const
{
    return {{"kind", featureKindNames.getName(kind)},
            {"sectors", sectorCount},
            {"rings", ringCount},
            {"window", windowFrameCount},
            {"longest_jump", maxJumpS},
            {"zone_radius", hasZoneRadius}};
}

FeatureSettings FeatureSettings::fromCbor(const QCborMap& map)
{
    const QCborValue value = map;
    const FeatureSettings settings{featureKindNames.parseName(value["kind"].toString()),
                                   cbor::toInt(value["sectors"]),
                                   cbor::toInt(value["rings"]),
                                   cbor::toInt(value["window"]),
                                   value["longest_jump"].toDouble(),
                                   value["zone_radius"].toBool()};
    settings.validateFields();
    return settings;
}

} // namespace spatter
