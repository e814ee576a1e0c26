#include "app/live/BuildPlateView.h"
#include "app/live/CommissioningDialog.h"
#include "app/live/MonitorPreferences.h"
#include "app/monitor/LiveMonitorStack.h"
#include "app/monitor/MonitorWorkspace.h"
#include "app/report/BuildLayerMap.h"
#include "engine/storage/CsvTable.h"
#include "tests/app/BuildPageActions.h"
#include "tests/support/MonitorProcess.h"
#include "widgets/MessageBar.h"

#include <QDateTimeEdit>
#include <QLineEdit>
#include <QPushButton>
#include <QTableWidget>
#include <QTreeWidget>

using namespace spatter;
using namespace spatter::test;

namespace {

using Event = LogEntry::Event;

constexpr double layerTimeS = 3600;

LogEntry createAlarm(int alarmNumber, int layer, const QString& part)
{
    return {.event = Event::Alarm,
            .timeS = layerTimeS * (layer - 0.5),
            .alarmNumber = alarmNumber,
            .anomaly = Anomaly{.layer = layer, .part = part, .quantityChange = 0.5, .parts = {part}}};
}

/// Writes a stopped build of ten layers of one hour each, with parts P1, P2 … in rows of 20. A part is in alarm where
/// `log` says so. Its deviation is then 2, and otherwise a tenth of the layer number for P1 and 0 for the others.
QString writeBuild(const QString& name, int partCount, std::vector<LogEntry> log)
{
    constexpr int layerCount = 10;
    const BuildMetadata metadata{.name = name, .startTime = QDateTime({2026, 3, 2}, {6, 0})};
    BuildUpdate update{.log = {{.event = Event::Started}}};
    for (int layer = 1; layer <= layerCount; ++layer) {
        for (int index = 0; index < partCount; ++index) {
            const QString part = QString("P%1").arg(index + 1);
            const bool isAlarm = std::ranges::any_of(log, [&](const LogEntry& entry) {
                return entry.anomaly && entry.anomaly->layer == layer && entry.anomaly->part == part;
            });
            const float normalDeviation = index == 0 ? 0.1F * static_cast<float>(layer) : 0;
            update.exposures.push_back({.layer = layer,
                                        .part = part,
                                        .startS = layerTimeS * (layer - 1) + index,
                                        .endS = layerTimeS * (layer - 0.25),
                                        .scannedArea = cv::Rect(30 * (index % 20), 30 * (index / 20), 24, 24),
                                        .state = isAlarm ? MonitorState::Alarm : MonitorState::Ok,
                                        .energyDeviation = isAlarm ? 2 : normalDeviation});
        }
    }
    update.log.append_range(std::move(log));
    update.log.push_back({.event = Event::Stopped, .timeS = layerTimeS * layerCount});
    for (LogEntry& entry : update.log)
        entry.timestamp = metadata.toDateTime(entry.timeS);
    QString directory = getTemporaryPath(name);
    BuildDatabase::createBuild(directory, metadata);
    BuildDatabase(directory).writeUpdate(update);
    return directory;
}

/// Tests the build page on written builds, without video.
class OperatorViewTest : public QObject {
    Q_OBJECT

    std::unique_ptr<MainWindow> m_window;

    [[nodiscard]] BuildDocument& getBuild() const { return m_window->getMonitorWorkspace().getLiveStack().getBuild(); }
    [[nodiscard]] QLineEdit* findField(const QString& name) const { return findWidget<QLineEdit>(*m_window, name); }

    void openBuild(const QString& directory)
    {
        dropFiles(*m_window, {directory});
        waitUntilIdle(*m_window);
    }

    /// Starts a build with `log` and a camera that never answers.
    [[nodiscard]] bool resumeWithoutCamera(const QString& name, const std::vector<LogEntry>& log)
    {
        const QString directory = getTemporaryPath(name);
        BuildDatabase::createBuild(directory, {.name = name, .startTime = QDateTime::currentDateTimeUtc()});
        BuildDatabase(directory).writeUpdate({.log = log});
        return getBuild().startMonitoring({.camera = {createOfflineCameraAddress()}, .directory = directory});
    }

private slots:
    void init()
    {
        QSettings().clear();
        m_window = showMainWindow();
    }

    void cleanup() { m_window.reset(); }

    void acknowledgesDisplayedAlarmAndShowsLostCamera()
    {
        const AudioRecorder recorder;
        QVERIFY(resumeWithoutCamera("two", {{}, createAlarm(1, 1, "A"), createAlarm(2, 2, "B")}));
        QVERIFY(waitForText(*m_window, "No signal\n"));
        QCOMPARE(findBanner(*m_window).getContent().appearance, StatusPanel::Appearance::NewAlarm);
        QCOMPARE(m_window->windowTitle(), "Alarm · No signal · two – Spatterscope");
        VERIFY_CONTAINS(findBanner(*m_window).getDetailText(), "part B");
        QVERIFY(waitUntil([&] { return recorder.listSounds().size() >= 2; }));
        const QByteArray samples = readFileContent(recorder.listSounds().first().filePath());
        QCOMPARE_GT(
            std::ranges::max(std::span(reinterpret_cast<const std::int16_t*>(samples.data()), samples.size() / 2)),
            16'000);

        enterText(findField("Your name"), "Day shift");
        QTest::keyClicks(findField("Note"), "Seen B");
        pressKey(*m_window, Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(waitUntil([&] { return findBanner(*m_window).getDetailText().contains("part A"); }));
        const std::vector<BuildHistory::Alarm>& alarms = getBuild().getHistory().alarms;
        QCOMPARE(alarms.at(0).formatDisposition(), "Not acknowledged");
        QCOMPARE(alarms.at(1).formatDisposition(), "Acknowledged by Day shift: Seen B");

        // While an acknowledged alarm is selected, the shortcut acknowledges neither it nor the one in the banner.
        clickRow(*m_window, "Alarms", 0);
        QVERIFY(!findWidget<QPushButton>(*m_window, "Acknowledge")->isEnabled());
        clickRow(*m_window, "Alarms", 1);
        pressKey(*m_window, Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(waitUntil([&] { return findBanner(*m_window).getStateText() == "No signal"; }));
        QCOMPARE(m_window->windowTitle(), "No signal · two – Spatterscope");
        QVERIFY(m_window->getDocument().openProject(getTemporaryPath("plant.spatter"), Project::Access::Create));
        QCOMPARE(m_window->windowTitle(), "No signal · two – plant – Spatterscope");
        m_window.reset();
    }

    void reportsMissingAudioDevice()
    {
        const AudioConfiguration configuration("pcm.other { type null }");
        QVERIFY(resumeWithoutCamera("silent", {{}, createAlarm(1, 1, "A")}));
        QVERIFY(waitForText(*m_window, "Alarms make no sound. The default audio device cannot be used"));
        const AudioRecorder recorder;
        clickButton(*m_window, "No sound");
        QVERIFY(waitUntil([&] { return !getVisibleText(*m_window).contains("Alarms make no sound"); }));
        QVERIFY(!recorder.listSounds().isEmpty());
        m_window.reset();
    }

    void keepsTypedNoteWithItsAlarm()
    {
        openBuild(writeBuild("typing", 2, {createAlarm(1, 3, "P1")}));
        QTest::keyClicks(findField("Note"), "About the first");
        getBuild().addLogEntry(createAlarm(2, 9, "P2"));
        QVERIFY(waitUntil([&] { return getBuild().getHistory().alarms.size() == 2U; }));
        pressKey(*m_window, Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(waitForText(*m_window, "Alarm 2: layer 9, part P2"));
        VERIFY_CONTAINS(getBuild().getHistory().alarms[0].formatDisposition(), "About the first");
        QVERIFY(!getBuild().getHistory().alarms[1].disposition);
    }

    void dismissesFalseAlarmAmong200Parts()
    {
        const QString directory = writeBuild("full plate", 200, {createAlarm(1, 4, "P77"), createAlarm(2, 7, "P150")});
        openBuild(directory);
        const auto getRowTitle = [this](int row) { return findGridRows(*m_window).at(row)->getTitle(); };
        QCOMPARE(QStringList({getRowTitle(0), getRowTitle(1), getRowTitle(2), getRowTitle(3)}),
                 QStringList({"All 200 parts", "Part P150", "Part P77", "Part P1"}));
        const auto* plate = findWidget<BuildPlateView>(*m_window);
        const auto countAlarmParts = [plate] {
            return std::ranges::count(plate->getScene().parts, MonitorState::Alarm, &PlateScene::Part::state);
        };
        QCOMPARE(plate->getScene().parts.size(), 200U);
        QCOMPARE(countAlarmParts(), 2);

        enterText(findField("Your name"), "Night shift");
        clickButton(*m_window, "False alarm");
        QVERIFY(waitForText(*m_window, "Enter the reason"));
        QCOMPARE(getBuild().getHistory().countOpenAlarms(), 2);
        enterText(findField("Note"), "Door <open>");
        QVERIFY(waitUntil([&] { return countAlarmParts() == 1; }));
        QVERIFY(findGridRows(*m_window).first()->isDismissed({6, 6}));
        clickGridCell(*m_window, 0, 7);
        QVERIFY(waitForText(*m_window, "Layer 7, part P150: Dismissed. Marked as false by Night shift: Door <open>"));
        QTest::mouseClick(findWidget<BuildPlateView>(*m_window), Qt::LeftButton, {},
                          plate->mapFromScene({30 * 19 + 12, 30 * 9 + 12}).toPoint());
        QVERIFY(waitForText(*m_window, "Layer 7, part P200: OK"));
        QCOMPARE(findGridRows(*m_window).last()->getTitle(), "Part P200");

        waitUntilIdle(*m_window);
        const QString report = QString(readFileContent(directory + "/report.html")).remove(R"( align="left")");
        VERIFY_CONTAINS(report,
                        "<td>2</td><td>P150</td><td>7</td><td>Marked as false by Night shift: Door &lt;open&gt;</td>");
        VERIFY_CONTAINS(report, "<td>P150</td><td></td><td></td><td></td><td>7</td><td>9</td>");
        VERIFY_CONTAINS(report, "<td>P77</td><td>4</td><td></td><td></td><td></td><td>9</td>");
    }

    void updatesDismissalsOfOneAlarmInPlace()
    {
        BuildHistory history =
            BuildDatabase(writeBuild("dismissals", 4, {createAlarm(1, 3, "P2"), createAlarm(2, 6, "P2")}))
                .readHistory();
        BuildLayerMap layerMap(history);
        for (const auto& [event, alarmNumber, alarmLayerCount, lastAlarmLayer] :
             {std::tuple(Event::FalseAlarm, 2, 1, 3), {Event::FalseAlarm, 1, 0, 0}, {Event::Acknowledged, 2, 1, 6}}) {
            history.appendUpdate({.log = {{.event = event, .alarmNumber = alarmNumber}}});
            layerMap.updateDismissals(history, history.alarms.at(alarmNumber - 1));
            QCOMPARE(layerMap.getPart("P2").alarmLayerCount, alarmLayerCount);
            QCOMPARE(layerMap.getPart("P2").lastAlarmLayer, lastAlarmLayer);
        }
        QCOMPARE(layerMap.findLatestCell("P2", 3)->dismissedAlarmNumber, 1);
        QCOMPARE(layerMap.findLatestCell("P2", 6)->state, MonitorState::Alarm);
        QCOMPARE(layerMap.findLatestCell("P2", 6)->worstExposureIndex, 21U);
    }

    void computesSameLayerRangesWhileAppending()
    {
        const BuildHistory complete = BuildDatabase(writeBuild("ranges", 4, {createAlarm(1, 6, "P3")})).readHistory();
        BuildHistory growing;
        BuildLayerMap layerMap;
        for (const auto layer : complete.exposures | std::views::chunk(4)) {
            growing.exposures.append_range(layer);
            layerMap.updateCells(growing);
        }
        const std::vector<RangeLane::Point> points = layerMap.computeLayerRanges(&BuildLayerMap::Cell::energyDeviation);
        QCOMPARE(points.size(), 10U);
        QCOMPARE(points[5].step, 5);
        VERIFY_NEAR(points[5].minimum, 0, 1e-6);
        VERIFY_NEAR(points[5].mean, (0.6 + 2) / 4, 1e-6);
        VERIFY_NEAR(points[5].maximum, 2, 1e-6);
        QCOMPARE(layerMap.findLatestCell("P3", 6)->worstExposureIndex, 22U);
        QCOMPARE(layerMap.getPart("P3").lastAlarmLayer, 6);
    }

    void filtersLogAndSummarizesSinceTime()
    {
        openBuild(writeBuild(
            "shifts", 2,
            {{.event = Event::Note, .timeS = 600, .note = "Filter is new", .author = "Day shift"},
             createAlarm(1, 3, "P1"),
             {.event = Event::Note, .timeS = 9 * layerTimeS, .note = "Argon is low", .author = "Night shift"}}));
        clickTab(*m_window, "Alarms or log", 1);
        const auto* log = findWidget<QTreeWidget>(*m_window, "Log");
        QCOMPARE(log->topLevelItemCount(), 5);
        selectComboBoxItem(*m_window, "Kind of entry", "Notes");
        QCOMPARE(log->topLevelItemCount(), 2);
        enterText(findField("Search the log"), "day sh");
        QCOMPARE(log->topLevelItemCount(), 1);
        VERIFY_CONTAINS(log->topLevelItem(0)->text(0), "Filter is new");

        clickTab(*m_window, "Alarms or log", 2);
        const auto* summary = findWidget<QLabel>(*m_window, "Handover summary");
        VERIFY_CONTAINS(summary->text(), "Layers 3 to 10");
        QVERIFY(summary->text().contains("Argon is low") && !summary->text().contains("Filter is new"));
        auto* sinceField = findWidget<QDateTimeEdit>(*m_window, "Since");
        sinceField->setCurrentSection(QDateTimeEdit::HourSection);
        QTest::keyClick(sinceField, Qt::Key_Up);
        VERIFY_CONTAINS(summary->text(), "Layers 4 to 10");
        selectComboBoxItem(*m_window, "Period", "Whole build");
        VERIFY_CONTAINS(summary->text(), "Filter is new");
    }

    void showsAndExportsCommissioningResult()
    {
        openBuild(writeBuild("commissioning", 2, {createAlarm(1, 3, "P1"), createAlarm(2, 9, "P2")}));
        const auto openDialog = [this](const QByteArray& rows) {
            acceptNextFileDialog(
                writeTemporaryFile("steps.csv", "first_layer,last_layer,part,energy_percent\n" + rows));
            selectMenuItem(*m_window, "More for this build", "Commissioning test…");
            return findWidget<CommissioningDialog>(*m_window);
        };
        CommissioningDialog* dialog = openDialog("2,4,P9,60\n");
        QVERIFY(waitForText(*dialog, "no such lasing in layers 2 to 4"));
        QVERIFY(!findWidget<QPushButton>(*dialog, "Export the steps…")->isEnabled());
        clickButton(*dialog, "Close");

        dialog = openDialog("2,4,P1,60\n6,7,P1,60\n");
        QVERIFY(waitForText(*dialog, "1 of 15 monitored exposures were in alarm"));
        const auto* table = findWidget<QTableWidget>(*dialog);
        QCOMPARE(table->rowCount(), 1);
        QStringList cells;
        for (int column = 0; column < table->columnCount(); ++column)
            cells << table->item(0, column)->text();
        QCOMPARE(cells, QStringList({"One part", "60%", "1 of 2", "1–99%", "2", "2", "0"}));

        const QString path = getTemporaryPath("outcomes.csv");
        acceptNextFileDialog(path);
        clickButton(*dialog, "Export the steps…");
        QVERIFY(waitUntil([&] { return QFileInfo(path).size() > 0; }));
        const CsvTable steps(path, {"outcome", "delay_layers"});
        QCOMPARE(steps.getRowCount(), 2);
        QCOMPARE(steps.getText(0, "delay_layers"), "2");
        QCOMPARE(steps.getText(1, "outcome"), "no_alarm");
    }

    void finishesReportBeforeQuittingAndReportsFailure()
    {
        openBuild(writeBuild("quit", 2, {createAlarm(1, 3, "P1")}));
        getBuild().saveReport(getTemporaryPath("quit/build.sqlite/report.pdf"));
        waitUntilIdle(*m_window);
        VERIFY_CONTAINS(m_window->getMessageBar().getText(), "report.pdf");
        for (const char* name : {"first.pdf", "second.pdf"})
            getBuild().saveReport(getTemporaryPath(name));
        QVERIFY(getBuild().isSavingReport());
        m_window.reset();
        const QString text = runProcess("pdftotext", {"-raw", getTemporaryPath("second.pdf"), "-"}).standardOutput;
        const auto pageCount = text.count('\f');
        QCOMPARE_GT(pageCount, 1);
        for (int page = 1; page <= pageCount; ++page)
            VERIFY_CONTAINS(text, QString("Page %1 of %2").arg(page).arg(pageCount));
    }
};

} // namespace

SPATTER_TEST_MAIN(OperatorViewTest)
#include "OperatorViewTest.moc"
