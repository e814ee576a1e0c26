#include "engine/anomaly/PartSummary.h"
#include "engine/camera/SimulatedMachine.h"
#include "engine/journal/BuildDatabase.h"
#include "engine/journal/FrameChunkStore.h"
#include "engine/video/VideoSource.h"
#include "tests/support/MonitorProcess.h"
#include "tests/support/MqttBroker.h"
#include "tests/support/SlowBuild.h"
#include "tests/support/TestVideos.h"

#include <QScopeGuard>

#include <fcntl.h>
#include <opencv2/imgproc.hpp>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

using namespace spatter;
using namespace spatter::test;

namespace {

/// Encodes two layers of three parts, exposed from left to right, at 100 fps, and returns the path. The first part ends
/// after 1.2 s.
QString createThreePartVideo()
{
    const SimulatedMachine machine(SimulationConfig::Camera::HighSpeed);
    std::vector<cv::Mat> frames;
    for (FrameIndex index = 600; index < 8'200; index += 10)
        cv::resize(machine.renderFrame(index, 73, SimulatorControls::Fault::None).pixels, frames.emplace_back(), {},
                   0.5, 0.5, cv::INTER_AREA);
    return encodeVideo("three.avi", frames, "-c:v rawvideo", 100);
}

/// Creates a named pipe at `path` whose buffer is full, and returns its non-blocking read and write descriptor.
int createFullPipe(const QString& path)
{
    mkfifo(qPrintable(path), S_IRUSR | S_IWUSR);
    const int descriptor = open(qPrintable(path), O_RDWR | O_NONBLOCK | O_CLOEXEC);
    const QByteArray padding(PIPE_BUF, '\n');
    for (ssize_t byteCount = 1; byteCount > 0;)
        byteCount = write(descriptor, padding.constData(), padding.size());
    return descriptor;
}

class MonitorCommandTest : public QObject {
    Q_OBJECT

    QString m_faultyVideo = writeSlowBuild("faulty", {70, 70, 70, 150, 70});
    QString m_goodVideo = writeSlowBuild("good", std::vector<double>(12, 70));
    QString m_highEnergyVideo = writeSlowBuild("hot", {150});

    /// Returns the directory of a stopped build, which a live source resumes without calibrating.
    static QString getCalibratedBuild()
    {
        static const QString directory = [] {
            runCli({"monitor", writeSlowBuild("calm", {70}), "--reference", getSlowReferencePath(), "--build",
                    getTemporaryPath("calibrated")});
            return getTemporaryPath("calibrated");
        }();
        return directory;
    }

private slots:
    void init() { setPlaybackSpeed(4); }

    void trainsReferenceOnGoodClipsOnly()
    {
        const QString table = writeTemporaryFile("clips.csv", "video,label\n" + m_goodVideo.toUtf8() + ",fine\n" +
                                                                  m_faultyVideo.toUtf8() + ",bad\n");
        VERIFY_CONTAINS(runCli({"reference", table, "--out", getTemporaryPath("made")}).standardError,
                        "Specify which of these labels is good");
        const QJsonObject referenceSummary =
            runCli({"reference", table, "--out", getTemporaryPath("made"), "--label", "Fine"}).parseJson();
        QCOMPARE(referenceSummary["exposures"].toInt(), 12);
        VERIFY_NEAR(referenceSummary["lasing_s"].toDouble(), 12, 0.2);
        QCOMPARE(
            filterAlarmLines(runCli({"monitor", m_faultyVideo, "--reference", getTemporaryPath("made")}).standardOutput)
                .size(),
            1);
        VERIFY_CONTAINS(
            runCli({"reference",
                    writeTemporaryFile("short.csv", "video,label,last_frame\n" + m_goodVideo.toUtf8() + ",fine,50\n"),
                    "--out", getTemporaryPath("made")})
                .standardError,
            "only 0.5 s of lasing");
        VERIFY_CONTAINS(runCli({"monitor", m_faultyVideo, "--reference", table}).standardError,
                        "clips.csv: This is not a Spatterscope reference");
        const ProcessResult mismatchResult = runCli({"monitor", m_faultyVideo, "--reference", getTemporaryPath("made"),
                                                     "--fps", "1000", "--build", getTemporaryPath("never")});
        VERIFY_CONTAINS(mismatchResult.standardError, "capture rate is 100 fps");
        QVERIFY(!QFile::exists(getTemporaryPath("never")));
    }

    void storesClipsAndReportAndReplaysSameAlarms()
    {
        const QString directory = getTemporaryPath("stored");
        const ProcessResult liveResult =
            runCli({"monitor", "play:" + m_faultyVideo, "--reference", getSlowReferencePath(), "--build", directory,
                    "--part", "<b>=0,0,640,512"});
        QCOMPARE(liveResult.exitCode, 0);
        QCOMPARE(filterAlarmLines(liveResult.standardOutput).size(), 1);
        QCOMPARE(filterAlarmLines(runCli({"replay", directory}).standardOutput),
                 filterAlarmLines(liveResult.standardOutput));
        VERIFY_CONTAINS(QString(readFileContent(directory + "/report.html")), "&lt;b&gt;");
        for (const char* altText : {"Parts by layer", "At the alarm", "Earlier normal lasing"})
            VERIFY_CONTAINS(QString(readFileContent(directory + "/report.html")),
                            QString("<img alt=\"%1\"").arg(altText));

        const FrameChunkPaths files(directory);
        const double alarmS = BuildDatabase(directory).readHistory().alarms.at(0).initialEntry.timeS;
        const FrameChunk clip = FrameChunk::loadChunk(files.getAlarmClipPath(1));
        QVERIFY(clip.getStartS() < alarmS - 2.5 && clip.getEndS() > alarmS + 1.5);
        const VideoInfo videoInfo = openVideo(files.getAlarmClipPath(1) + FrameChunk::videoSuffix)->getInfo();
        QCOMPARE(videoInfo.fps, 50);
        QCOMPARE(videoInfo.frameCount, std::ranges::count_if(clip.measurements, [](const Measurement& measurement) {
                     return measurement.frame % 2 == 0;
                 }));
        QVERIFY(FrameChunk::loadChunk(files.getNormalClipPath(1)).getEndS() < alarmS);

        QCOMPARE(runCli({"sensitivity", directory}).parseCsvRows().at(4).mid(0, 3), QStringList({"4", "1", "1"}));
        QCOMPARE(runCli({"acknowledge", directory, "1", "--note", "Loose powder"}).exitCode, 0);
        VERIFY_CONTAINS(QString(readFileContent(directory + "/report.html")), "Acknowledged: Loose powder");
        QCOMPARE(runCli({"sensitivity", directory}).parseCsvRows().at(4).mid(0, 3), QStringList({"4", "1", "0"}));
        QCOMPARE(runCli({"build", directory}).parseJson()["open_alarms"].toInt(-1), 0);
        VERIFY_CONTAINS(
            captureErrorMessage([&] { SqliteDatabase(directory + "/build.sqlite").executeScript("DELETE FROM log"); }),
            "only grows");
    }

    void countsEachExposureOnceAcrossCalibrationAndRestart()
    {
        const QString directory = getTemporaryPath("played");
        const QStringList command{"monitor", "play:" + createThreePartVideo(), "--build", directory};
        ChildProcess firstMonitor(getCliPath(), command);
        QVERIFY(waitForJsonValue(firstMonitor, "cause", "learning"));
        QCOMPARE(firstMonitor.waitForExit(SIGTERM), 0);
        QCOMPARE(runCli(command).exitCode, 0);
        VERIFY_CONTAINS(runCli(command).standardError, "three.avi: This build has monitored the recording to its end");

        const BuildHistory history = BuildDatabase(directory).readHistory();
        QStringList layerPartNames;
        for (const PartSummary& part : summarizeByPart(history.exposures)) {
            layerPartNames << QString::number(part.layer) + part.part;
            VERIFY_NEAR(part.lasingS, SimulatedMachine::exposureS, 0.1);
        }
        QCOMPARE(layerPartNames.join(' '), "1A 1B 1C 2A 2B 2C");
        QVERIFY(history.exposures.front().scannedArea.x < history.exposures.back().scannedArea.x);

        // Another recording under the same name starts at its beginning.
        QVERIFY(QFile::remove(getTemporaryPath("three.avi")));
        encodeVideo("three.avi", std::vector<cv::Mat>(20, cv::Mat::zeros(256, 320, CV_8U)), "-c:v rawvideo", 100);
        QCOMPARE(runCli(command).exitCode, 0);
    }

    void keepsMonitoringWhenOutputFails_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("expectedMessage");
        QTest::newRow("unread pipe") << R"(exec "$@" >"$PIPE" 2>&1)" << "";
        QTest::newRow("full disk") << R"(exec "$@" >/dev/full)" << "cannot be written: No space left on device";
        QTest::newRow("closed pipe") << R"(exec > >(true); wait $!; exec "$@")" << "cannot be written: Broken pipe";
        QTest::newRow("full standard error") << R"(exec "$@" 2>/dev/full)" << "";
        QTest::newRow("closed descriptors") << R"(exec "$@" >&- 2>&-)" << "";
    }

    void keepsMonitoringWhenOutputFails()
    {
        QFETCH(QString, script);
        QFETCH(QString, expectedMessage);
        const QString directory = copyBuild(getCalibratedBuild());
        qputenv("PIPE", (directory + ".pipe").toUtf8());
        const auto closePipe = qScopeGuard([pipe = createFullPipe(directory + ".pipe")] { close(pipe); });
        const MqttBroker broker;
        const std::unique_ptr<ChildProcess> subscriber = broker.subscribe();
        ChildProcess monitor(
            "bash", createShellArguments(script, {"monitor", "play:" + writeLongSlowBuild("long", {150}), "--build",
                                                  directory, "--mqtt", "mqtt://127.0.0.1:" + broker.getPort()}));
        QVERIFY(waitForJsonValue(*subscriber, "event", "alarm"));
        QVERIFY(waitForJsonValue(*subscriber, "storage_ok", true));
        QCOMPARE(monitor.waitForExit(SIGTERM), 0);
        QVERIFY(waitForJsonValue(*subscriber, "cause", "stopped"));
        VERIFY_CONTAINS(monitor.getStandardError(), expectedMessage);
        const BuildHistory history = BuildDatabase(directory).readHistory();
        QVERIFY(history.hasStopped());
        QCOMPARE(history.alarms.size(), 1U);
    }

    void deliversEveryLineToSlowReader()
    {
        const QStringList arguments{"monitor", m_faultyVideo, "--reference", getSlowReferencePath()};
        const QString directory = getTemporaryPath("late");
        qputenv("PIPE", getTemporaryPath("late.pipe").toUtf8());
        const int pipe = createFullPipe(getTemporaryPath("late.pipe"));
        const auto closePipe = qScopeGuard([pipe] { close(pipe); });
        ChildProcess monitor(
            "bash", createShellArguments(R"(exec "$@" >"$PIPE")", arguments + QStringList{"--build", directory}));
        QVERIFY(waitUntil([&] { return QFile::exists(directory + "/report.html"); }));

        const QString expected = runCli(arguments).standardOutput.trimmed();
        QByteArray received;
        QVERIFY(waitUntil([&] {
            std::array<char, 1 << 16> buffer{};
            received.append(buffer.data(), std::max<ssize_t>(read(pipe, buffer.data(), buffer.size()), 0));
            return received.trimmed().size() >= expected.toUtf8().size();
        }));
        QCOMPARE(QString(received.trimmed()), expected);
        QCOMPARE(monitor.waitForExit(), 0);
    }

    void exitsWithErrorWhenOutputIsUnwritable()
    {
        const ProcessResult result =
            runProcess("bash", createShellArguments(R"(exec "$@" >/dev/full)", {"monitor", m_highEnergyVideo}));
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.standardError, "No space left on device");
        QCOMPARE(
            runProcess("bash", createShellArguments(R"(exec "$@" 2>/dev/full)", {"build", getTemporaryPath("absent")}))
                .exitCode,
            1);
    }
};

} // namespace

SPATTER_TEST_MAIN(MonitorCommandTest)
#include "MonitorCommandTest.moc"
