#include "app/shell/HelpDialog.h"

#include "widgets/ItemViewFactory.h"
#include "widgets/Theme.h"
#include "widgets/WidgetFactory.h"

#include <QAbstractTextDocumentLayout>
#include <QAction>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBrowser>
#include <QTextTable>

namespace spatter {
namespace {

/// Returns the heading block for `anchor`, or the first block of `document` if there is none.
QTextBlock findHeading(const QTextDocument& document, const QString& anchor)
{
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next())
        if (block.blockFormat().headingLevel() > 0 && manual::computeAnchor(block) == anchor)
            return block;
    return document.begin();
}

void applyRowBorders(QTextTable& table)
{
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setCellPadding(5);
    format.setTopMargin(6);
    format.setBottomMargin(10);
    table.setFormat(format);
    QTextTableCellFormat cellFormat;
    cellFormat.setBottomBorder(1);
    cellFormat.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    cellFormat.setBottomBorderBrush(Theme::getCurrent().border);
    for (int row = 0; row < table.rows(); ++row)
        for (int column = 0; column < table.columns(); ++column)
            table.cellAt(row, column).setFormat(cellFormat);
}

/// Adds paragraph margins to `document` and replaces the thick table borders of Qt's Markdown import.
void adjustDocumentSpacing(QTextDocument& document)
{
    // Within an edit block, the document is laid out once instead of after each change.
    QTextCursor editCursor(&document);
    editCursor.beginEditBlock();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (cursor.currentTable() == nullptr && !format.nonBreakableLines()) {
            format.setTopMargin(format.headingLevel() > 0 ? 18 : 0);
            format.setBottomMargin(block.textList() != nullptr && block.next().textList() != nullptr ? 4 : 10);
            cursor.setBlockFormat(format);
        }
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames())
        if (auto* table = qobject_cast<QTextTable*>(frame))
            applyRowBorders(*table);
    editCursor.endEditBlock();
}

} // namespace

HelpDialog::HelpDialog(const QString& page, QWidget* parent)
    : QDialog(parent), m_searchField(ui::createTextField(tr("Search the manual"), tr("Search the manual"))),
      m_list(ui::createListView(tr("Contents"), 1)), m_browser(ui::setRole(new QTextBrowser, "card"))
{
    setWindowTitle(tr("Manual"));
    setAttribute(Qt::WA_DeleteOnClose);
    ui::addPlaceholderLabel(*m_list,
                            tr("No section contains all of these words. Try fewer; the manual is in English."));
    m_browser->setAccessibleName(tr("Page"));
    m_browser->document()->setDocumentMargin(16);
    QWidget* sidebar = ui::createContainer(ui::createColumn({m_searchField, m_list}));
    sidebar->setFixedWidth(250);
    setLayout(ui::createRow({sidebar, ui::StretchItem{m_browser}}));
    layout()->setContentsMargins(ui::defaultSpacing, ui::defaultSpacing, ui::defaultSpacing, ui::defaultSpacing);
    resize(1080, 680);

    connect(ui::createAction(this, {}, QKeySequence::Find), &QAction::triggered, this, [this] {
        m_searchField->setFocus();
        m_searchField->selectAll();
    });
    connect(m_searchField, &QLineEdit::textChanged, this, &HelpDialog::populateList);
    connect(m_searchField, &QLineEdit::returnPressed, this, &HelpDialog::selectNextListItem);
    connect(m_list, &QTreeWidget::currentItemChanged, this,
            [this](const QTreeWidgetItem* item) { m_browser->setSource(m_sections.at(ui::getRowId(*item)).url); });
    connect(m_browser, &QTextBrowser::sourceChanged, this, &HelpDialog::handlePageChanged);
    populateList();
    m_browser->setSource(manual::getPageUrl(page));
    m_searchField->setFocus();
}

QStringList HelpDialog::getSearchTerms() const
{
    return m_searchField->text().split(' ', Qt::SkipEmptyParts);
}

void HelpDialog::populateList()
{
    const QStringList terms = getSearchTerms();
    std::vector<ui::Row> rows;
    for (const int sectionIndex : manual::searchSections(m_sections, terms)) {
        const manual::Section& section = m_sections[sectionIndex];
        if (!terms.isEmpty())
            rows.push_back({sectionIndex, {section.heading + QChar::LineSeparator + section.pageTitle}});
        else if (!section.url.hasFragment())
            rows.push_back({sectionIndex, {section.pageTitle}});
    }
    ui::setRows(*m_list, {}); // otherwise the previous row would stay current
    ui::setRows(*m_list, rows);
    if (!terms.isEmpty() && !rows.empty())
        selectNextListItem();
    else
        updateHighlights();
}

void HelpDialog::selectNextListItem()
{
    if (const int rowCount = m_list->topLevelItemCount(); rowCount > 0)
        m_list->setCurrentItem(m_list->topLevelItem((m_list->currentIndex().row() + 1) % rowCount));
}

void HelpDialog::handlePageChanged()
{
    QTextDocument& document = *m_browser->document();
    adjustDocumentSpacing(document);
    updateHighlights();

    // Qt gives Markdown's headings no anchors.
    const QTextBlock heading = findHeading(document, m_browser->source().fragment());
    const double top = heading == document.begin() ? 0 : document.documentLayout()->blockBoundingRect(heading).top();
    m_browser->verticalScrollBar()->setValue(qRound(top - document.documentMargin()));
    if (const QStringList terms = getSearchTerms(); !terms.isEmpty()) {
        const int bottom =
            m_browser->cursorRect(document.find(manual::createTermPattern(terms.first()), heading.position())).bottom();
        if (bottom > m_browser->viewport()->height())
            m_browser->verticalScrollBar()->setValue(m_browser->verticalScrollBar()->value() + bottom -
                                                     m_browser->viewport()->height() / 2);
    }
}

void HelpDialog::updateHighlights()
{
    QTextCharFormat highlightFormat;
    highlightFormat.setBackground(applyAlpha(Theme::getCurrent().secondaryAccent, 0.4));
    QList<QTextEdit::ExtraSelection> selections;
    const QTextDocument& document = *m_browser->document();
    for (const QString& term : getSearchTerms()) {
        const QRegularExpression pattern = manual::createTermPattern(term);
        for (QTextCursor match = document.find(pattern); !match.isNull(); match = document.find(pattern, match))
            selections.append({match, highlightFormat});
    }
    m_browser->setExtraSelections(selections);

    if (getSearchTerms().isEmpty()) {
        const QUrl page = m_browser->source().adjusted(QUrl::RemoveFragment);
        const QSignalBlocker blocker(m_list);
        ui::setCurrentRowId(*m_list, std::ranges::find(m_sections, page, &manual::Section::url) - m_sections.begin());
    }
}

} // namespace spatter
