#pragma once

#include "app/common/ModelPresentation.h"
#include "engine/core/CameraRig.h"

#include <QObject>

#include <expected>

namespace spatter {

class ProjectDocument;
class RegionEditor;
class VideoPlayer;
class VideoView;

/// The camera rig of the video in a player: the open project's if the video is in it, or else the one in its sidecar.
/// Draws the rig's regions on the view, and opens the rig editor.
class RecordingRig : public QObject {
    Q_OBJECT

public:
    /// Construct it before connecting to `player` or `document`, so that the rig is current in those handlers.
    RecordingRig(ProjectDocument& document, VideoPlayer& player, VideoView* view);

    /// Returns `profile` with the rig's settings; unchanged if the video has no rig.
    [[nodiscard]] MeasurementProfile applyTo(const MeasurementProfile& profile) const;
    /// Returns `model` with the rig's masks, or the reason why it does not apply to the open video.
    [[nodiscard]] std::expected<ModelPresentation, QString> adaptModel(ModelPresentation model) const;

    /// Opens the rig editor on the player's frame. Does nothing if no video is open.
    void openEditor();

signals:
    /// Emitted if the rig of the open video was edited or replaced, but not when another video is opened.
    void changed();

private:
    void loadRig();
    void reloadRig();

    ProjectDocument& m_document;
    VideoPlayer& m_player;
    VideoView* m_view;
    RegionEditor* m_regionOverlay;
    std::optional<CameraRig> m_rig;
};

} // namespace spatter
