#include "app/playback/VideoPlayer.h"
#include "engine/pipeline/CachedMeasurements.h"
#include "tests/support/TestVideos.h"
#include "tests/support/Testing.h"

using namespace spatter;
using namespace spatter::test;

namespace {

class VideoPlayerTest : public QObject {
    Q_OBJECT

private slots:
    void previewsCachedMeasurementAfterLongSeek()
    {
        const QString path = writeSimulation("long", createHighSpeedSimulation({80}, 2400));
        CachedMeasurements video(path, {});
        video.measureMissingFrames(video.getSuggestedProfile(), {}, {2300, 2399});

        VideoPlayer player;
        player.openFile(path);
        QTRY_VERIFY_WITH_TIMEOUT(player.getFrameResult() != nullptr, 60'000);
        // A feature window of 1000 frames delays the frame result until those frames are measured.
        player.setSettings({video.getSuggestedProfile(), {.kind = FeatureKind::Points, .windowFrameCount = 1000}});
        std::vector<Measurement> previews;
        connect(&player, &VideoPlayer::previewReady,
                [&](const Measurement& measurement) { previews.push_back(measurement); });
        player.seekToFrame(2350);
        QTRY_VERIFY_WITH_TIMEOUT(!player.isBusy(), 120'000);
        QCOMPARE(previews.size(), 1);
        QCOMPARE(player.getFrameResult()->frame.index, 2350);
        QVERIFY(previews.front() == player.getFrameResult()->measurement);

        player.stepFrames(-1);
        QTRY_VERIFY_WITH_TIMEOUT(!player.isBusy(), 120'000);
        QCOMPARE(previews.size(), 1);
        QVERIFY(!video.findCachedMeasurement(video.getSuggestedProfile(), 100));
    }
};

} // namespace

SPATTER_TEST_MAIN(VideoPlayerTest)
#include "VideoPlayerTest.moc"
