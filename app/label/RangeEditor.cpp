#include "app/label/RangeEditor.h"

#include "app/playback/VideoPlayer.h"
#include "app/project/ProjectDocument.h"
#include "engine/project/LabelOperations.h"
#include "widgets/Theme.h"
#include "widgets/WidgetFactory.h"
#include "widgets/timeline/EditableSpanLane.h"
#include "widgets/timeline/Timeline.h"

#include <QAction>
#include <QToolButton>

namespace spatter {

RangeEditor::RangeEditor(ProjectDocument& document, VideoPlayer& player, Timeline& timeline)
    : m_document(document), m_player(player), m_timeline(timeline), m_lane(new EditableSpanLane(tr("Label"), 28))
{
    createToolActions();
    QAction* classKeysAction = ui::createAction(this, tr("Label with class 1 to 9"), Qt::Key_1);
    for (int key = 1; key <= 9; ++key) {
        connect(key == 1 ? classKeysAction : ui::createAction(this, {}, Qt::Key_0 + key), &QAction::triggered, this,
                [this, key] {
                    if (const auto& classes = m_document.getLabels().classes; key <= std::ssize(classes))
                        applyLabel(std::next(classes.begin(), key - 1)->first);
                });
    }
    connect(ui::createAction(this, tr("Exclude"), Qt::Key_0), &QAction::triggered, this,
            [this] { applyLabel(std::nullopt); });

    connect(&document, &ProjectDocument::labelsChanged, this, &RangeEditor::refreshLane);
    connect(m_lane, &EditableSpanLane::framesSelected, this, &RangeEditor::setMarkedFrames);
    connect(m_lane, &EditableSpanLane::spanEdited, this, [this](Id range, FrameRange frames) {
        editRecordingLabels(tr("move or resize label"), [=](Labels& labels, Id, FrameIndex) {
            labeling::setRangeFrames(labels, {{range, frames}});
        });
        refreshLane();
    });
}

void RangeEditor::createToolActions()
{
    setLayout(ui::createRow({}, 2));
    const auto addTool = [this](const QString& text, const QString& caption, const QKeySequence& key, auto handler) {
        QAction* action = ui::createAction(this, text, key);
        connect(action, &QAction::triggered, this, handler);
        if (!caption.isEmpty()) {
            action->setIconText(caption);
            layout()->addWidget(ui::createToolButton(action));
        }
    };
    addTool(tr("Mark the first frame"), tr("Mark in"), Qt::Key_I, [this] { markBoundary(&FrameRange::first); });
    addTool(tr("Mark the last frame"), tr("Mark out"), Qt::Key_O, [this] { markBoundary(&FrameRange::last); });
    addTool(tr("Clear the marks"), tr("Unmark"), Qt::Key_Escape, [this] { setMarkedFrames(std::nullopt); });
    addTool(tr("Split the range here"), tr("Split"), Qt::Key_S, [this] {
        editRecordingLabels(tr("split label"), [](Labels& labels, Id recording, FrameIndex playhead) {
            if (const std::optional<Id> range = labels.findRangeAt(recording, playhead))
                labeling::splitRange(labels, *range, playhead);
        });
    });
    addTool(tr("Delete the label"), tr("Delete"), Qt::Key_Delete, [this] {
        editRecordingLabels(tr("delete label"), [this](Labels& labels, Id recording, FrameIndex) {
            labeling::eraseLabels(labels, recording, computeTargetFrames(labels));
        });
        setMarkedFrames(std::nullopt);
    });
    addTool(tr("Start the range here"), {}, Qt::Key_BracketLeft, [this] { moveRangeBoundary(&FrameRange::first); });
    addTool(tr("End the range here"), {}, Qt::Key_BracketRight, [this] { moveRangeBoundary(&FrameRange::last); });
    addTool(tr("To the previous range"), {}, Qt::CTRL | Qt::Key_Left, [this] { seekToAdjacentRange(-1); });
    addTool(tr("To the next range"), {}, Qt::CTRL | Qt::Key_Right, [this] { seekToAdjacentRange(1); });
}

void RangeEditor::setRecording(std::optional<Id> recording)
{
    m_recording = recording;
    setMarkedFrames(std::nullopt);
    refreshLane();
}

void RangeEditor::setMarkedFrames(std::optional<FrameRange> frames)
{
    m_markedFrames = frames;
    m_timeline.setHighlight(frames);
}

void RangeEditor::markBoundary(FrameIndex FrameRange::* boundary)
{
    if (!m_recording)
        return;
    FrameRange frames = m_markedFrames.value_or(m_player.getVideo()->info.getFrameRange());
    frames.*boundary = m_player.getPosition();
    if (frames.getFrameCount() <= 0) {
        frames = m_player.getVideo()->info.getFrameRange();
        frames.*boundary = m_player.getPosition();
    }
    setMarkedFrames(frames);
}

FrameRange RangeEditor::computeTargetFrames(const Labels& labels) const
{
    if (m_markedFrames)
        return *m_markedFrames;
    if (const std::optional<Id> range = labels.findRangeAt(*m_recording, m_player.getPosition()))
        return labels.ranges.at(*range).frames;
    const FrameRange unlabeledFrames = labeling::findUnlabeledRange(labels, *m_recording, m_player.getPosition());
    return {unlabeledFrames.first, std::min(unlabeledFrames.last, m_player.getVideo()->info.frameCount - 1)};
}

void RangeEditor::applyLabel(std::optional<Id> labelClass)
{
    editRecordingLabels(labelClass ? tr("label") : tr("exclude"), [&](Labels& labels, Id recording, FrameIndex) {
        labeling::assignLabel(labels, recording, computeTargetFrames(labels), labelClass);
    });
    setMarkedFrames(std::nullopt);
}

void RangeEditor::moveRangeBoundary(FrameIndex FrameRange::* boundary)
{
    // If the playhead is on an unlabeled frame, extend the adjacent range to it.
    editRecordingLabels(tr("resize label"), [boundary](Labels& labels, Id recording, FrameIndex playhead) {
        std::optional<Id> range = labels.findRangeAt(recording, playhead);
        const FrameRange unlabeledFrames = labeling::findUnlabeledRange(labels, recording, playhead);
        if (!range)
            range = labels.findRangeAt(recording, boundary == &FrameRange::first ? unlabeledFrames.last + 1
                                                                                 : unlabeledFrames.first - 1);
        if (range)
            labels.ranges[*range].frames.*boundary = playhead;
    });
}

void RangeEditor::seekToAdjacentRange(int direction)
{
    std::optional<FrameIndex> minDistance;
    for (const Span& span : m_lane->getSpans())
        if (const FrameIndex distance = (span.frames.first - m_player.getPosition()) * direction; distance > 0)
            minDistance = std::min(minDistance.value_or(distance), distance);
    if (minDistance)
        m_player.stepFrames(*minDistance * direction);
}

void RangeEditor::editRecordingLabels(const QString& name, const EditFunction& change)
{
    if (m_recording && m_document.getLabels().recordings.contains(*m_recording))
        m_document.editLabels(name, [&](Labels& labels) { change(labels, *m_recording, m_player.getPosition()); });
}

void RangeEditor::refreshLane()
{
    const Labels& labels = m_document.getLabels();
    std::vector<Span> spans;
    for (const Id id : m_recording ? labels.findRangeIds(*m_recording) : std::vector<Id>()) {
        const LabelRange& range = labels.ranges.at(id);
        const LabelClass labelClass = range.labelClass ? labels.classes.at(*range.labelClass)
                                                       : LabelClass{tr("Excluded"), Theme::getDark().faint.rgb()};
        const FrameRange visibleFrames{range.frames.first,
                                       std::min(range.frames.last, m_player.getVideo()->info.frameCount - 1)};
        if (visibleFrames.getFrameCount() > 0)
            spans.push_back({visibleFrames, labelClass.name, labelClass.rgb, id});
    }
    m_lane->setSpans(spans);
}

} // namespace spatter
