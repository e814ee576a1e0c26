#pragma once

#include "engine/compare/ComparisonSettings.h"
#include "engine/pipeline/ClipProcessing.h"
#include "engine/project/ProjectCamera.h"

namespace spatter {

/// Describes the camera that a model, a reference or a live source belongs to.
struct CameraQuery {
    cv::Size frameSize;
    std::vector<QByteArray> fingerprints; ///< Of the recordings that it was made from, if they are known.
    KnownViews views;
};

/// The video properties and camera rigs of a project's recordings.
struct RecordingCatalog {
    std::map<Id, VideoInfo> videos;
    std::map<Id, QString> errors; ///< For each recording that is not in `videos`, a message with its path.
    bool hasMissingFiles = false; ///< True if some of the errors can be fixed by relinking.
    std::vector<ProjectCamera> cameras;
    std::map<Id, QByteArray> fingerprints;              ///< Of each recording in `videos`.
    std::map<Id, MeasurementProfile> suggestedProfiles; ///< From calibrating each recording alone.

    /// Opens and calibrates the uncached recordings of `labels`, and assigns the new ones to `knownCameras` or to new
    /// cameras. A camera without a profile gets the mean of its recordings' profiles.
    [[nodiscard]] static RecordingCatalog fromLabels(const Labels& labels, std::vector<ProjectCamera> knownCameras,
                                                     const TaskContext& task);

    void excludeRecording(Id recordingId, const QString& reason);
    /// Replaces the profile of the camera with `rigId` by the mean of its recordings' profiles. `keptSettings`
    /// override it.
    void recalibrateCamera(const Labels& labels, const RigId& rigId, const ProfileOverrides& keptSettings = {});

    [[nodiscard]] const ProjectCamera* findCamera(const std::optional<RigId>& rigId) const;
    /// Returns null if `recordingId` has an error, or has not been read yet.
    [[nodiscard]] const ProjectCamera* findRecordingCamera(Id recordingId) const;
    /// Returns the profile of `findRecordingCamera`, or null if no lasing has been detected for that camera.
    [[nodiscard]] const MeasurementProfile* findCameraForRecording(Id recordingId) const;
    /// Returns the first camera that has one of the recordings with `recordingFingerprints`, or null.
    [[nodiscard]] const ProjectCamera* findCameraOfRecordings(std::span<const QByteArray> recordingFingerprints) const;

    /// Returns the rigs that have labeled clips and show lasing, in the order in which they were first labeled.
    [[nodiscard]] std::vector<CameraRig> listLabeledRigs(const Labels& labels) const;
    /// Returns `requestedId` if it has labeled clips or no rig has any; otherwise the first rig that has.
    [[nodiscard]] std::optional<RigId> selectRig(const Labels& labels, const std::optional<RigId>& requestedId) const;
    /// Returns the rig with the recordings of `query`, or else the labeled rig with its frame size, preferably with one
    /// of its views. Throws if there is none.
    [[nodiscard]] RigId requireRig(const Labels& labels, const CameraQuery& query) const;

    /// Returns `settings` with the scale of their rig, unless they have their own.
    [[nodiscard]] ComparisonSettings applyRigScale(const Labels& labels, ComparisonSettings settings) const;
    /// Returns the labeled clips of the camera with `rigId`, by default the first. Warns of each excluded recording.
    [[nodiscard]] ClipSet createClipSet(const Labels& labels, const std::optional<RigId>& rigId,
                                        const TaskContext& task) const;
};

/// Measures and caches all usable recordings. Calls `onFinished` for each, from any thread, with an empty
/// `errorMessage` on success.
void measureAllRecordings(const RecordingCatalog& catalog, const TaskContext& task,
                          const std::function<void(Id, const QString& errorMessage)>& onFinished);

/// Selects the clips of one camera in a project or table, and the rig to measure them with.
struct RigSelection {
    QString nameOrId; ///< Of a project's rig; if empty, `query` or else the first labeled rig is used.
    std::optional<CameraQuery> query;
    /// If set, returns the rig to use in place of the project's or the sidecars', for the first clip's video. It also
    /// declares that a table's videos come from one camera, whatever their views.
    std::function<CameraRig(const QString& videoPath, cv::Size frameSize)> getOverridingRig;
    /// If set, a project's stored calibration is replaced by a current one, and these settings override it.
    std::optional<ProfileOverrides> recalibration;
};

struct RigClips {
    CameraRig rig;
    ClipSet clipSet; ///< Its profile has the rig's settings.
};

/// Loads the clips of one camera from the project at `path`, or all clips of the table at `path`. A table's rig is the
/// one in its videos' sidecars; it is an error if these differ.
[[nodiscard]] RigClips loadRigClips(const QString& path, const RigSelection& selection, const TaskContext& task);
[[nodiscard]] inline ClipSet loadClipSet(const QString& path, const RigSelection& selection, const TaskContext& task)
{
    return loadRigClips(path, selection, task).clipSet;
}

} // namespace spatter
