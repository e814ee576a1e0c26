#pragma once

#include "engine/core/OutputFile.h"
#include "engine/core/TaskContext.h"
#include "widgets/chart/Figure.h"

#include <QRectF>

#include <memory>

class QPageLayout;
class QPaintDevice;
class QPainter;
class QPdfWriter;

namespace spatter {

/// Figures are laid out in the pixels of a 96 dpi screen, which makes their text about 8 pt.
constexpr double pixelsPerMm = 96 / 25.4;

/// Sets the metadata and the pages of `writer`, and a resolution of `pixelsPerMm`.
void configurePdfWriter(QPdfWriter& writer, const QString& title, const QPageLayout& pageLayout);

/// Paints figures in the print theme on any paint device. `getPainter()` can draw other content on the same device.
///
/// It and the functions below work on any thread. A chart is a widget, so another thread waits while the GUI thread
/// records each panel in a turn of its event loop. `task` must be canceled before that thread is joined.
class FigurePainter {
public:
    explicit FigurePainter(QPaintDevice& device, TaskContext task = {});
    ~FigurePainter();
    Q_DISABLE_COPY_MOVE(FigurePainter)

    [[nodiscard]] QPainter& getPainter() const;
    void drawFigure(const Figure& figure, QRectF area) const;

private:
    std::unique_ptr<QPainter> m_painter;
    TaskContext m_task;
};

[[nodiscard]] double computePreferredHeightMm(const Figure& figure, double widthMm);

/// Returns false if the panels of `figure` are too small at `sizeMm`, even with the smallest text.
[[nodiscard]] bool isFigureLegible(const Figure& figure, QSizeF sizeMm);

/// Returns the format with the file name `suffix`: pdf, svg, png, or csv for the plotted values.
[[nodiscard]] std::optional<OutputKind> findFigureKind(const QString& suffix);
/// Returns the content of a file of `kind`, which is a result of `findFigureKind()`. A PNG has 600 dpi.
[[nodiscard]] QByteArray renderFigure(const Figure& figure, QSizeF sizeMm, OutputKind kind,
                                      const TaskContext& task = {});
/// Returns one CSV row for each plotted value of `figure`.
[[nodiscard]] QByteArray formatFigureCsv(const Figure& figure);

} // namespace spatter
