#include "app/common/ExportDialog.h"
#include "app/compare/FigurePanel.h"
#include "engine/project/LabelOperations.h"
#include "engine/stats/Curve.h"
#include "engine/storage/CsvTable.h"
#include "tests/support/CommandLine.h"
#include "tests/support/GuiActions.h"
#include "tests/support/TestVideos.h"
#include "widgets/MessageBar.h"
#include "widgets/chart/ChartView.h"
#include "widgets/chart/FigureView.h"
#include "widgets/video/VideoView.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QJsonArray>
#include <QJsonObject>
#include <QLineEdit>
#include <QListWidget>
#include <QTreeWidget>

#include <ranges>

using namespace spatter;
using namespace spatter::test;

namespace {

constexpr int frameCount = 40;
enum FigureTab : std::uint8_t {
    Groups = 0,
    Benchmarks = 5,
    Threshold = 9,
    Runs = 10,
    ProcessMap = 11,
    SampleSize = 12
};

/// Returns the simulator's energy density, for a hatch distance of 100 µm and layers of 50 µm.
double computeTrueEnergy(double powerW, double speedMmPerS)
{
    return powerW / (speedMmPerS * 0.1 * 0.05);
}

/// Writes a table without energy densities. The three settings on the diagonal have the same one, and are good.
QString writeStudyTable()
{
    QString table = "video,label,good,layer,power_w,speed_mm_s,hatch_um,layer_thickness_um,density\n";
    std::uint32_t seed = 0;
    for (const auto [power, speed, layer] :
         std::views::cartesian_product(std::array{120, 200, 330}, std::array{300, 500, 825}, std::array{1, 2, 3})) {
        const double energy = computeTrueEnergy(power, speed);
        SimulationConfig simulation = createHighSpeedSimulation({energy}, frameCount, 0, ++seed);
        simulation.firstLayer = layer;
        const QString badClass = energy < 80 ? "cold,no" : "hot,no";
        table += QString("%1,%2,%3,%4,%5,100,50,%6\n")
                     .arg(writeSimulation(QString("p%1-v%2-l%3").arg(power).arg(speed).arg(layer), simulation),
                          std::abs(energy - 80) < 1 ? "normal,yes" : badClass)
                     .arg(layer)
                     .arg(power)
                     .arg(speed)
                     .arg(100 - std::abs(energy - 80) / 20);
    }
    return writeTemporaryFile("study.csv", table.toUtf8());
}

/// The test functions continue one session, because measuring the study takes most of their time.
class ParameterStudyTest : public QObject {
    Q_OBJECT

    std::unique_ptr<MainWindow> m_window;
    QString m_projectPath = getTemporaryPath("study.spatter");

    void selectItem(const QString& comboBoxName, const QString& text)
    {
        selectComboBoxItem(*m_window, comboBoxName, text);
        waitUntilIdle(*m_window);
    }

    const Figure& showFigureTab(int tabIndex)
    {
        pressKeys(*m_window, {Qt::CTRL | Qt::Key_4});
        clickTab(*m_window, "Figure", tabIndex);
        waitUntilIdle(*m_window);
        return m_window->findChild<FigurePanel*>()->findChild<FigureView*>()->getFigure();
    }

    ExportDialog& openExportDialog(const QString& format)
    {
        clickButton(*m_window, "Export figure…");
        auto* dialog = findWidget<ExportDialog>(*m_window);
        selectComboBoxItem(*dialog, "Format", format);
        return *dialog;
    }

    QString saveFigure(const ExportDialog& dialog, const QString& name)
    {
        acceptNextFileDialog(getTemporaryPath(name));
        clickButton(dialog, "Save");
        waitUntilIdle(*m_window);
        return getTemporaryPath(name);
    }

    QString saveTable(const QString& itemText, const QString& name)
    {
        acceptNextFileDialog(getTemporaryPath(name));
        selectMenuItem(*m_window, "Export table", itemText);
        waitUntilIdle(*m_window);
        return getTemporaryPath(name);
    }

private slots:
    void initTestCase()
    {
        m_window = showMainWindow();
        acceptNextFileDialog(m_projectPath);
        pressKeys(*m_window, {Qt::CTRL | Qt::Key_N});
        dropFiles(*m_window, {writeStudyTable()});
        waitUntilIdle(*m_window);
        showFigureTab(ProcessMap);
        clickButton(*m_window, "Group by power and speed");
        waitUntilIdle(*m_window);
        selectItem("Reference", "200 / 500");
    }

    void cleanup() { QCOMPARE(m_window->getMessageBar().getText(), ""); }
    void cleanupTestCase() { m_window.reset(); }

    void exportsProcessMapWithWindowOnEqualEnergy()
    {
        showFigureTab(ProcessMap);
        VERIFY_CONTAINS(getVisibleText(*m_window), "Power: p < 0.0001. Scan speed: p < 0.0001.");
        QVERIFY(
            readFileContent(saveFigure(openExportDialog("PDF"), "map.pdf")).contains("/MediaBox [0 0 241")); // 85 mm
        const CsvTable data(saveFigure(openExportDialog("Data as CSV"), "map.csv"), {"series", "x", "y", "value"});
        Curve windowEnergies;
        std::multimap<double, double> countByEnergy;
        for (int row = 0; row < data.getRowCount(); ++row) {
            const QString series = data.getText(row, "series");
            const double energy = computeTrueEnergy(*data.getNumber(row, "y"), *data.getNumber(row, "x"));
            if (series == "Process window" || series == "Reference")
                windowEnergies.push_back(std::round(energy));
            else if (series.endsWith("J/mm³"))
                VERIFY_NEAR(energy / series.section(' ', 0, 0).toDouble(), 1, 0.002);
            else
                countByEnergy.emplace(energy, *data.getNumber(row, "value"));
        }
        QCOMPARE(windowEnergies, Curve(3, 80));
        QCOMPARE(countByEnergy.size(), 9U);
        QCOMPARE_GT(countByEnergy.rbegin()->second, 2 * countByEnergy.begin()->second);

        const QJsonObject result =
            runCli({"compare", getTemporaryPath("study.csv"), "--group-by", "power_w", "--group-by", "speed_mm_s",
                    "--reference", "200/500", "--map", getTemporaryPath("command-map.csv")})
                .parseJson();
        QCOMPARE(result["effects"][2]["df_count"], QJsonArray({4, 16}));
        QCOMPARE(readFileContent(getTemporaryPath("command-map.csv")), readFileContent(getTemporaryPath("map.csv")));
    }

    void opensClipsOfClickedPoint()
    {
        showFigureTab(ProcessMap);
        auto* plot = findWidget<ChartView>(*m_window)->findChild<QWidget*>();
        for (int step = 0; step < 60 * 30 && plot->isVisible(); ++step) // scans upward from the bottom left
            QTest::mouseClick(plot, Qt::LeftButton, {}, {5 * (step % 60), plot->height() - 5 * (step / 60)});
        waitUntilIdle(*m_window);
        VERIFY_CONTAINS(getVisibleText(*m_window), "120 W · 300 mm/s (3)");
        pressKeys(*m_window, {Qt::Key_N});
        VERIFY_CONTAINS(findWidget<QTreeWidget>(*m_window, "Recordings")->currentItem()->text(0), "p120-v300-l2");
        clickButton(*m_window, "Back to the review queue");
    }

    void drawsWhatIsTestedWithinPossibleRange()
    {
        const QJsonArray contrasts =
            runCli({"compare", m_projectPath, "--saved", "comparison"}).parseJson().value("contrasts").toArray();
        const std::vector<Chart::Series> changes = showFigureTab(Benchmarks).panels.at(2).series;
        QCOMPARE(contrasts.size(), 8);
        for (int index = 0; index < contrasts.size(); ++index) {
            const Chart::Series& change = changes.at(index + 1);
            QCOMPARE(change.low.at(0) > 0 || change.high.at(0) < 0, contrasts[index]["count_significant"].toBool());
        }
        showFigureTab(Groups);
        selectItem("Band", "Prediction band");
        for (const Chart& panel : showFigureTab(Groups).panels)
            for (const Chart::Series& series : panel.series)
                QVERIFY(std::ranges::min(series.low) >= 0 && std::ranges::max(series.high) <= 640 * 512);
        showFigureTab(Runs);
        QCOMPARE(std::ranges::count_if(m_window->findChildren<VideoView*>(), &QWidget::isVisible), 9);
    }

    void needsMoreLayersForSmallerChange()
    {
        const double layersForTenPercent = showFigureTab(SampleSize).panels.at(0).series.back().x.at(0);
        enterText(findWidget<QSpinBox>(*m_window, "Change to detect"), "5");
        waitUntilIdle(*m_window);
        VERIFY_NEAR(showFigureTab(SampleSize).panels.at(0).series.back().x.at(0) / layersForTenPercent, 3.6, 0.6);
    }

    void exportsSelectedPanelWithEditedTitle()
    {
        showFigureTab(Benchmarks);
        const ExportDialog& dialog = openExportDialog("SVG");
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Down, Qt::Key_Space, Qt::Key_End, Qt::Key_Space, Qt::Key_Up})
            QTest::keyClick(findWidget<QListWidget>(dialog, "Panels"), key);
        for (const auto& [name, text] : {std::pair("y title", "Relative count"), std::pair("y maximum", "9000")}) {
            QTest::keyClick(findWidget<QLineEdit>(dialog, name), Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(findWidget<QLineEdit>(dialog, name), text);
        }
        const QByteArray svg = readFileContent(saveFigure(dialog, "panel.svg"));
        QVERIFY(svg.contains(">Relative count<") && svg.contains("000<") && !svg.contains("Hull area"));
    }

    void exportsTablesThatAgreeWithPoints()
    {
        showFigureTab(Groups);
        const CsvTable clips(saveTable("Values of each clip…", "clips.csv"), {"video", "power_w", "group", "spatters"});
        const CsvTable frames(saveTable("Values of each frame…", "frames.csv"),
                              {"density", "frame", "spatters", "k_at_10"});
        QCOMPARE(clips.getRowCount(), 27);
        QCOMPARE(clips.getText(6, "energy_density"), "29.09");
        const QString command = runCli({"compare", m_projectPath, "--saved", "comparison", "--frame-table",
                                        getTemporaryPath("command-frames.csv")})
                                    .parseJson()
                                    .value("measuring_command")
                                    .toString();
        QCOMPARE(readFileContent(getTemporaryPath("command-frames.csv")),
                 readFileContent(getTemporaryPath("frames.csv")));
        QCOMPARE(frames.getRowCount(), 27 * frameCount);
        VERIFY_CONTAINS(showFigureTab(Threshold).caption, command);
        const QList<QStringList> points =
            runCli(command.split(' ').mid(1).replaceInStrings("VIDEO", clips.getText(6, "video"))).parseCsvRows();
        double totalCount = 0;
        for (int frame = 0; frame < frameCount; ++frame) {
            QCOMPARE(frames.getText(6 * frameCount + frame, "spatters"), points.value(frame + 1).value(2));
            totalCount += points.at(frame + 1).at(2).toDouble();
        }
        VERIFY_NEAR(*clips.getNumber(6, "spatters"), totalCount / frameCount, 1e-5);
    }

    void trainsWithThresholdAndMapsPredictions()
    {
        pressKeys(*m_window, {Qt::CTRL | Qt::Key_3});
        selectItem("Features", "Physical features");
        selectItem("Model", "Discriminant analysis");
        clickButton(*m_window, "Train a model");
        waitUntilIdle(*m_window);
        QVERIFY(readFileContent(saveFigure(openExportDialog("SVG"), "confusion.svg")).contains(">Predicted class<"));
        showFigureTab(ProcessMap);
        selectItem("Colour by", "Predicted class");
        QCOMPARE(showFigureTab(ProcessMap).panels.at(0).series.end()[-3].dataName, "330 W · 300 mm/s: hot");

        pressKeys(*m_window, {Qt::CTRL | Qt::Key_3});
        clickTab(*m_window, "Results", 4);
        enterText(findWidget<QDoubleSpinBox>(*m_window, "Threshold for bad"), "2");
        clickButton(*m_window, "Use this threshold");
        waitUntilIdle(*m_window);
        VERIFY_CONTAINS(getVisibleText(*m_window), "bad from 2.0%");
        const CsvTable predictions(saveTable("Held-out predictions…", "predictions.csv"),
                                   {"power_w", "predicted", "p_normal"});
        const CsvTable features(saveTable("Features of each window…", "features.csv"), {"power_w", "frame"});
        QCOMPARE(predictions.getRowCount(), 27 * (frameCount - 12));
        QCOMPARE(features.getRowCount(), predictions.getRowCount());
        for (int row = 0; row < predictions.getRowCount(); ++row)
            QCOMPARE(predictions.getText(row, "predicted") == "normal", predictions.getNumber(row, "p_normal") > 0.98);
    }

    void queuesOnlyLabelsThatStandOut()
    {
        // Each setting becomes a class. Those with equal energy densities are indistinguishable, so the model is weak.
        QVERIFY(m_window->getDocument().editLabels("relabel", [](Labels& labels) {
            for (auto& [id, range] : labels.ranges) {
                const QString name = range.columns["power_w"] + '/' + range.columns["speed_mm_s"];
                if (!labels.findClassByName(name))
                    labeling::setClass(labels, labels.computeNextId(), labeling::createClass(labels, name));
                range.labelClass = labels.findClassByName(name);
            }
        }));
        clickButton(*m_window, "Train a model");
        waitUntilIdle(*m_window);
        const ModelManager& models = m_window->getModelManager();
        QCOMPARE_LT(models.getVersions().rbegin()->second.getPrimaryEvaluation().computeAccuracy(), 0.7);
        QCOMPARE_LE(std::ranges::count_if(models.listReviewItems(),
                                          [](const ReviewItem& item) { return item.reason.contains("predicted as"); }),
                    4);
    }

    void fixesSweptWindow()
    {
        const QList<QStringList> rows =
            runCli({"sweep", getTemporaryPath("study.csv"), "--window", "20"}).parseCsvRows();
        QCOMPARE(rows.size(), 1 + 3);
        QCOMPARE(rows.last().at(2), "20");
        VERIFY_CONTAINS(runCli({"sweep", m_projectPath, "--rings", "4"}).standardError, "only to streaks");
    }
};

} // namespace

SPATTER_TEST_MAIN(ParameterStudyTest)
#include "ParameterStudyTest.moc"
