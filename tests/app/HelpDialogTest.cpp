#include "app/shell/HelpDialog.h"
#include "tests/support/GuiActions.h"

#include <QLineEdit>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace spatter;
using namespace spatter::test;

namespace {

class HelpDialogTest : public QObject {
    Q_OBJECT

private slots:
    void opensHelpAtWorkspacePage()
    {
        const std::unique_ptr<MainWindow> window = showMainWindow();
        pressKeys(*window, {Qt::CTRL | Qt::Key_4, Qt::Key_F1});
        auto* page = findWidget<QTextBrowser>(*findWidget<HelpDialog>(*window));
        QVERIFY(page->toPlainText().startsWith("Comparing runs"));
        auto* contents = findWidget<QTreeWidget>(*window, "Contents");
        QTest::keyClick(contents, Qt::Key_Home);
        for (int row = 0; row < contents->topLevelItemCount(); ++row) {
            QCOMPARE_GT(page->toPlainText().size(), 500);
            QTest::keyClick(contents, Qt::Key_Down);
        }
    }

    void searchesAllManualPages()
    {
        const std::unique_ptr<MainWindow> window = showMainWindow();
        pressKeys(*window, {Qt::Key_F1});
        auto* page = findWidget<QTextBrowser>(*findWidget<HelpDialog>(*window));
        auto* search = findWidget<QLineEdit>(*window, "Search the manual");
        QTest::keyClicks(search, "CHESSBOARD scale");
        QVERIFY(page->toPlainText().startsWith("Comparing runs"));
        const auto isInView = [page](const QTextEdit::ExtraSelection& selection) {
            return selection.cursor.selectedText() == "chessboard" &&
                   page->viewport()->rect().contains(page->cursorRect(selection.cursor));
        };
        QVERIFY(std::ranges::any_of(page->extraSelections(), isInView));
        QTest::keyClicks(search, " (xylophone");
        VERIFY_CONTAINS(getVisibleText(*window), "No section contains");
    }
};

} // namespace

SPATTER_TEST_MAIN(HelpDialogTest)
#include "HelpDialogTest.moc"
