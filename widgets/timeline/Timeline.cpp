#include "widgets/timeline/Timeline.h"

#include "widgets/Theme.h"
#include "widgets/WidgetFactory.h"
#include "widgets/video/PlateOverlay.h"

#include <QAction>
#include <QLocale>
#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace spatter {
namespace {

constexpr int titleWidth = 164;
constexpr int rulerHeight = 20;
constexpr int laneSpacing = 3;

} // namespace

Timeline::Timeline(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Timeline"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    QFont smallFont = font();
    smallFont.setPixelSize(11);
    setFont(smallFont);
    QAction* zoomIn = ui::createAction(this, tr("Zoom into the timeline"));
    zoomIn->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    connect(zoomIn, &QAction::triggered, this, [this] { zoomBy(2); });
    connect(ui::createAction(this, tr("Zoom out of the timeline"), Qt::Key_Minus), &QAction::triggered, this,
            [this] { zoomBy(0.5); });
}

void Timeline::addLane(Lane* lane)
{
    lane->setParent(this);
    m_lanes.push_back(lane);
    connect(lane, &Lane::changed, this, &Timeline::invalidateLaneCache);
    setFixedHeight(static_cast<int>(computeLaneRect(lane).bottom()) + rulerHeight);
}

void Timeline::removeLanes()
{
    m_draggedLane = nullptr;
    qDeleteAll(std::exchange(m_lanes, {}));
    setFixedHeight(rulerHeight);
    invalidateLaneCache();
}

void Timeline::extendToFrameCount(FrameIndex frameCount)
{
    const auto previousCount = static_cast<double>(std::exchange(m_frameCount, frameCount));
    const auto newCount = static_cast<double>(frameCount);
    const bool isEndVisible = m_firstFrame + m_frameSpan > previousCount - 0.5;
    setView(m_firstFrame + (isEndVisible ? newCount - previousCount : 0),
            m_frameSpan > previousCount - 0.5 ? newCount : m_frameSpan);
}

void Timeline::setVideo(FrameIndex frameCount, std::optional<double> fps)
{
    m_frameCount = frameCount;
    m_fps = fps;
    m_playhead = 0;
    m_rulerMarker.reset();
    setView(0, static_cast<double>(frameCount));
}

void Timeline::setPlayhead(FrameIndex frame)
{
    m_playhead = frame;
    if (const auto position = static_cast<double>(frame);
        position < m_firstFrame - 1 || position >= m_firstFrame + m_frameSpan)
        setView(position - (position < m_firstFrame ? 0.9 : 0.1) * m_frameSpan, m_frameSpan);
    update();
}

void Timeline::setHighlight(std::optional<FrameRange> frames)
{
    m_highlight = frames;
    update();
}

void Timeline::setRulerMarker(std::optional<FrameRange> frames)
{
    m_rulerMarker = frames;
    update();
}

void Timeline::zoomBy(double factor, std::optional<double> anchorX)
{
    constexpr double minFrameSpan = 10;
    const double anchorPosition = anchorX ? getAxis().mapXToPosition(*anchorX) : static_cast<double>(m_playhead) + 0.5;
    const double span = std::max(m_frameSpan / factor, minFrameSpan);
    setView(anchorPosition - (anchorPosition - m_firstFrame) * span / m_frameSpan, span);
}

void Timeline::setView(double firstFrame, double frameSpan)
{
    const double totalSpan = std::max(static_cast<double>(m_frameCount), 1.0);
    m_frameSpan = std::clamp(frameSpan, 1.0, totalSpan);
    m_firstFrame = std::clamp(firstFrame, 0.0, totalSpan - m_frameSpan);
    invalidateLaneCache();
}

FrameAxis Timeline::getAxis() const
{
    return {titleWidth, std::max(width() - titleWidth - 1.0, 1.0), m_firstFrame, m_frameSpan,
            std::max<FrameIndex>(m_frameCount, 1)};
}

QRectF Timeline::computeLaneRect(const Lane* lane) const
{
    double top = 0;
    for (auto precedingLane = m_lanes.begin(); *precedingLane != lane; ++precedingLane)
        top += (*precedingLane)->getHeight() + laneSpacing;
    return {titleWidth, top, getAxis().width, static_cast<double>(lane->getHeight())};
}

Lane* Timeline::findLaneAt(QPointF position) const
{
    const auto lane = std::ranges::find_if(
        m_lanes, [&](const Lane* candidate) { return computeLaneRect(candidate).contains(position); });
    return lane == m_lanes.end() ? nullptr : *lane;
}

void Timeline::invalidateLaneCache()
{
    // A lane may change thousands of times between two paints.
    if (m_laneCache.isNull())
        return;
    m_laneCache = {};
    update();
}

void Timeline::paintLanes()
{
    m_laneCache = QPixmap(size() * devicePixelRatio());
    m_laneCache.setDevicePixelRatio(devicePixelRatio());
    m_laneCache.fill(Theme::getCurrent().panel);
    QPainter painter(&m_laneCache);
    painter.setFont(font());
    for (const Lane* lane : m_lanes) {
        painter.save();
        painter.setClipRect(computeLaneRect(lane));
        painter.fillRect(computeLaneRect(lane), applyAlpha(Theme::getCurrent().text, 0.04));
        lane->paintLane(painter, getAxis(), computeLaneRect(lane));
        painter.restore();
    }
    paintRuler(painter);
}

void Timeline::paintRuler(QPainter& painter) const
{
    constexpr double tickSpacing = 70;
    const double spanS = m_frameSpan / m_fps.value_or(1);
    const std::array minSpansS{-1, 600, 36'000}; // for seconds, minutes and hours
    const std::size_t unitIndex = m_fps ? std::ranges::lower_bound(minSpansS, spanS) - minSpansS.begin() : 0;
    const double framesPerUnit = m_fps.value_or(1) * std::array{1, 1, 60, 3600}.at(unitIndex);
    const std::array titles{m_stepName.isEmpty() ? tr("Frame") : m_stepName, tr("Time (s)"), tr("Time (min)"),
                            tr("Time (h)")};
    const int firstNumber = m_stepName.isEmpty() ? 0 : 1;
    const double step = roundUpToScaleStep(std::max(m_frameSpan * tickSpacing / getAxis().width, 1.0) / framesPerUnit);
    const QRect ruler(0, height() - rulerHeight, width(), rulerHeight);
    painter.setPen(Theme::getCurrent().muted);
    painter.drawText(ruler, Qt::AlignVCenter, titles.at(unitIndex));
    for (auto tick = std::llround(std::ceil((m_firstFrame + firstNumber) / framesPerUnit / step)); m_frameCount > 0;
         ++tick) {
        const double value = static_cast<double>(tick) * step;
        const double x = getAxis().mapFrameToX(value * framesPerUnit - firstNumber);
        const QString text = locale().toString(value, 'g', 9);
        if (x + fontMetrics().horizontalAdvance(text) + 4 > width())
            break;
        painter.fillRect(QRectF(x, ruler.top(), 1, 14), Theme::getCurrent().border);
        painter.drawText(QRectF(x + 4, ruler.top(), tickSpacing, rulerHeight), Qt::AlignVCenter, text);
    }
}

void Timeline::paintTitles(QPainter& painter) const
{
    for (const Lane* lane : m_lanes) {
        const QRectF area(0, computeLaneRect(lane).top(), titleWidth - ui::defaultSpacing, lane->getHeight());
        const QString value = lane->formatValueAt(m_playhead);
        const int availableWidth = static_cast<int>(area.width()) - fontMetrics().horizontalAdvance(value) - 4;
        painter.setPen(Theme::getCurrent().muted);
        painter.drawText(area, Qt::AlignVCenter,
                         fontMetrics().elidedText(lane->getTitle(), Qt::ElideRight, availableWidth));
        painter.setPen(Theme::getCurrent().text);
        painter.drawText(area, Qt::AlignVCenter | Qt::AlignRight, value);
    }
}

void Timeline::paintEvent(QPaintEvent* /*event*/)
{
    if (m_laneCache.size() != size() * devicePixelRatio())
        paintLanes();
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_laneCache);
    paintTitles(painter);
    if (m_frameCount == 0 || !m_stepName.isEmpty())
        return;

    painter.setClipRect(QRect(titleWidth, 0, width(), height()));
    const double bottom = height() - rulerHeight;
    if (m_highlight) {
        painter.setPen(Theme::getCurrent().accent);
        painter.setBrush(applyAlpha(Theme::getCurrent().accent, 0.2));
        painter.drawRect(QRectF(QPointF(getAxis().mapFrameToX(m_highlight->first), 0),
                                QPointF(getAxis().mapFrameToX(m_highlight->last + 1), bottom)));
    }
    if (m_rulerMarker)
        painter.fillRect(QRectF(QPointF(getAxis().mapFrameToX(m_rulerMarker->first), bottom),
                                QPointF(getAxis().mapFrameToX(m_rulerMarker->last + 1), bottom + 3)),
                         Theme::getCurrent().warning);
    const double x = getAxis().mapFrameToX(static_cast<double>(m_playhead) + 0.5);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(hasFocus() ? Theme::getCurrent().accent : Theme::getCurrent().text);
    painter.drawPolygon(QPolygonF({{x, bottom - 1}, {x + 5, bottom + 6}, {x - 5, bottom + 6}}));
    painter.fillRect(QRectF(x - 0.75, 0, 1.5, bottom), Theme::getCurrent().text);
}

void Timeline::changeEvent(QEvent* /*event*/)
{
    invalidateLaneCache();
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    if (m_frameCount == 0 || event->button() != Qt::LeftButton || event->position().x() < titleWidth)
        return;
    Lane* lane = findLaneAt(event->position());
    m_draggedLane = lane != nullptr && lane->handleMousePress(getAxis(), event->position().x()) ? lane : nullptr;
    emit scrubbed(getAxis().mapXToFrame(event->position().x()));
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    const double x = event->position().x();
    if (m_frameCount == 0 || !event->buttons().testFlag(Qt::LeftButton)) {
        const Lane* lane = findLaneAt(event->position());
        setCursor(lane != nullptr ? lane->getCursorAt(getAxis(), x) : Qt::ArrowCursor);
        return;
    }
    if (m_draggedLane != nullptr)
        m_draggedLane->handleMouseDrag(getAxis(), x);
    emit scrubbed(getAxis().mapXToFrame(std::clamp(x, getAxis().left, getAxis().left + getAxis().width - 0.01)));
}

void Timeline::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (Lane* lane = std::exchange(m_draggedLane, nullptr))
        lane->handleMouseRelease();
}

void Timeline::wheelEvent(QWheelEvent* event)
{
    const QPointF wheelSteps = QPointF(event->angleDelta()) / 120;
    if (event->modifiers().testFlag(Qt::ShiftModifier) || wheelSteps.x() != 0)
        setView(m_firstFrame - (wheelSteps.x() + wheelSteps.y()) * m_frameSpan / 8, m_frameSpan);
    else
        zoomBy(std::pow(1.3, wheelSteps.y()), event->position().x());
}

} // namespace spatter
