#pragma once

#include "engine/project/Labels.h"

#include <QWidget>

namespace spatter {

class EditableSpanLane;
class VideoPlayer;
class ProjectDocument;
class Timeline;

/// The labeling tools for one recording, with their shortcuts and timeline lane. They act on the marked frames or, if
/// there are none, on the range or unlabeled interval at the playhead.
class RangeEditor : public QWidget {
    Q_OBJECT

public:
    RangeEditor(ProjectDocument& document, VideoPlayer& player, Timeline& timeline);

    [[nodiscard]] EditableSpanLane* getLane() const { return m_lane; }
    /// `recording` must be the one that is open in the player.
    void setRecording(std::optional<Id> recording);
    void setMarkedFrames(std::optional<FrameRange> frames);
    /// Labels the target frames with `labelClass`. `std::nullopt` excludes them.
    void applyLabel(std::optional<Id> labelClass);

private:
    using EditFunction = std::function<void(Labels& labels, Id recording, FrameIndex playhead)>;

    void createToolActions();
    void editRecordingLabels(const QString& name, const EditFunction& change);
    [[nodiscard]] FrameRange computeTargetFrames(const Labels& labels) const;
    void markBoundary(FrameIndex FrameRange::* boundary);
    void moveRangeBoundary(FrameIndex FrameRange::* boundary);
    void seekToAdjacentRange(int direction);
    void refreshLane();

    ProjectDocument& m_document;
    VideoPlayer& m_player;
    Timeline& m_timeline;
    EditableSpanLane* m_lane;
    std::optional<Id> m_recording;
    std::optional<FrameRange> m_markedFrames;
};

} // namespace spatter
