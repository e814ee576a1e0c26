#include "app/common/ExportDialog.h"

#include "app/common/FigureOptionsForm.h"
#include "app/common/FileDialogs.h"
#include "app/common/TaskProgressBar.h"
#include "engine/core/EnglishTextScope.h"
#include "engine/core/OutputFile.h"
#include "widgets/WidgetFactory.h"
#include "widgets/chart/FigureExport.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>

namespace spatter {
namespace {

constexpr QSize previewSize(660, 420);

} // namespace

ExportDialog::ExportDialog(Figure figure, QStringList inputPaths, QWidget* parent)
    : QDialog(parent), m_inputPaths(std::move(inputPaths)), m_optionsForm(new FigureOptionsForm(std::move(figure))),
      m_widthBox(ui::createSpinBox(tr("Width"), 40, 400, m_optionsForm->createFigure().panels.size() > 1 ? 170 : 85)),
      m_heightBox(ui::createSpinBox(tr("Height"), 30, 400, 30)),
      m_formatBox(ui::setAccessibleLabel(new QComboBox, tr("Format"))), m_preview(new QLabel),
      m_message(ui::createWrappedLabel({}, "warning"))
{
    setWindowTitle(tr("Export figure"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_formatBox->addItem(tr("PDF"), "pdf");
    m_formatBox->addItem(tr("SVG"), "svg");
    m_formatBox->addItem(tr("PNG at 600 dpi"), "png");
    m_formatBox->addItem(tr("Data as CSV"), "csv");
    m_message->hide();
    m_preview->setFixedSize(previewSize);
    m_preview->setAlignment(Qt::AlignCenter);
    for (QSpinBox* sizeBox : {m_widthBox, m_heightBox})
        sizeBox->setSuffix(tr(" mm"));
    connect(m_widthBox, &QSpinBox::valueChanged, this, &ExportDialog::applyPreferredHeight);
    connect(m_heightBox, &QSpinBox::valueChanged, this, &ExportDialog::showPreview);
    connect(m_optionsForm, &FigureOptionsForm::panelsChanged, this, &ExportDialog::applyPreferredHeight);
    connect(m_optionsForm, &FigureOptionsForm::optionsChanged, this, &ExportDialog::showPreview);
    QDialogButtonBox* buttons = ui::createDialogButtons(this);
    connect(&m_saveRunner, &TaskRunner::busyChanged, buttons->button(QDialogButtonBox::Save), &QWidget::setDisabled);
    for (const TaskRunner* runner : {&m_previewRunner, &m_saveRunner})
        connect(runner, &TaskRunner::failed, this, &ExportDialog::showMessage);

    setLayout(ui::createColumn(
        {ui::createRow({m_preview, m_optionsForm}, 14), m_message,
         ui::createRow({m_widthBox, ui::createLabel("×", "muted"), m_heightBox, m_formatBox, ui::Stretch(),
                        new TaskProgressBar(m_saveRunner, tr("Exporting")), buttons})}));
    layout()->setContentsMargins(14, 14, 14, 12);
    applyPreferredHeight();
}

void ExportDialog::applyPreferredHeight()
{
    const QSignalBlocker blocker(m_heightBox);
    m_heightBox->setValue(qRound(computePreferredHeightMm(m_optionsForm->createFigure(), m_widthBox->value())));
    showPreview();
}

void ExportDialog::showMessage(const QString& message)
{
    m_message->setText(message);
    m_message->setVisible(!message.isEmpty());
}

QSizeF ExportDialog::getSizeMm() const
{
    return QSize(m_widthBox->value(), m_heightBox->value());
}

void ExportDialog::showPreview()
{
    const Figure figure = m_optionsForm->createFigure();
    showMessage(isFigureLegible(figure, getSizeMm())
                    ? QString()
                    : tr("The panels are too small to read. Enlarge the figure, or export fewer panels."));
    const QSizeF pageSize = getSizeMm() * pixelsPerMm;
    const double zoom =
        std::min({previewSize.width() / pageSize.width(), previewSize.height() / pageSize.height(), 1.5});
    m_previewRunner.startTask([this, figure, pageSize, zoom, pixelRatio = devicePixelRatio()](const TaskContext& task) {
        QImage image((pageSize * zoom * pixelRatio).toSize(), QImage::Format_RGB32);
        image.setDevicePixelRatio(pixelRatio);
        image.fill(Qt::white);
        {
            const EnglishTextScope englishScope;
            const FigurePainter figurePainter(image, task);
            figurePainter.getPainter().scale(zoom, zoom);
            figurePainter.drawFigure(figure, {{}, pageSize});
        }
        return [this, image] { m_preview->setPixmap(QPixmap::fromImage(image)); };
    });
}

void ExportDialog::accept()
{
    const QString suffix = m_formatBox->currentData().toString();
    const OutputKind kind = findFigureKind(suffix).value_or(OutputKind::Pdf);
    const Figure figure = m_optionsForm->createFigure();
    for (const QString& path : dialogs::selectOutputFile(
             this, windowTitle(), QString("%1 (*.%2)").arg(suffix.toUpper(), suffix), figure.title + '.' + suffix)) {
        m_saveRunner.startTask(
            [this, path, kind, figure, sizeMm = getSizeMm(), inputPaths = m_inputPaths](const TaskContext& task) {
                const OutputFile file(path, kind, inputPaths);
                const QByteArray content = renderFigure(figure, sizeMm, kind, task);
                task.throwIfCancelled();
                file.writeContent(content);
                return [this] { done(Accepted); };
            });
    }
}

} // namespace spatter
