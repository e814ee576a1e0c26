#include "engine/project/ProjectCamera.h"

#include "engine/core/Cbor.h"

#include <QFileInfo>

#include <ranges>

namespace spatter {
namespace {

template <typename Predicate>
const ProjectCamera* findFirstCamera(std::span<const ProjectCamera> cameras, const Predicate& predicate)
{
    const auto camera = std::ranges::find_if(cameras, predicate);
    return camera == cameras.end() ? nullptr : &*camera;
}

/// Returns a rig with default settings whose id and name are unused. They depend only on `cameras`, so that processes
/// that cannot write to the project agree on them.
CameraRig createProjectRig(std::span<const ProjectCamera> cameras, cv::Size frameSize)
{
    const QString baseName = CameraRig::createDefault(frameSize).name;
    for (int ordinal = 1;; ++ordinal) {
        CameraRig rig{RigId::fromFrameSize(frameSize, ordinal),
                      ordinal == 1 ? baseName : QString("%1 (%2)").arg(baseName).arg(ordinal), frameSize};
        if (findCameraByName(cameras, rig.id.text) == nullptr && findCameraByName(cameras, rig.name) == nullptr)
            return rig;
    }
}

/// Adds recordings to cameras, and tracks what the recordings show of each camera.
class RecordingAssigner {
public:
    RecordingAssigner(std::vector<ProjectCamera>& cameras, std::span<const CameraCandidate> candidates)
        : m_cameras(cameras)
    {
        for (const ProjectCamera& camera : cameras) {
            auto members = candidates | std::views::filter([&camera](const CameraCandidate& candidate) {
                               return camera.fingerprints.contains(candidate.fingerprint);
                           });
            // The stored views stand in for recordings whose files are missing.
            m_evidence.emplace_back(members.empty() ? camera.knownViews : KnownViews());
            for (const CameraCandidate& member : members)
                addRecording(m_evidence.size() - 1, member);
        }
    }

    void assignRecording(const CameraCandidate& candidate)
    {
        if (findCameraWithRecording(m_cameras, candidate.fingerprint) == nullptr)
            addRecording(candidate.sidecarRig ? findOrAddRig(*candidate.sidecarRig) : findOrAddCamera(candidate),
                         candidate);
    }

private:
    void addRecording(std::size_t cameraIndex, const CameraCandidate& candidate)
    {
        m_evidence[cameraIndex].addVideo(candidate.video);
        m_cameras[cameraIndex].fingerprints.insert(candidate.fingerprint);
        m_cameras[cameraIndex].knownViews = m_evidence[cameraIndex].getViews();
    }

    std::size_t addCamera(CameraRig rig)
    {
        m_cameras.push_back({std::move(rig)});
        m_evidence.emplace_back();
        return m_cameras.size() - 1;
    }

    std::size_t findOrAddRig(CameraRig rig)
    {
        const ProjectCamera* camera = findCameraByName(m_cameras, rig.id.text);
        if (camera != nullptr && camera->rig.frameSize == rig.frameSize)
            return camera - m_cameras.data();
        const CameraRig unusedRig = createProjectRig(m_cameras, rig.frameSize);
        if (camera != nullptr)
            rig.id = unusedRig.id;
        if (findCameraByName(m_cameras, rig.name) != nullptr)
            rig.name = unusedRig.name;
        return addCamera(std::move(rig));
    }

    std::size_t findOrAddCamera(const CameraCandidate& candidate)
    {
        std::optional<std::size_t> firstIndex;
        for (std::size_t index = 0; index < m_cameras.size(); ++index) {
            const bool isInherited = m_cameras[index].inheritedFingerprints.contains(candidate.fingerprint);
            const ViewPolicy viewPolicy = isInherited ? ViewPolicy::AcceptAny : ViewPolicy::RequireSame;
            if (m_cameras[index].rig.frameSize != candidate.video.info.size ||
                !m_evidence[index].checkVideo(candidate.video, viewPolicy).isEmpty())
                continue;
            if (isInherited ||
                m_evidence[index].getViews().compareWith(candidate.video.view).result == ViewComparison::Result::Same)
                return index;
            firstIndex = firstIndex.value_or(index);
        }
        return firstIndex ? *firstIndex : addCamera(createProjectRig(m_cameras, candidate.video.info.size));
    }

    std::vector<ProjectCamera>& m_cameras;
    std::vector<CameraEvidence> m_evidence; ///< One for each of `m_cameras`.
};

std::vector<ProjectCamera> loadCamerasWithoutRigs(const Project& project)
{
    const auto fingerprints = project.getLabels().recordings | std::views::values |
                              std::views::transform(&RecordingEntry::fingerprint) | std::ranges::to<std::set>();
    std::vector<ProjectCamera> cameras;
    for (const QCborValue value : project.getSetting("cameras").toArray()) {
        const MeasurementProfile profile = MeasurementProfile::fromCbor(value.toMap());
        cameras.push_back({.rig = createProjectRig(cameras, profile.frameSize),
                           .profile = profile,
                           .inheritedFingerprints = fingerprints});
    }
    return cameras;
}

} // namespace

void ProjectCamera::updateRig(const CameraRig& editedRig)
{
    editedRig.validateFields();
    if (const QString incompatibility = editedRig.checkFrameSize(rig.frameSize); !incompatibility.isEmpty())
        throw Error(incompatibility);
    rig = {rig.id, editedRig.name, rig.frameSize, editedRig.settings, editedRig.mmPerPx, editedRig.plate};
    if (profile)
        profile = rig.applyTo(*profile);
}

const ProjectCamera* findCameraWithRecording(std::span<const ProjectCamera> cameras, const QByteArray& fingerprint)
{
    return findFirstCamera(cameras,
                           [&](const ProjectCamera& camera) { return camera.fingerprints.contains(fingerprint); });
}

const RecordingEntry* findRecordingByPath(const Labels& labels, const QString& videoPath)
{
    const QFileInfo video(videoPath);
    if (!video.exists())
        return nullptr;
    // Resolving links takes several system calls for each recording, so cheaper comparisons come first.
    const auto entries = labels.recordings | std::views::values;
    auto match = std::ranges::find(entries, videoPath, &RecordingEntry::path);
    if (match == entries.end())
        match = std::ranges::find_if(entries, [&video](const RecordingEntry& entry) {
            const QFileInfo file(entry.path);
            return file.size() == video.size() && file == video;
        });
    return match == entries.end() ? nullptr : &*match;
}

const ProjectCamera* findCameraWithVideo(std::span<const ProjectCamera> cameras, const Labels& labels,
                                         const QString& videoPath)
{
    const RecordingEntry* entry = findRecordingByPath(labels, videoPath);
    return entry != nullptr ? findCameraWithRecording(cameras, entry->fingerprint) : nullptr;
}

const ProjectCamera* findCameraByName(std::span<const ProjectCamera> cameras, const QString& nameOrId)
{
    return findFirstCamera(cameras, [&nameOrId](const ProjectCamera& camera) {
        return QStringList{camera.rig.id.text, camera.rig.name}.contains(nameOrId, Qt::CaseInsensitive);
    });
}

const ProjectCamera& requireCamera(std::span<const ProjectCamera> cameras, const QString& nameOrId)
{
    if (const ProjectCamera* camera = findCameraByName(cameras, nameOrId))
        return *camera;
    QStringList names;
    for (const ProjectCamera& camera : cameras) {
        if (RigId::fromFrameSize(camera.rig.frameSize).text == nameOrId)
            return camera;
        names << '"' + camera.rig.name + '"';
    }
    throw Error(Error::tr("The project has no camera rig \"%1\". Its rigs are: %2.").arg(nameOrId, names.join(", ")));
}

void assignRecordings(std::vector<ProjectCamera>& cameras, std::span<const CameraCandidate> candidates)
{
    // Selecting another channel of a recording may change its frame size.
    for (ProjectCamera& camera : cameras)
        for (const CameraCandidate& candidate : candidates)
            if (candidate.video.info.size != camera.rig.frameSize)
                camera.fingerprints.erase(candidate.fingerprint);
    RecordingAssigner assigner(cameras, candidates);
    for (const CameraCandidate& candidate : candidates)
        if (candidate.sidecarRig)
            assigner.assignRecording(candidate);
    for (const CameraCandidate& candidate : candidates)
        assigner.assignRecording(candidate);
}

void moveRecording(std::vector<ProjectCamera>& cameras, const RecordingEntry& recording, const QString& rigName)
{
    const ProjectCamera* source = findCameraWithRecording(cameras, recording.fingerprint);
    if (source == nullptr)
        throw Error(recording.path, Error::tr("The recording has not been read yet, so it has no camera rig."));
    const CameraRig sourceRig = source->rig;
    if (findCameraByName(cameras, rigName) == nullptr) {
        CameraRig rig = sourceRig;
        rig.id = createProjectRig(cameras, rig.frameSize).id;
        rig.name = rigName;
        rig.validateFields();
        cameras.push_back({std::move(rig)});
    }
    ProjectCamera& target = cameras[findCameraByName(cameras, rigName) - cameras.data()];
    if (target.rig.frameSize != sourceRig.frameSize)
        throw Error(recording.path, target.rig.checkFrameSize(sourceRig.frameSize));
    for (ProjectCamera& camera : cameras)
        if (camera.fingerprints.erase(recording.fingerprint) > 0 && camera.fingerprints.empty())
            camera.knownViews = {};
    target.fingerprints.insert(recording.fingerprint);
    // An emptied rig would attract new recordings. One with settings is kept, so that they are not lost.
    std::erase_if(cameras, [&sourceRig](const ProjectCamera& camera) {
        return camera.rig.id == sourceRig.id && camera.fingerprints.empty() && camera.rig.settings == RigSettings() &&
               !camera.rig.findMmPerPx();
    });
}

void updateCameraRig(std::vector<ProjectCamera>& cameras, const CameraRig& editedRig)
{
    const ProjectCamera* camera = &requireCamera(cameras, editedRig.id.text);
    if (const ProjectCamera* namesake = findCameraByName(cameras, editedRig.name);
        namesake != nullptr && namesake != camera)
        throw Error(Error::tr("There is a camera rig \"%1\" already.").arg(editedRig.name));
    cameras[camera - cameras.data()].updateRig(editedRig);
}

std::vector<ProjectCamera> loadCameras(const Project& project)
{
    return runWithErrorContext(project.getPath(), [&project] {
        const QCborValue storedCameras = project.getSetting("rigs");
        if (!storedCameras.isArray())
            return loadCamerasWithoutRigs(project);
        std::vector<ProjectCamera> cameras;
        for (const QCborValue value : storedCameras.toArray()) {
            ProjectCamera& camera = cameras.emplace_back(CameraRig::fromCbor(value["rig"].toMap()));
            if (value["profile"].isMap())
                camera.profile = camera.rig.applyTo(MeasurementProfile::fromCbor(value["profile"].toMap()));
            for (const QCborValue fingerprint : value["recordings"].toArray())
                camera.fingerprints.insert(fingerprint.toByteArray());
            camera.knownViews = KnownViews::fromCbor(value["views"]);
        }
        return cameras;
    });
}

void storeCameras(Project& project, const std::vector<ProjectCamera>& cameras)
{
    QCborArray storedCameras;
    for (const ProjectCamera& camera : cameras) {
        QCborArray fingerprints;
        for (const QByteArray& fingerprint : camera.fingerprints)
            fingerprints << fingerprint;
        storedCameras << QCborMap{{"rig", camera.rig.toCbor()},
                                  {"profile", camera.profile ? camera.profile->toCbor() : QCborValue(nullptr)},
                                  {"recordings", fingerprints},
                                  {"views", camera.knownViews.toCbor()}};
    }
    project.setSetting("rigs", storedCameras);
}

} // namespace spatter
