#include "bench/Simulations.h"

#include "engine/core/FileIo.h"
#include "engine/storage/DiskCache.h"

#include <QDir>

namespace spatter::bench {

std::vector<Clip> createSimulatedClips(SimulationConfig config, const std::vector<double>& energyDensities,
                                       int layerCount)
{
    const QDir directory(cache::getDirectory() + "/bench");
    directory.mkpath(".");
    const int firstLayer = config.firstLayer;
    std::vector<Clip> clips;
    for (const double energyDensity : energyDensities) {
        for (config.firstLayer = firstLayer; config.firstLayer < firstLayer + layerCount; ++config.firstLayer) {
            config.layerEnergies = {energyDensity};
            config.seed = static_cast<std::uint32_t>(1000 * energyDensity + config.firstLayer);
            const QString path = directory.filePath(SimulationConfig::cameraNames.getName(config.camera) +
                                                    QString::number(config.seed) + SimulationConfig::fileSuffix);
            if (!QFile::exists(path))
                writeFile(path, config.toJson());
            clips.push_back({.videoPath = path,
                             .label = QString::number(energyDensity),
                             .columns = {{column::layer, QString::number(config.firstLayer)}}});
        }
    }
    return clips;
}

} // namespace spatter::bench
