#pragma once

#include "engine/core/FrameRange.h"

#include <QObject>
#include <QRectF>

class QPainter;

namespace spatter {

/// Maps between frame indices and widget x coordinates. Frame n covers the positions from n to n + 1.
struct FrameAxis {
    double left = 0;
    double width = 1;
    double firstFrame = 0;
    double frameSpan = 1;
    FrameIndex frameCount = 1; ///< of the whole video

    [[nodiscard]] double mapFrameToX(double frame) const { return left + (frame - firstFrame) * width / frameSpan; }
    [[nodiscard]] double mapFrameToX(FrameIndex frame) const { return mapFrameToX(static_cast<double>(frame)); }
    [[nodiscard]] double mapXToPosition(double x) const { return firstFrame + (x - left) * frameSpan / width; }
    /// Returns the index of the frame at `x`, clamped to the video.
    [[nodiscard]] FrameIndex mapXToFrame(double x) const
    {
        return std::clamp<FrameIndex>(static_cast<FrameIndex>(mapXToPosition(x)), 0, frameCount - 1);
    }
};

/// One row of a timeline.
class Lane : public QObject {
    Q_OBJECT

public:
    Lane(QString title, int height) : m_title(std::move(title)), m_height(height) {}

    [[nodiscard]] const QString& getTitle() const { return m_title; }
    void setTitle(const QString& title);
    [[nodiscard]] int getHeight() const { return m_height; }

    virtual void paintLane(QPainter& painter, const FrameAxis& axis, QRectF area) const = 0;
    /// Returns the text that is displayed with the title while the playhead is at `frame`.
    [[nodiscard]] virtual QString formatValueAt(FrameIndex frame) const;

    /// Returns true to receive the drag and release events that follow this press.
    virtual bool handleMousePress(const FrameAxis& axis, double x);
    virtual void handleMouseDrag(const FrameAxis& axis, double x);
    virtual void handleMouseRelease();
    [[nodiscard]] virtual Qt::CursorShape getCursorAt(const FrameAxis& axis, double x) const;

signals:
    void changed();

private:
    QString m_title;
    int m_height;
};

} // namespace spatter
