#pragma once

#include "engine/core/CameraRig.h"
#include "engine/pipeline/CameraMismatch.h"
#include "engine/project/Project.h"

#include <set>

namespace spatter {

/// A camera rig of a project, with its recordings and their shared calibration.
struct ProjectCamera {
    CameraRig rig;
    /// Has the rig's settings. Empty until one of the recordings shows lasing.
    std::optional<MeasurementProfile> profile;
    std::set<QByteArray> fingerprints; ///< Of its recordings.
    KnownViews knownViews;
    /// The recordings of a project from before rigs, in which one frame size was one camera. Those with this camera's
    /// frame size stay together regardless of their views. It is not stored.
    std::set<QByteArray> inheritedFingerprints;

    /// Replaces the rig's name, settings and scale by those of `editedRig`. Throws if its frame size differs.
    void updateRig(const CameraRig& editedRig);
};

/// A usable recording of a project.
struct CameraCandidate {
    QByteArray fingerprint;
    CalibratedVideo video;
    std::optional<CameraRig> sidecarRig;
};

/// Returns the camera that has the recording with `fingerprint`, or null.
[[nodiscard]] const ProjectCamera* findCameraWithRecording(std::span<const ProjectCamera> cameras,
                                                           const QByteArray& fingerprint);
/// Returns the recording of `labels` that is the same file as `videoPath`, or null.
[[nodiscard]] const RecordingEntry* findRecordingByPath(const Labels& labels, const QString& videoPath);
/// Returns the camera of `findRecordingByPath`, or null.
[[nodiscard]] const ProjectCamera* findCameraWithVideo(std::span<const ProjectCamera> cameras, const Labels& labels,
                                                       const QString& videoPath);
/// Returns the camera whose id or name is `nameOrId`, compared case-insensitively, or null.
[[nodiscard]] const ProjectCamera* findCameraByName(std::span<const ProjectCamera> cameras, const QString& nameOrId);
/// Like `findCameraByName`, but also accepts WIDTHxHEIGHT for the first camera with that frame size. Throws an error
/// that lists the cameras if there is none.
[[nodiscard]] const ProjectCamera& requireCamera(std::span<const ProjectCamera> cameras, const QString& nameOrId);

/// Adds each of `candidates` that has no camera to the rig in its sidecar, or else to the first camera whose recordings
/// do not contradict it, or else to a new camera. A camera with the same view takes precedence.
void assignRecordings(std::vector<ProjectCamera>& cameras, std::span<const CameraCandidate> candidates);
/// Moves `recording` to the camera named `rigName`. If there is none, creates it with the settings of the recording's
/// present rig. Throws if that camera has another frame size.
void moveRecording(std::vector<ProjectCamera>& cameras, const RecordingEntry& recording, const QString& rigName);
/// Calls `ProjectCamera::updateRig` on the camera with the id of `editedRig`. Throws if another camera has its name.
void updateCameraRig(std::vector<ProjectCamera>& cameras, const CameraRig& editedRig);

/// Converts the cameras of a project from before rigs, whose ids derive from their frame sizes.
[[nodiscard]] std::vector<ProjectCamera> loadCameras(const Project& project);
void storeCameras(Project& project, const std::vector<ProjectCamera>& cameras);

} // namespace spatter
