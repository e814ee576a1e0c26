#pragma once

#include <QStringList>
#include <QUrl>

#include <vector>

class QRegularExpression;
class QTextBlock;

/// The pages of docs/, which are embedded as Qt resources.
namespace spatter::manual {

/// A heading and the text up to the next heading.
struct Section {
    QUrl url; ///< has no fragment for the first section of a page
    QString pageTitle;
    QString heading;
    QString text;
};

/// `page` is a file name without its suffix.
[[nodiscard]] QUrl getPageUrl(const QString& page);
/// Returns the URL fragment that Markdown links use for `heading`.
[[nodiscard]] QString computeAnchor(const QTextBlock& heading);
/// Returns the sections of all pages in reading order.
[[nodiscard]] std::vector<Section> loadSections();
/// Creates a case-insensitive pattern for words that start with `term`.
[[nodiscard]] QRegularExpression createTermPattern(const QString& term);
/// Returns the indices of the `sections` that contain all `terms`, ranked by the number of matches in the heading, then
/// by the match count of the rarest term.
[[nodiscard]] std::vector<int> searchSections(const std::vector<Section>& sections, const QStringList& terms);

} // namespace spatter::manual
