#include "engine/core/CborParsing.h"
#include "engine/job/Job.h"
#include "engine/journal/BuildDatabase.h"
#include "engine/journal/FrameChunk.h"
#include "engine/monitor/LiveStatus.h"
#include "engine/monitor/MonitorConfig.h"
#include "engine/monitor/SourceRig.h"
#include "engine/pipeline/RigFile.h"
#include "engine/project/ProjectCamera.h"
#include "engine/project/SavedComparisons.h"
#include "engine/quality/MapDatabase.h"
#include "engine/quality/PartDecision.h"
#include "engine/training/ModelStore.h"
#include "tests/formats/WindowSettings.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Testing.h"

#include <QJsonObject>

#include <filesystem>

using namespace spatter;
using namespace spatter::test;

namespace {

const QByteArray goodFingerprint = "efd7d6d6a1e6441de7c9eddc5190ccd84e058062642b93dc0acc62c6c84ee4a2";
const QByteArray keyholeFingerprint = "4aaa9e9b341b4f3ee2bcb69144bd0808967bd44227f78b65c0851c0f4dd714f7";
const QStringList storedClasses{"Good", "Keyhole"};
const MeasurementProfile storedProfile{
    .frameSize = {640, 512}, .method = MeasurementMethod::Points, .levels = {.threshold = 0.43, .zoneRadiusPx = 10}};

/// Returns the frames of the clip at `clipIndex`. Each of the two recordings has four layers.
FrameRange computeClipFrames(int clipIndex)
{
    const FrameIndex first = FrameIndex{134} * (clipIndex % 4);
    return {first, first + 99};
}

const QStringList version2Classes{"Cold", "Good", "Hot"};
const BuildDetails version2Details{"M290", "316L", "L-17", "40 µm", "Night shift", 12};

CameraRig createVersion2Rig()
{
    return {{"320x256"},
            "Left window",
            {320, 256},
            {{{300, 0, 20, 30}}, {{0, 0, 10, 10}}, cv::Rect(2, 2, 316, 252), std::nullopt, 2, 400},
            0.2,
            PlateMapping({{{62.1, 210.5}, {-20, -20}},
                          {{244.1, 210.5}, {20, -20}},
                          {{228.2, 77.6}, {20, 20}},
                          {{78, 77.6}, {-20, 20}}})};
}

MeasurementProfile createVersion2Profile()
{
    return {.frameSize = {320, 256},
            .method = MeasurementMethod::Points,
            .levels = {0.42, 4, 0.94},
            .rigSettings = createVersion2Rig().settings};
}

/// Returns the content of a `VersionedCborFormat` file.
QCborValue decodeEnvelope(const QByteArray& bytes)
{
    return parseCbor(parseCbor(bytes).toMap().value("content").toByteArray());
}

/// Returns the paths of the values in `stored` that `rewritten` lacks or has changed. Keys that it adds are ignored.
QStringList findLostValues(const QCborValue& stored, const QCborValue& rewritten, const QString& path = {})
{
    QStringList lostPaths;
    if (stored.isMap()) {
        for (const auto& [key, value] : stored.toMap())
            lostPaths << findLostValues(value, rewritten.toMap().value(key), path + '/' + key.toString());
    } else if (stored.isArray()) {
        for (qsizetype index = 0; index < stored.toArray().size(); ++index)
            lostPaths << findLostValues(stored[index], rewritten[index], path + '/' + QString::number(index));
    } else if (stored.toCbor() != rewritten.toCbor()) {
        lostPaths << path;
    }
    return lostPaths;
}

/// Each subdirectory of tests/formats contains files written by one release. These files must never change. The
/// expected values are the inputs in write-fixtures, or were read from the files with Python's sqlite3, cbor2, struct
/// and zlib and the zstd program, not with this program.
class StoredFormatsTest : public QObject {
    Q_OBJECT

    static QString getFixturePath(const QString& name) { return getTemporaryPath("version1/" + name); }
    static QString getVersion2Path(const QString& name) { return getTemporaryPath("version2/" + name); }

private slots:
    void initTestCase()
    {
        // Opening a file may migrate it, so the tests use a copy.
        std::filesystem::copy(STORED_FORMATS "/version1", getFixturePath({}).toStdString(),
                              std::filesystem::copy_options::recursive);
        std::filesystem::copy(STORED_FORMATS "/version2", getVersion2Path({}).toStdString(),
                              std::filesystem::copy_options::recursive);
        std::filesystem::copy(STORED_FORMATS "/version2/data", qgetenv("XDG_DATA_HOME").toStdString(),
                              std::filesystem::copy_options::recursive);
    }

    void readsProjectLabels()
    {
        const Project project(getFixturePath("project.spatter"), Project::Access::Write);
        const Labels& labels = project.getLabels();
        QCOMPARE(labels.recordings.size(), 2U);
        QCOMPARE(labels.recordings.at(1).getFileName(), "good.spattersim");
        QCOMPARE(labels.recordings.at(1).fingerprint, goodFingerprint);
        QCOMPARE(labels.recordings.at(3).getFileName(), "keyhole.spattersim");
        QCOMPARE(labels.recordings.at(3).fingerprint, keyholeFingerprint);
        QCOMPARE(labels.classes.size(), 2U);
        QCOMPARE(labels.classes.at(2), LabelClass("Good", 5682409, true, "99.8% dense", {.statedEnergyDensity = 70},
                                                  "deed715d78894c0d84d16912ae037166"));
        QCOMPARE(labels.classes.at(4), LabelClass("Keyhole", 15113984, false, "", {.statedEnergyDensity = 150},
                                                  "9b796fd740c84108a41319762f36dfc0"));
        QCOMPARE(labels.ranges.size(), 8U);
        for (int index = 0; index < 4; ++index) {
            const QString layer = QString::number(index + 1);
            QCOMPARE(
                labels.ranges.at(5 + index),
                LabelRange(1, computeClipFrames(index), 2,
                           {{"energy_density", "70"}, {"good", "yes"}, {"layer", layer}, {"quality", "99.8% dense"}}));
            QCOMPARE(labels.ranges.at(9 + index),
                     LabelRange(3, computeClipFrames(index), 4,
                                {{"energy_density", "150"}, {"good", "no"}, {"layer", layer}}));
        }
    }

    void readsAndRunsSavedComparison()
    {
        const Project project(getFixturePath("project.spatter"), Project::Access::Write);
        const std::vector<ComparisonSettings> comparisons = loadComparisons(project);
        QCOMPARE(comparisons.size(), 1U);
        const ComparisonSettings& settings = comparisons.front();
        QCOMPARE(settings.name, "Energy study");
        const std::vector<ProjectCamera> cameras = loadCameras(project);
        QCOMPARE(cameras.size(), 1U);
        QCOMPARE(cameras.front().rig.id.text, "640x512");
        QVERIFY(cameras.front().profile == storedProfile);
        QVERIFY(settings.rigId == cameras.front().rig.id);
        QCOMPARE(settings.groupBy, "energy_density");
        QCOMPARE(settings.referenceGroup, "70");
        QCOMPARE(settings.mmPerPx, 0.2222222222222222);
        QCOMPARE(settings.stepCount, 32);
        QCOMPARE(settings.edgeCorrection, EdgeCorrection::None);
        QCOMPARE(settings.kOptions, KOptions(KOptions::Variant::Plain, 3));
        QVERIFY(!settings.replicate && !settings.maxDistancePx && !settings.isUnbiased &&
                settings.exclusionReasons.empty());
        const QJsonObject saved = runCli({"compare", project.getPath(), "--saved", "Energy study"}).parseJson();
        QCOMPARE(saved["reference"], "70");
        QCOMPARE_LT(saved["p"].toDouble(1), 0.01);
    }

    void readsModelVersionOfProject()
    {
        const Project project(getFixturePath("project.spatter"), Project::Access::Write);
        QCOMPARE(loadActiveModelVersion(project), 1);
        QCOMPARE(project.readModelBytes(1), readFileContent(getFixturePath("model.spattermodel")));
        const ModelReport report = loadModelReport(project, 1);
        QCOMPARE(report.trainingTime.toSecsSinceEpoch(), 1798900657);
        QCOMPARE(report.profile, storedProfile);
        QCOMPARE(report.features, loadModel(project, 1).features);
        QCOMPARE(report.spec, loadModel(project, 1).spec);
        QCOMPARE(report.labels, storedClasses);
        QCOMPARE(report.classKeys.value("Keyhole"), "9b796fd740c84108a41319762f36dfc0");
        QCOMPARE(report.labelMeans.at<float>(0, 0), 3.7884915F);
        QCOMPARE(report.labelMeans.at<float>(1, 39), 1.3654654F);
        QCOMPARE(report.importance.at<float>(39), 1.9342029F);
        QCOMPARE(report.clips.size(), 8U);
        for (int index = 0; index < 8; ++index) {
            QCOMPARE(report.clips[index].fingerprint, index < 4 ? goodFingerprint : keyholeFingerprint);
            QCOMPARE(report.clips[index].label, storedClasses[index / 4]);
            QCOMPARE(report.clips[index].frames, computeClipFrames(index));
            QCOMPARE(report.clips[index].columns.value("layer").toInt(), index % 4 + 1);
        }
        const Validation& validation = report.validation;
        QCOMPARE(validation.heldOutUnit, "layer");
        QCOMPARE(validation.foldCount, 4);
        QCOMPARE(validation.crossValidation.computeConfusionMatrix(),
                 (std::vector<std::vector<std::int64_t>>{{352, 0}, {0, 352}}));
        QVERIFY(validation.test.isEmpty() && validation.warnings.empty());
        QCOMPARE(validation.candidateScores.size(), 4U);
        const Validation::CandidateScore& paperScore = validation.candidateScores[2];
        QCOMPARE(paperScore.features, FeatureKind::Points);
        QCOMPARE(paperScore.kind, ModelKind::Forest);
        QCOMPARE(paperScore.accuracy, 0.9048295454545454);
        QCOMPARE(paperScore.interval.low, 0.7742074541652514);
        QCOMPARE(paperScore.interval.high, 0.963453219798254);
    }

    void readsModelFields_data()
    {
        QTest::addColumn<ModelSpec>("spec");
        QTest::addColumn<double>("inverseTemperature");
        QTest::newRow("model.spattermodel")
            << ModelSpec{ModelKind::Discriminant, 1, 1, 200, 1, 0.3} << 0.0675891612792257;
        QTest::newRow("forest.spattermodel") << ModelSpec{ModelKind::Forest, 1, 1, 200, 1, 0} << 1.9364021397161935;
        QTest::newRow("svm-rbf.spattermodel") << ModelSpec{ModelKind::RbfSvm, 10, 1, 200, 1, 0} << 3.539502670172567;
    }

    void readsModelFields()
    {
        QFETCH(ModelSpec, spec);
        QFETCH(double, inverseTemperature);
        const TrainedModel model = TrainedModel::loadFile(getFixturePath(QTest::currentDataTag()));
        QCOMPARE(model.spec, spec);
        QCOMPARE(model.profile, storedProfile);
        QCOMPARE(model.features, FeatureSettings(FeatureKind::Physical, 36, 8, 13, 0.06, false));
        QCOMPARE(model.classes, storedClasses);
        QVERIFY(model.isSimulated && model.goodLabels.empty() && model.noveltyDetector && !model.energyRegressor);
        QCOMPARE(model.calibration.inverseTemperature, inverseTemperature);
        QCOMPARE(model.calibration.firstClassBias, 0);
        QCOMPARE(model.classMeans.size(), cv::Size(40, 2));
        QCOMPARE(model.classMeans.at<float>(0, 0), 3.7779326F);
        QCOMPARE(model.classMeans.at<float>(1, 39), 1.366351F);
        QCOMPARE(model.trainingRanges.size(), 8U);
        for (int index = 0; index < 8; ++index) {
            QCOMPARE(model.trainingRanges[index].fingerprint, index < 4 ? goodFingerprint : keyholeFingerprint);
            QCOMPARE(model.trainingRanges[index].frames, computeClipFrames(index));
        }
    }

    void readsReferenceFields_data()
    {
        QTest::addColumn<bool>("isInBuild");
        QTest::newRow("file") << false;
        QTest::newRow("build") << true;
    }

    void readsReferenceFields()
    {
        QFETCH(bool, isInBuild);
        const ReferenceModel reference = isInBuild
                                             ? *BuildDatabase(getFixturePath("watched")).readHistory().references.at(0)
                                             : ReferenceModel::loadFile(getFixturePath("good.spatterref"));
        QCOMPARE(reference.profile, storedProfile);
        QCOMPARE(reference.windowLengths.fps, 100);
        QVERIFY(reference.isSimulated);
        QCOMPARE(reference.exposureCount, 4);
        QCOMPARE(reference.layerCount, 4);
        QCOMPARE(reference.lasingS, 4);
        const std::map<Metric, Curve> expectedStatistics{
            {Metric::SpatterQuantity, {3.7721285507641005, 0.004518736738384366, 1.828562244660595}},
            {Metric::Spread, {4.665514373495692, 0.03023032364340837, 0.6339958161347753}},
            {Metric::ZoneRadius, {2.186157510156802, 0.00038189476341650517, 0.010494992159065828}},
            {Metric::Glow, {1.4162917137145996, 0.021183581220048507, 0.14085216856716945}},
            {Metric::Sharpness, {-0.5267290509566618, 0.00013937529842015386, 0.002695839800086527}},
            {Metric::Background, {-4.012313889292554, 4.1367759806360256e-05, 0.00040496476061049143}},
            {Metric::Landmarks, {1, 0, 0}},
            {Metric::SecondZone, {0, 0, 0}}};
        for (const auto& [metric, expected] : expectedStatistics) {
            const MetricStatistics& actual = reference.statistics[metric];
            QCOMPARE(Curve({actual.mean, actual.betweenExposureVariance, actual.perFrameVariance}), expected);
        }
        const auto sampleCurve = [](const Curve& curve) {
            return Curve{static_cast<double>(curve.size()), curve.at(0), curve.at(curve.size() / 2), curve.back()};
        };
        QCOMPARE(sampleCurve(reference.curveBand.mean),
                 Curve({32, 2731.8676218557084, 235738.36791376586, 310100.26386583113}));
        QCOMPARE(sampleCurve(reference.curveBand.low),
                 Curve({32, -287.289016289933, 184162.2350545013, 295768.2349692255}));
        QCOMPARE(sampleCurve(reference.curveBand.high),
                 Curve({32, 5751.02426000135, 287314.50077303045, 324432.2927624368}));
        QCOMPARE(sampleCurve(reference.cellMeans), Curve({48, 0.42500000000000004, 0.5125000000000001, 0.08125}));
        QCOMPARE(sampleCurve(reference.cellStandardDeviations),
                 Curve({48, 0.25409151894543824, 0.41367257583746114, 0.07489576089472622}));
    }

    void relinksMovedRecordingOfProject()
    {
        std::filesystem::copy(STORED_FORMATS "/version1", getTemporaryPath("moved").toStdString());
        const QString project = getTemporaryPath("moved/project.spatter");
        // The stored absolute path must not exist, and the relative one no longer does.
        SqliteDatabase(project).executeScript("UPDATE recordings SET absolute_path = '/missing/' || relative_path");
        QVERIFY(QFile::rename(getTemporaryPath("moved/good.spattersim"), getTemporaryPath("moved/renamed.spattersim")));
        QVERIFY(QFile::rename(getTemporaryPath("moved/good.spattersim.rate"),
                              getTemporaryPath("moved/renamed.spattersim.rate")));
        QCOMPARE(runCli({"relink", project, getTemporaryPath("moved")}).parseJson()["unusable"], 0);
        VERIFY_CONTAINS(runCli({"clips", project}).standardOutput, "renamed.spattersim");
    }

    void classifiesWithStoredModel_data()
    {
        QTest::addColumn<QString>("model");
        for (const char* name : {"model.spattermodel", "forest.spattermodel", "svm-rbf.spattermodel"})
            QTest::newRow(name) << getFixturePath(name);
    }

    void classifiesWithStoredModel()
    {
        QFETCH(QString, model);
        for (const auto& [video, label] :
             {std::pair{"good.spattersim", ",Good,"}, {"keyhole.spattersim", ",Keyhole,"}}) {
            const QString predictions = runCli({"classify", model, getFixturePath(video)}).standardOutput;
            QCOMPARE_GT(10 * predictions.count(label), 9 * predictions.count('\n'));
        }
    }

    void monitorsWithStoredReference()
    {
        const auto runMonitor = [](const char* video) {
            return runCli({"monitor", getFixturePath(video), "--reference", getFixturePath("good.spatterref")})
                .standardOutput;
        };
        const QString goodOutput = runMonitor("good.spattersim");
        // This reference has four exposures, which is too few to detect an energy change of 30%.
        QVERIFY(goodOutput.contains("\"low_sensitivity\"") && !goodOutput.contains("\"alarm\""));
        VERIFY_CONTAINS(runMonitor("keyhole.spattersim"), "\"alarm\"");
    }

    void readsBuildMetadataAndConfig()
    {
        const BuildMetadata metadata = BuildDatabase(getFixturePath("watched")).readMetadata();
        QCOMPARE(metadata.name, "watched");
        QCOMPARE(metadata.source, "short.spattersim");
        QCOMPARE(metadata.startTime, QDateTime({2027, 1, 2}, {14, 37, 38, 25}, Qt::UTC));
        QCOMPARE(metadata.classes, storedClasses);
        QVERIFY(metadata.isSimulated);
        const MonitorConfig config = MonitorConfig::loadFromBuild(getFixturePath("watched"));
        QCOMPARE(config.camera.address, "short.spattersim");
        QCOMPARE(config.detection.referenceLayerCount, 6);
        QCOMPARE(config.detection.sensitivity.level, 4);
        QCOMPARE(config.storage.budgetBytes, 20'000'000'000);
        QVERIFY(!config.storage.isVideoStored && !config.broker && !config.isPasswordMissing);
        QVERIFY(config.detection.model);
        QCOMPARE(config.detection.model->calibration.inverseTemperature, 0.0675891612792257);
    }

    void readsBuildLog()
    {
        const BuildHistory history = BuildDatabase(getFixturePath("watched")).readHistory();
        QVERIFY(history.damagedRowCounts.empty());
        QStringList entries;
        for (const LogEntry& entry : history.log)
            entries << QString("%1 %2 %3")
                           .arg(LogEntry::eventNames.getName(entry.event))
                           .arg(entry.timeS)
                           .arg(history.metadata.startTime.msecsTo(entry.timestamp));
        QCOMPARE(entries, QStringList({"started 0 4", "sensitivity_set 0 4", "calibrated 0 25", "alarm 0.79 52",
                                       "stopped 1.33 68", "acknowledged 1.33 156"}));
        QCOMPARE(history.log.at(1).toJson().value("value"), 4);
        QCOMPARE(history.alarms.size(), 1U);
        const BuildHistory::Alarm& alarm = history.alarms.front();
        QCOMPARE(alarm.initialEntry.alarmNumber, 1);
        QCOMPARE(alarm.initialEntry.anomaly, Anomaly({.layer = 1,
                                                      .part = "A",
                                                      .quantityChange = 1.007,
                                                      .zoneRadiusChange = 0.29,
                                                      .predictedClass = "Keyhole"}));
        QCOMPARE(alarm.disposition.value_or(LogEntry()).note, "Nozzle blocked");
    }

    void readsBuildExposuresAndTimeline()
    {
        const BuildHistory history = BuildDatabase(getFixturePath("watched")).readHistory();
        QCOMPARE(history.exposures.size(), 1U);
        const ExposureRecord& exposure = history.exposures.front();
        QCOMPARE(exposure.layer, 1);
        QCOMPARE(exposure.part, "A");
        QCOMPARE(exposure.startS, 0);
        QCOMPARE(exposure.endS, 0.99);
        QCOMPARE(exposure.scannedArea,
                 cv::Rect2f(292.4093322753906F, 315.41241455078125F, 46.178253173828125F, 51.178253173828125F));
        QCOMPARE(exposure.state, MonitorState::Alarm);
        QCOMPARE(exposure.spatterQuantity, 97.05F);

        QStringList samples;
        for (const TimelineSample& sample : history.timelineSamples)
            samples << QString("%1 %2 %3 %4 %5 %6")
                           .arg(sample.spatterQuantity)
                           .arg(sample.energyDensity)
                           .arg(sample.monitoredS)
                           .arg(sample.modelClass)
                           .arg(static_cast<int>(sample.state))
                           .arg(static_cast<int>(sample.isRecorded));
        QCOMPARE(samples, QStringList({"119.4 nan 0.06 -1 3 1", "91.9333 nan 0.25 1 2 1", "91.7 nan 0.25 1 2 1",
                                       "90.8333 nan 0.25 1 4 1", "nan nan 0.25 -1 4 1", "nan nan 0.09 -1 4 1"}));
    }

    void readsBuildMetricWindows()
    {
        QStringList windows;
        BuildDatabase(getFixturePath("watched")).forEachWindow({}, [&windows](const MetricWindow& window) {
            QStringList fields;
            for (const double value : std::initializer_list<double>{
                     static_cast<double>(window.lastFrame), window.endS, 1.0 * window.frameCount,
                     1.0 * window.missedFrameCount, 1.0 * window.layer, 1.0 * window.part, 1.0 * window.modelClass,
                     1.0 * window.flags})
                fields << QString::number(value);
            for (const Metric metric : {Metric::SpatterQuantity, Metric::Spread, Metric::ZoneRadius, Metric::Glow,
                                        Metric::Sharpness, Metric::Background, Metric::Landmarks, Metric::SecondZone})
                fields << QString::number(window.metrics[metric]);
            windows << fields.join(' ');
        });
        QCOMPARE(windows, QStringList({"9 0.09 10 0 1 0 -1 65 133.1 147.903 11.8082 1.55376 0.581191 0.0181409 1 0",
                                       "19 0.19 10 0 1 0 1 1 105.7 151.51 11.5073 1.65601 0.584779 0.0179448 1 0",
                                       "29 0.29 10 0 1 0 1 1 92.9 132.615 11.3279 1.30149 0.592302 0.0181954 1 0",
                                       "39 0.39 10 0 1 0 1 1 84 135.236 11.4282 1.6453 0.586169 0.018061 1 0",
                                       "49 0.49 10 0 1 0 1 1 98.9 125.933 11.2888 1.73793 0.586697 0.0182353 1 0",
                                       "59 0.59 10 0 1 0 1 1 96.1 139.174 11.6107 1.59191 0.568069 0.017923 1 0",
                                       "69 0.69 10 0 1 0 1 1 87.3 127.734 11.5907 1.37172 0.599412 0.0179993 1 0",
                                       "79 0.79 10 0 1 0 1 1 76.8 140.068 11.2501 1.45696 0.590313 0.0179957 1 0",
                                       "89 0.89 10 0 1 0 1 1 86.6 127.637 11.6488 1.82323 0.585676 0.0180174 1 0",
                                       "99 0.99 10 0 1 0 1 1 109.1 120.976 11.5128 1.8378 0.580088 0.0181191 1 0",
                                       "105 1.05 0 0 1 0 -1 3 nan nan nan nan nan nan nan nan",
                                       "120 1.2 15 0 1 0 -1 0 nan nan nan nan nan 0.0178891 nan nan"}));
    }

    void readsBuildMeasurements()
    {
        const FrameChunk chunk = FrameChunk::loadChunk(getFixturePath("watched/frames/00000000000"));
        QCOMPARE(chunk.fps, 100);
        QCOMPARE(chunk.frameSize, cv::Size(640, 512));
        QCOMPARE(chunk.measurements.size(), 134U);
        std::vector<Spatter> spatters;
        for (const auto& [index, measurement] : std::views::enumerate(chunk.measurements)) {
            QCOMPARE(measurement.frame, index);
            QCOMPARE(measurement.timeS.value_or(-1), static_cast<double>(index) / 100);
            QCOMPARE(measurement.zones.size(), index < 100 ? 1U : 0U);
            QCOMPARE(measurement.frameError, FrameError::None);
            QVERIFY(measurement.segments.empty() && !measurement.isExternallyLit);
            spatters.append_range(measurement.spatters);
        }
        QCOMPARE(spatters.size(), 11238U);
        QCOMPARE(std::ranges::fold_left(spatters | std::views::transform(&Spatter::areaPx), 0, std::plus()), 126509);

        const Measurement& measurement = chunk.measurements[57];
        QCOMPARE(measurement.getZone(), HeatedZone({324, 331}, 9.799957275390625F, 576, 11.874409675598145F));
        QCOMPARE(measurement.spatters.size(), 94U);
        QCOMPARE(measurement.spatters.front(), Spatter({263.5F, 0}, 2, 0.8196078538894653F, 1.474509835243225F));
        QCOMPARE(measurement.spatters.back(), Spatter({336.71429443359375F, 439}, 7, 1, 5.635293960571289F));
        QCOMPARE(measurement.imageQuality, ImageQuality(0.01786494068801403F, 0.5853603482246399F, 1, 0, 14116));
    }

    void replaysBuild()
    {
        const BuildHistory history = BuildDatabase(getFixturePath("watched")).readHistory();
        VERIFY_CONTAINS(runCli({"replay", getFixturePath("watched")}).standardOutput,
                        history.alarms.at(0).initialEntry.anomaly->formatLocation());
        QCOMPARE(runCli({"sensitivity", getFixturePath("watched")}).parseCsvRows().at(4).at(1), "1");
    }

    void losesNoStoredValueOfVersion2()
    {
        const auto verifyContent = [](const QByteArray& stored, const QByteArray& rewritten) {
            QVERIFY(decodeEnvelope(stored).isMap());
            QCOMPARE(findLostValues(decodeEnvelope(stored), decodeEnvelope(rewritten)), QStringList());
        };
        for (const char* name : {"model.spattermodel", "forest.spattermodel", "svm-rbf.spattermodel"})
            verifyContent(readFileContent(getVersion2Path(name)),
                          TrainedModel::loadFile(getVersion2Path(name)).toBytes());
        const QString referencePath = getVersion2Path("good.spatterref");
        verifyContent(readFileContent(referencePath), ReferenceModel::loadFile(referencePath).toBytes());

        const Project project(getVersion2Path("project.spatter"), Project::Access::Write);
        for (const Id version : {1, 2})
            QCOMPARE(findLostValues(project.readModelReport(version), loadModelReport(project, version).toCbor()),
                     QStringList());
        QCOMPARE(findLostValues(BuildDatabase(getVersion2Path("monitored")).readConfig(),
                                MonitorConfig::loadFromBuild(getVersion2Path("monitored")).toCbor()),
                 QStringList());
    }

    void readsVersion2Project()
    {
        const Project project(getVersion2Path("project.spatter"), Project::Access::Write);
        const Labels& labels = project.getLabels();
        QCOMPARE(labels.recordings.size(), 3U);
        QVERIFY(std::ranges::none_of(labels.recordings | std::views::values, &RecordingEntry::hasVersion1Labels));
        const std::vector<Clip> clips = labels.createClips();
        QCOMPARE(clips.size(), 9U);
        for (const auto& [index, clip] : std::views::enumerate(clips)) {
            QCOMPARE(clip.label, version2Classes[index / 3]);
            QCOMPARE(clip.videoPath, getVersion2Path(clip.label.toLower() + ".spattersim"));
            QCOMPARE(clip.frames, FrameRange(220 * (index % 3), 220 * (index % 3) + 219));
        }
        const std::vector<ProjectCamera> cameras = loadCameras(project);
        QCOMPARE(cameras.size(), 1U);
        QVERIFY(cameras.front().rig == createVersion2Rig());
        QVERIFY(cameras.front().profile == createVersion2Profile());
        QCOMPARE(cameras.front().fingerprints.size(), 3U);
        QVERIFY(!cameras.front().knownViews.isEmpty());

        QCOMPARE(loadActiveModelVersion(project), 1);
        QCOMPARE(loadPreviousModelVersions(project), std::vector<Id>{2});
        QCOMPARE(project.readModelBytes(2), readFileContent(getVersion2Path("forest.spattermodel")));
        const Validation validation = loadModelReport(project, 2).validation;
        QCOMPARE(validation.candidateScores.at(0).balancedAccuracy.value_or(Score()).value, 0.837845768830421);
        QCOMPARE(validation.crossValidationScores.probabilities.size(), cv::Size(3, 1042));
        QCOMPARE(validation.crossValidationScores.frames.at(1), 13);
        QCOMPARE(validation.warnings.size(), 1U);
    }

    void readsVersion2WindowSettings()
    {
        const Project project(getVersion2Path("project.spatter"), Project::Access::Write);
        QVERIFY(loadComparisons(project) == std::vector{windowSettings::createComparison()});
        const TrainingSettings training = loadTrainingSettings(project);
        const TrainingSettings expectedTraining = windowSettings::createTrainingSettings();
        QVERIFY(training.rigId == expectedTraining.rigId && training.options == expectedTraining.options);
        QCOMPARE(training.features, expectedTraining.features);
        const ParameterSweep::Result result = loadParameterSweep(project).results.at(0);
        const Score score = result.balancedAccuracy.value_or(Score());
        QCOMPARE(Curve({result.accuracy, score.value, score.interval.low, score.interval.high}),
                 Curve({0.875, 0.625, 0.5, 0.8125}));

        const WebhookSettings webhook = loadWebhookSettings().value_or(WebhookSettings());
        QCOMPARE(QStringList({webhook.url, webhook.token, webhook.caFile}),
                 QStringList({"https://hooks.example/alarms", "example-token", "webhook-ca.pem"}));
        QVERIFY(webhook.format == WebhookSettings::Format::Slack &&
                webhook.reminderInterval == std::chrono::minutes(25));

        const QCborValue storedSetup = parseCbor(readFileContent(getVersion2Path("last-setup.cbor")));
        const MonitorConfig setup = MonitorConfig::fromCbor(storedSetup);
        const MonitorConfig expectedSetup = windowSettings::createSetup();
        QCOMPARE(findLostValues(storedSetup, setup.toCbor()), QStringList());
        QCOMPARE(setup.camera.caFile, "camera-ca.pem");
        QVERIFY(setup.camera.controls == expectedSetup.camera.controls);
        QCOMPARE(setup.detection.regions, expectedSetup.detection.regions);
        QCOMPARE(setup.detection.firstLayer, 41);
        QCOMPARE(setup.broker.value_or(MqttBrokerSettings()).formatAddress(), "mqtts://broker.example:8884");
        QVERIFY(setup.storedWebhookFormat == WebhookSettings::Format::Slack);
    }

    void readsVersion2Rigs()
    {
        QVERIFY(rigFile::loadRig(getVersion2Path("camera.rig")) == createVersion2Rig());
        QVERIFY(loadSourceRig(windowSettings::cameraAddress) == createVersion2Rig());
    }

    void classifiesWithVersion2Model_data()
    {
        QTest::addColumn<ModelSpec>("spec");
        QTest::addColumn<FeatureKind>("featureKind");
        QTest::addColumn<double>("badThreshold"); // 0 for none
        QTest::newRow("model.spattermodel")
            << ModelSpec{.kind = ModelKind::Discriminant, .shrinkage = 0.3} << FeatureKind::Physical << 0.0;
        QTest::newRow("forest.spattermodel") << ModelSpec{.treeCount = 10} << FeatureKind::Points << 0.3;
        QTest::newRow("svm-rbf.spattermodel") << ModelSpec{ModelKind::RbfSvm, 4, 0.5} << FeatureKind::Count << 0.0;
    }

    void classifiesWithVersion2Model()
    {
        QFETCH(ModelSpec, spec);
        QFETCH(FeatureKind, featureKind);
        QFETCH(double, badThreshold);
        const QString path = getVersion2Path(QTest::currentDataTag());
        const TrainedModel model = TrainedModel::loadFile(path);
        QCOMPARE(model.spec, spec);
        QCOMPARE(model.features.kind, featureKind);
        QCOMPARE(model.profile, createVersion2Profile());
        QCOMPARE(model.classes, version2Classes);
        QCOMPARE(model.calibration.decisionRule.value_or(DecisionRule{.threshold = 0}).threshold, badThreshold);
        QVERIFY(model.energyRegressor && !model.knownViews.isEmpty());
        for (const QString& label : version2Classes) {
            const QList<QStringList> rows =
                runCli({"classify", path, getVersion2Path(label.toLower() + ".spattersim")}).parseCsvRows();
            QCOMPARE_GT(2 * std::ranges::count_if(rows, [&](const QStringList& row) { return row.at(1) == label; }),
                        rows.size());
        }
    }

    void monitorsWithVersion2Reference()
    {
        const QString path = getVersion2Path("good.spatterref");
        const ReferenceModel reference = ReferenceModel::loadFile(path);
        QCOMPARE(reference.profile, createVersion2Profile());
        QCOMPARE(reference.exposureCount, 6);
        QCOMPARE(reference.statistics[Metric::Glare].mean, -3.7250575598086453);
        QCOMPARE(reference.indicators[Indicator::Energy].coefficients[Metric::PlumeArea], 0.19153044F);
        QCOMPARE(reference.indicators[Indicator::Energy].statistics.perFrameVariance, 0.15409907464820247);
        QCOMPARE(reference.levels.size(), 7U);
        const ReferenceLevel& level = reference.levels.front();
        QVERIFY(level.context.pass == ScanPass::Hatch && level.context.laser == 1 && level.isFinal);
        QCOMPARE(level.context.position, cv::Point2f(183.90908813476562F, 137.9166717529297F));
        QCOMPARE(level.offsets[Metric::Glare], 0.10796706F);
        QCOMPARE(level.variance, 0.002264168069402456);
        for (const auto& [video, isFaulty] : {std::pair{"good.spattersim", false}, {"cold.spattersim", true}}) {
            const ProcessResult result = runCli({"monitor", getVersion2Path(video), "--reference", path});
            QCOMPARE(result.exitCode, 0);
            QCOMPARE(result.standardOutput.contains(R"("state":"alarm")"), isFaulty);
        }
    }

    void listsVersion2ReferenceLibrary()
    {
        QStringList entry = runCli({"library", "--machine", "M290"}).parseCsvRows().at(1);
        QCOMPARE(ReferenceModel::loadFile(entry.takeLast()).layerCount, 6);
        QCOMPARE(entry.join(','), "m290-316l-410151f3ce,M290,316L,40 µm,monitored,2027-01-08T19:33:15Z,320,256,100,6");
    }

    void readsVersion2BuildConfigAndJob()
    {
        const MonitorConfig config = MonitorConfig::loadFromBuild(getVersion2Path("monitored"));
        QCOMPARE(config.camera.address, "faulty.spattersim");
        QCOMPARE(config.details, version2Details);
        QCOMPARE(config.detection.sensitivity.level, 5);
        QCOMPARE(config.unmonitoredTimeoutS, 90);
        QVERIFY(config.rig == createVersion2Rig() && config.detection.plate == createVersion2Rig().plate);
        QVERIFY(config.detection.model && config.detection.job);
        QCOMPARE(config.detection.model->classes, version2Classes);

        const Job& job = *config.detection.job;
        QCOMPARE(job.getFileNames(), QStringList({"bracket.cli", "nozzle.cli"}));
        QCOMPARE(job.findLayerCount(), 12);
        QCOMPARE(job.getParts().at(1).name, "nozzle");
        QCOMPARE(job.getParts().at(1).bounds.toRect(), cv::Rect2d(3.5, -4, 8, 8));
        for (int layer = 1; layer <= 12; ++layer) {
            QCOMPARE(job.findLayerTopMm(layer).value_or(0), 0.04 * layer);
            QCOMPARE(job.getLayer(layer)->at(0).boundsMm, cv::Rect2f(-11.5, -4, 8, 8));
            QCOMPARE(job.findPartAt(layer, {7.5, 0}), 1);
        }

        const BuildDatabase database(getVersion2Path("monitored"));
        QCOMPARE(database.readResumePosition().value_or(ResumePosition()).lastFrame, 2629);
        QCOMPARE(database.readCalibration().value_or(Calibration()).profile, createVersion2Profile());
        const LiveStatus status = LiveStatus::readFromBuild(getVersion2Path("monitored")).value_or(LiveStatus());
        QVERIFY(status.isStopped() && status.status.layer == 12);
    }

    void readsVersion2BuildHistory()
    {
        const BuildHistory history = BuildDatabase(getVersion2Path("monitored")).readHistory();
        QVERIFY(history.damagedRowCounts.empty());
        QStringList events;
        for (const LogEntry& entry : history.log)
            events << LogEntry::eventNames.getName(entry.event);
        QCOMPARE(events.join(' '), "started sensitivity_set calibrated reference_learnt alarm alarm_again alarm_again "
                                   "stopped acknowledged note");
        QVERIFY(history.log.front().details == version2Details);
        QCOMPARE(history.log.back().formatMessage(), "Note (Day shift) — Filter changed");
        QCOMPARE(history.alarms.size(), 1U);
        QCOMPARE(history.alarms.front().initialEntry.anomaly, Anomaly({.layer = 10,
                                                                       .part = "nozzle",
                                                                       .quantityChange = -0.41,
                                                                       .zoneRadiusChange = -0.343,
                                                                       .predictedClass = "Cold",
                                                                       .plumeChange = -0.804,
                                                                       .energyChange = -0.69,
                                                                       .laser = 1,
                                                                       .cause = Anomaly::Cause::LackOfFusion,
                                                                       .parts = {"nozzle"}}));
        QCOMPARE(history.alarms.front().formatDisposition(), "Acknowledged by Night shift: Nozzle blocked");
        QCOMPARE(history.references.at(12.425)->layerCount, 6);
        QCOMPARE(history.learningState.size(), 6313);

        QCOMPARE(history.exposures.size(), 24U);
        for (const ExposureRecord& exposure : history.exposures)
            QCOMPARE(exposure.state == MonitorState::Alarm,
                     exposure.part == "nozzle" && (exposure.layer == 10 || exposure.layer == 11));
        QCOMPARE(history.exposures[21].energyDeviation, -3.7451999F);
        QCOMPARE(history.timelineSamples.size(), 106U);
        const TimelineSample& sample = history.timelineSamples[81];
        QCOMPARE(sample.spatterQuantity, 4.0909958F);
        QCOMPARE(sample.energyDensity, 25.933865F);
        QVERIFY(sample.modelClass == 0 && sample.state == MonitorState::Alarm);
    }

    void readsVersion2WindowsAndFrames()
    {
        std::vector<MetricWindow> windows;
        BuildDatabase(getVersion2Path("monitored")).forEachWindow({}, [&](const MetricWindow& window) {
            windows.push_back(window);
        });
        QCOMPARE(windows.size(), 379U);
        const MetricWindow& window = windows[291];
        QVERIFY(window.lastFrame == 1992 && window.layer == 10 && window.laser == 1 && window.modelClass == 1);
        QVERIFY(window.pass == ScanPass::Hatch && window.jobFill == JobFill::Bulk);
        QStringList values{QString::number(window.x), QString::number(window.y)};
        for (const Metric metric : allMetrics)
            values << QString::number(window.metrics[metric]);
        QCOMPARE(values.join(' '),
                 "116.1 141.5 7.4 30.4273 3.9972 1.04838 0.588218 0.139383 0.995313 0 49 31.938 0.0311193");

        const std::vector<Measurement> measurements =
            FrameChunk::loadChunk(getVersion2Path("monitored/alarms/alarm-1")).measurements;
        QCOMPARE(measurements.size(), 566U);
        QCOMPARE(measurements.front().frame, 1684);
        QCOMPARE(std::ranges::count_if(measurements, &Measurement::isExternallyLit), 212);
        QCOMPARE(measurements[69].zones.at(1),
                 HeatedZone({168, 126}, 3.59689331F, 84, 2.10516238F, 10.6028748F, 0.0254901964F));
        const auto spatters = measurements | std::views::transform(&Measurement::spatters) | std::views::join;
        QCOMPARE(std::ranges::fold_left(spatters | std::views::transform(&Spatter::areaPx), 0, std::plus()), 14884);
    }

    void readsVersion2MapAndDecisions()
    {
        const QString directory = getVersion2Path("monitored");
        const std::optional<MapDatabase> map = MapDatabase::openForReading(directory);
        if (!map)
            QFAIL("The build has no map.");
        const MapSettings settings = map->readSettings().value_or(MapSettings());
        QCOMPARE(settings.grid, MapGrid(MapGrid::Unit::Millimeters, 1, {4, 0}));
        QCOMPARE(settings.job.parts.at(0).boundsMm, cv::Rect2d(-11.5, -4, 8, 8));
        const std::vector<LayerRecord> records = map->readLayerRecords();
        QCOMPARE(records.size(), 12U);
        for (const LayerRecord& record : records) {
            QCOMPARE(record.isReferenceLayer, record.layer <= 6);
            QCOMPARE(map->readLayer(record).exposures.size(), 2U);
        }
        const MappedExposure exposure = map->readLayer(records[10]).exposures.front();
        QVERIFY(exposure.part == "bracket" && exposure.cells.size() == 55U);
        const MapCell& cell = exposure.cells[1];
        QCOMPARE(QList<int>({cell.x, cell.y, cell.deviationCode, cell.levelSdCode, cell.frameCount, cell.timeCode}),
                 QList<int>({-13, -4, 39, 27, 2, 5782}));
        QCOMPARE(cell.weight, 7.53164F);
        QCOMPARE(map->readProfiles(records[10], MapDatabase::ProfileKind::EachPart).at(0).yCodes.at(0), 12);
        QCOMPARE(map->readLandingStatistics().landingCount, 6);
        QCOMPARE(map->readLandings(12).at(0).position, cv::Point2f(25.8198509F, 0.907544196F));

        const QList<QStringList> findings = runCli({"findings", directory}).parseCsvRows();
        QCOMPARE(findings.size(), 2);
        QCOMPARE(findings[1].first(4).join(','), "melting,nozzle,10,11");
        VERIFY_NEAR(findings[1].at(4).toDouble(), 7.5, 0.5);

        QStringList decisions;
        for (const PartDecision& decision : readDecisions(directory))
            decisions << QStringList{decision.part,
                                     formatAction(decision.action),
                                     decision.author,
                                     decision.note,
                                     QString::number(decision.lastLayer),
                                     decision.timestamp.toString("mm:ss.zzz")}
                             .join(',');
        QCOMPARE(decisions, QStringList({"nozzle,Inspect,Quality,CT of layers 10 and 11,12,33:17.833",
                                         "nozzle,Scrap,Quality,Porous,12,33:18.216"}));
    }

    void reevaluatesAndAnnotatesVersion2Build()
    {
        const QString directory = getTemporaryPath("annotated");
        std::filesystem::copy(STORED_FORMATS "/version2/monitored", directory.toStdString(),
                              std::filesystem::copy_options::recursive);
        QCOMPARE(runCli({"sensitivity", directory}).parseCsvRows().at(5).at(1), "1");
        QCOMPARE(runCli({"note", directory, "Plate removed"}).exitCode, 0);
        VERIFY_CONTAINS(QString(readFileContent(directory + "/report.html")), "Plate removed");
    }
};

} // namespace

SPATTER_TEST_MAIN(StoredFormatsTest)
#include "StoredFormatsTest.moc"
