#pragma once

#include "engine/core/OutputFile.h"
#include "engine/core/TaskContext.h"
#include "widgets/chart/Figure.h"

#include <variant>

namespace spatter {

/// A sequence of text blocks and figures in reading order. Any thread may render it, as `FigurePainter` describes.
struct Report {
    /// A text block is HTML in which user input is already escaped. In a PDF, a block is not split if it fits on one
    /// page.
    using Block = std::variant<QString, Figure>;

    QString title;
    std::vector<Block> blocks;

    /// Returns a self-contained HTML page.
    [[nodiscard]] QByteArray toHtml(const TaskContext& task = {}) const;
    /// Returns an A4 PDF with vector figures and page numbers.
    [[nodiscard]] QByteArray toPdf(const TaskContext& task = {}) const;

    /// Returns the format for the extension of `path`. Throws unless it is .pdf or .html.
    [[nodiscard]] static OutputKind getOutputKind(const QString& path);
    /// Renders the report in the format for the extension of `path`.
    [[nodiscard]] QByteArray renderForPath(const QString& path, const TaskContext& task = {}) const;
    /// Throws if `path` is an existing file of another kind.
    void saveReport(const QString& path, const TaskContext& task = {}) const;
};

} // namespace spatter
