#include "engine/project/RecordingCatalog.h"
#include "engine/storage/ClipTable.h"
#include "engine/storage/DiskCache.h"
#include "tests/support/CommandLine.h"
#include "tests/support/TestVideos.h"
#include "tests/support/Testing.h"

#include <QDir>
#include <QJsonObject>

using namespace spatter;
using namespace spatter::test;

namespace {

QString writeTemporaryClipTable(const QString& name, const std::vector<Clip>& clips)
{
    return writeTemporaryFile(name, formatClipTable(clips, getTemporaryPath(name)));
}

QMap<QString, QByteArray> readCacheContent()
{
    QMap<QString, QByteArray> content;
    for (const QFileInfo& file : QDir(cache::getDirectory()).entryInfoList(QDir::Files))
        content[file.fileName()] = readFileContent(file.filePath());
    return content;
}

class ClipSetTest : public QObject {
    Q_OBJECT

private slots:
    void init() { cache::evictEntries(0); }

    void derivesSameProfileFromTableOrProject()
    {
        std::vector<Clip> clips = createHighSpeedClips({30, 60, 200}, 2, 30);
        clips[4].label = clips[5].label = Clip::excludedLabel;
        clips[2].label = clips[3].label = clips[0].label;
        const QString table = writeTemporaryClipTable("clips.csv", clips);
        const QString project = getTemporaryPath("clips.spatter");
        QCOMPARE(runCli({"new", project}).exitCode, 0);
        QCOMPARE(runCli({"add", project, table}).exitCode, 0);
        const MeasurementProfile profile = loadClipSet(table, {}, {}).profile;
        QVERIFY(loadClipSet(project, {}, {}).profile == profile);
        std::ranges::reverse(clips);
        QVERIFY(loadClipSet(writeTemporaryClipTable("reversed.csv", clips), {}, {}).profile == profile);
    }

    void separatesStreakAndPointCamerasWithSameFrameSize()
    {
        const std::vector<Clip> pointClips = createHighSpeedClips({60, 90}, 1, 30);
        const auto consumer = openVideo(writeSimulation("consumer", {.framesPerLayer = 8}));
        std::vector<cv::Mat> frames(8);
        for (int index = 0; index < 8; ++index)
            frames[index] = consumer->readFrame(index).pixels({600, 300, 640, 512}).clone();
        const QString table = writeTemporaryClipTable(
            "mixed.csv", {pointClips[0], {encodeVideo("streaks.avi", frames), "E60"}, pointClips[1]});
        const QString expectedMessage = "streaks.avi: The video shows streaks at 50 fps, but " +
                                        pointClips[0].videoPath + " shows dots at 1000 fps";
        VERIFY_CONTAINS(captureErrorMessage([&] { static_cast<void>(loadClipSet(table, {}, {})); }), expectedMessage);

        const QString project = getTemporaryPath("mixed.spatter");
        runCli({"new", project});
        QCOMPARE(runCli({"add", project, table}).parseJson()["rigs"], 2);
        const ClipSet clipSet = loadClipSet(project, {}, {});
        QCOMPARE(clipSet.clips.size(), 2U);
        QVERIFY(clipSet.profile == loadClipSet(writeTemporaryClipTable("dots.csv", pointClips), {}, {}).profile);
    }

    void partitionsFramesIntoShardsWithIdenticalCache()
    {
        const QString build = writeSimulation("build", createHighSpeedSimulation({80}, 1100));
        const QString table = writeTemporaryClipTable(
            "shards.csv", {{build, "a", {10, 100}},
                           {build, "b", {120, 300}},
                           {build, "b", {800, Clip::endOfVideo}},
                           {writeSimulation("short", createHighSpeedSimulation({60}, 40)), "a"}});
        const int expectedFrameCount = 512 + (1100 - 768) + 40;
        QCOMPARE(runCli({"measure", table}).parseJson()["measured"], expectedFrameCount);
        const QMap<QString, QByteArray> unshardedCache = readCacheContent();

        cache::evictEntries(0);
        int measuredFrameCount = 0;
        for (const QString shard : {"3/3", "1/3", "2/3"}) {
            const QJsonObject shardResult = runCli({"measure", table, "--shard", shard}).parseJson();
            QVERIFY(shardResult["frames"].toInt() > 0 && shardResult["frames"].toInt() <= 512);
            QCOMPARE(shardResult["measured"], shardResult["frames"]);
            measuredFrameCount += shardResult["measured"].toInt();
        }
        QCOMPARE(measuredFrameCount, expectedFrameCount);
        QVERIFY(readCacheContent() == unshardedCache);
        QCOMPARE(runCli({"measure", table}).parseJson()["measured"], 0);
        QCOMPARE(runCli({"measure", table, "--shard", "900/900"}).parseJson()["frames"], 0);
    }

    void skipsTrimmingCacheWithKeepMarker()
    {
        QVERIFY(cache::writeEntry("key", "value"));
        const QString marker = writeTemporaryFile("cache/keep", {});
        cache::evictEntries(0);
        QVERIFY(QFile::remove(marker) && cache::hasEntry("key"));
    }

    void rejectsInvalidShardAndUnwritableCache()
    {
        const QString table = writeTemporaryClipTable("one.csv", createHighSpeedClips({80}, 1, 10));
        for (const QString shard : {"0/4", "5/4", "1.5/4", "2", "1/1e12"})
            QCOMPARE(runCli({"measure", table, "--shard", shard}).exitCode, 2);
        const ProcessResult result =
            runProcess("env", {"SPATTERSCOPE_CACHE=" + writeTemporaryFile("file", "x") + "/cache", getCliPath(),
                               "measure", table});
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.standardError, "cannot be written");
    }
};

} // namespace

SPATTER_TEST_MAIN(ClipSetTest)
#include "ClipSetTest.moc"
