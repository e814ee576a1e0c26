#include "widgets/timeline/Lane.h"

namespace spatter {

void Lane::setTitle(const QString& title)
{
    m_title = title;
    emit changed();
}

QString Lane::formatValueAt(FrameIndex /*frame*/) const
{
    return {};
}

bool Lane::handleMousePress(const FrameAxis& /*axis*/, double /*x*/)
{
    return false;
}

void Lane::handleMouseDrag(const FrameAxis& /*axis*/, double /*x*/) {}

void Lane::handleMouseRelease() {}

Qt::CursorShape Lane::getCursorAt(const FrameAxis& /*axis*/, double /*x*/) const
{
    return Qt::ArrowCursor;
}

} // namespace spatter
