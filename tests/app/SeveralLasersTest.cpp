#include "app/common/StateBanner.h"
#include "app/monitor/MonitorWorkspace.h"
#include "engine/video/simulation/ProductionSimulation.h"
#include "tests/support/CommandLine.h"
#include "tests/support/GuiActions.h"
#include "widgets/timeline/TimeSeriesLane.h"
#include "widgets/timeline/Timeline.h"
#include "widgets/video/VideoView.h"

#include <QComboBox>
#include <QJsonArray>
#include <QJsonObject>

using namespace spatter;
using namespace spatter::test;

namespace {

/// The left laser has half of the energy of the right one.
const ProductionConfig config{.laserCount = 2,
                              .partCount = 2,
                              .layerCount = 3,
                              .faults = {{.energyFactor = 0.5, .laserIndex = 0}},
                              .hatchMm = 0.25,
                              .recoatingS = 0.5,
                              .resolutionScale = 0.7};

class SeveralLasersTest : public QObject {
    Q_OBJECT

    ProductionSimulation m_simulation{config};
    QString m_video = writeTemporaryFile("lasers.spattersim", config.toJson());

    /// Writes a table with a clip for each layer and each of `labelsAndLasers`.
    [[nodiscard]] QString writeClipTable(const QStringList& labelsAndLasers) const
    {
        QString text = "video,first_frame,last_frame,layer,label,laser\n";
        for (int layer = 1; layer <= config.layerCount; ++layer) {
            const auto [first, last] = m_simulation.computeFrameRange(layer, layer);
            for (const QString& cells : labelsAndLasers)
                text += QString("lasers.spattersim,%1,%2,%3,%4\n").arg(first).arg(last).arg(layer).arg(cells);
        }
        return writeTemporaryFile("clips.csv", text.toUtf8());
    }

    /// Returns the first frame of the last layer, after `offset`, whose truth satisfies `predicate`.
    [[nodiscard]] FrameIndex findFrame(FrameIndex offset,
                                       const std::function<bool(const ProductionTruth&)>& predicate) const
    {
        FrameIndex frame = m_simulation.computeFrameRange(config.layerCount, config.layerCount).first + offset;
        while (!predicate(m_simulation.computeGroundTruth(frame)))
            ++frame;
        return frame;
    }

private slots:
    void printsZonesWithTrueLasers()
    {
        QList<QStringList> rows = runCli({"zones", m_video}).parseCsvRows();
        QCOMPARE(rows.takeFirst().join(','), "frame,x,y,radius,spatters,laser,plume_area,glare,brightness");
        std::map<QString, int> matchCounts;
        for (const QStringList& row : rows)
            for (const LaserTruth& laser : m_simulation.computeGroundTruth(row[0].toInt()).lasers)
                if (cv::norm(laser.zone.center - cv::Point2f(row[1].toFloat(), row[2].toFloat())) < row[3].toFloat())
                    ++matchCounts[QString::number(laser.laserIndex + 1) + row[5]];
        QCOMPARE(matchCounts.size(), 2);
        QVERIFY(matchCounts["11"] > 100 && matchCounts["22"] > 80);

        const ProcessResult result = runCli({"points", m_video, "--laser", "3"});
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.standardError, "no laser 3");
    }

    void trainsAndClassifiesEachLaser()
    {
        const QString model = getTemporaryPath("lasers.spattermodel");
        const QJsonObject training = runCli({"train", writeClipTable({"cold,1", "good,2"}), "--out", model,
                                             "--features", "physical", "--model", "lda", "--window", "8"})
                                         .parseJson();
        QVERIFY(training["balanced_accuracy"].toDouble() > 0.75);

        QList<QStringList> rows = runCli({"classify", model, m_video}).parseCsvRows();
        QCOMPARE(rows.takeFirst().last(), "laser");
        const auto correctCount = std::ranges::count_if(
            rows, [](const QStringList& row) { return row[4] == (row.last() == "1" ? "cold" : "good"); });
        QVERIFY(correctCount > 200 && correctCount > rows.size() * 9 / 10);

        rows.removeIf([](const QStringList& row) { return row.last() != "2"; });
        for (QStringList& row : rows)
            row.removeLast();
        QCOMPARE(runCli({"classify", model, m_video, "--laser", "2"}).parseCsvRows().sliced(1), rows);

        const QJsonObject evaluation =
            runCli({"evaluate", model, writeClipTable({"good,"}), "--laser", "2"}).parseJson();
        QCOMPARE(evaluation["windows"].toInteger(), rows.size());
    }

    void comparesLasers()
    {
        const QJsonObject json =
            runCli({"compare", writeClipTable({"all,"}), "--group-by", "laser", "--reference", "2"}).parseJson();
        QCOMPARE(json["groups"].toArray().size(), 2);
        QCOMPARE(json["contrasts"][0]["label"].toString(), "1");
        QVERIFY(json["contrasts"][0]["count_ratio"].toDouble() < 0.8);
    }

    void rejectsInvalidClipLasers()
    {
        const auto compareClips = [this](const QStringList& labelsAndLasers) {
            return runCli({"compare", writeClipTable(labelsAndLasers), "--reference", "a"}).standardError;
        };
        VERIFY_CONTAINS(compareClips({"a,1", "b,1"}), "may not overlap");
        VERIFY_CONTAINS(compareClips({"a,1", "b,"}), "may not overlap");
        VERIFY_CONTAINS(compareClips({"a,1", "b,3"}), "no laser 3");
        VERIFY_CONTAINS(compareClips({"a,left"}), "expected a number from 1 to 2");
    }

    void selectsLaserInWindow()
    {
        const std::unique_ptr<MainWindow> window = showMainWindow();
        VideoPlayer& player = window->getMonitorWorkspace().getPlayer();
        dropFiles(*window, {m_video});
        QTRY_VERIFY_WITH_TIMEOUT(player.isPlaying(), 120'000);
        pressKey(*window, Qt::Key_Space);
        const FrameIndex frame = findFrame(20, [](const ProductionTruth& truth) { return truth.lasers.size() == 2; });
        const std::vector<LaserTruth> lasers = m_simulation.computeGroundTruth(frame).lasers;
        const auto computeZoneErrorPx = [&](int laserIndex) {
            return cv::norm(player.getFrameResult()->measurement.getZone().center - lasers[laserIndex].zone.center);
        };
        player.seekToFrame(frame);
        waitUntilIdle(*window);
        QVERIFY(computeZoneErrorPx(0) < 3);

        auto* view = findWidget<VideoView>(*window);
        const cv::Point2f center = lasers[1].zone.center;
        QTest::mouseClick(view, Qt::LeftButton, {},
                          view->getFrameToViewTransform().map(QPointF(center.x, center.y)).toPoint());
        waitUntilIdle(*window);
        QCOMPARE(findWidget<QComboBox>(*window, "Laser")->currentText(), "Laser 2");
        QVERIFY(computeZoneErrorPx(1) < 3);
        QCOMPARE(view->getOverlayScene().measurement.zones.size(), 2);
        const MinMaxPyramid& counts = findWidget<Timeline>(*window)->findChild<TimeSeriesLane*>()->getValues();
        VERIFY_NEAR(counts.computeRange({frame, frame}).maximum, player.getFrameResult()->measurement.spatters.size(),
                    1);

        player.seekToFrame(findFrame(0, &ProductionTruth::isExternallyLit));
        waitUntilIdle(*window);
        QCOMPARE(findWidget<StateBanner>(*window)->getStateText(), "Externally lit");
        player.seekToFrame(frame);
        waitUntilIdle(*window);
        QVERIFY(computeZoneErrorPx(1) < 3);

        selectComboBoxItem(*window, "Laser", "Laser 1");
        waitUntilIdle(*window);
        QVERIFY(computeZoneErrorPx(0) < 3);
    }
};

} // namespace

SPATTER_TEST_MAIN(SeveralLasersTest)
#include "SeveralLasersTest.moc"
