#include "tests/support/GuiActions.h"
#include "tests/support/TestVideos.h"

#include <QComboBox>

using namespace spatter;
using namespace spatter::test;

namespace {

class ChannelSelectorTest : public QObject {
    Q_OBJECT

private slots:
    void storesSelectionAndReopensVideo()
    {
        const QString directory = getTemporaryPath("cameras");
        QVERIFY(QDir().mkpath(directory));
        encodeVideo("cameras/cam1_%d.png", std::vector<cv::Mat>(3, cv::Mat::zeros(48, 64, CV_8U)), "");
        encodeVideo("cameras/cam2_%d.png", std::vector<cv::Mat>(3, cv::Mat::zeros(60, 80, CV_8U)), "");
        const auto window = showMainWindow();
        dropFiles(*window, {directory});
        waitUntilIdle(*window);
        VERIFY_CONTAINS(getVisibleText(*window), "number 1 is read");
        VERIFY_CONTAINS(getVisibleText(*window), "64 × 48");

        const auto* selector = findWidget<QComboBox>(*window, "Channel");
        selectComboBoxItem(*window, "Channel", "2: cam2_*.png");
        waitUntilIdle(*window);
        VERIFY_CONTAINS(getVisibleText(*window), "80 × 60");
        QVERIFY(!getVisibleText(*window).contains("is read"));
        QCOMPARE(readFileContent(directory + ".channel"), "2\n");

        dropFiles(*window, {directory + "/cam1_1.png"});
        waitUntilIdle(*window);
        QVERIFY(!selector->isVisible());
    }
};

} // namespace

SPATTER_TEST_MAIN(ChannelSelectorTest)
#include "ChannelSelectorTest.moc"
