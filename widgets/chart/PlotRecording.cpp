#include "widgets/chart/PlotRecording.h"

#include "widgets/Theme.h"

namespace spatter {

QPicture recordPlot(QCustomPlot& plot, QCPPainter::PainterModes modes)
{
    const auto record = [&] {
        QPicture picture;
        QCPPainter painter(&picture);
        painter.setModes(modes);
        painter.setFont(createInterfaceFont(11)); // Otherwise the application's font would reach exported files.
        plot.toPainter(&painter, plot.viewport().width(), plot.viewport().height());
        painter.end();
        return picture;
    };
    const auto setDataVisible = [&plot](bool isVisible) {
        for (int index = 0; index < plot.plottableCount(); ++index)
            plot.plottable(index)->setVisible(isVisible);
    };
    // Equal scales take effect after one layout pass, which needs no data.
    setDataVisible(false);
    record();
    setDataVisible(true);
    return record();
}

void playPicture(QPainter& painter, QPointF position, const QPicture& picture)
{
    painter.save();
    painter.translate(position);
    // `QPicture` scales by the ratio of the resolutions, which this cancels.
    painter.scale(static_cast<double>(picture.logicalDpiX()) / painter.device()->logicalDpiX(),
                  static_cast<double>(picture.logicalDpiY()) / painter.device()->logicalDpiY());
    painter.drawPicture(0, 0, picture);
    painter.restore();
}

} // namespace spatter
