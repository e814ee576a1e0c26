#include "app/common/StateBanner.h"
#include "app/monitor/MonitorWorkspace.h"
#include "engine/training/TrainingPipeline.h"
#include "tests/support/GuiActions.h"
#include "tests/support/TestVideos.h"
#include "tests/support/Testing.h"
#include "widgets/MessageBar.h"
#include "widgets/chart/ChartView.h"
#include "widgets/chart/FeaturePlot.h"
#include "widgets/timeline/TimeSeriesLane.h"
#include "widgets/timeline/Timeline.h"
#include "widgets/video/VideoView.h"

#include <QComboBox>
#include <QDialog>
#include <QSlider>
#include <QSpinBox>

#include <opencv2/core.hpp>

using namespace spatter;
using namespace spatter::test;

namespace {

class MonitorTest : public QObject {
    Q_OBJECT

    std::unique_ptr<MainWindow> m_window;

    [[nodiscard]] VideoPlayer& getPlayer() const { return m_window->getMonitorWorkspace().getPlayer(); }

    /// Drops `path` on the window, verifies that playback starts, and pauses at the first frame.
    void openVideoPaused(const QString& path)
    {
        dropFiles(*m_window, {path});
        QTRY_VERIFY_WITH_TIMEOUT(getPlayer().getVideo() != nullptr && getPlayer().getVideo()->info.path == path &&
                                     getPlayer().getPosition() > 0,
                                 120'000);
        pressKey(*m_window, Qt::Key_Space);
        QVERIFY(!getPlayer().isPlaying());
        pressKey(*m_window, Qt::Key_Home);
        waitUntilIdle(*m_window);
    }

    void scrubToFrame(FrameIndex frame)
    {
        auto* timeline = findWidget<Timeline>(*m_window);
        dragMouse(timeline, {timeline->getAxis().left + 5, 10},
                  {timeline->getAxis().mapFrameToX(static_cast<double>(frame) + 0.5), 10});
        waitUntilIdle(*m_window);
    }

private slots:
    void init() { m_window = showMainWindow(); }
    void cleanup() { m_window.reset(); }

    void seeksWithKeyboardAndTimeline()
    {
        VERIFY_CONTAINS(getVisibleText(*m_window), "drop one here");
        openVideoPaused(writeSimulation("build", createHighSpeedSimulation({60, 120}, 100, 80)));
        pressKey(*m_window, Qt::Key_Right, Qt::ShiftModifier);
        pressKey(*m_window, Qt::Key_Right);
        clickButton(*m_window, "One frame forward");
        pressKey(*m_window, Qt::Key_Left);
        waitUntilIdle(*m_window);
        VERIFY_CONTAINS(getVisibleText(*m_window), "Frame 11 · 0.011 s");
        QCOMPARE(findWidget<StateBanner>(*m_window)->getStateText(), "Laser on");

        scrubToFrame(170);
        QCOMPARE(getPlayer().getFrameResult()->frame.index, 170);
        QCOMPARE(findWidget<StateBanner>(*m_window)->getStateText(), "Laser off");
        scrubToFrame(200);
        const MinMaxPyramid& counts = findWidget<Timeline>(*m_window)->findChild<TimeSeriesLane*>()->getValues();
        QCOMPARE(counts.computeRange({200, 200}).maximum,
                 static_cast<float>(getPlayer().getFrameResult()->measurement.spatters.size()));
        QVERIFY(counts.computeRange({100, 179}).isEmpty());

        const double rate = getPlayer().getPlaybackRate();
        pressKey(*m_window, Qt::Key_J);
        pressKey(*m_window, Qt::Key_J);
        QCOMPARE_LT(getPlayer().getPlaybackRate(), -rate);
    }

    void highlightsHoveredCellInVideoAndPlot()
    {
        openVideoPaused(writeSimulation("streaks", {.framesPerLayer = 20}));
        auto* view = findWidget<VideoView>(*m_window);
        auto* plot = findWidget<FeaturePlot>(*m_window);
        const cv::Point2f zone = getPlayer().getFrameResult()->measurement.getZone().center;
        moveMouse(view, view->getFrameToViewTransform().map(
                            QPointF(zone.x - 10, zone.y - 100))); // the second ring, just past 90°
        QCOMPARE(plot->getHighlightedCell(), 36 + 9);
        moveMouse(plot, {plot->width() * 100.5 / 288, 20});
        QCOMPARE(view->getOverlayScene().highlightedCell, 100);
        QTest::mouseClick(plot, Qt::LeftButton, {}, {20, plot->height() - 40});
        QCOMPARE(view->getOverlayScene().shading, CellValue::OrientationSd);

        enterText(findWidget<QSpinBox>(*m_window, "Sectors"), "4");
        enterText(findWidget<QSpinBox>(*m_window, "Rings"), "3");
        waitUntilIdle(*m_window);
        QCOMPARE(view->getOverlayScene().cells.descriptor.size(), 60);
    }

    void togglesOverlaysAndZoomsAroundCursor()
    {
        openVideoPaused(writeSimulation("points", createHighSpeedSimulation({80}, 40)));
        auto* view = findWidget<VideoView>(*m_window);
        const QImage withHull = view->grab().toImage();
        clickButton(*m_window, "Hull");
        QVERIFY(view->grab().toImage() != withHull);
        clickButton(*m_window, "Hull");
        QCOMPARE(view->grab().toImage(), withHull);

        const QTransform fitTransform = view->getFrameToViewTransform();
        const QPointF cursor = fitTransform.map(QPointF(300, 280));
        scrollWheel(view, cursor, 5);
        QCOMPARE_GT(view->getFrameToViewTransform().m11(), 3 * fitTransform.m11());
        VERIFY_NEAR((view->getFrameToViewTransform().map(QPointF(300, 280)) - cursor).manhattanLength(), 0, 0.01);
        dragMouse(view, cursor, cursor + QPointF(40, 0));
        VERIFY_NEAR(view->getFrameToViewTransform().map(QPointF(300, 280)).x(), cursor.x() + 40, 1);
        pressKey(*m_window, Qt::Key_F);
        QCOMPARE(view->getFrameToViewTransform(), fitTransform);
    }

    void overridesThresholdAndMethod()
    {
        openVideoPaused(writeSimulation("points", createHighSpeedSimulation({80}, 40)));
        auto* method = findWidget<QComboBox>(*m_window, "Method");
        QCOMPARE(method->currentText(), "Points (suggested)");
        QCOMPARE(findWidget<ChartView>(*m_window)->getChart().series.size(), 2);
        const auto getZoneArea = [this] { return getPlayer().getFrameResult()->measurement.getZone().areaPx; };
        const int defaultZoneArea = getZoneArea();
        QTest::keyClick(findWidget<QSlider>(*m_window, "Threshold"), Qt::Key_End);
        waitUntilIdle(*m_window);
        QCOMPARE_LT(getZoneArea(), defaultZoneArea);
        clickButton(*m_window, "Auto");
        waitUntilIdle(*m_window);
        QCOMPARE(getZoneArea(), defaultZoneArea);

        QTest::keyClick(method, Qt::Key_Up);
        waitUntilIdle(*m_window);
        QCOMPARE(getPlayer().getFrameResult()->descriptor.size(), 1440);
    }

    void showsPredictedClass()
    {
        const std::vector<Clip> clips = createHighSpeedClips({30, 130}, 2, 100);
        const QString model = writeTemporaryFile(
            "model",
            trainModel({clips, computeSharedProfile(clips, {})}, {FeatureKind::Points}, {}, {}).first.toBytes());
        openVideoPaused(writeSimulation("both", createHighSpeedSimulation({30, 130}, 100, 80)));
        acceptNextFileDialog(model);
        pressKey(*m_window, Qt::Key_M, Qt::ControlModifier);
        scrubToFrame(5);
        const auto* banner = findWidget<StateBanner>(*m_window);
        QCOMPARE(banner->getDetailText(), "Collecting frames: 6 of 13");
        scrubToFrame(60);
        QCOMPARE(banner->getStateText(), "E30");
        scrubToFrame(250);
        QCOMPARE(banner->getStateText(), "E130");
        VERIFY_CONTAINS(banner->getDetailText(), "% confidence");

        openVideoPaused(writeSimulation("streaks", {.framesPerLayer = 20}));
        VERIFY_CONTAINS(getVisibleText(*m_window), "The frame size is 1920 × 1080");
    }

    void reportsInvalidFileAndKeepsVideo()
    {
        openVideoPaused(writeSimulation("points", createHighSpeedSimulation({80}, 40)));
        dropFiles(*m_window, {writeTemporaryFile("<b>broken.mp4", "not a supported video")});
        waitUntilIdle(*m_window);
        VERIFY_CONTAINS(getVisibleText(*m_window), "<b>broken.mp4: The file is not a supported video");
        QCOMPARE(getPlayer().getVideo()->info.frameCount, 40);
        clickButton(*m_window, "Dismiss");
        QVERIFY(!m_window->getMessageBar().isVisible());

        dropFiles(*m_window, {getTemporaryPath("<b>broken.mp4")});
        waitUntilIdle(*m_window);
        QVERIFY(m_window->getMessageBar().isVisible());
        openVideoPaused(writeSimulation("other", createHighSpeedSimulation({60}, 40)));
        QVERIFY(!m_window->getMessageBar().isVisible());
    }

    void fitsSmallScreenSwitchesThemeAndListsShortcuts()
    {
        openVideoPaused(writeSimulation("streaks", {.framesPerLayer = 20}));
        QCOMPARE_LE(m_window->minimumSizeHint().width(), 1366);
        QCOMPARE_LE(m_window->minimumSizeHint().height(), 700);
        for (const char* message : {"one", "two", "three"})
            m_window->getDocument().getErrorRegistry().reportError(this, message);
        waitUntilIdle(*m_window);
        QVERIFY2(m_window->minimumSizeHint().height() <= 740,
                 qPrintable(QString::number(m_window->minimumSizeHint().height())));
        const auto sampleLightness = [this] { return m_window->grab().toImage().pixelColor(3, 400).lightness(); };
        QCOMPARE_LT(sampleLightness(), 60);
        clickButton(*m_window, "Theme");
        QCOMPARE_GT(sampleLightness(), 200);
        clickButton(*m_window, "Theme");
        pressKey(*m_window, Qt::Key_Question);
        VERIFY_CONTAINS(getVisibleText(*findWidget<QDialog>(*m_window)), "Play or pause");
    }

    void computesPyramidMaximumOfAnyRange()
    {
        cv::RNG random(1);
        MinMaxPyramid pyramid;
        std::vector<float> values(10'000);
        for (int frame = 0; frame < std::ssize(values); ++frame)
            pyramid.setValue(frame, values[frame] = random.uniform(0.F, 1.F));
        for (int trial = 0; trial < 300; ++trial) {
            const int first = random.uniform(0, 10'000);
            const int last = random.uniform(first, 10'000);
            QCOMPARE(pyramid.computeRange({first, last}).maximum, *std::max_element(&values[first], &values[last] + 1));
        }
    }
};

} // namespace

SPATTER_TEST_MAIN(MonitorTest)
#include "MonitorTest.moc"
