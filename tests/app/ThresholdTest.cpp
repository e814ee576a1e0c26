#include "app/common/StateBanner.h"
#include "app/monitor/MonitorWorkspace.h"
#include "engine/storage/ClipTable.h"
#include "engine/training/TrainingPipeline.h"
#include "tests/support/CommandLine.h"
#include "tests/support/GuiActions.h"
#include "tests/support/TestVideos.h"

#include <QCheckBox>
#include <QSpinBox>

#include <opencv2/imgproc.hpp>

using namespace spatter;
using namespace spatter::test;

namespace {

/// Writes 24 frames whose background rises from `leftLevel` to `rightLevel`. The first 16 have a moving heated zone at
/// level 230 and three spatters; the laser is off in the others.
QString writeGrayVideo(const QString& name, int leftLevel, int rightLevel)
{
    cv::Mat background;
    cv::resize(
        cv::Mat_<std::uint8_t>({1, 2}, {static_cast<std::uint8_t>(leftLevel), static_cast<std::uint8_t>(rightLevel)}),
        background, {240, 160});
    std::vector<cv::Mat> frames;
    for (int index = 0; index < 24; ++index) {
        cv::Mat& frame = frames.emplace_back(background.clone());
        if (index >= 16)
            continue;
        cv::circle(frame, {30 + 11 * index, 120}, 9, 230, cv::FILLED);
        for (int spatter = 0; spatter < 3; ++spatter)
            frame(cv::Rect(20 + 12 * index + 5 * spatter, 15 + 25 * spatter, 2, 2)).setTo(225);
    }
    return encodeVideo(name, frames, "-c:v rawvideo", 1000);
}

class ThresholdTest : public QObject {
    Q_OBJECT

    std::unique_ptr<MainWindow> m_window;
    QString m_grayVideo;

    [[nodiscard]] VideoPlayer& getPlayer() const { return m_window->getMonitorWorkspace().getPlayer(); }
    [[nodiscard]] QDoubleSpinBox* findThresholdBox() const
    {
        return findWidget<QDoubleSpinBox>(*m_window, "Threshold (gray level)");
    }
    [[nodiscard]] QString getBannerState() const { return findWidget<StateBanner>(*m_window)->getStateText(); }

    void openAtFirstFrame(const QString& path)
    {
        dropFiles(*m_window, {path});
        QTRY_VERIFY_WITH_TIMEOUT(getPlayer().getVideo() != nullptr && getPlayer().getVideo()->info.path == path,
                                 120'000);
        pressKeys(*m_window, {Qt::Key_K, Qt::Key_Home});
    }

    void typeThreshold(const QString& text)
    {
        enterText(findThresholdBox(), text);
        waitUntilIdle(*m_window);
    }

private slots:
    void initTestCase() { m_grayVideo = writeGrayVideo("gray.avi", 99, 99); }
    void init() { m_window = showMainWindow(); }
    void cleanup() { m_window.reset(); }

    void keepsMeasurementWhenTogglingAuto()
    {
        for (const QString& video : {m_grayVideo, writeGrayVideo("gradient.avi", 20, 150)}) {
            openAtFirstFrame(video);
            const Measurement expected = getPlayer().getFrameResult()->measurement;
            const double expectedValue = findThresholdBox()->value();
            QVERIFY(expected.isLaserOn());
            for (const bool isAutomatic : {false, true}) {
                clickButton(*m_window, "Auto");
                waitUntilIdle(*m_window);
                QCOMPARE(findWidget<QCheckBox>(*m_window, "Auto")->isChecked(), isAutomatic);
                QCOMPARE(getPlayer().getFrameResult()->measurement, expected);
                QCOMPARE(findThresholdBox()->value(), expectedValue);
            }
        }
    }

    void displaysThresholdAsGrayLevel()
    {
        openAtFirstFrame(m_grayVideo);
        const Measurement expected = getPlayer().getFrameResult()->measurement;
        QCOMPARE(expected.spatters.size(), 3U);
        const ProcessResult explicitThresholdResult =
            runCli({"points", m_grayVideo, "--threshold", findThresholdBox()->text()});
        QCOMPARE(explicitThresholdResult.standardOutput, runCli({"points", m_grayVideo}).standardOutput);
        QCOMPARE(explicitThresholdResult.standardError, QString());

        QTest::keyClick(findThresholdBox(), Qt::Key_Down);
        waitUntilIdle(*m_window);
        QVERIFY(!findWidget<QCheckBox>(*m_window, "Auto")->isChecked());
        QCOMPARE(getPlayer().getFrameResult()->measurement, expected);
    }

    void reportsThresholdWithoutZoneInGui()
    {
        openAtFirstFrame(m_grayVideo);
        for (const QString threshold : {"0.25", "0.95"}) {
            typeThreshold(threshold);
            QCOMPARE(getBannerState(), "No zone");
            VERIFY_CONTAINS(getVisibleText(*m_window),
                            "The threshold " + threshold + " leaves no heated zone in 24 of 24");
        }
        typeThreshold("0.6");
        QCOMPARE(getBannerState(), "Laser on");
        QVERIFY(!getVisibleText(*m_window).contains("leaves no heated zone"));
        getPlayer().seekToFrame(20);
        waitUntilIdle(*m_window);
        QCOMPARE(getBannerState(), "Laser off");
    }

    void reportsThresholdWithoutZoneInCommands()
    {
        for (const QString command : {"points", "streaks", "track", "exposures"})
            VERIFY_CONTAINS(runCli({command, m_grayVideo, "--threshold", "0.25"}).standardError,
                            "gray.avi: The threshold 0.25 leaves no heated zone in 24 of 24 frames, so they count as "
                            "laser off. The background is at gray level 0.388");
        const QString table =
            writeTemporaryFile("clips.csv", formatClipTable({{m_grayVideo, "a", {0, 7}}, {m_grayVideo, "b", {8, 15}}},
                                                            getTemporaryPath("clips.csv")));
        for (const QStringList& command :
             {QStringList{"compare", table, "--reference", "a"}, {"train", table, "--out", getTemporaryPath("unused")}})
            VERIFY_CONTAINS(runCli(command + QStringList{"--threshold", "0.95"}).standardError,
                            "leaves no heated zone in 8 of 8");
    }

    void keepsUserSettingsAcrossModelAndVideo()
    {
        const std::vector<Clip> clips = createHighSpeedClips({30, 130}, 1, 30);
        const QString model = writeTemporaryFile(
            "typed.spattermodel",
            trainModel({clips, computeSharedProfile(clips, {})}, {FeatureKind::Points}, {}, {}).first.toBytes());
        openAtFirstFrame(clips.front().videoPath);
        typeThreshold("0.555");
        enterText(findWidget<QSpinBox>(*m_window, "Window, in laser-on frames"), "5");
        dropFiles(*m_window, {model});
        waitUntilIdle(*m_window);
        QVERIFY(getPlayer().getSettings().model);
        QCOMPARE(getPlayer().getSettings().profile.thresholdOverride, 0.555);
        QCOMPARE(getPlayer().getSettings().features.windowFrameCount, 5);

        openAtFirstFrame(m_grayVideo);
        QCOMPARE(getPlayer().getSettings().profile.thresholdOverride, 0.555);
        QCOMPARE(findThresholdBox()->text(), "0.555");
        clickButton(*m_window, "Auto");
        QVERIFY(!getPlayer().getSettings().profile.thresholdOverride);
    }
};

} // namespace

SPATTER_TEST_MAIN(ThresholdTest)
#include "ThresholdTest.moc"
