#include "engine/project/DemoProject.h"

#include "engine/core/CategoricalPalette.h"
#include "engine/core/FileIo.h"
#include "engine/project/LabelOperations.h"
#include "engine/project/Project.h"
#include "engine/project/RecordingImport.h"
#include "engine/project/SavedComparisons.h"
#include "engine/video/simulation/ProductionConfig.h"
#include "engine/video/simulation/SimulationConfig.h"

#include <QDir>
#include <QStandardPaths>

namespace spatter {
namespace {

template <typename Config>
QString saveSimulation(const Config& simulation, const QDir& directory, const QString& name)
{
    QString path = directory.absoluteFilePath(name + SimulationConfig::fileSuffix);
    if (!QFile::exists(path))
        writeFile(path, simulation.toJson());
    return path;
}

/// 200 W, 110 µm hatch and 50 µm layers, at the speed that gives each energy density. The qualities are examples.
std::vector<LabelClass> createDemoClasses()
{
    const auto createProcessParameters = [](double energyDensity) {
        return ProcessParameters{.powerW = 200,
                                 .speedMmPerS = std::round(10 * 200 / (energyDensity * 0.11 * 0.05)) / 10,
                                 .hatchUm = 110,
                                 .layerThicknessUm = 50};
    };
    return {{"Far too cold", getCategoricalRgb(2), false, "severe lack of fusion", createProcessParameters(33)},
            {"Too cold", getCategoricalRgb(5), false, "lack of fusion", createProcessParameters(40.8)},
            {"Slightly cold", getCategoricalRgb(0), false, "some pores between tracks", createProcessParameters(55.6)},
            {"Normal", getCategoricalRgb(3), true, "a dense part", createProcessParameters(72.7)},
            {"Keyhole", getCategoricalRgb(4), false, "round keyhole pores", createProcessParameters(166.7)}};
}

void addLayers(Labels& labels, const QDir& directory, SimulationConfig simulation, Id classId, int layerCount,
               QMap<QString, QString> columns = {})
{
    const QString cameraName = SimulationConfig::cameraNames.getName(simulation.camera);
    for (int layer = 1; layer <= layerCount; ++layer) {
        simulation.firstLayer = layer;
        simulation.seed = static_cast<std::uint32_t>(labels.computeNextId());
        const QString path =
            saveSimulation(simulation, directory,
                           QString("%1-e%2-layer%3").arg(cameraName).arg(simulation.layerEnergies.front()).arg(layer));
        RecordingImport::fromPaths({path}, {}).addToLabels(labels);
        columns[column::layer] = QString::number(layer);
        columns[column::energyDensity] = QString::number(simulation.layerEnergies.front());
        labels.ranges[labels.computeNextId()] = {
            labels.recordings.rbegin()->first, {0, simulation.framesPerLayer - 1}, classId, columns};
    }
}

/// Its frame size differs from those of the demo's other cameras, so that it is calibrated separately. It is short,
/// because opening a project measures every recording.
ProductionConfig createDemoProductionBuild()
{
    return {.laserCount = 4,
            .partCount = 12,
            .layerCount = 16,
            .faults = {{.firstLayer = 10, .lastLayer = 12, .energyFactor = 0.6, .partIndex = 6},
                       {.firstLayer = 15, .lastLayer = 16, .gasFlowFactor = 0.3}},
            .recoatingS = 1.5,
            .shapePeriodLayerCount = 18,
            .fps = 100,
            .resolutionScale = 1.25};
}

void populateLabels(Labels& labels, const QDir& directory, const DemoProject& demo)
{
    RecordingImport::fromPaths({demo.buildPath}, {}).addToLabels(labels);
    for (const LabelClass& demoClass : createDemoClasses()) {
        const Id id = labels.computeNextId();
        labeling::setClass(labels, id, demoClass);
        addLayers(
            labels, directory,
            {.layerEnergies = {std::round(10 * *demoClass.process.computeEnergyDensity()) / 10}, .framesPerLayer = 64},
            id, 4);
    }

    // The points paper's six levels, each under the nearest class. The densities are examples, not measurements.
    for (const auto& [energyDensity, classIndex, density] : {std::tuple(30.0, 0, "93.1"),
                                                             {50, 2, "98.6"},
                                                             {80, 3, "99.8"},
                                                             {100, 3, "99.7"},
                                                             {115, 4, "99.3"},
                                                             {130, 4, "98.9"}})
        addLayers(labels, directory, {SimulationConfig::Camera::HighSpeed, {energyDensity}, 250},
                  std::next(labels.classes.begin(), classIndex)->first, 6, {{"example_density_%", density}});
    RecordingImport::fromPaths({demo.productionBuildPath}, {}).addToLabels(labels);
}

void createProjectFile(const QString& path, const DemoProject& demo)
{
    Project project(path, Project::Access::Create);
    project.modifyLabels([&](Labels& labels) { populateLabels(labels, QFileInfo(path).dir(), demo); });
    storeComparisons(project, {{.name = DemoProject::comparisonName,
                                .rigId = RigId::fromFrameSize({640, 512}),
                                .groupBy = column::energyDensity,
                                .referenceGroup = "80",
                                .mmPerPx = 1 / 4.5}});
}

} // namespace

DemoProject DemoProject::createInDirectory(const QString& directory)
{
    const QDir outputDirectory(directory);
    outputDirectory.mkpath(".");
    DemoProject demo{outputDirectory.absoluteFilePath(QString("Demo") + Project::fileSuffix),
                     saveSimulation(SimulationConfig{.layerEnergies = {72.7, 166.7, 72.7, 55.6, 40.8, 33},
                                                     .framesPerLayer = 120,
                                                     .gapFrameCount = 15,
                                                     .seed = 1000},
                                    outputDirectory, "consumer-build"),
                     saveSimulation(createDemoProductionBuild(), outputDirectory, "production-build")};
    if (!QFile::exists(demo.projectPath)) {
        // Write to a temporary file and rename it, so that an interruption leaves no incomplete project.
        const QString temporaryPath = demo.projectPath + ".unfinished";
        QFile::remove(temporaryPath);
        createProjectFile(temporaryPath, demo);
        QFile::rename(temporaryPath, demo.projectPath);
    }
    return demo;
}

QString DemoProject::getDefaultDirectory()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/spatterscope/demo";
}

} // namespace spatter
