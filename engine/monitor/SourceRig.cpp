#include "engine/monitor/SourceRig.h"

#include "engine/camera/CameraAddress.h"
#include "engine/monitor/MonitorMeasurer.h"
#include "engine/pipeline/RigFile.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace spatter {
namespace {

QString computeCameraRigPath(const QString& address)
{
    // The parameters of a stream may select one of several cameras, but may also contain a password, so they are left
    // out like the login.
    const QByteArray hash = QCryptographicHash::hash(redactAddress(address).toUtf8(), QCryptographicHash::Sha256);
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/spatterscope/rigs/" +
           hash.toHex().left(32) + rigFile::fileSuffix;
}

} // namespace

std::optional<CameraRig> loadSourceRig(const QString& address)
{
    if (const CameraAddress source = CameraAddress::fromString(address); source.isRecording())
        return rigFile::loadRecordingRig(source.target);
    const QString path = computeCameraRigPath(address);
    return QFile::exists(path) ? std::optional(rigFile::loadRig(path)) : std::nullopt;
}

void saveSourceRig(const QString& address, const CameraRig& rig)
{
    if (const CameraAddress source = CameraAddress::fromString(address); source.isRecording()) {
        rigFile::saveRecordingRig(source.target, rig);
        return;
    }
    const QString path = computeCameraRigPath(address);
    QFileInfo(path).dir().mkpath(".");
    rigFile::saveRig(path, rig);
}

QString checkSourceView(const DetectionSettings& settings, const Calibration& calibration)
{
    const ViewSignature view = ViewSignature::fromBackground(calibration.backgroundModel);
    if (const QString mismatch = settings.reference ? settings.reference->knownViews.checkView(view) : QString();
        !mismatch.isEmpty())
        return Error::tr("The reference was made with another view. %1 Restore the camera's position, or create a "
                         "reference with this view.")
            .arg(mismatch);
    // A change of the zone's size is what monitoring must report, so only the edges are compared.
    return settings.model ? settings.model->checkView(view, 0) : QString();
}

void validateSourceView(const DetectionSettings& settings, const Calibration& calibration, const QString& sourceName)
{
    if (const QString mismatch = checkSourceView(settings, calibration); !mismatch.isEmpty())
        throw Error(sourceName, mismatch);
}

MeasurementProfile selectMonitorProfile(const MonitorConfig& config, const Calibration& calibration,
                                        const QString& sourceName)
{
    validateSourceView(config.detection, calibration, sourceName);
    return runWithErrorContext(sourceName, [&] {
        const std::optional<MeasurementProfile> storedProfile = findMeasurementProfile(config.detection);
        if (!config.rig)
            return storedProfile.value_or(calibration.profile);
        return storedProfile ? config.rig->addMasksTo(*storedProfile) : config.rig->applyTo(calibration.profile);
    });
}

void validateReplayProfiles(const DetectionSettings& settings, const Calibration& calibration, const QString& directory)
{
    validateSourceView(settings, calibration, directory);
    const auto hasOtherDefinitions = [&calibration](const auto& modelOrReference) {
        return modelOrReference &&
               modelOrReference->profile.hasPaperDefinitions() != calibration.profile.hasPaperDefinitions();
    };
    if (hasOtherDefinitions(settings.reference) || hasOtherDefinitions(settings.model))
        throw Error(directory,
                    calibration.profile.hasPaperDefinitions()
                        ? Error::tr("The build was measured by the papers' definitions, but the reference or model was "
                                    "not. Replay it with one that was made like the build.")
                        : Error::tr("The reference or model measures by the papers' definitions, but the build was not "
                                    "measured so. Refit it from its clips."));
}

} // namespace spatter
