#include "app/report/Report.h"

#include "engine/core/EnglishTextScope.h"
#include "engine/core/Error.h"
#include "widgets/Theme.h"
#include "widgets/chart/FigureExport.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

namespace spatter {
namespace {

constexpr double textWidthMm = 170;
constexpr double maxFigureHeightMm = 200;
constexpr const char* textStyle =
    "h1 { font-size: 22px; } h2 { font-size: 15px; margin-top: 14px; } "
    "table { border-collapse: collapse; } th { text-align: left; border-bottom: 1px solid #444; } "
    "td, th { padding: 2px 12px 2px 0; } td { border-bottom: 1px solid #ddd; }";

QSizeF computeFigureSizeMm(const Figure& figure)
{
    return {textWidthMm, std::min(computePreferredHeightMm(figure, textWidthMm), maxFigureHeightMm)};
}

QString formatCaption(const Figure& figure, int figureNumber)
{
    return QString("<p><b>%1</b> %2</p>")
        .arg(Error::tr("Figure %1. %2.").arg(QString::number(figureNumber), figure.title).toHtmlEscaped(),
             figure.caption.toHtmlEscaped());
}

std::unique_ptr<QTextDocument> createTextDocument(const QString& html, QPaintDevice& device)
{
    auto document = std::make_unique<QTextDocument>();
    document->documentLayout()->setPaintDevice(&device);
    QFont font = createInterfaceFont(12);
    font.setStyleStrategy(QFont::PreferNoShaping); // the font's variants of < ± : would be lost when text is copied
    document->setDefaultFont(font);
    document->setDefaultStyleSheet(textStyle);
    document->setDocumentMargin(0);
    document->setHtml(html);
    document->setTextWidth(textWidthMm * pixelsPerMm);
    return document;
}

/// Adds pages to a PDF, each with a footer that has the report's title and the page number.
struct PdfPages {
    QPdfWriter& writer;
    QPainter& painter;
    QString title;
    int totalPageCount = 0;
    int pageNumber = 1;

    void drawFooter() const
    {
        const QRectF area(0, writer.height() + 4 * pixelsPerMm, writer.width(), 16);
        painter.save();
        painter.setFont(createInterfaceFont(10));
        painter.setPen(Theme::getPrint().faint);
        painter.drawText(area, Qt::AlignLeft,
                         painter.fontMetrics().elidedText(title, Qt::ElideRight, writer.width() * 3 / 4));
        painter.drawText(area, Qt::AlignRight, QString("Page %1 of %2").arg(pageNumber).arg(totalPageCount));
        painter.restore();
    }

    void addPage()
    {
        writer.newPage();
        ++pageNumber;
        drawFooter();
    }
};

/// Draws `document` starting `top` pixels down the current page, and adds pages as needed. Returns its bottom position
/// on the last page.
double drawAcrossPages(QTextDocument& document, double top, PdfPages& pages)
{
    const QPdfWriter& writer = pages.writer;
    QPainter& painter = pages.painter;
    const double pageHeight = writer.height();
    const bool isPaginated = top + document.size().height() > pageHeight;
    if (isPaginated) {
        // A spacer paragraph reserves the used part of the page, so that page breaks fall between lines.
        QTextCursor cursor(&document);
        cursor.insertBlock();
        cursor.setPosition(0);
        QTextBlockFormat spacer;
        spacer.setLineHeight(std::exchange(top, 0), QTextBlockFormat::FixedHeight);
        cursor.setBlockFormat(spacer);
        document.setPageSize({document.textWidth(), pageHeight});
    }
    const int pageCount = isPaginated ? document.pageCount() : 1;
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, Theme::getPrint().text);
    for (int page = 0; page < pageCount; ++page) {
        if (page > 0)
            pages.addPage();
        context.clip = {0, page * pageHeight, static_cast<double>(writer.width()), pageHeight};
        painter.save();
        painter.translate(0, top - context.clip.top());
        painter.setClipRect(context.clip);
        document.documentLayout()->draw(&painter, context);
        painter.restore();
    }
    if (!isPaginated)
        return top + document.size().height();
    return document.documentLayout()->blockBoundingRect(document.lastBlock()).bottom() - (pageCount - 1) * pageHeight;
}

struct RenderedPdf {
    QByteArray content;
    int pageCount = 0;
};

/// `totalPageCount` is printed in the footers. If it is 0, figures only take up their space.
RenderedPdf renderPdf(const Report& report, int totalPageCount, const TaskContext& task)
{
    constexpr double blockGap = 16;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    configurePdfWriter(writer, report.title,
                       {QPageSize(QPageSize::A4), QPageLayout::Portrait, {20, 18, 20, 18}, QPageLayout::Millimeter});
    const FigurePainter figurePainter(writer, task);
    PdfPages pages{writer, figurePainter.getPainter(), report.title, totalPageCount};
    pages.drawFooter();
    int figureCount = 0;
    double top = 0;
    for (const auto [index, block] : std::views::enumerate(report.blocks)) {
        task.reportProgress(static_cast<double>(index) / static_cast<double>(report.blocks.size()));
        const auto* figure = std::get_if<Figure>(&block);
        const std::unique_ptr<QTextDocument> document = createTextDocument(
            figure != nullptr ? formatCaption(*figure, ++figureCount) : std::get<QString>(block), writer);
        const QSizeF figureSize = figure != nullptr ? computeFigureSizeMm(*figure) * pixelsPerMm : QSizeF(0, 0);
        const double height = figureSize.height() + document->size().height();
        constexpr double minStartHeight = 120; // for a heading, a table's header and a few lines
        const double requiredHeight = height > writer.height() ? figureSize.height() + minStartHeight : height;
        if (top > 0 && top + requiredHeight > writer.height()) {
            pages.addPage();
            top = 0;
        }
        if (figure != nullptr && totalPageCount > 0)
            figurePainter.drawFigure(*figure, {{0, top}, figureSize});
        top = drawAcrossPages(*document, top + figureSize.height(), pages) + blockGap;
    }
    pages.painter.end();
    return {buffer.data(), pages.pageNumber};
}

} // namespace

QByteArray Report::toHtml(const TaskContext& task) const
{
    QString page = QString("<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\"><title>%1</title><style>body { font: "
                           "14px/1.5 Inter, sans-serif; "
                           "color: #111; background: #fff; max-width: 200mm; margin: 2em auto; padding: 0 1em; "
                           "overflow-wrap: anywhere; } img { "
                           "width: 100%; margin-top: 1.5em; } "
                           "@page { @bottom-right { content: 'Page ' counter(page) ' of ' counter(pages); } } "
                           "%2</style></head><body>\n")
                       .arg(title.toHtmlEscaped(), textStyle);
    int figureCount = 0;
    for (const auto [index, block] : std::views::enumerate(blocks)) {
        task.reportProgress(static_cast<double>(index) / static_cast<double>(blocks.size()));
        if (const auto* figure = std::get_if<Figure>(&block))
            page += QString("<img alt=\"%1\" src=\"data:image/svg+xml;base64,%2\">\n%3\n")
                        .arg(figure->title.toHtmlEscaped(),
                             renderFigure(*figure, computeFigureSizeMm(*figure), OutputKind::Svg, task).toBase64(),
                             formatCaption(*figure, ++figureCount));
        else
            page += std::get<QString>(block) + '\n';
    }
    return (page + "</body></html>\n").toUtf8();
}

QByteArray Report::toPdf(const TaskContext& task) const
{
    // The footer needs the page count, which is known only after the blocks have been laid out once.
    const int pageCount = renderPdf(*this, 0, task.createSubtask(0, 0.3)).pageCount;
    return renderPdf(*this, pageCount, task.createSubtask(0.3, 1)).content;
}

OutputKind Report::getOutputKind(const QString& path)
{
    if (path.endsWith(".pdf", Qt::CaseInsensitive))
        return OutputKind::Pdf;
    if (path.endsWith(".html", Qt::CaseInsensitive))
        return OutputKind::Html;
    throw Error(path, Error::tr("The report's file name must end in .pdf or .html."));
}

QByteArray Report::renderForPath(const QString& path, const TaskContext& task) const
{
    const OutputKind kind = getOutputKind(path);
    const EnglishTextScope englishScope;
    return kind == OutputKind::Pdf ? toPdf(task) : toHtml(task);
}

void Report::saveReport(const QString& path, const TaskContext& task) const
{
    OutputFile(path, getOutputKind(path)).writeContent(renderForPath(path, task));
}

} // namespace spatter
