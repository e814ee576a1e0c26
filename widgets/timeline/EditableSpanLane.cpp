#include "widgets/timeline/EditableSpanLane.h"

#include <cmath>

namespace spatter {

EditableSpanLane::DragState EditableSpanLane::createDragState(const FrameAxis& axis, double x) const
{
    constexpr double edgePx = 6;
    // At a boundary between two spans, the span under the pointer takes precedence.
    for (const double probeX : {x, x - edgePx, x + edgePx}) {
        const auto span = findFirstSpanFrom(axis.mapXToFrame(probeX));
        if (span == getSpans().end() || !span->frames.contains(axis.mapXToFrame(probeX)))
            continue;
        const double startDistancePx = std::abs(x - axis.mapFrameToX(span->frames.first));
        const double endDistancePx = std::abs(x - axis.mapFrameToX(span->frames.last + 1));
        const HitRegion edge = startDistancePx < endDistancePx ? HitRegion::Start : HitRegion::End;
        const FrameRange allowedRange{span == getSpans().begin() ? 0 : (span - 1)->frames.last + 1,
                                      span + 1 == getSpans().end() ? axis.frameCount - 1
                                                                   : (span + 1)->frames.first - 1};
        return {std::min(startDistancePx, endDistancePx) <= edgePx ? edge : HitRegion::Body,
                static_cast<std::size_t>(span - getSpans().begin()), *span, allowedRange, x};
    }
    return {.x = x};
}

bool EditableSpanLane::handleMousePress(const FrameAxis& axis, double x)
{
    m_dragState = createDragState(axis, x);
    return true;
}

void EditableSpanLane::handleMouseDrag(const FrameAxis& axis, double x)
{
    constexpr double dragThresholdPx = 4; // smaller movements count as a click
    m_dragState.hasMoved = m_dragState.hasMoved || std::abs(x - m_dragState.x) > dragThresholdPx;
    if (!m_dragState.hasMoved)
        return;
    if (m_dragState.hitRegion == HitRegion::None) {
        emit framesSelected(
            {axis.mapXToFrame(std::min(x, m_dragState.x)), axis.mapXToFrame(std::max(x, m_dragState.x))});
        return;
    }
    if (m_dragState.index >= getSpans().size() || getSpans()[m_dragState.index].id != m_dragState.span.id)
        return; // the spans were replaced during the drag

    const FrameRange originalFrames = m_dragState.span.frames;
    const FrameIndex minShift = m_dragState.hitRegion == HitRegion::End
                                    ? 1 - originalFrames.getFrameCount()
                                    : m_dragState.allowedRange.first - originalFrames.first;
    const FrameIndex maxShift = m_dragState.hitRegion == HitRegion::Start
                                    ? originalFrames.getFrameCount() - 1
                                    : m_dragState.allowedRange.last - originalFrames.last;
    const FrameIndex shift = std::clamp<FrameIndex>(
        std::llround(axis.mapXToPosition(x) - axis.mapXToPosition(m_dragState.x)), minShift, maxShift);
    std::vector<Span> editedSpans = getSpans();
    editedSpans[m_dragState.index].frames = {
        originalFrames.first + (m_dragState.hitRegion == HitRegion::End ? 0 : shift),
        originalFrames.last + (m_dragState.hitRegion == HitRegion::Start ? 0 : shift)};
    setSpans(std::move(editedSpans));
}

void EditableSpanLane::handleMouseRelease()
{
    if (m_dragState.hitRegion == HitRegion::None || m_dragState.index >= getSpans().size())
        return;
    if (const Span editedSpan = getSpans()[m_dragState.index];
        editedSpan.id == m_dragState.span.id && editedSpan.frames != m_dragState.span.frames)
        emit spanEdited(editedSpan.id, editedSpan.frames);
}

Qt::CursorShape EditableSpanLane::getCursorAt(const FrameAxis& axis, double x) const
{
    constexpr std::array cursors{Qt::SizeHorCursor, Qt::SizeHorCursor, Qt::OpenHandCursor, Qt::IBeamCursor};
    return cursors.at(static_cast<std::size_t>(createDragState(axis, x).hitRegion));
}

} // namespace spatter
