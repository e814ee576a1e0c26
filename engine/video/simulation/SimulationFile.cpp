#include "engine/video/simulation/SimulationFile.h"

#include "engine/core/Error.h"
#include "engine/core/FileIo.h"
#include "engine/video/simulation/ProductionVideoSource.h"
#include "engine/video/simulation/SimulatedVideoSource.h"

#include <QJsonDocument>

namespace spatter {

std::unique_ptr<VideoSource> openSimulationFile(const QString& path)
{
    QJsonParseError parseError;
    const QJsonDocument document = QJsonDocument::fromJson(readFile(path, 1 << 20), &parseError);
    if (!document.isObject())
        throw Error(path, Error::tr("The simulation file is not a JSON object: %1.").arg(parseError.errorString()));
    const QJsonObject json = document.object();
    if (json.contains(ProductionConfig::jsonKey))
        return std::make_unique<ProductionVideoSource>(
            runWithErrorContext(path, [&] { return ProductionConfig::fromJson(json); }), path);
    return std::make_unique<SimulatedVideoSource>(
        runWithErrorContext(path, [&] { return SimulationConfig::fromJson(json); }), path);
}

QJsonObject mergeSimulationSettings(QJsonObject defaults, const QJsonObject& overrides)
{
    for (const QString& key : overrides.keys()) {
        if (defaults.value(key).type() != overrides[key].type())
            throw Error(Error::tr("\"%1\" is not a simulation setting, or its value has the wrong type.").arg(key));
        defaults[key] = overrides[key];
    }
    return defaults;
}

} // namespace spatter
