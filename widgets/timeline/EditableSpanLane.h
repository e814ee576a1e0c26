#pragma once

#include "widgets/timeline/SpanLane.h"

namespace spatter {

/// A lane whose spans can be moved and resized up to their neighbors. Dragging outside any span selects frames.
class EditableSpanLane : public SpanLane {
    Q_OBJECT

public:
    using SpanLane::SpanLane;

    bool handleMousePress(const FrameAxis& axis, double x) override;
    void handleMouseDrag(const FrameAxis& axis, double x) override;
    void handleMouseRelease() override;
    [[nodiscard]] Qt::CursorShape getCursorAt(const FrameAxis& axis, double x) const override;

signals:
    /// Emitted when the mouse button is released.
    void spanEdited(qint64 id, spatter::FrameRange frames);
    void framesSelected(spatter::FrameRange frames);

private:
    enum class HitRegion { Start, End, Body, None };

    struct DragState {
        HitRegion hitRegion = HitRegion::None;
        std::size_t index = 0;
        Span span;               ///< at the start of the drag
        FrameRange allowedRange; ///< between the neighboring spans
        double x = 0;
        bool hasMoved = false;
    };

    [[nodiscard]] DragState createDragState(const FrameAxis& axis, double x) const;

    DragState m_dragState;
};

} // namespace spatter
