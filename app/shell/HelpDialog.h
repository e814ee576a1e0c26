#pragma once

#include "app/shell/HelpIndex.h"

#include <QDialog>

class QLineEdit;
class QTextBrowser;
class QTreeWidget;

namespace spatter {

/// Displays one page of the manual beside the table of contents or the search results.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    /// `page` is a file name without its suffix.
    HelpDialog(const QString& page, QWidget* parent);

private:
    [[nodiscard]] QStringList getSearchTerms() const;
    void populateList();
    void selectNextListItem();
    void handlePageChanged();
    /// Highlights the search terms in the page. Without search terms, selects the page in the table of contents.
    void updateHighlights();

    std::vector<manual::Section> m_sections = manual::loadSections();
    QLineEdit* m_searchField;
    QTreeWidget* m_list;
    QTextBrowser* m_browser;
};

} // namespace spatter
