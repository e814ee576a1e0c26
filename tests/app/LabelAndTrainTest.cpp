#include "app/label/ClassDialog.h"
#include "app/label/LabelWorkspace.h"
#include "app/monitor/MonitorWorkspace.h"
#include "app/train/ConfusionMatrixView.h"
#include "engine/storage/ClipTable.h"
#include "tests/support/CommandLine.h"
#include "tests/support/GuiActions.h"
#include "tests/support/TestVideos.h"
#include "tests/support/Testing.h"
#include "widgets/MessageBar.h"
#include "widgets/chart/ChartView.h"
#include "widgets/chart/HorizontalBarChart.h"
#include "widgets/timeline/EditableSpanLane.h"
#include "widgets/timeline/Timeline.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

using namespace spatter;
using namespace spatter::test;

namespace {

class LabelAndTrainTest : public QObject {
    Q_OBJECT

    std::unique_ptr<MainWindow> m_window;
    QString m_projectPath;

    [[nodiscard]] const Labels& getLabels() const { return m_window->getDocument().getLabels(); }

    /// Formats the labeled ranges of the first recording as "first-last class".
    [[nodiscard]] QString formatRanges() const
    {
        QStringList texts;
        for (const Id id : getLabels().findRangeIds(getLabels().recordings.begin()->first))
            texts << QString("%1-%2 %3")
                         .arg(getLabels().createClip(id).frames.first)
                         .arg(getLabels().createClip(id).frames.last)
                         .arg(getLabels().createClip(id).label);
        return texts.join(", ");
    }

    void dropAndWaitUntilIdle(const QStringList& paths)
    {
        dropFiles(*m_window, paths);
        waitUntilIdle(*m_window);
    }

    void addClass(const QString& name)
    {
        pressKeys(*m_window, {Qt::Key_C});
        enterText(findWidget<QLineEdit>(*findWidget<ClassDialog>(*m_window), "Name"), name);
    }

    void dropClipTable(const std::vector<Clip>& clips)
    {
        dropAndWaitUntilIdle({writeTemporaryFile("study.csv", formatClipTable(clips, getTemporaryPath("study.csv")))});
    }

private slots:
    void init()
    {
        m_window = showMainWindow();
        m_projectPath = getTemporaryPath(QString(QTest::currentTestFunction()) + ".spatter");
        acceptNextFileDialog(m_projectPath.chopped(8));
        pressKeys(*m_window, {Qt::CTRL | Qt::Key_N});
        VERIFY_CONTAINS(getVisibleText(*m_window), "Drop videos here");
    }

    void cleanup() { m_window.reset(); }

    void labelsUndoesTrainsAndReopensByKeyboard()
    {
        dropAndWaitUntilIdle({writeSimulation("first", createHighSpeedSimulation({30, 130}, 100)),
                              writeSimulation("second", createHighSpeedSimulation({30, 130}, 100, 0, 2))});
        addClass("Cold");
        addClass("Hot");
        const auto labelBothHalves = [this] {
            pressKeys(*m_window, {Qt::Key_I});
            for (int step = 0; step < 10; ++step)
                pressKeys(*m_window, {Qt::SHIFT | Qt::Key_Right});
            pressKeys(*m_window, {Qt::Key_Left, Qt::Key_O, Qt::Key_1, Qt::Key_Right, Qt::Key_2});
        };
        labelBothHalves();
        QCOMPARE(formatRanges(), "0-99 Cold, 100-199 Hot");
        pressKeys(*m_window, {Qt::SHIFT | Qt::Key_Right, Qt::Key_S, Qt::Key_0});
        QCOMPARE(formatRanges(), "0-99 Cold, 100-109 Hot, 110-199 excluded");
        pressKeys(*m_window, {Qt::Key_Delete, Qt::Key_Right, Qt::Key_BracketRight});
        QCOMPARE(formatRanges(), "0-99 Cold, 100-111 Hot");
        for (int step = 0; step < 5; ++step)
            pressKeys(*m_window, {Qt::CTRL | Qt::Key_Z});
        QCOMPARE(formatRanges(), "0-99 Cold");
        pressKeys(*m_window, {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::Key_PageDown});
        labelBothHalves();

        pressKeys(*m_window, {Qt::Key_R});
        VERIFY_CONTAINS(getVisibleText(*m_window), "Model 1, ");
        const auto lanes = findWidget<Timeline>(*m_window)->findChildren<SpanLane*>();
        QCOMPARE(lanes.last()->getSpans().front().text, "Cold");
        QCOMPARE(lanes.last()->getSpans().back().text, "Hot");

        const Labels expectedLabels = getLabels();
        m_window->close();
        m_window.reset();
        m_window = showMainWindow();
        m_window->restoreSession();
        waitUntilIdle(*m_window);
        QVERIFY(getLabels() == expectedLabels);
        VERIFY_CONTAINS(getVisibleText(*m_window), "% balanced accuracy");
        QVERIFY(!getVisibleText(*m_window).contains("changed since"));
        pressKeys(*m_window, {Qt::Key_0});
        VERIFY_CONTAINS(getVisibleText(*m_window), "The labels have changed since");
        QCOMPARE(m_window->getMessageBar().getText(), "");
    }

    void movesAndResizesRangesUpToNeighbors()
    {
        dropAndWaitUntilIdle({writeSimulation("dragged", createHighSpeedSimulation({80}, 100))});
        addClass("A");
        auto* timeline = findWidget<Timeline>(*m_window);
        const auto dragLabels = [timeline](double from, double to) {
            const double y = timeline->computeLaneRect(timeline->findChild<EditableSpanLane*>()).center().y();
            dragMouse(timeline, {timeline->getAxis().mapFrameToX(from), y}, {timeline->getAxis().mapFrameToX(to), y});
        };
        dragLabels(10.5, 29.5);
        clickButton(*m_window, "A");
        dragLabels(89.5, 70.5);
        clickButton(*m_window, "Exclude");
        QCOMPARE(formatRanges(), "10-29 A, 70-89 excluded");
        dragLabels(20, 25);
        QCOMPARE(formatRanges(), "15-34 A, 70-89 excluded");
        dragLabels(35, 95);
        dragLabels(15, 5);
        QCOMPARE(formatRanges(), "5-69 A, 70-89 excluded");
        pressKeys(*m_window, {Qt::CTRL | Qt::Key_Z});
        QCOMPARE(formatRanges(), "15-69 A, 70-89 excluded");
    }

    void splitsBuildIntoLayersAndKeepsLabels()
    {
        const QString video = writeSimulation("layers", createHighSpeedSimulation({80, 80, 80}, 50, 100));
        dropClipTable({{video, "Good", {0, 160}, {{column::layer, "7"}, {column::specimen, "cube"}}}});
        clickButton(*m_window, "Find layers");
        waitUntilIdle(*m_window);
        QCOMPARE(formatRanges(), "0-49 Good, 150-160 Good, 300-349 Unsorted");
        QCOMPARE(getLabels().createClips().back().columns.value(column::layer), "3");
        QCOMPARE(getLabels().createClips().at(1).columns,
                 (QMap<QString, QString>{{"layer", "2"}, {"specimen", "cube"}}));
        QCOMPARE(collectLabels(m_window->getDocument().getCatalog().createClipSet(getLabels(), {}, {}).clips),
                 QStringList{"Good"});
        pressKeys(*m_window, {Qt::CTRL | Qt::Key_Right, Qt::CTRL | Qt::Key_Right, Qt::CTRL | Qt::Key_Left});
        VERIFY_CONTAINS(getVisibleText(*m_window), "Frame 150 ");
        QCOMPARE(runCli({"exposures", video}).parseCsvRows().last().join(','), "3,1,300,349");
        pressKeys(*m_window, {Qt::CTRL | Qt::Key_Z});
        QCOMPARE(formatRanges(), "0-160 Good");
    }

    void queuesWrongLabelAndOpensItFromConfusionMatrix()
    {
        std::vector<Clip> clips = createHighSpeedClips({30, 130}, 5, 100);
        clips[7].label = "E30";
        clips[7].columns.remove(column::energyDensity);
        dropClipTable(clips);
        pressKeys(*m_window, {Qt::CTRL | Qt::Key_3});
        clickButton(*m_window, "Train a model");
        waitUntilIdle(*m_window);
        VERIFY_CONTAINS(getVisibleText(*m_window), "hold out whole layers");
        clickRow(*m_window, "Confusion matrix", 0, 1);
        const auto getSelectedRecordingRow = [this] {
            return findWidget<QTreeWidget>(*m_window, "Recordings")->currentIndex().row();
        };
        QCOMPARE(getSelectedRecordingRow(), 7);
        VERIFY_CONTAINS(getVisibleText(*m_window), "Frame 12 ");
        VERIFY_CONTAINS(getVisibleText(*m_window), "From the confusion matrix (");
        clickButton(*m_window, "Back to the review queue");
        VERIFY_CONTAINS(getVisibleText(*m_window), "To review (1)");

        clickRow(*m_window, "Recordings", 0);
        pressKeys(*m_window, {Qt::Key_R, Qt::Key_N});
        QCOMPARE(getSelectedRecordingRow(), 7);
        const auto* queue = findWidget<QTreeWidget>(*m_window, "Review queue");
        QCOMPARE(queue->topLevelItemCount(), 1);
        VERIFY_CONTAINS(queue->currentItem()->text(0), "E30, 100% predicted as E130");
        pressKeys(*m_window, {Qt::Key_V});
        QCOMPARE(queue->topLevelItemCount(), 0);
        pressKeys(*m_window, {Qt::CTRL | Qt::Key_Z});
        QCOMPARE(queue->topLevelItemCount(), 1);
        pressKeys(*m_window, {Qt::Key_2});
        VERIFY_CONTAINS(getVisibleText(*m_window), "No labels need review");
        pressKeys(*m_window, {Qt::Key_R});
        const auto& versions = m_window->getModelManager().getVersions();
        QCOMPARE_GT(versions.at(3).getPrimaryEvaluation().computeAccuracy(),
                    versions.at(1).getPrimaryEvaluation().computeAccuracy() + 0.08);

        pressKeys(*m_window, {Qt::CTRL | Qt::Key_3});
        clickRow(*m_window, "Model versions", 2);
        VERIFY_CONTAINS(getVisibleText(*m_window), "Stale");
        clickButton(*m_window, "Use this one");
        acceptNextFileDialog(getTemporaryPath("exported"));
        clickButton(*m_window, "Export…");
        waitUntilIdle(*m_window);
        QCOMPARE(TrainedModel::loadFile(getTemporaryPath("exported.spattermodel")).toBytes(),
                 m_window->getModelManager().getActiveModel().model->toBytes());
        QCOMPARE(m_window->getModelManager().getActiveVersion(), 1);
    }

    void queuesMislabeledIntervalWithinLongRange()
    {
        dropClipTable(createHighSpeedClips({30, 130}, 3, 100));
        pressKeys(*m_window, {Qt::Key_R});
        const QString build =
            writeSimulation("one hot layer", createHighSpeedSimulation({30, 30, 130, 30, 30}, 400, 0, 9));
        dropClipTable({{build, "E30"}});
        const auto* queue = findWidget<QTreeWidget>(*m_window, "Review queue");
        QCOMPARE(queue->topLevelItemCount(), 1);
        pressKeys(*m_window, {Qt::Key_N});
        VERIFY_CONTAINS(queue->currentItem()->text(0), "% predicted as E130");
        VERIFY_NEAR(static_cast<double>(m_window->findChild<LabelWorkspace*>()->getPlayer().getPosition()), 806, 7);
    }

    void undoesModelActivationInOneStep()
    {
        dropClipTable(createHighSpeedClips({30, 130}, 2, 40));
        const Labels expectedLabels = getLabels();
        const ModelManager& models = m_window->getModelManager();
        pressKeys(*m_window, {Qt::CTRL | Qt::Key_3, Qt::Key_R});
        QVERIFY(!models.findPreviousVersion());
        pressKeys(*m_window, {Qt::Key_R, Qt::Key_R});
        clickButton(*m_window, "Go back to version 2");
        QCOMPARE(models.getActiveVersion(), 2);
        clickRow(*m_window, "Model versions", 2);
        clickButton(*m_window, "Use this one");
        QCOMPARE(models.getActiveVersion(), 1);
        pressKeys(*m_window, {Qt::CTRL | Qt::Key_Z});
        QCOMPARE(models.getActiveVersion(), 2);
        QVERIFY(getLabels() == expectedLabels);
        QCOMPARE(Project(m_projectPath, Project::Access::Read).getSetting("active_model").toInteger(), 2);

        m_window->close();
        m_window.reset();
        m_window = showMainWindow();
        m_window->restoreSession();
        waitUntilIdle(*m_window);
        pressKeys(*m_window, {Qt::CTRL | Qt::Key_3});
        clickButton(*m_window, "Go back to version 1");
        QCOMPARE(m_window->getModelManager().getActiveVersion(), 1);
        QVERIFY(!m_window->getModelManager().findPreviousVersion());
    }

    void removesErrorWhenCauseIsResolved()
    {
        dropAndWaitUntilIdle({writeSimulation("unlabelled", createHighSpeedSimulation({80}, 40))});
        pressKeys(*m_window, {Qt::Key_R});
        dropAndWaitUntilIdle({writeTemporaryFile("headless.csv", "a,b\n1,2\n")});
        VERIFY_CONTAINS(m_window->getMessageBar().getText(), "Training has failed");
        VERIFY_CONTAINS(m_window->getMessageBar().getText(), "headless.csv");
        addClass("A");
        QVERIFY(!m_window->getMessageBar().getText().contains("Training has failed"));
        VERIFY_CONTAINS(m_window->getMessageBar().getText(), "headless.csv");
        dropClipTable(createHighSpeedClips({30}, 1, 20));
        QVERIFY(!m_window->getMessageBar().isVisible());
    }

    void assignsLighterColorsToHigherEnergyClasses()
    {
        const auto computeLightnesses = [this] {
            QMap<double, int> byEnergy;
            for (const auto& [id, labelClass] : getLabels().classes)
                byEnergy[*labelClass.process.computeEnergyDensity()] = qGray(labelClass.rgb);
            return byEnergy.values();
        };
        dropClipTable(createHighSpeedClips({130, 30, 80, 50}, 1, 20));
        QVERIFY(std::ranges::is_sorted(computeLightnesses(), std::less_equal()));
        dropClipTable(createHighSpeedClips({160}, 1, 20));
        QVERIFY(!std::ranges::is_sorted(computeLightnesses()));
        clickButton(*m_window, "Colour the classes by energy density");
        QVERIFY(std::ranges::is_sorted(computeLightnesses(), std::less_equal()));
    }

    void fillsSweepTableAndTrainsSelectedCell()
    {
        dropClipTable(createHighSpeedClips({60, 90}, 3, 60));
        pressKeys(*m_window, {Qt::CTRL | Qt::Key_3, Qt::Key_R});
        clickTab(*m_window, "Results", 1);
        QCOMPARE(findWidget<ChartView>(*m_window, "Mean features")->getChart().series.size(), 2);
        clickTab(*m_window, "Results", 2);
        clickButton(*m_window, "Run the sweep");
        waitUntilIdle(*m_window);
        QCOMPARE(findWidget<ChartView>(*m_window, "Sweep")->getChart().x.categories.join(' '), "1 4 7 10 13");
        m_window.reset();
        m_window = showMainWindow();
        dropAndWaitUntilIdle({m_projectPath});
        pressKeys(*m_window, {Qt::CTRL | Qt::Key_3});
        clickTab(*m_window, "Results", 2);
        clickRow(*m_window, "Sweep table", 1, 2);
        clickButton(*m_window, "Train with the selected cell");
        waitUntilIdle(*m_window);
        QCOMPARE(m_window->getModelManager().getActiveModel().model->spec.kind, ModelKind::RbfSvm);
        QCOMPARE(m_window->getModelManager().getActiveModel().model->features.windowFrameCount, 4);
    }

    void listsAndTrainsPaperFeatures()
    {
        dropClipTable(createHighSpeedClips({40, 70, 120}, 3, 80));
        pressKeys(*m_window, {Qt::CTRL | Qt::Key_3, Qt::Key_R});
        QCOMPARE(m_window->getModelManager().getActiveModel().model->features.kind, FeatureKind::Physical);
        QCOMPARE(findWidget<QLabel>(*m_window, "Physical features")->text(),
                 findWidget<QLabel>(*m_window, "Accuracy")->text());
        QVERIFY(findWidget<QLabel>(*m_window, "Count only")->text().endsWith('%'));
        clickTab(*m_window, "Results", 3);
        VERIFY_NEAR(
            findWidget<QTableWidget>(*m_window, "Held-out levels")->item(1, 0)->text().section(' ', 0, 0).toDouble(),
            70, 7);

        const QString paperFeatureAccuracy = findWidget<QLabel>(*m_window, "The paper's features")->text();
        clickButton(*m_window, "Train a model with: The paper's features");
        waitUntilIdle(*m_window);
        QCOMPARE(m_window->getModelManager().getActiveModel().model->features.kind, FeatureKind::Points);
        QCOMPARE(findWidget<QLabel>(*m_window, "Accuracy")->text(), paperFeatureAccuracy);
        QCOMPARE(m_window->getModelManager().getSettings().options.features, FeatureChoice::Automatic);
    }

    void showsFeatureAttributionInMonitor()
    {
        dropClipTable(createHighSpeedClips({30, 130}, 2, 60));
        pressKeys(*m_window, {Qt::Key_R, Qt::CTRL | Qt::Key_1});
        dropAndWaitUntilIdle({writeSimulation("hot", createHighSpeedSimulation({130}, 60, 0, 78))});
        pressKeys(*m_window, {Qt::Key_End});
        clickTab(*m_window, "Plot", 1);
        const HorizontalBarChart* attributionChart = findWidget<HorizontalBarChart>(*m_window, "Feature attribution");
        VERIFY_CONTAINS(attributionChart->accessibleDescription(), "For E130, against E30");
        QCOMPARE_GT(attributionChart->getBars().at(0).value, 0);
        QCOMPARE_GT(m_window->getMonitorWorkspace().getPlayer().getFrameResult()->trails.size(), 10U);
        pressKeys(*m_window, {Qt::Key_Home});
        QVERIFY(attributionChart->getBars().empty());
    }

    void fillsAndExportsTableCells()
    {
        dropClipTable(createHighSpeedClips({30}, 3, 20));
        pressKeys(*m_window, {Qt::CTRL | Qt::Key_E});
        clickRow(*m_window, "Clips", 0, 1);
        pressKeys(*m_window, {Qt::SHIFT | Qt::Key_Down, Qt::Key_F2});
        enterText(QApplication::focusWidget(), "=new class");
        waitUntilIdle(*m_window);
        acceptNextFileDialog(getTemporaryPath("out.csv"));
        clickButton(*m_window, "Export clip table…");
        waitUntilIdle(*m_window);
        QVERIFY(readFileContent(getTemporaryPath("out.csv")).contains(",'=new class,"));
        const std::vector<Clip> clips = readClipTable(getTemporaryPath("out.csv"));
        QCOMPARE(QStringList({clips.at(0).label, clips.at(1).label, clips.at(2).label}),
                 QStringList({"=new class", "=new class", "E30"}));
        QCOMPARE(clips.at(0).columns.value(column::energyDensity), "");
        QCOMPARE(clips.at(2).columns.value(column::energyDensity), "30");
    }

    void sortsTableNumericallyAndAcceptsShortcutLetters()
    {
        dropClipTable(createHighSpeedClips({130, 30}, 2, 20));
        pressKeys(*m_window, {Qt::CTRL | Qt::Key_E});
        clickRow(*m_window, "Clips", 0, 6);
        pressKeys(*m_window, {Qt::ALT | Qt::Key_Down});
        clickRow(*m_window, "Clips", 0, 1);
        pressKeys(*m_window, {Qt::Key_R, Qt::Key_Return});
        QCOMPARE(getLabels().createClips().at(2).label, "r");
        QVERIFY(m_window->getModelManager().getVersions().empty());
    }

    void computesClassEnergyAndShowsQualityInMonitor()
    {
        dropClipTable(createHighSpeedClips({30, 130}, 2, 60));
        pressKeys(*m_window, {Qt::Key_R});
        clickButton(*m_window, "Edit class 2");
        auto* dialog = findWidget<ClassDialog>(*m_window);
        for (const auto& [field, text] :
             {std::pair("Power (W)", "195"), std::pair("Scan speed (mm/s)", "300"),
              std::pair("Hatch distance (µm)", "100"), std::pair("Layer thickness (µm)", "50,0"),
              std::pair("Resulting quality", "98.1% density")})
            QTest::keyClicks(findWidget<QLineEdit>(*dialog, field), text);
        VERIFY_CONTAINS(getVisibleText(*dialog), "130.0 J/mm³");
        enterText(findWidget<QLineEdit>(*dialog, "Name"), "e30");
        VERIFY_CONTAINS(getVisibleText(*dialog), "already");
        enterText(findWidget<QLineEdit>(*dialog, "Name"), "Keyhole");

        waitUntilIdle(*m_window);
        QVERIFY(!m_window->getModelManager().isStale(1)); // renaming a class does not change the labels
        pressKeys(*m_window, {Qt::CTRL | Qt::Key_1});
        dropAndWaitUntilIdle({writeSimulation("unseen", createHighSpeedSimulation({130}, 60, 0, 77))});
        pressKeys(*m_window, {Qt::Key_End});
        VERIFY_CONTAINS(getVisibleText(*m_window), "Keyhole");
        VERIFY_CONTAINS(getVisibleText(*m_window), "Expect 98.1% density");
    }

    void trainsDespiteCorruptAndMissingFiles()
    {
        std::vector<Clip> clips = createHighSpeedClips({30, 130}, 2, 40);
        clips.push_back({writeTemporaryFile("broken.mp4", "no video"), "E30"});
        clips.push_back({writeSimulation("wandering", createHighSpeedSimulation({30}, 40, 0, 5)), "E30"});
        dropClipTable(clips);
        QVERIFY(QFile::rename(clips.back().videoPath, writeTemporaryFile("away/readme", "x") + ".spattersim"));
        pressKeys(*m_window, {Qt::Key_R});
        QCOMPARE(m_window->getModelManager().getVersions().at(1).clips.size(), 4);
        VERIFY_CONTAINS(m_window->getMessageBar().getText(), "wandering.spattersim: The recording is missing");

        clickRow(*m_window, "Recordings", 4);
        VERIFY_CONTAINS(findWidget<QTreeWidget>(*m_window, "Recordings")->currentItem()->text(1), "unusable");
        acceptNextFileDialog(getTemporaryPath("away"));
        clickButton(*m_window, "Relink missing recordings…");
        waitUntilIdle(*m_window);
        QCOMPARE(m_window->getDocument().getCatalog().errors.size(), 1);
        QCOMPARE(getLabels().recordings.rbegin()->second.getFileName(), "readme.spattersim");
    }

    void cancelsAndResumesMeasurement()
    {
        dropFiles(*m_window, {writeSimulation("long", {.framesPerLayer = 100'000})});
        QTRY_VERIFY_WITH_TIMEOUT(getVisibleText(*m_window).contains("Measuring"), 120'000);
        clickButton(*m_window, "Cancel");
        QVERIFY(!m_window->getDocument().getMeasurementRunner().isBusy());
        clickButton(*m_window, "Resume measuring");
        QVERIFY(m_window->getDocument().getMeasurementRunner().isBusy());
    }

    void rejectsProjectInSecondWindow()
    {
        const std::unique_ptr<MainWindow> secondWindow = showMainWindow();
        dropFiles(*secondWindow, {m_projectPath});
        waitUntilIdle(*secondWindow);
        VERIFY_CONTAINS(secondWindow->getMessageBar().getText(), "open in another Spatterscope");
        QVERIFY(!secondWindow->getDocument().isOpen());
    }
};

} // namespace

SPATTER_TEST_MAIN(LabelAndTrainTest)
#include "LabelAndTrainTest.moc"
