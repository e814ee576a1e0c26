#include "engine/journal/BuildDatabase.h"
#include "engine/monitor/MonitorConfig.h"
#include "tests/support/MonitorProcess.h"
#include "tests/support/SlowBuild.h"

#include <QCborMap>

#include <sys/resource.h>

#include <csignal>
#include <list>
#include <ranges>

using namespace spatter;
using namespace spatter::test;

namespace {

using Event = LogEntry::Event;

qsizetype countEvents(const BuildHistory& history, Event event)
{
    return std::ranges::count(history.log, event, &LogEntry::event);
}

/// The detection limit depends on the preceding layers, so it changes where a replay skips some.
QStringList removeDetectionLimit(QStringList stateLines)
{
    return stateLines.replaceInStrings(QRegularExpression("detection_limit[^}]*"), QString());
}

class BuildStorageTest : public QObject {
    Q_OBJECT

    QString m_shortVideo = writeSlowBuild("brief", {70});
    /// A stopped build of 16 s, with alarms in layers 3 and 10.
    QString m_originalDirectory = getTemporaryPath("original");
    QStringList m_originalAlarmLines;

private slots:
    void init() { setPlaybackSpeed(4); }

    void initTestCase()
    {
        const QString video = writeSlowBuild("two faults", {70, 70, 150, 70, 70, 70, 70, 70, 70, 150, 70, 70});
        m_originalAlarmLines = filterAlarmLines(
            runCli({"monitor", video, "--reference", getSlowReferencePath(), "--build", m_originalDirectory})
                .standardOutput);
        QCOMPARE(m_originalAlarmLines.size(), 2);
    }

    void printsOneStatePerPartAndLayer()
    {
        const QString directory = getTemporaryPath("parts");
        BuildDatabase::createBuild(directory, {"parts"});
        BuildDatabase(directory).writeUpdate({.exposures = {{1, "=a", 0, 1, {10, 20, 10, 10}, MonitorState::Ok},
                                                            {2, "b", 2, 3, {50, 60, 4, 4}, MonitorState::Warning},
                                                            {1, "=a", 4, 6, {20, 20, 10, 10}, MonitorState::Alarm}}});
        QCOMPARE(runCli({"parts", directory}).standardOutput,
                 "layer,part,state,x,y,lasing_s,x_mm,y_mm,dismissed_alarm,dismissed_reason\n"
                 "1,'=a,alarm,20.0,25.0,3.000,,,,\n"
                 "2,b,watch,52.0,62.0,1.000,,,,\n");
    }

    void allowsOnlyOneConcurrentMonitorToCreateBuild()
    {
        const QString lockErrorMessage = "Another Spatterscope process is monitoring";
        const QString camera = createOfflineCameraAddress();
        // Simulate a first monitor that has only acquired the lock so far.
        QVERIFY(QDir().mkpath(getTemporaryPath("locked")));
        const WriteLock lock(getTemporaryPath("locked/build.sqlite"), {});
        VERIFY_CONTAINS(runCli({"monitor", m_shortVideo, "--build", getTemporaryPath("locked")}).standardError,
                        lockErrorMessage);

        for (const char* name : {"first", "second", "third"}) {
            std::list<ChildProcess> monitors;
            for (int index = 0; index < 3; ++index)
                monitors.emplace_back(getCliPath(), QStringList{"monitor", camera, "--build", getTemporaryPath(name)});
            for (const ChildProcess& monitor : monitors)
                QVERIFY(waitForMessage(monitor, "spatterscope-cli:"));
            QList<int> statuses;
            for (ChildProcess& monitor : monitors)
                statuses << monitor.waitForExit(monitor.getStandardError().contains(lockErrorMessage) ? 0 : SIGTERM);
            QCOMPARE(statuses.count(0), 1);
            QCOMPARE(statuses.count(1), 2);
            const BuildHistory history = BuildDatabase(getTemporaryPath(name)).readHistory();
            QCOMPARE(history.metadata.name, name);
            QCOMPARE(history.log.at(0).event, Event::Started);
        }
    }

    void createsBuildAfterFullDiskFailure()
    {
        const QStringList arguments{"monitor", m_shortVideo, "--build", getTemporaryPath("new")};
        for (const int limitKiB : {0, 1, 16}) {
            // With a usable TMPDIR, the thread sanitizer writes a file there before main(), which exceeds the limit.
            const QString script = QString(R"(ulimit -f %1; TMPDIR=/dev/null exec "$@")").arg(limitKiB);
            QCOMPARE(runProcess("bash", createShellArguments(script, arguments)).exitCode, 1);
            QCOMPARE(QDir(getTemporaryPath("new")).entryList(QDir::Files), QStringList());
        }
        QCOMPARE(runCli(arguments).exitCode, 0);

        writeTemporaryFile("left by version 1/build.sqlite", {});
        QCOMPARE(runCli({"monitor", m_shortVideo, "--build", getTemporaryPath("left by version 1")}).exitCode, 0);
        QCOMPARE(BuildDatabase(getTemporaryPath("left by version 1")).readMetadata().name, "left by version 1");
    }

    void rejectsEmptyDatabaseFile()
    {
        const QString directory = copyBuild(m_originalDirectory);
        QVERIFY(QFile::resize(directory + "/build.sqlite", 0));
        for (const QStringList& arguments : {QStringList{"build", directory},
                                             {"replay", directory},
                                             {"sensitivity", directory},
                                             {"acknowledge", directory, "1"},
                                             {"monitor", "play:" + m_shortVideo, "--build", directory}}) {
            const ProcessResult result = runCli(arguments);
            QCOMPARE(result.exitCode, 1);
            VERIFY_CONTAINS(result.standardError, "build.sqlite: The file is empty");
        }
        QCOMPARE(QFileInfo(directory + "/build.sqlite").size(), 0);
    }

    void preservesForeignDatabaseAndDirectory()
    {
        const QString path = writeTemporaryFile("foreign/build.sqlite", {});
        SqliteDatabase(path).executeScript("CREATE TABLE orders (id)");
        const QByteArray content = readFileContent(path);
        VERIFY_CONTAINS(runCli({"build", getTemporaryPath("foreign")}).standardError, "not a build database");
        QCOMPARE(runCli({"monitor", "play:" + m_shortVideo, "--build", getTemporaryPath("foreign")}).exitCode, 1);
        QCOMPARE(readFileContent(path), content);

        writeTemporaryFile("documents/report.html", "<p>Mine");
        VERIFY_CONTAINS(runCli({"monitor", m_shortVideo, "--build", getTemporaryPath("documents")}).standardError,
                        "holds other files");
        QCOMPARE(QDir(getTemporaryPath("documents")).entryList(QDir::Files), QStringList{"report.html"});
    }

    void reportsCorruptRowsAndReadsRemainder_data()
    {
        QTest::addColumn<QString>("table");
        QTest::addColumn<QString>("sql");
        const QString alarmWhereClause = R"( WHERE entry_json LIKE '{"alarm":%1,%"event":"alarm"%')";
        QTest::newRow("short ticks") << "ticks" << "UPDATE ticks SET columns_zstd = substr(columns_zstd, 1, 160)";
        QTest::newRow("zeroed ticks") << "ticks" << "UPDATE ticks SET columns_zstd = zeroblob(length(columns_zstd))";
        QTest::newRow("exposure") << "exposures" << "UPDATE exposures SET start_s = 'x' WHERE id = 2";
        QTest::newRow("missing exposure") << "exposures" << "DELETE FROM exposures WHERE id = 2";
        QTest::newRow("first alarm") << "log" << "UPDATE log SET entry_json = '{'" + alarmWhereClause.arg(1);
        QTest::newRow("missing last alarm") << "log" << "DELETE FROM log" + alarmWhereClause.arg(2);
        QTest::newRow("reference") << "refs" << "UPDATE refs SET reference = substr(reference, 1, 200)";
        QTest::newRow("plan") << "settings" << "UPDATE settings SET value_cbor = x'a9' WHERE name = 'plan'";
        QTest::newRow("facts") << "settings" << "DELETE FROM settings WHERE name = 'facts'";
    }

    void reportsCorruptRowsAndReadsRemainder()
    {
        QFETCH(QString, table);
        QFETCH(QString, sql);
        const QString directory = copyBuild(m_originalDirectory);
        SqliteDatabase(directory + "/build.sqlite")
            .executeScript(qPrintable("DROP TRIGGER log_is_not_changed; DROP TRIGGER log_is_not_cut; " + sql));
        const QString expectedMessage = "build.sqlite: Rows are damaged or missing (" + table + ": 1)";

        const ProcessResult summary = runCli({"build", directory, "--report", directory + "/report.html"});
        QCOMPARE(summary.exitCode, 1);
        VERIFY_CONTAINS(summary.standardError, expectedMessage);
        VERIFY_CONTAINS(QString(readFileContent(directory + "/report.html")), expectedMessage);
        QCOMPARE(summary.parseJson()["damaged_rows"].toInt(), 1);
        QCOMPARE(summary.parseJson()["alarms"].toInt(), 2);
        QVERIFY(!summary.parseJson()["name"].toString().isEmpty());
        const BuildHistory history = BuildDatabase(directory).readHistory();
        QCOMPARE(history.alarms.at(1).initialEntry.alarmNumber, 2);
        QCOMPARE(history.exposures.at(9).layer, 10);
    }

    void reportsCorruptMetricWindows()
    {
        const QString directory = copyBuild(m_originalDirectory);
        SqliteDatabase(directory + "/build.sqlite")
            .executeScript(
                "INSERT INTO windows SELECT NULL, x'', substr(columns_zstd, 1, 9) FROM windows WHERE id = 1");
        const ProcessResult result = runCli({"sensitivity", directory});
        VERIFY_CONTAINS(result.standardError, "Rows are damaged or missing (windows: 1)");
        QCOMPARE(result.standardOutput, runCli({"sensitivity", m_originalDirectory}).standardOutput);
    }

    void skipsTruncatedChunkInReplay_data()
    {
        QTest::addColumn<int>("chunkIndex");
        QTest::addColumn<int>("expectedAlarmCount");
        QTest::newRow("first") << 0 << 1;
        QTest::newRow("second") << 1 << 2;
    }

    void skipsTruncatedChunkInReplay()
    {
        QFETCH(int, chunkIndex);
        QFETCH(int, expectedAlarmCount);
        const QString directory = copyBuild(m_originalDirectory);
        const std::map<double, QString> chunks = FrameChunkPaths(directory).listChunks();
        const QString path = std::next(chunks.begin(), chunkIndex)->second + FrameChunk::fileSuffix;
        QVERIFY(QFile::resize(path, QFileInfo(path).size() / 2));
        const ProcessResult replay = runCli({"replay", directory});
        QCOMPARE(replay.exitCode, 0);
        VERIFY_CONTAINS(replay.standardError, path + ": The file is damaged");
        QCOMPARE(removeDetectionLimit(filterAlarmLines(replay.standardOutput)),
                 removeDetectionLimit(m_originalAlarmLines.last(expectedAlarmCount)));
    }

    void reportsMissingChunkInReplay()
    {
        const QString directory = copyBuild(m_originalDirectory);
        QCOMPARE(runCli({"replay", directory}).standardError, "");
        FrameChunkPaths::removeChunk(FrameChunkPaths(directory).findChunkAt(7));
        const ProcessResult replay = runCli({"replay", directory});
        VERIFY_CONTAINS(replay.standardError, "from build time 0:00:05 to 0:00:10 are not stored");
        QCOMPARE(removeDetectionLimit(filterAlarmLines(replay.standardOutput)),
                 removeDetectionLimit(m_originalAlarmLines));
    }

    void storesNothingForRejectedRun()
    {
        const QString directory = copyBuild(m_originalDirectory);
        const QByteArray content = readFileContent(directory + "/build.sqlite");
        const QStringList arguments{"monitor", "simulator:highspeed", "--reference",   getSlowReferencePath(),
                                    "--part",  "other=0,0,9,9",       "--sensitivity", "1",
                                    "--build"};
        VERIFY_CONTAINS(runCli(arguments + QStringList{directory}).standardError, "capture rate is 100 fps");
        QVERIFY(readFileContent(directory + "/build.sqlite") == content);

        QCOMPARE(runCli(arguments + QStringList{getTemporaryPath("refused")}).exitCode, 1);
        QCOMPARE(runCli({"monitor", m_shortVideo, "--build", getTemporaryPath("refused")}).exitCode, 0);
        QVERIFY(BuildDatabase(getTemporaryPath("refused")).readHistory().getLatestReference() == nullptr);
    }

    void preservesUnspecifiedSettingsOnResume()
    {
        const QString directory = getTemporaryPath("resumed");
        const QString options = "--part hinge=0,0,640,512 --ignore 0,0,9,9 --sensitivity 6 --learn-layers 9 --fps 100 "
                                "--budget 500 --video --machine line3 --mqtt-user plant --mqtt mqtt://127.0.0.1:%1";
        const QString model = QFINDTESTDATA("../formats/version1/model.spattermodel");
        QCOMPARE(runCli(QStringList{"monitor", m_shortVideo, "--build", directory, "--model", model, "--reference",
                                    getSlowReferencePath()} +
                        options.arg(findFreePort()).split(' '))
                     .exitCode,
                 0);
        const auto readSettings = [&] {
            QCborMap settings = BuildDatabase(directory).readConfig();
            settings.remove(QString("source"));
            settings.remove(QString("lacks_password"));
            return settings;
        };
        const QCborMap expected = readSettings();

        const ProcessResult resumed = runCli({"monitor", "play:" + writeSlowBuild("next", {70}), "--build", directory});
        QCOMPARE(resumed.exitCode, 0);
        VERIFY_CONTAINS(resumed.standardError, "Without --mqtt, this run publishes nothing");
        QCOMPARE(readSettings(), expected);
        const BuildHistory history = BuildDatabase(directory).readHistory();
        QCOMPARE(history.exposures.back().part, "hinge");
        QCOMPARE(history.references.size(), 1U);
        const auto resumedSamples =
            history.timelineSamples | std::views::drop(TimelineSample::computeIndex(history.exposures.back().startS));
        QVERIFY(
            std::ranges::any_of(resumedSamples, [](const TimelineSample& sample) { return sample.modelClass >= 0; }));

        QCOMPARE(
            runCli({"monitor", "play:" + m_shortVideo, "--build", directory, "--part", "none", "--no-video"}).exitCode,
            0);
        const MonitorConfig changedConfig = MonitorConfig::loadFromBuild(directory);
        QVERIFY(changedConfig.detection.regions.parts.empty() && !changedConfig.storage.isVideoStored);
        QCOMPARE(changedConfig.detection.regions.maskedAreas.size(), 1U);
    }

    void evictsOldestChunksToMeetBudget()
    {
        const QString directory = getTemporaryPath("budget");
        QCOMPARE(runCli({"monitor", writeSlowBuild("good", std::vector<double>(12, 70)), "--reference",
                         getSlowReferencePath(), "--build", directory, "--budget", "0.0004"})
                     .exitCode,
                 0);
        const std::map<double, QString> chunks = FrameChunkPaths(directory).listChunks();
        qint64 totalBytes = 0;
        for (const auto& [startS, basePath] : chunks)
            totalBytes += FrameChunkPaths::readChunkByteCount(basePath);
        QVERIFY(totalBytes > 0 && totalBytes <= 400'000 && chunks.begin()->first > 4);
        QCOMPARE(BuildDatabase(directory).readHistory().exposures.size(), 12U);
    }

    void evictsOnlyFilesOwnedByBuild()
    {
        const QString directory = copyBuild(m_originalDirectory);
        const QStringList names{"1.frames", "1.mkv", "2.backup.frames", "2.mkv", "00000000000.frames.bak"};
        for (const QString& name : names)
            QVERIFY(QFile::copy(m_shortVideo, directory + "/frames/" + name));
        QCOMPARE(runCli({"monitor", "play:" + m_shortVideo, "--build", directory, "--budget", "0.0000001"}).exitCode,
                 0);
        const QStringList remaining = QDir(directory + "/frames").entryList(QDir::Files);
        QCOMPARE(QSet(remaining.begin(), remaining.end()), QSet(names.begin(), names.end()));
    }

    void reportsFullDiskWithoutLosingAlarms()
    {
        const QString directory = getTemporaryPath("full");
        ChildProcess monitor(getCliPath(), {"monitor", "play:" + writeLongSlowBuild("alternating", {150, 70}),
                                            "--reference", getSlowReferencePath(), "--build", directory});
        const auto setFileSizeLimit = [&](rlim_t maxBytes) {
            const rlimit limit{maxBytes, RLIM_INFINITY};
            return prlimit(monitor.getProcessId(), RLIMIT_FSIZE, &limit, nullptr) == 0;
        };
        QVERIFY(waitForJsonValue(monitor, "cause", "calibrating"));
        QVERIFY(setFileSizeLimit(0));
        QVERIFY(waitForJsonValue(monitor, "state", "alarm"));
        // Wait until writing a frame chunk has also failed.
        QVERIFY(waitUntil([&] {
            return monitor.parseJsonLines().last().value("time").toDouble() > FrameChunkPaths::chunkDurationS + 1.5;
        }));
        VERIFY_CONTAINS(monitor.getStandardError(), "Storage has failed, but monitoring continues");
        QVERIFY(setFileSizeLimit(RLIM_INFINITY));
        QVERIFY(waitUntil([&] { return monitor.getStandardError().contains("Storage restored"); }));
        QCOMPARE(monitor.waitForExit(SIGTERM), 0);
        const BuildHistory history = BuildDatabase(directory).readHistory();
        QVERIFY(!history.alarms.empty() && FrameChunkPaths::hasChunk(FrameChunkPaths(directory).getAlarmClipPath(1)));
        QCOMPARE(countEvents(history, Event::StorageFault), 1);
        QCOMPARE(countEvents(history, Event::StorageRestored), 1);
    }

    void overwritesOnlyFilesOfSameKind()
    {
        const QString directory = copyBuild(m_originalDirectory);
        const QByteArray video = readFileContent(m_shortVideo);
        const QString clips =
            writeTemporaryFile("good.csv", "video,label\n" + writeSlowBuild("pair", {70, 70}).toUtf8() + ",good\n");
        for (const QStringList& arguments :
             {QStringList{"build", directory, "--report", writeTemporaryFile("video.pdf", video)},
              {"build", directory, "--report", writeTemporaryFile("video.html", video)},
              {"reference", clips, "--out", writeTemporaryFile("video.spatterref", video)},
              {"reference", clips, "--out", directory + "/build.sqlite"}}) {
            const QByteArray content = readFileContent(arguments.last());
            const ProcessResult result = runCli(arguments);
            QCOMPARE(result.exitCode, 1);
            VERIFY_CONTAINS(result.standardError, arguments.last());
            QVERIFY(readFileContent(arguments.last()) == content);
        }
        QCOMPARE(runCli({"build", directory, "--report", directory + "/report.html"}).exitCode, 0);
    }

    void printsLongNotesCompletelyInPdf()
    {
        const QString directory = copyBuild(m_originalDirectory);
        QStringList words;
        for (int index = 0; index < 1500; ++index)
            words << QString("word%1").arg(index);
        QCOMPARE(runCli({"acknowledge", directory, "1", "--note", words.join(' ')}).exitCode, 0);
        QCOMPARE(runCli({"acknowledge", directory, "2", "--note", QString(600, 'Z')}).exitCode, 0);
        QCOMPARE(runCli({"build", directory, "--report", getTemporaryPath("long.pdf")}).exitCode, 0);

        const auto extractText = [](const QString& lastPage) {
            const QStringList cropArguments = QString("-raw -x 50 -y 50 -W 495 -H 745 -l " + lastPage).split(' ');
            return runProcess("pdftotext", cropArguments + QStringList{getTemporaryPath("long.pdf"), "-"})
                .standardOutput;
        };
        QCOMPARE(extractText("1").count("Acknowledged:"), 2);
        const QString text = extractText("99");
        const QStringList printedWords = text.simplified().split(' ');
        for (const QString& word : words)
            QVERIFY2(printedWords.contains(word), qPrintable(word));
        QCOMPARE_GE(text.count('Z'), 200 + 600);
    }
};

} // namespace

SPATTER_TEST_MAIN(BuildStorageTest)
#include "BuildStorageTest.moc"
