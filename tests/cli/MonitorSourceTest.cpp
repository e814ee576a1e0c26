#include "engine/pipeline/ClipProcessing.h"
#include "engine/pipeline/ShardReader.h"
#include "engine/storage/ClipTable.h"
#include "engine/storage/DiskCache.h"
#include "engine/video/CaptureRate.h"
#include "engine/video/simulation/ProductionSimulation.h"
#include "tests/job/JobFixtures.h"
#include "tests/support/ChildProcess.h"
#include "tests/support/CommandLine.h"
#include "tests/support/LoopbackServer.h"
#include "tests/support/TestVideos.h"

#include <QDirIterator>
#include <QJsonObject>

#include <csignal>
#include <ranges>

using namespace spatter;
using namespace spatter::test;

namespace {

/// Returns the options --plate and --job for the block-shaped parts of `config`.
QStringList writePlateAndJob(const ProductionConfig& config)
{
    const ProductionSimulation simulation(config);
    QString plate = "x,y,x_mm,y_mm\n";
    for (const cv::Point2d pointMm : createLoop({-8, -8, 16, 16}) | std::views::take(4)) {
        const cv::Point2d pointPx = simulation.getCamera().projectToImage(pointMm);
        plate += QString("%1,%2,%3,%4\n").arg(pointPx.x).arg(pointPx.y).arg(pointMm.x).arg(pointMm.y);
    }
    CliWriter job(CliWriter::Encoding::Text, {});
    for (int layer = 1; layer <= config.layerCount; ++layer) {
        job.addLayer(0.04 * layer);
        for (int part = 0; part < config.partCount; ++part)
            job.addPolyline(part, 1,
                            simulation.getPlan().getLayout().findSection(part, layer).value().computeOutline());
    }
    return {"--plate", writeTemporaryFile("plate.csv", plate.toUtf8()), "--job",
            writeTemporaryFile("job.cli", job.toBytes())};
}

/// Returns the paths of the cache's entries.
QSet<QString> listCacheEntries()
{
    QSet<QString> paths;
    for (const QFileInfo& file : QDir(cache::getDirectory()).entryInfoList(QDir::Files))
        paths << file.filePath();
    return paths;
}

struct MonitorOutput {
    QString messages;
    /// The state lines, tables, log entries without their wall-clock times, and stored frames, by name.
    QMap<QString, QByteArray> results;
};

MonitorOutput runMonitor(const QStringList& arguments)
{
    const QString directory = getTemporaryPath("build");
    QDir(directory).removeRecursively();
    const ProcessResult result = runCli(QStringList{"monitor", "--build", directory} + arguments);
    MonitorOutput output{result.standardError, {{"states", result.standardOutput.toUtf8()}}};
    for (const QString command : {"parts", "findings", "verdicts", "build"})
        output.results[command] = runCli({command, directory})
                                      .standardOutput.remove(QRegularExpression(R"(\d{4}-\d\d-\d\dT[\d:.]+Z)"))
                                      .toUtf8();
    for (QDirIterator file(directory, {"*.frames", "*.mkv"}, QDir::Files, QDirIterator::Subdirectories);
         file.hasNext();) {
        const QString path = file.next();
        output.results[QDir(directory).relativeFilePath(path)] = readFileContent(path);
    }
    return output;
}

QStringList listDifferences(const MonitorOutput& actual, const MonitorOutput& expected)
{
    QStringList names = actual.results.keys() + expected.results.keys();
    names.removeDuplicates();
    names.removeIf([&](const QString& name) { return actual.results[name] == expected.results[name]; });
    return names;
}

class MonitorSourceTest : public QObject {
    Q_OBJECT

private slots:
    void redactsPasswordOfMistypedAddress_data()
    {
        QTest::addColumn<QString>("commandLine");
        for (const char* commandLine :
             {"monitor htp://me:hunter2@127.0.0.1:1/a", "monitor http:/me:hunter2@127.0.0.1:1/a",
              "monitor rtsp//me:hunter2@127.0.0.1:1/a", "monitor me:hunter2@127.0.0.1:1/a",
              "monitor 127.0.0.1:1/a?password=hunter2", "monitor play:rtsp://me:hunter2@127.0.0.1:1/a",
              "monitor simulator:rtsp://me:hunter2@127.0.0.1:1/a", "info htp://me:hunter2@127.0.0.1:1/a",
              "build rtsp://me:hunter2@127.0.0.1:1/a", "rtsp://me:hunter2@127.0.0.1:1/a",
              "monitor --reference rtsp://me:hunter2@127.0.0.1:1/a simulator:consumer",
              "monitor --fps=rtsp://me:hunter2@127.0.0.1:1/a simulator:consumer"})
            QTest::newRow(commandLine) << commandLine;
    }

    void redactsPasswordOfMistypedAddress()
    {
        QFETCH(QString, commandLine);
        const ProcessResult result = runCli(commandLine.split(' '));
        QVERIFY(result.exitCode != 0);
        VERIFY_CONTAINS(result.standardError, "127.0.0.1:1/a");
        QVERIFY2(!(result.standardOutput + result.standardError).contains("hunter2"), qPrintable(result.standardError));
    }

    void warnsOfTruncatedRecording()
    {
        const QByteArray completeContent =
            readFileContent(encodeVideo("complete.avi", std::vector(30, cv::Mat(48, 64, CV_8U, 9))));
        const QString path = writeTemporaryFile("truncated.avi", completeContent.left(completeContent.size() / 2));
        for (const QString& source : {path, "play:" + path}) {
            const ProcessResult result = runCli({"monitor", source});
            QCOMPARE(result.standardError.count("truncated.avi: The recording is truncated"), 1);
        }
    }

    void monitorsFromShardsLikeLocalRun_data()
    {
        QTest::addColumn<int>("laserCount");
        QTest::newRow("one laser") << 1;
        QTest::newRow("four lasers") << 4;
    }

    void monitorsFromShardsLikeLocalRun()
    {
        QFETCH(int, laserCount);
        const ProductionConfig config{.laserCount = laserCount,
                                      .partCount = 4,
                                      .layerCount = 7,
                                      .faults = {{.firstLayer = 7, .energyFactor = 0.4}},
                                      .recoatingS = 1,
                                      .shapePeriodLayerCount = 0,
                                      .fps = 40,
                                      .resolutionScale = 0.5};
        const QStringList source{writeTemporaryFile("production.spattersim", config.toJson()), "--ignore", "0,0,40,30"};
        const QStringList arguments = source + writePlateAndJob(config) + QStringList{"--learn-layers", "5"};
        cache::evictEntries(0);
        const MonitorOutput expected = runMonitor(arguments);
        QVERIFY2(expected.results.contains("alarms/alarm-1.mkv"), qPrintable(expected.messages));
        QCOMPARE(listCacheEntries(), QSet<QString>());

        for (const QString shard : {"2/2", "1/2"})
            QCOMPARE(runCli(QStringList{"measure", "--shard", shard} + source).exitCode, 0);
        const MonitorOutput actual = runMonitor(arguments);
        QCOMPARE(actual.messages, expected.messages);
        QCOMPARE(listDifferences(actual, expected), QStringList());
        QVERIFY(QFile::exists(getTemporaryPath("build/status.jpg")));
    }

    void decodesOnlyMissingAndCorruptChunks()
    {
        const QString path = writeSimulation("five chunks", createHighSpeedSimulation({80}, 1100));
        cache::evictEntries(0);
        const ProcessResult expected = runCli({"zones", path});
        QCOMPARE(runCli({"measure", path, "--calibrate-only"}).parseJson()["measured"], 0);
        for (const QString shard : {"1/5", "5/5"})
            runCli({"measure", path, "--shard", shard});
        const QSet<QString> intactEntries = listCacheEntries();
        QCOMPARE(runCli({"measure", path, "--shard", "3/5"}).parseJson()["measured"], 256);
        const QSet<QString> newEntries = listCacheEntries() - intactEntries;
        QCOMPARE(newEntries.size(), 1);
        QVERIFY(QFile::resize(*newEntries.begin(), 100));

        // The shards hold frames 0 to 255, 512 to 767, which is now corrupt, and 1024 to 1099.
        ShardReader reader(path, {});
        const std::unique_ptr<VideoSource> source = openVideo(path);
        const MeasurementProfile profile = reader.calibrateVideo(*source, {}).profile;
        QString origins;
        const auto record = [&origins](char origin) { return [&origins, origin] { origins += origin; }; };
        reader.processFrames(
            *source, {&profile, 1}, {}, [&](const Frame&) { return record('d'); },
            [&](const std::vector<Measurement>&) { return record('c'); });
        QCOMPARE(origins, QString(256, 'c') + QString(768, 'd') + QString(76, 'c'));

        const ProcessResult actual = runCli({"zones", path});
        QVERIFY(actual.standardOutput == expected.standardOutput);
        VERIFY_CONTAINS(actual.standardError, "Frames 256 to 1023 are not cached");
        QCOMPARE(listCacheEntries(), intactEntries);
    }

    void usesShardsOnlyForSameSettings()
    {
        const std::vector<Clip> clips = createHighSpeedClips({50, 130}, 2, 80);
        const QString path = writeSimulation("monitored", createHighSpeedSimulation({130}, 300, 0, 7));
        for (const QString& video : listVideoPaths(clips) << path)
            captureRate::writeOverride(video, 100); // A reference needs 1 s of lasing.
        const QString table = writeTemporaryFile("clips.csv", formatClipTable(clips, getTemporaryPath("clips.csv")));
        const QString reference = getTemporaryPath("good.spatterref");
        const QString model = getTemporaryPath("fixed.spattermodel");
        cache::evictEntries(0);
        QCOMPARE(runCli({"measure", table}).exitCode, 0);
        const QSet<QString> tableEntries = listCacheEntries();
        QCOMPARE(runCli({"reference", table, "--label", "E130", "--out", reference}).exitCode, 0);
        QCOMPARE(listCacheEntries(), tableEntries);
        QCOMPARE(runCli({"train", table, "--threshold", "0.4", "--out", model}).exitCode, 0);

        const QStringList arguments{path, "--reference", reference, "--model", model};
        const ProcessResult expected = runCli(QStringList{"monitor"} + arguments);
        QCOMPARE(expected.exitCode, 0);
        runCli({"measure", path, "--reference", reference});
        VERIFY_CONTAINS(runCli(QStringList{"monitor"} + arguments).standardError, "Frames 0 to 299 are not cached");
        QCOMPARE(runCli(QStringList{"measure"} + arguments).parseJson()["measured"], 300);
        const ProcessResult actual = runCli(QStringList{"monitor"} + arguments);
        QCOMPARE(actual.standardError, expected.standardError);
        QCOMPARE(actual.standardOutput, expected.standardOutput);
        VERIFY_CONTAINS(runCli(QStringList{"monitor", "--ignore", "0,0,9,9"} + arguments).standardError,
                        "are not cached");
        VERIFY_CONTAINS(runCli(QStringList{"monitor", "--fps", "99"} + arguments).standardError,
                        "another capture rate");

        QCOMPARE(runCli({"measure", table, "--reference", reference}).exitCode, 2);
        QCOMPARE(runCli({"measure", path, "--model", model, "--threshold", "0.4"}).exitCode, 2);
    }

    void reportsChangedFrameSize()
    {
        std::atomic<int> width = 64;
        const LoopbackServer server([&](const Connection& connection) {
            const int initialWidth = width;
            serveY4mFrames(connection, initialWidth, [&] { return width == initialWidth ? 100 : 0; });
        });
        ChildProcess monitor(getCliPath(), {"monitor", "http://" + server.getAuthority()});
        const auto waitForCause = [&](const QString& cause) {
            return waitUntil(
                [&] { return monitor.parseJsonLines().value(monitor.parseJsonLines().size() - 1)["cause"] == cause; });
        };
        QVERIFY(waitForCause("calibrating"));
        width = 80;
        QVERIFY(waitForCause("format_changed"));
        QVERIFY(waitUntil(
            [&] { return monitor.getStandardError().contains("80 × 48 px, 8 bits, 100.0 fps; expected 64 × 48"); }));
        width = 64;
        QVERIFY(waitForCause("calibrating"));
        QCOMPARE(monitor.waitForExit(SIGTERM), 0);
    }

    void validatesStreamCaFile()
    {
        const ProcessResult result =
            runCli({"monitor", "https://127.0.0.1:1", "--stream-ca", writeTemporaryFile("camera.der", "0")});
        VERIFY_CONTAINS(result.standardError, "camera.der: The file contains no certificate");
    }
};

} // namespace

SPATTER_TEST_MAIN(MonitorSourceTest)
#include "MonitorSourceTest.moc"
