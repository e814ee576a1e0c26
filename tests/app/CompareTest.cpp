#include "app/common/ExportDialog.h"
#include "app/common/ScaleDialog.h"
#include "app/common/StateBanner.h"
#include "app/compare/FigurePanel.h"
#include "app/monitor/MonitorWorkspace.h"
#include "engine/core/Quantile.h"
#include "engine/project/DemoProject.h"
#include "engine/project/LabelOperations.h"
#include "engine/storage/CsvTable.h"
#include "engine/video/simulation/SimulatedVideoSource.h"
#include "tests/app/SampleProject.h"
#include "tests/support/ChildProcess.h"
#include "tests/support/CommandLine.h"
#include "tests/support/GuiActions.h"
#include "tests/support/TestVideos.h"
#include "tests/support/Testing.h"
#include "widgets/MessageBar.h"
#include "widgets/chart/ChartView.h"
#include "widgets/chart/FigureExport.h"
#include "widgets/chart/FigureView.h"
#include "widgets/video/VideoView.h"

#include <QApplication>
#include <QComboBox>
#include <QInputDialog>
#include <QJsonArray>
#include <QJsonObject>
#include <QSlider>
#include <QSpinBox>
#include <QTimer>
#include <QTreeWidget>

using namespace spatter;
using namespace spatter::test;

namespace {

/// Creates the demo, but keeps only its first two layers of each level, because opening it measures every recording.
void createShortDemo()
{
    const DemoProject demo = DemoProject::createInDirectory(DemoProject::getDefaultDirectory());
    Project(demo.projectPath, Project::Access::Write).modifyLabels([&demo](Labels& labels) {
        for (const Labels allLabels = labels; const auto& [id, recording] : allLabels.recordings) {
            const std::vector<Id> ranges = allLabels.findRangeIds(id);
            if (ranges.empty() ? recording.getFileName() != QFileInfo(demo.buildPath).fileName()
                               : allLabels.ranges.at(ranges.front()).columns.value(column::layer).toInt() > 2)
                labeling::removeRecordings(labels, {id});
        }
    });
}

class CompareTest : public QObject {
    Q_OBJECT

    std::unique_ptr<MainWindow> m_window;
    QString m_projectPath;

    void openProjectWithClips(const std::vector<Clip>& clips)
    {
        m_projectPath = createProjectWithClips(QTest::currentTestFunction(), clips);
        dropFiles(*m_window, {m_projectPath});
        pressKey(*m_window, Qt::Key_4, Qt::ControlModifier);
        waitUntilIdle(*m_window);
    }

    void openDefaultProject()
    {
        std::vector<Clip> clips = createHighSpeedClips({40, 80, 160}, 4, 80);
        for (Clip& clip : clips)
            clip.columns["density"] = clip.label == "E80" ? "99,8" : "97";
        openProjectWithClips(clips);
    }

    const Figure& showFigureTab(int tabIndex)
    {
        clickTab(*m_window, "Figure", tabIndex);
        waitUntilIdle(*m_window);
        return m_window->findChild<FigurePanel*>()->findChild<FigureView*>()->getFigure();
    }

    void selectNextItem(const QString& comboBoxName)
    {
        QTest::keyClick(findWidget<QComboBox>(*m_window, comboBoxName), Qt::Key_Down);
        waitUntilIdle(*m_window);
    }

    void exportFigure(int formatIndex, const QString& name)
    {
        clickButton(*m_window, "Export figure…");
        auto* dialog = findWidget<ExportDialog>(*m_window);
        for (int step = 0; step < formatIndex; ++step)
            QTest::keyClick(findWidget<QComboBox>(*dialog, "Format"), Qt::Key_Down);
        acceptNextFileDialog(getTemporaryPath(name));
        clickButton(*dialog, "Save");
        waitUntilIdle(*m_window);
    }

private slots:
    void init() { m_window = showMainWindow(); }
    void cleanup() { m_window.reset(); }

    void drawsAllFiguresAgainstSelectedReference()
    {
        openDefaultProject();
        selectNextItem("Reference");
        VERIFY_CONTAINS(getVisibleText(*m_window), "Significantly different from the reference (E80): E40");
        VERIFY_CONTAINS(getVisibleText(*m_window), "Blocked by layer, with the layer as the replicate (4 per group)");
        const std::array<std::size_t, 10> expectedPanelCounts{1, 1, 1, 2, 1, 4, 3, 5, 4, 3};
        for (int tabIndex = 0; tabIndex < std::ssize(expectedPanelCounts); ++tabIndex) {
            const Figure& figure = showFigureTab(tabIndex);
            QCOMPARE(figure.panels.size(), expectedPanelCounts.at(tabIndex));
            for (const Chart& panel : figure.panels)
                QVERIFY(!panel.series.empty() && !panel.x.title.isEmpty() && !panel.y.title.isEmpty());
        }
        const Chart::Series counts = showFigureTab(9).panels.at(1).series.at(1);
        QCOMPARE_GT(counts.y.front(), counts.y.back());

        const Chart::Series k = showFigureTab(0).panels.at(0).series.at(0);
        selectNextItem("Band");
        QCOMPARE_GT(showFigureTab(0).panels.at(0).series.at(0).high.at(8), k.high.at(8));
        selectNextItem("Curve");
        selectNextItem("Curve");
        const double l = showFigureTab(0).panels.at(0).series.at(0).y.at(8);
        VERIFY_NEAR(M_PI * l * l / k.y.at(8), 1, 0.01);
        QCOMPARE(m_window->getMessageBar().getText(), "");
    }

    void computesBandsAndFanovaForEachKVariant()
    {
        openDefaultProject();
        const Chart::Series unweightedSeries = showFigureTab(0).panels.at(0).series.at(0);
        for (const QString name : {"K by size", "K by brightness", "K in space and time"}) {
            selectNextItem("Statistic");
            VERIFY_CONTAINS(getVisibleText(*m_window), "FANOVA on " + name + ": p");
            const Chart& chart = showFigureTab(0).panels.at(0);
            QCOMPARE(chart.y.title, name + " (px²)");
            QVERIFY(chart.series.at(0).y != unweightedSeries.y && !chart.series.at(0).low.empty());
        }
        const QJsonObject savedComparison = runCli({"compare", m_projectPath, "--saved", "comparison"}).parseJson();
        QCOMPARE(savedComparison["k_variant"], "space-time");
        QCOMPARE(savedComparison,
                 runCli({"compare", m_projectPath, "--reference", "E40", "--k-variant", "space-time"}).parseJson());
        QCOMPARE(runCli({"compare", m_projectPath, "--reference", "E40", "--k-lag", "0"}).exitCode, 2);
    }

    void matchesTrajectoriesToSimulatorGroundTruth()
    {
        openDefaultProject();
        QCOMPARE(showFigureTab(7).panels.at(1).y.title, "Speed (px/ms)");
        const QJsonObject trajectories =
            runCli({"compare", m_projectPath, "--reference", "E80", "--flights", "--scale", "0.22222"})
                .parseJson()
                .value("flights")
                .toObject();
        QCOMPARE(trajectories["speed"]["title"], "Speed (m/s)");
        QCOMPARE_LT(trajectories["rate"]["p"].toDouble(), 0.001);

        const SimulatedVideoSource simulator(createHighSpeedSimulation({80}, 400));
        // in m/s when each droplet leaves the zone; exposure time 1/8 ms, 4.5 px/mm
        std::map<std::uint64_t, double> speeds;
        for (int frame = 0; frame < 400; ++frame) {
            const GroundTruth truth = simulator.computeGroundTruth(frame);
            for (const GroundTruth::ParticleSegment& drop : truth.particles)
                if (drop.integratedIntensity > 1000 && cv::norm(drop.start - *truth.heatedZoneCenter) > 10)
                    speeds.emplace(drop.id, cv::norm(drop.end - drop.start) * 8 / 4.5);
        }
        std::vector<double> speedValues(speeds.size());
        std::ranges::transform(speeds, speedValues.begin(), [](const auto& entry) { return entry.second; });
        VERIFY_NEAR(trajectories["speed"]["medians"][1].toDouble() / computeMedian(speedValues), 1, 0.1);
        VERIFY_NEAR(trajectories["rate"]["means"][1].toDouble() / (static_cast<double>(speedValues.size()) / 400), 1,
                    0.15);
    }

    void playsClipsSynchronously()
    {
        openDefaultProject();
        clickTab(*m_window, "Figure", 10);
        waitUntilIdle(*m_window);
        pressKey(*m_window, Qt::Key_Space);
        const auto* offset = findWidget<QSlider>(*m_window, "Frame in the clips");
        QTRY_VERIFY_WITH_TIMEOUT(offset->value() > 3, 60'000);
        pressKey(*m_window, Qt::Key_Space);
        waitUntilIdle(*m_window);
        QList<VideoView*> views = m_window->findChildren<VideoView*>();
        views.removeIf([](const VideoView* view) { return !view->isVisible(); });
        QCOMPARE(views.size(), 3);
        for (const VideoView* view : views)
            QCOMPARE(view->getOverlayScene().measurement.frame, offset->value());
    }

    void opensClipOfClickedCurve()
    {
        openDefaultProject();
        showFigureTab(1);
        // From the top of the plot, the first curve belongs to the lowest energy, whose spatters are the most
        // clustered.
        auto* plot = findWidget<ChartView>(*m_window)->findChild<QWidget*>();
        for (int y = 40; y < plot->height() && plot->isVisible(); y += 4)
            QTest::mouseClick(plot, Qt::LeftButton, {}, {plot->width() / 3, y});
        waitUntilIdle(*m_window);
        VERIFY_CONTAINS(findWidget<QTreeWidget>(*m_window, "Recordings")->currentItem()->text(0), "e40-layer");
    }

    void producesSameReportFromGuiAndCommandLine()
    {
        openDefaultProject();
        clickButton(*m_window, "Set the scale");
        auto* dialog = findWidget<ScaleDialog>(*m_window);
        QTRY_VERIFY_WITH_TIMEOUT(getVisibleText(*dialog).contains("click two points"), 60'000);
        auto* view = findWidget<VideoView>(*dialog);
        for (const double x : {100.0, 500.0})
            QTest::mouseClick(view, Qt::LeftButton, {}, view->getFrameToViewTransform().map(QPointF(x, 200)).toPoint());
        enterText(findWidget<QLineEdit>(*dialog, "Actual length (mm)"), "100");
        waitUntilIdle(*m_window);
        QCOMPARE(showFigureTab(0).panels.at(0).x.title, "Distance (mm)");
        VERIFY_NEAR(*showFigureTab(0).panels.at(0).x.maximum, 320 * 0.25, 0.5);

        auto* clips = findWidget<QTreeWidget>(*m_window, "Clips to compare");
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Right, Qt::Key_Down, Qt::Key_Space})
            QTest::keyClick(clips, key);
        QTimer::singleShot(50, [] { enterText(QApplication::activeModalWidget()->findChild<QLineEdit*>(), "<soot>"); });
        QTRY_VERIFY_WITH_TIMEOUT(getVisibleText(*m_window).contains("Excluded (<soot>): e40-layer1"), 60'000);

        acceptNextFileDialog(getTemporaryPath("window.html"));
        clickButton(*m_window, "Save report…");
        selectNextItem("Reference"); // must not affect the report that is already being written
        VERIFY_CONTAINS(getVisibleText(*m_window), "Report saved: " + getTemporaryPath("window.html"));
        QTest::keyClick(findWidget<QComboBox>(*m_window, "Reference"), Qt::Key_Up);
        waitUntilIdle(*m_window);
        QVERIFY(readFileContent(getTemporaryPath("window.html")).contains("&lt;soot&gt;"));

        const ProcessResult command = runProcess("env", {"LC_ALL=C", getCliPath(), "compare", m_projectPath, "--saved",
                                                         "comparison", "--report", getTemporaryPath("command.html")});
        QCOMPARE(command.parseJson().value("groups").toArray().first().toObject().value("clips"), 3);
        QCOMPARE(readFileContent(getTemporaryPath("command.html")), readFileContent(getTemporaryPath("window.html")));
        QCOMPARE(
            runCli({"compare", m_projectPath, "--reference", "E80", "--report", getTemporaryPath("r.pdf")}).exitCode,
            0);
        QVERIFY(readFileContent(getTemporaryPath("r.pdf")).startsWith("%PDF"));
    }

    void exportsFigureAtPhysicalSizeWithData()
    {
        openDefaultProject();
        const Chart::Series displayedSeries = showFigureTab(0).panels.at(0).series.at(0);
        exportFigure(0, "figure");
        QVERIFY(readFileContent(getTemporaryPath("figure.pdf")).contains("/MediaBox [0 0 241")); // 85 mm in points
        exportFigure(1, "figure");
        QVERIFY(readFileContent(getTemporaryPath("figure.svg")).contains("width=\"84.9"));
        exportFigure(2, "figure");
        const QImage png(getTemporaryPath("figure.png"));
        VERIFY_NEAR(1000.0 * png.width() / png.dotsPerMeterX(), 85, 0.05);
        QCOMPARE(png.pixelColor(1, 1), QColor(Qt::white));
        exportFigure(3, "figure");
        const CsvTable data(getTemporaryPath("figure.csv"), {"series", "x", "y", "low"});
        QCOMPARE(data.getRowCount(), 3 * 32);
        VERIFY_NEAR(*data.getNumber(5, "low"), displayedSeries.low.at(5), 1e-3);
    }

    void rendersFigureInTaskAndCancelsWithoutEventLoop()
    {
        const Figure figure{.panels = {{.series = {{.x = {0, 1}, .y = {2, 3}}}, .title = "Panel"}}};
        QByteArray svg;
        std::atomic<int> startCount = 0;
        const auto render = [&](const TaskContext& task) {
            ++startCount;
            return [&svg, content = renderFigure(figure, {85, 60}, OutputKind::Svg, task)] { svg = content; };
        };
        TaskRunner runner;
        runner.startTask(render);
        QVERIFY(waitUntil([&] { return !runner.isBusy(); }));
        QVERIFY(svg.contains(">Panel<"));
        QCOMPARE(svg, renderFigure(figure, {85, 60}, OutputKind::Svg));

        // The destructor joins a task that waits for this thread.
        runner.startTask(render);
        while (startCount < 2)
            std::this_thread::yield();
    }

    void paintsLargeChartInBackground()
    {
        Chart::Series series{.color = Qt::red, .y = std::vector<double>(5000, 0.5)};
        for (const std::size_t index : std::views::iota(0UZ, series.y.size()))
            series.x.push_back(static_cast<double>(index));
        ChartView view("Large");
        view.setChart({.y = {.minimum = 0, .maximum = 1}, .series = {series}});
        view.resize(400, 300);
        view.show();
        QVERIFY(waitUntil([&view] {
            const QImage image = view.grab().toImage();
            return std::ranges::any_of(std::views::iota(120, 180), [&image](int y) {
                return image.pixelColor(200, y).red() > image.pixelColor(200, y).green() + 150;
            });
        }));
    }

    void assignsLighterColorsToHigherLevels()
    {
        openProjectWithClips(createHighSpeedClips({30, 50, 80, 100, 115, 130}, 1, 10));
        selectComboBoxItem(*m_window, "Group by", "energy_density");
        std::vector<int> lightnesses;
        for (const Chart::Series& series : showFigureTab(0).panels.at(0).series)
            lightnesses.push_back(qGray(series.color.rgb()));
        QCOMPARE(lightnesses.size(), 6U);
        QVERIFY(std::ranges::is_sorted(lightnesses, std::less_equal()));
    }

    void excludesIncompleteLayerFromCounts()
    {
        std::vector<Clip> clips = createHighSpeedClips({40, 80, 160}, 5, 10);
        clips.pop_back();
        openProjectWithClips(clips);
        const QTreeWidgetItem* firstGroup = findWidget<QTreeWidget>(*m_window, "Clips to compare")->topLevelItem(0);
        QCOMPARE(firstGroup->text(0), "E40 (4 of 5)");
        QCOMPARE(firstGroup->child(3)->text(1), "");
        QCOMPARE(firstGroup->child(4)->text(1), "excluded");
        VERIFY_CONTAINS(firstGroup->child(4)->toolTip(0).replace(QChar::Nbsp, ' '), "layer 5 lacks a group");
    }

    void runsSavedComparisonWithMissingReference()
    {
        openDefaultProject();
        selectNextItem("Reference");
        QVERIFY(m_window->getDocument().editLabels(
            "rename", [](Labels& labels) { labels.classes[*labels.findClassByName("E80")].name = "Good"; }));
        waitUntilIdle(*m_window);
        QCOMPARE(runCli({"compare", m_projectPath, "--saved", "comparison"}).exitCode, 0);
        selectNextItem("Reference");
        selectComboBoxItem(*m_window, "Group by", "density");
        waitUntilIdle(*m_window);
        QCOMPARE(runCli({"compare", m_projectPath, "--saved", "comparison"}).exitCode, 0);
    }

    void explainsMissingPValueForTooFewClips()
    {
        openProjectWithClips(createHighSpeedClips({40, 160}, 1, 30));
        VERIFY_CONTAINS(getVisibleText(*m_window), "only one replicate");
        QVERIFY(!getVisibleText(*m_window).contains("p ="));
        for (int tabIndex = 0; tabIndex < 10; ++tabIndex) {
            const QString caption = showFigureTab(tabIndex).caption;
            QVERIFY(!caption.isEmpty());
            VERIFY_CONTAINS(getVisibleText(*m_window), caption);
        }
        QVERIFY(runCli({"compare", m_projectPath, "--reference", "E40", "--report", getTemporaryPath("few.html")})
                    .parseJson()
                    .value("p")
                    .isNull());
    }

    void classifiesDemoAndComparesBothCameras()
    {
        createShortDemo();
        clickButton(*m_window, "Open the demo");
        waitUntilIdle(*m_window);
        VERIFY_CONTAINS(getVisibleText(*m_window), "Bracket: Inspect here");
        QVERIFY(findWidget<QAbstractButton>(*m_window, "Monitor this job live")->isEnabled());

        dropFiles(*m_window, {DemoProject::createInDirectory(DemoProject::getDefaultDirectory()).buildPath});
        QTRY_VERIFY_WITH_TIMEOUT(m_window->getMonitorWorkspace().getPlayer().isPlaying(), 600'000);
        pressKey(*m_window, Qt::Key_K);
        waitUntilIdle(*m_window);
        m_window->getMonitorWorkspace().getPlayer().seekToFrame(200);
        waitUntilIdle(*m_window);
        QCOMPARE(findWidget<StateBanner>(*m_window)->getStateText(), "Keyhole");

        pressKey(*m_window, Qt::Key_4, Qt::ControlModifier);
        waitUntilIdle(*m_window);
        QCOMPARE(showFigureTab(0).panels.at(0).series.size(), 6);
        QTest::keyClick(findWidget<QComboBox>(*m_window, "Camera"), Qt::Key_Up);
        const Figure& maps = showFigureTab(6);
        QCOMPARE(maps.panels.at(0).title, "Normal");
        QVERIFY(maps.panels.at(4).cells->symmetricPeak);
        QCOMPARE(m_window->getMessageBar().getText(), "");
    }
};

} // namespace

SPATTER_TEST_MAIN(CompareTest)
#include "CompareTest.moc"
