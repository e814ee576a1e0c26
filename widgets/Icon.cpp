#include "widgets/Icon.h"

#include "widgets/Theme.h"

#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace spatter {
namespace {

/// Renders an icon on demand, at the requested size and in the current theme.
class CallbackIconEngine final : public QIconEngine {
public:
    /// Paints on a transparent pixmap.
    using PaintFunction = std::function<void(QPainter& painter, QRectF area, QIcon::Mode mode)>;

    explicit CallbackIconEngine(PaintFunction paintFunction) : m_paintFunction(std::move(paintFunction)) {}

    [[nodiscard]] QIconEngine* clone() const override { return new CallbackIconEngine(m_paintFunction); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        QPixmap image(size);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        m_paintFunction(painter, image.rect(), mode);
        return image;
    }

private:
    PaintFunction m_paintFunction;
};

} // namespace

QIcon createThemedIcon(const QString& name)
{
    return QIcon(new CallbackIconEngine([name](QPainter& painter, QRectF area, QIcon::Mode mode) {
        QSvgRenderer(":/icons/" + name + ".svg").render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(area, mode == QIcon::Disabled ? Theme::getCurrent().faint : Theme::getCurrent().text);
    }));
}

QIcon createSwatchIcon(const QList<QColor>& colors)
{
    return QIcon(new CallbackIconEngine([colors](QPainter& painter, QRectF area, QIcon::Mode /*mode*/) {
        constexpr QRectF square(8, 8, 32, 32);
        painter.scale(area.width() / 48, area.height() / 48);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Qt::gray, 3));
        painter.setBrush(colors.isEmpty() ? Qt::NoBrush : Qt::SolidPattern);
        painter.drawRoundedRect(square.adjusted(1.5, 1.5, -1.5, -1.5), 8, 8);
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        for (qsizetype stripe = 0; stripe < colors.size(); ++stripe) {
            const double fraction = static_cast<double>(stripe) / static_cast<double>(colors.size());
            painter.fillRect(QRectF(stripe == 0 ? 0 : square.left() + fraction * square.width(), 0, 48, 48),
                             colors[stripe]);
        }
    }));
}

} // namespace spatter
