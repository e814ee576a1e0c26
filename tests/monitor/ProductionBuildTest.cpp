#include "engine/journal/BuildDatabase.h"
#include "engine/monitor/BuildReplay.h"
#include "engine/monitor/BuildSummary.h"
#include "engine/monitor/LayerNumbering.h"
#include "engine/monitor/MonitorConfig.h"
#include "engine/quality/CommissioningResult.h"
#include "tests/support/MeasuredProduction.h"
#include "tests/support/MonitorProcess.h"
#include "tests/support/Testing.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace spatter;
using namespace spatter::test;

namespace {

/// Returns "layer part state" for each row that `parts` prints for the build in `directory`.
QStringList readPartStates(const QString& directory)
{
    QStringList states;
    for (const QStringList& row : runCli({"parts", directory}).parseCsvRows().mid(1))
        states << row.first(3).join(' ');
    return states;
}

/// Creates a build of two parts in which layers 2 and 3 are estimated to have been missed.
QString createBuildWithOutage(const QString& name)
{
    const QString directory = getTemporaryPath(name);
    BuildDatabase::createBuild(directory, {name});
    BuildUpdate update{.log = {{.event = LogEntry::Event::LayersMissed, .timeS = 40, .missedLayerCount = 2}}};
    for (int layer = 1; layer <= 4; ++layer) {
        const bool isMissed = layer == 2 || layer == 3;
        for (const char* part : {"A", "B"})
            update.exposures.push_back({.layer = layer,
                                        .part = part,
                                        .startS = 10.0 * layer,
                                        .endS = 10.0 * layer + 5,
                                        .state = isMissed ? MonitorState::NotMonitored : MonitorState::Ok,
                                        .isMissed = isMissed});
    }
    BuildDatabase(directory).writeUpdate(update);
    return directory;
}

/// Creates a build with the settings that a replay requires, and returns its directory.
QString createEmptyBuild(const QString& name, const MeasurementProfile& profile)
{
    const QString directory = getTemporaryPath(name);
    BuildDatabase::createBuild(directory, {.name = name, .isSimulated = true, .softwareVersion = "2"});
    const cv::Mat image = cv::Mat::zeros(profile.frameSize, CV_8U);
    BuildDatabase(directory).writeSettings(
        {.config = MonitorConfig().toCbor().toMap(),
         .calibration = Calibration{{.smoothBackground = image, .background = image}, profile}});
    return directory;
}

Measurement flipVertically(Measurement measurement, cv::Size frameSize)
{
    const auto lastRow = static_cast<float>(frameSize.height - 1);
    for (HeatedZone& zone : measurement.zones)
        zone.center.y = lastRow - zone.center.y;
    for (Spatter& spatter : measurement.spatters)
        spatter.centroid.y = lastRow - spatter.centroid.y;
    return measurement;
}

/// Runs the monitor on layers `firstLayer` to `lastLayer` of `production`, as one run of the build in `directory`.
void monitorLayers(const QString& directory, const MeasuredProduction& production, int firstLayer, int lastLayer,
                   bool isFlipped = false)
{
    const BuildDatabase database(directory);
    const BuildHistory history = database.readHistory();
    BuildAnalyzer analyzer({.reference = history.getLatestReference()}, production.getProfile(), production.getFps(),
                           history);
    production.generateLayers(firstLayer, lastLayer, [&](const Measurement& measurement, const ProductionTruth&) {
        analyzer.addMeasurement(isFlipped ? flipVertically(measurement, production.getProfile().frameSize)
                                          : measurement);
    });
    analyzer.finishAnalysis();
    database.writeUpdate(analyzer.takeUpdate());
}

/// Returns a line for each exposure and each alarm of `history`.
QString formatResults(const BuildHistory& history)
{
    QStringList lines;
    for (const ExposureRecord& exposure : history.exposures)
        lines << QString("%1 %2 %3 %4")
                     .arg(exposure.layer)
                     .arg(exposure.part, stateNames.getName(exposure.state))
                     .arg(exposure.energyDeviation, 0, 'f', 3);
    for (const BuildHistory::Alarm& alarm : history.alarms)
        lines << QString("%1 %2 until %3")
                     .arg(alarm.initialEntry.timeS)
                     .arg(alarm.initialEntry.anomaly->formatDescription())
                     .arg(alarm.lastLayer);
    return lines.join('\n');
}

class ProductionBuildTest : public QObject {
    Q_OBJECT

private slots:
    void storesReportsAndReplaysFaultOfOnePart()
    {
        const ProductionConfig config{.laserCount = 2,
                                      .partCount = 4,
                                      .layerCount = 10,
                                      .faults = {{.firstLayer = 9, .energyFactor = 0.5, .partIndex = 1}},
                                      .recoatingS = 1.5,
                                      .shapePeriodLayerCount = 0,
                                      .fps = 100};
        const QString directory = getTemporaryPath("stored");
        const QString output =
            runCli({"monitor", writeTemporaryFile("production.spattersim", config.toJson()), "--build", directory})
                .standardOutput;
        QCOMPARE(runCli({"replay", directory}).standardOutput, output);
        QCOMPARE(formatResults(replayBuild(directory, {.sensitivity = Sensitivity()}, {})),
                 formatResults(BuildDatabase(directory).readHistory()));
        const QJsonObject lastAlarm =
            QJsonDocument::fromJson(output.split('\n').filter("\"alarm\"").constLast().toUtf8()).object();
        QCOMPARE(lastAlarm["anomaly"]["layer"].toInt(), 10);
        QCOMPARE(lastAlarm["anomaly"]["likely_cause"].toString(), "lack_of_fusion");

        const QList<QStringList> rows = runCli({"parts", directory}).parseCsvRows().mid(1);
        for (const char* layer : {"7", "8", "9", "10"})
            QCOMPARE(std::ranges::count(rows, layer, [](const QStringList& row) { return row[0]; }), config.partCount);
        const cv::Point2f faultCenter = MeasuredProduction(config).computePartCenter(1);
        for (const QStringList& row : rows) {
            const bool isFaultyPart = cv::norm(cv::Point2f(row[3].toFloat(), row[4].toFloat()) - faultCenter) < 12;
            QVERIFY2((row[2] == "alarm") == (isFaultyPart && row[0].toInt() >= 9), qPrintable(row.join(',')));
        }

        const QJsonObject summary = runCli({"build", directory}).parseJson();
        QCOMPARE(summary["alarm_list"].toArray().size(), 1);
        QCOMPARE(summary["alarm_list"][0]["last_layer"].toInt(), 10);
        QCOMPARE_LT(summary["detection_limit"]["build_energy_change"].toDouble(1), 0.3);
        const QString report = readFileContent(directory + "/report.html");
        VERIFY_CONTAINS(report, "lack-of-fusion risk");
        VERIFY_CONTAINS(report, "Detects an energy change of");
    }

    void numbersLasersFromTopOfImage_data()
    {
        QTest::addColumn<bool>("isFlipped");
        QTest::newRow("upright") << false;
        QTest::newRow("flipped") << true;
    }

    void numbersLasersFromTopOfImage()
    {
        QFETCH(bool, isFlipped);
        // Each laser scans one row of parts. The flip exchanges the rows, but not the lasers' order of appearance.
        const MeasuredProduction production({.laserCount = 2,
                                             .partCount = 4,
                                             .layerCount = 10,
                                             .faults = {{.firstLayer = 9, .energyFactor = 0.65, .laserIndex = 1}},
                                             .recoatingS = 1.5,
                                             .shapePeriodLayerCount = 0});
        const bool isFaultInUpperRow =
            (production.computePartCenter(2).y < production.computePartCenter(0).y) != isFlipped;
        const QString directory = createEmptyBuild(QTest::currentDataTag(), production.getProfile());
        monitorLayers(directory, production, 1, 10, isFlipped);
        const BuildHistory original = BuildDatabase(directory).readHistory();
        // This replay also evaluates the windows from before the lasers were renumbered.
        const BuildHistory replayed = replayBuild(directory, {.reference = original.getLatestReference()}, {});
        for (const BuildHistory* history : {&original, &replayed}) {
            QCOMPARE(history->alarms.size(), 1U);
            QCOMPARE(history->alarms[0].currentAnomaly.laser, isFaultInUpperRow ? 1 : 2);
        }
    }

    void replaysWindowsWithoutFrames()
    {
        const MeasuredProduction production({.laserCount = 2,
                                             .partCount = 6,
                                             .layerCount = 16,
                                             .faults = {{.firstLayer = 15, .energyFactor = 0.4, .partIndex = 1}},
                                             .shapePeriodLayerCount = 0});
        const QString directory = createEmptyBuild("windows", production.getProfile());
        monitorLayers(directory, production, 1, 9);
        monitorLayers(directory, production, 12, 16);
        QCOMPARE(runCli({"renumber", directory, "13", "23"}).exitCode, 0);
        const BuildHistory original = BuildDatabase(directory).readHistory();
        QCOMPARE(original.alarms.size(), 1U);

        const BuildHistory replayed = replayBuild(directory, {.sensitivity = Sensitivity()}, {});
        QCOMPARE(formatResults(replayed), formatResults(original));
        VERIFY_NEAR(replayed.computeCoverage(), original.computeCoverage(), 0.02);
        VERIFY_CONTAINS(runCli({"replay", directory, "--sensitivity", "4"}).standardOutput, "layer 25, part ");

        // A given reference also applies to the layers from which the build has learned its own.
        auto reference = std::make_shared<ReferenceModel>(*original.getLatestReference());
        const BuildHistory referenced = replayBuild(directory, {.reference = reference}, {});
        QCOMPARE(original.exposures.at(12).state, MonitorState::NotMonitored);
        QCOMPARE(referenced.exposures.at(12).state, MonitorState::Ok);
        QCOMPARE(referenced.alarms.size(), 1U);
        QCOMPARE(referenced.alarms[0].initialEntry.anomaly->layer, 25);
        for (const Metric metric : allMetrics)
            reference->statistics[metric].mean += getEnergyExponent(metric) * std::log(0.5);
        QCOMPARE(replayBuild(directory, {.reference = reference}, {}).alarms.at(0).initialEntry.anomaly->layer, 1);
    }

    void continuesLearningAndMarksOutageAfterRestarts()
    {
        const MeasuredProduction production({.partCount = 2, .layerCount = 14, .shapePeriodLayerCount = 0});
        const QString directory = getTemporaryPath("restarted");
        BuildDatabase::createBuild(directory, {"restarted"});
        monitorLayers(directory, production, 1, 4);
        monitorLayers(directory, production, 5, 8);
        monitorLayers(directory, production, 12, 13);

        QStringList expectedStates;
        for (int layer = 1; layer <= 13; ++layer)
            for (const char* part : {"A", "B"})
                expectedStates << QString("%1 %2 %3")
                                      .arg(layer)
                                      .arg(part, layer == 7 || layer == 8 || layer >= 12 ? "ok" : "cannot_tell");
        QCOMPARE(readPartStates(directory).join('\n'), expectedStates.join('\n'));
        const BuildHistory history = BuildDatabase(directory).readHistory();
        QCOMPARE(findMissedLayers(summarizeByPart(history.exposures)), std::set({9, 10, 11}));

        // The machine was one layer further, and the next run counts on from the corrected number.
        const LogEntry* outage = findUnconfirmedOutage(history);
        QVERIFY(outage != nullptr);
        BuildDatabase(directory).writeUpdate({.log = {createOutageCorrection(history, *outage, 1)}});
        monitorLayers(directory, production, 14, 14);
        const BuildHistory corrected = BuildDatabase(directory).readHistory();
        QCOMPARE(corrected.getLastLayer(), 15);
        QCOMPARE(findMissedLayers(summarizeByPart(corrected.exposures)), std::set({9, 10, 11, 12}));
    }

    void adjustsMissedLayersToCorrectedNumber_data()
    {
        QTest::addColumn<int>("trueLayer");
        QTest::newRow("none missed") << 2;
        QTest::newRow("fewer") << 3;
        QTest::newRow("as estimated") << 4;
        QTest::newRow("more") << 6;
    }

    void adjustsMissedLayersToCorrectedNumber()
    {
        QFETCH(int, trueLayer);
        const QString directory = createBuildWithOutage(QTest::currentDataTag());
        QCOMPARE(runCli({"renumber", directory, "4", QString::number(trueLayer)}).exitCode, 0);
        QStringList expectedStates;
        for (int layer = 1; layer <= trueLayer; ++layer)
            for (const char* part : {"A", "B"})
                expectedStates << QString("%1 %2 %3")
                                      .arg(layer)
                                      .arg(part, layer == 1 || layer == trueLayer ? "ok" : "cannot_tell");
        QCOMPARE(readPartStates(directory), expectedStates);
        QVERIFY(findUnconfirmedOutage(BuildDatabase(directory).readHistory()) == nullptr);
    }

    void reportsDetectionOfKnownEnergySteps()
    {
        const MeasuredProduction production({.partCount = 3,
                                             .layerCount = 13,
                                             .faults = {{8, 9, 0.5, 1, 0}, {12, 13, 0.5, 1, 1}, {8, 9, 0.98, 1, 2}},
                                             .recoatingS = 1.5,
                                             .shapePeriodLayerCount = 0});
        const QString directory = getTemporaryPath("commissioning");
        BuildDatabase::createBuild(directory, {"commissioning"});
        monitorLayers(directory, production, 1, 13);
        const QString table =
            writeTemporaryFile("steps.csv", "First layer;Last layer;Part;Energy percent\n"
                                            "2;3;A;50\n8;9;A;50\n10;10;A;50\n11;13;B;50\n8;9;C;98,0\n");
        QStringList outcomes;
        for (const QStringList& row : runCli({"commission", directory, table, "--steps"}).parseCsvRows().mid(1))
            outcomes << row[5] + row[6];
        QCOMPARE(outcomes, (QStringList{"not_monitored", "alarm1", "already_in_alarm", "alarm2", "no_alarm"}));
        const QJsonObject json = runCli({"commission", directory, table}).parseJson();
        QCOMPARE(json["rates"][0]["detected"], 2);
        QCOMPARE(json["rates"][0]["excluded_steps"], 2);
        VERIFY_NEAR(json["rates"][0]["rate_lower"].toDouble(), std::sqrt(0.025), 1e-6);
        VERIFY_NEAR(json["rates"][1]["rate_upper"].toDouble(), 0.975, 1e-6);
        QCOMPARE(json["nominal_exposures"], 7 * 3 - 8);
        QCOMPARE(json["nominal_alarms"], 0);

        for (const auto& [rows, message] : {std::pair{"8,9,A,0.8\n", "from 10 to 500"},
                                            {"8,9,Z,80\n", "no such lasing"},
                                            {"8,9,A,80\n9,9,,80\n", "also covers part A in layer 9"}}) {
            const QString path =
                writeTemporaryFile("invalid.csv", QByteArray("first_layer,last_layer,part,energy_percent\n") + rows);
            VERIFY_CONTAINS(runCli({"commission", directory, path}).standardError, message);
        }
    }

    void correlatesDeviationWithPorosity()
    {
        EnergySteps steps;
        for (const auto& [porosity, deviation] : {std::pair{1, 0.1}, {3, -0.2}, {2, 0.3}, {5, -0.4}, {4, 2.0}})
            steps.steps.push_back({.porosity = porosity, .meanDeviation = deviation});
        // The squared rank differences sum to 4, so the correlation is 1 - 6 * 4 / (5 * 24). Of the 120 orderings, 16
        // are as extreme.
        const PorosityAgreement agreement = CommissioningResult::fromSteps(steps).porosityAgreement.value();
        VERIFY_NEAR(agreement.correlation, 0.8, 1e-9);
        VERIFY_NEAR(agreement.pValue, 16.0 / 120, 0.04);
    }

    void rejectsInvalidLayerNumbers()
    {
        const QString directory = createBuildWithOutage("invalid");
        QCOMPARE(runCli({"renumber", directory, "4", "x"}).exitCode, 2);
        VERIFY_CONTAINS(runCli({"renumber", directory, "3", "5"}).standardError, "No lasing was recorded in layer 3");
        VERIFY_CONTAINS(runCli({"renumber", directory, "4", "1"}).standardError, "The new layer number");
        const QJsonObject summary = runCli({"build", directory, "--report", directory + "/report.html"}).parseJson();
        QCOMPARE(summary["missed_layers"].toInt(), 2);
        QCOMPARE(summary["layers_confirmed"].toBool(true), false);
        VERIFY_CONTAINS(QString(readFileContent(directory + "/report.html")), "Layers missed in outages: 2–3");
    }
};

} // namespace

SPATTER_TEST_MAIN(ProductionBuildTest)
#include "ProductionBuildTest.moc"
