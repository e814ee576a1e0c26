#pragma once

#include "widgets/timeline/Lane.h"

#include <QPixmap>
#include <QWidget>

#include <optional>
#include <vector>

namespace spatter {

/// Displays lanes above a ruler, with a draggable playhead. The mouse wheel zooms, and scrolls with Shift.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(QWidget* parent = nullptr);

    /// Takes ownership of `lane`.
    void addLane(Lane* lane);
    void removeLanes();
    /// Resets the view to `frameCount` frames. If `fps` is empty, the ruler displays frame indices instead of time.
    void setVideo(FrameIndex frameCount, std::optional<double> fps);
    /// Extends the timeline to `frameCount`. A view of the whole range or of its end follows the new end.
    void extendToFrameCount(FrameIndex frameCount);
    /// Sets the unit of a ruler without a frame rate that counts something other than frames. Such a ruler starts at 1
    /// and has no playhead.
    void setStepName(const QString& name) { m_stepName = name; }
    /// Moves the playhead to `frame` and scrolls to keep it visible.
    void setPlayhead(FrameIndex frame);
    /// Shades `frames` across all lanes.
    void setHighlight(std::optional<FrameRange> frames);
    /// Marks `frames` with a bar along the ruler, until the next `setVideo`.
    void setRulerMarker(std::optional<FrameRange> frames);
    void zoomBy(double factor, std::optional<double> anchorX = {});

    [[nodiscard]] FrameAxis getAxis() const;
    [[nodiscard]] QRectF computeLaneRect(const Lane* lane) const;

signals:
    void scrubbed(spatter::FrameIndex frame);

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    [[nodiscard]] Lane* findLaneAt(QPointF position) const;
    void setView(double firstFrame, double frameSpan);
    void invalidateLaneCache();
    void paintLanes();
    void paintRuler(QPainter& painter) const;
    void paintTitles(QPainter& painter) const;

    std::vector<Lane*> m_lanes;
    FrameIndex m_frameCount = 0;
    std::optional<double> m_fps;
    QString m_stepName;
    double m_firstFrame = 0;
    double m_frameSpan = 1;
    FrameIndex m_playhead = 0;
    std::optional<FrameRange> m_highlight;
    std::optional<FrameRange> m_rulerMarker;
    Lane* m_draggedLane = nullptr;
    QPixmap m_laneCache; ///< everything that is independent of the playhead; null when invalid
};

} // namespace spatter
