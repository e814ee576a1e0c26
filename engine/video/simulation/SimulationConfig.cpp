#include "engine/video/simulation/SimulationConfig.h"

#include "engine/core/Error.h"
#include "engine/video/simulation/SimulationFile.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace spatter {

void SimulationConfig::validateFields() const
{
    validateRange(Error::tr("The number of layers"), static_cast<double>(layerEnergies.size()), 1, 1e5);
    for (const double energy : layerEnergies)
        validateRange(Error::tr("The energy density"), energy, 5, 500);
    validateRange(Error::tr("The frames per layer"), framesPerLayer, 1, 1e7);
    validateRange(Error::tr("The frames per gap"), gapFrameCount, 0, 1e7);
    validateRange(Error::tr("The first layer"), firstLayer, 1, 1e6);
    validateRange(Error::tr("The ambient light"), ambientLevel, 0, 200);
    validateRange(Error::tr("The noise"), noiseSigma, 0, 50);
}

SimulationConfig SimulationConfig::fromJson(const QJsonObject& overrides)
{
    const QJsonObject json =
        mergeSimulationSettings(QJsonDocument::fromJson(SimulationConfig().toJson()).object(), overrides);
    SimulationConfig config{cameraNames.parseName(json["camera"].toString()),
                            {},
                            json["frames_per_layer"].toInt(-1),
                            json["gap_frames"].toInt(-1),
                            json["first_layer"].toInt(-1),
                            static_cast<std::uint32_t>(json["seed"].toInteger()),
                            json["ambient"].toDouble(),
                            json["noise"].toDouble()};
    for (const auto energy : json["layer_energies"].toArray())
        config.layerEnergies.push_back(energy.toDouble());
    config.validateFields();
    return config;
}

QByteArray SimulationConfig::toJson() const
{
    QJsonArray energies;
    for (const double energy : layerEnergies)
        energies.append(energy);
    return QJsonDocument(QJsonObject{{"camera", cameraNames.getName(camera)},
                                     {"layer_energies", energies},
                                     {"frames_per_layer", framesPerLayer},
                                     {"gap_frames", gapFrameCount},
                                     {"first_layer", firstLayer},
                                     {"seed", qint64{seed}},
                                     {"ambient", ambientLevel},
                                     {"noise", noiseSigma}})
        .toJson();
}

} // namespace spatter
