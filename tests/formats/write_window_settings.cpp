#include "engine/core/ApplicationSetup.h"
#include "engine/core/FileIo.h"
#include "engine/monitor/SourceRig.h"
#include "engine/pipeline/RigFile.h"
#include "engine/project/Project.h"
#include "engine/project/SavedComparisons.h"
#include "engine/training/ModelStore.h"
#include "tests/formats/WindowSettings.h"

/// Adds `windowSettings` to the fixtures that write-fixtures has written to the current directory.
int main()
try {
    using namespace spatter;
    using namespace spatter::test::windowSettings;
    initializeApplication();
    Project project("project.spatter", Project::Access::Write);
    storeComparisons(project, {createComparison()});
    storeTrainingSettings(project, createTrainingSettings());
    storeParameterSweep(project, {{createSweepResult()}});
    storeActiveModelVersion(project, 1);
    storePreviousModelVersions(project, std::array<Id, 1>{2});
    saveWebhookSettings(createWebhookSettings());
    saveSourceRig(cameraAddress, rigFile::loadRig("camera.rig"));
    writeFile("last-setup.cbor", createSetup().toCbor().toCbor());
} catch (const std::exception& error) {
    qFatal("%s", error.what());
}
