#include "tests/support/CommandLine.h"
#include "engine/storage/ClipTable.h"
#include "tests/support/TestVideos.h"
#include "tests/support/Testing.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonObject>

#include <opencv2/imgproc.hpp>

using namespace spatter;
using namespace spatter::test;

namespace {

/// Encodes six frames with a moving heated zone, a horizontal streak above it and three points, and returns the path.
QString createSyntheticVideo()
{
    std::vector<cv::Mat> frames;
    for (int index = 0; index < 6; ++index) {
        cv::Mat& frame = frames.emplace_back(cv::Mat::zeros(240, 320, CV_8U));
        cv::circle(frame, {50 + 40 * index, 200}, 10, 255, cv::FILLED);
        frame(cv::Rect(100, 20 + 10 * index, 80, 3)).setTo(90);
        for (const cv::Point dot : {cv::Point(0, 0), cv::Point(30, 0), cv::Point(0, 40)})
            frame(cv::Rect(dot + cv::Point(20 + 45 * index, 100 + 5 * index), cv::Size(2, 2))).setTo(255);
    }
    return encodeVideo("drawn.avi", frames);
}

QString writeTemporaryClipTable(const QString& name, const std::vector<Clip>& clips)
{
    return writeTemporaryFile(name, formatClipTable(clips, getTemporaryPath(name)));
}

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void printsVideoInfoAndExportsFrame()
    {
        const QJsonObject info = runCli({"info", createSyntheticVideo()}).parseJson();
        QCOMPARE(info, QJsonObject({{"width", 320},
                                    {"height", 240},
                                    {"frames", 6},
                                    {"fps", 50},
                                    {"bit_depth", 8},
                                    {"simulated", false},
                                    {"channel", 1},
                                    {"channels", QJsonArray()}}));
        QCOMPARE(runCli({"frame", createSyntheticVideo(), "3", "--out", getTemporaryPath("f.png")}).exitCode, 0);
        QCOMPARE(qGray(QImage(getTemporaryPath("f.png")).pixel(120, 51)), 90);
        QVERIFY(runCli({"info", getTemporaryPath("f.png")}).parseJson().value("fps").isNull());
    }

    void detectsSyntheticPoints()
    {
        const QList<QStringList> rows =
            runCli({"points", createSyntheticVideo(), "--threshold=0.5", "--k-max", "45", "--k-steps", "3"})
                .parseCsvRows();
        QCOMPARE(rows.at(0).join(','), "frame,laser_on,spatters,hull_area,k_1,k_2,k_3,externally_lit");
        QCOMPARE(rows.at(6).mid(0, 5).join(','), "5,1,3,600.00,0");
        VERIFY_NEAR(rows.at(6).at(5).toDouble(), 320 * 240 * 2 / 9.0, 0.01);
        QCOMPARE(runCli({"points", createSyntheticVideo(), "--threshold", "0,5", "--centroids"})
                     .parseCsvRows()
                     .at(1)
                     .mid(0, 4)
                     .join(','),
                 "0,20.500,100.500,4");
    }

    void detectsSyntheticZoneAndStreak()
    {
        QCOMPARE(runCli({"--threads", "1", "streaks", createSyntheticVideo()}).parseCsvRows().at(3).mid(0, 4).join(','),
                 "2,1,130.00,200.00");
        const QList<QStringList> segments = runCli({"streaks", createSyntheticVideo(), "--segments"}).parseCsvRows();
        const auto isEdge = [](const QStringList& row) {
            return row[0] == "0" && std::abs(row[1].toDouble() - row[3].toDouble()) > 75;
        };
        QCOMPARE(std::ranges::count_if(segments, isEdge), 2);

        const QList<QStringList> windows = runCli({"streaks", createSyntheticVideo(), "--descriptor", "--sectors", "4",
                                                   "--rings", "2", "--window", "5"})
                                               .parseCsvRows();
        QCOMPARE(windows.size(), 3);
        QCOMPARE(windows.at(1).size(), 41);
        QCOMPARE(windows.at(1).first(), "4");
    }

    void computesKFromPointTable()
    {
        const QString table = writeTemporaryFile("p.csv", "X;Y\n0;0\n0,6;0,8\n");
        QCOMPARE(
            runCli({"k", table, "--bounds=0,2,0,1", "--k-max", "1.5", "--k-steps", "2", "--unbiased"}).standardOutput,
            "r,k\n0.75,0\n1.5,2\n");
    }

    void classifiesUnseenVideoWithTrainedModel()
    {
        const QString model = getTemporaryPath("model");
        const QJsonObject trainingResult =
            runCli({"train", writeTemporaryClipTable("train.csv", createHighSpeedClips({30, 130}, 3, 120)), "--out",
                    model})
                .parseJson();
        QCOMPARE_GT(trainingResult["accuracy"].toDouble(), 0.95);
        QCOMPARE(trainingResult["held_out"], "layer");

        const std::vector<Clip> unseenClips = createHighSpeedClips({30, 130}, 1, 100, 9);
        const QJsonObject evaluationResult =
            runCli({"evaluate", model, writeTemporaryClipTable("test.csv", unseenClips)}).parseJson();
        QCOMPARE_GT(evaluationResult["accuracy"].toDouble(), 0.95);
        QCOMPARE(evaluationResult["classes"], QJsonArray({"E30", "E130"}));
        QCOMPARE(evaluationResult["windows"], 2 * (100 - 12));

        const QList<QStringList> predictions = runCli({"classify", model, unseenClips.back().videoPath}).parseCsvRows();
        QCOMPARE(predictions.size(), 1 + 100 - 12);
        QCOMPARE(predictions.last().mid(0, 2).join(','), "99,E130");
        VERIFY_CONTAINS(runCli({"classify", model, writeSimulation("consumer", {.framesPerLayer = 2})}).standardError,
                        "The frame size is 1920 × 1080");
        VERIFY_CONTAINS(runCli({"classify", model, createSyntheticVideo()}).standardError,
                        "cannot be applied to real videos");
    }

    void estimatesEnergyAndDetectsNoveltyByDefault()
    {
        const QString model = getTemporaryPath("gauging");
        const QJsonObject trainingResult =
            runCli({"train", writeTemporaryClipTable("levels.csv", createHighSpeedClips({30, 50, 80, 130}, 4, 150)),
                    "--out", model})
                .parseJson();
        QCOMPARE(trainingResult["features"]["kind"], "physical");
        QCOMPARE(trainingResult["compared"].toArray().last()["features"], "count");
        QCOMPARE_GT(trainingResult["accuracy"].toDouble(),
                    trainingResult["compared"].toArray().last()["accuracy"].toDouble());
        QCOMPARE(trainingResult["left_out_levels"].toArray().size(), 4);

        const QList<QStringList> interpolatedRows =
            runCli({"classify", model, writeSimulation("e100", createHighSpeedSimulation({100}, 300, 0, 50))})
                .parseCsvRows()
                .mid(1);
        const auto isTrueEnergyInInterval = [](const QStringList& row) {
            return row[6].toDouble() < 100 && 100 < row[7].toDouble();
        };
        QCOMPARE_GT(100 * std::ranges::count_if(interpolatedRows, isTrueEnergyInInterval),
                    85 * interpolatedRows.size());
        const QStringList outOfRangeRow =
            runCli({"classify", model, writeSimulation("e400", createHighSpeedSimulation({400}, 30, 0, 51))})
                .parseCsvRows()
                .last();
        QCOMPARE(outOfRangeRow.mid(1, 4).join(','), "unfamiliar,0.0000,1,E130");
    }

    void detectsTrainingClipsInEvaluation()
    {
        std::vector<Clip> clips = createHighSpeedClips({30, 130}, 2, 60);
        for (Clip& clip : clips)
            clip.frames = {0, 29};
        QCOMPARE(
            runCli({"train", writeTemporaryClipTable("halves.csv", clips), "--out", getTemporaryPath("half")}).exitCode,
            0);
        for (Clip& clip : clips)
            clip.frames = {30, 59};
        QCOMPARE(
            runCli({"evaluate", getTemporaryPath("half"), writeTemporaryClipTable("rest.csv", clips)}).standardError,
            "");

        clips[1] = {
            writeTemporaryFile("renamed.spattersim", readFileContent(clips[1].videoPath)), clips[1].label, {20, 59}};
        const ProcessResult overlappingResult =
            runCli({"evaluate", getTemporaryPath("half"), writeTemporaryClipTable("leaky.csv", clips)});
        VERIFY_CONTAINS(overlappingResult.standardError, "trained on 1 of these 4 clips");
        QCOMPARE(overlappingResult.parseJson().value("unseen")["windows"], 3 * (30 - 12));
    }

    void tracksSyntheticSpatterInPhysicalUnits()
    {
        std::vector<cv::Mat> frames;
        for (int index = 0; index < 12; ++index) {
            cv::Mat& frame = frames.emplace_back(cv::Mat::zeros(240, 320, CV_8U));
            cv::circle(frame, {100, 200}, 10 + index % 2, 255, cv::FILLED);
            if (index >= 2 && index < 8)
                frame(cv::Rect(cv::Point(99, 199) + (index - 1) * cv::Point(12, -16), cv::Size(3, 3))).setTo(255);
        }
        const QString video = encodeVideo("flying.avi", frames, "-c:v rawvideo", 1000);
        const QList<QStringList> rows = runCli({"track", video, "--threshold", "0.5"}).parseCsvRows();
        QCOMPARE(rows.size(), 7);
        QCOMPARE(rows.last().join(','), "7,172.000,104.000,1,9");
        QCOMPARE(runCli({"track", video, "--threshold", "0.5", "--flights", "--scale", "0.25"})
                     .parseCsvRows()
                     .last()
                     .join(','),
                 "1,2,7,36.9,20.000,3.39,6,5,0.84628,6");
    }

    void detectsDuplicateVideoInTraining()
    {
        std::vector<Clip> clips = createHighSpeedClips({30, 130}, 2, 20);
        clips.back().videoPath = writeTemporaryFile("copy.spattersim", readFileContent(clips.front().videoPath));
        const ProcessResult result =
            runCli({"train", writeTemporaryClipTable("copies.csv", clips), "--out", getTemporaryPath("leaky")});
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.standardError, "copy.spattersim is a copy of " + clips.front().videoPath);
        QVERIFY(!QFile::exists(getTemporaryPath("leaky")));
    }

    void acceptsProjectInsteadOfClipTable()
    {
        const QString project = getTemporaryPath("p.spatter");
        const QString table = writeTemporaryClipTable("filling.csv", createHighSpeedClips({30, 130}, 5, 60));
        QCOMPARE(runCli({"new", project}).exitCode, 0);
        QCOMPARE(runCli({"new", project}).exitCode, 1);
        const ProcessResult addResult = runCli({"add", project, table, getTemporaryPath("missing.mp4")});
        QCOMPARE(addResult.exitCode, 1);
        QCOMPARE(addResult.parseJson().value("clips"), 10);
        QCOMPARE(runCli({"clips", project}).parseCsvRows().size(), 11);

        const QJsonObject trainingResult =
            runCli({"train", project, "--keep", "--out", getTemporaryPath("m"), "--model", "svm-rbf", "--grid-search"})
                .parseJson();
        QCOMPARE(trainingResult["version"], 1);
        QCOMPARE(trainingResult["grid_search"].toArray().size(), 9);
        QCOMPARE_GT(trainingResult["test"]["accuracy"].toDouble(), 0.9);
        QCOMPARE(runCli({"evaluate", getTemporaryPath("m"), project}).standardOutput,
                 runCli({"evaluate", getTemporaryPath("m"), table}).standardOutput);
        QCOMPARE(runCli({"sweep", project}).parseCsvRows().size(), 1 + 5 * 3);
    }

    void rejectsOutputThatIsAnInput()
    {
        const QString table = writeTemporaryClipTable("precious.csv", createHighSpeedClips({30, 130}, 1, 20));
        const QByteArray originalContent = readFileContent(table);
        VERIFY_CONTAINS(runCli({"train", table, "--out", table}).standardError, "also an input");
        QCOMPARE(readFileContent(table), originalContent);
    }

    void exitsWithStatusOneAndNamesFileOnFailure()
    {
        for (const char* command : {"info", "streaks", "points"}) {
            const ProcessResult result = runCli({command, getTemporaryPath("missing.mp4")});
            QCOMPARE(result.exitCode, 1);
            QCOMPARE(result.standardOutput, "");
            VERIFY_CONTAINS(result.standardError, "missing.mp4: There is no such file");
        }
    }

    void exitsWithStatusTwoOnUsageError_data()
    {
        QTest::addColumn<QString>("expectedMessage");
        QTest::newRow("") << "No command was given";
        QTest::newRow("melt") << "Unknown command \"melt\"";
        QTest::newRow("info") << "Usage: spatterscope-cli info VIDEO";
        QTest::newRow("info v --colour") << "Unknown option";
        QTest::newRow("info v --threads 0") << "from 1 to";
        QTest::newRow("frame v x --out f.png") << "frame number";
        QTest::newRow("streaks v --rings 0") << "rings must be from 1";
        QTest::newRow("streaks v --segments --descriptor") << "only one of";
        QTest::newRow("points v --threshold 42") << "fraction of full scale";
        QTest::newRow("k p --bounds 1,0,0,1 --k-max 1") << "each maximum above";
        QTest::newRow("k p --bounds 0,1,0,1") << "--k-max needs a value";
        QTest::newRow("train c --out m --model net") << "one of forest";
    }

    void exitsWithStatusTwoOnUsageError()
    {
        QFETCH(QString, expectedMessage);
        const ProcessResult result = runCli(QString(QTest::currentDataTag()).split(' ', Qt::SkipEmptyParts));
        QCOMPARE(result.exitCode, 2);
        VERIFY_CONTAINS(result.standardError, expectedMessage);
    }

    void printsHelpAndVersionWithoutArguments()
    {
        VERIFY_CONTAINS(runCli({"--help"}).standardOutput, "classify MODEL VIDEO");
        VERIFY_CONTAINS(runCli({"points", "--help"}).standardOutput, "--k-steps");
        QCOMPARE(runCli({"--version"}).standardOutput,
                 "spatterscope-cli " + QCoreApplication::applicationVersion() + '\n');
    }
};

} // namespace

SPATTER_TEST_MAIN(CommandLineTest)
#include "CommandLineTest.moc"
