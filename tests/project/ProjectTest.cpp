#include "engine/project/Project.h"
#include "engine/project/ClassColors.h"
#include "engine/project/LabelOperations.h"
#include "engine/project/RecordingCatalog.h"
#include "engine/project/RecordingImport.h"
#include "engine/project/Relinking.h"
#include "engine/storage/ClipParameters.h"
#include "tests/support/TestVideos.h"
#include "tests/support/Testing.h"

#include <QDir>
#include <QProcess>
#include <QThread>

#include <opencv2/core.hpp>

#include <iostream>

using namespace spatter;
using namespace spatter::test;

namespace {

using Access = Project::Access;

constexpr Id recordingId = 1;
constexpr int frameCount = 60;

Labels createTestLabels()
{
    return {{{recordingId, {"/videos/a.mp4", "print"}}}, {{2, {"cold"}}, {3, {"hot"}}}};
}

/// Returns the class id of each frame: 0 if excluded, -1 if unlabeled, and 99 if ranges overlap.
std::vector<Id> computeClassByFrame(const Labels& labels)
{
    std::vector<Id> classes(frameCount, -1);
    for (const auto& [id, range] : labels.ranges)
        for (FrameIndex frame = range.frames.first; frame <= range.frames.last; ++frame)
            classes.at(frame) = classes.at(frame) == -1 ? range.labelClass.value_or(0) : 99;
    return classes;
}

/// Labels many frames in one edit, so that the process is likely to be killed during a transaction.
void applyNumberedEdit(Labels& labels, int editNumber)
{
    labels.classes.at(2).quality = QString::number(editNumber);
    for (FrameIndex frame = 0; frame < frameCount; ++frame)
        labeling::assignLabel(labels, recordingId, {frame, frame}, 2 + (frame + editNumber) % 2);
}

class ProjectTest : public QObject {
    Q_OBJECT

private slots:
    /// With EDIT_UNTIL_KILLED set, runs as the child process that `preservesCommittedEditsAfterKill()` starts and
    /// kills.
    void initTestCase()
    {
        if (qEnvironmentVariableIsEmpty("EDIT_UNTIL_KILLED"))
            return;
        Project project(qEnvironmentVariable("EDIT_UNTIL_KILLED"), Access::Write);
        for (int editNumber = project.getLabels().classes.at(2).quality.toInt() + 1; editNumber < 1'000'000;
             ++editNumber) {
            project.modifyLabels([editNumber](Labels& labels) { applyNumberedEdit(labels, editNumber); });
            std::cerr << editNumber << '\n';
        }
    }

    void preservesCommittedEditsAfterKill()
    {
        const QString path = getTemporaryPath("killed.spatter");
        Project(path, Access::Create).modifyLabels([](Labels& labels) { labels = createTestLabels(); });
        cv::RNG random(1);
        for (int iteration = 0; iteration < 40; ++iteration) {
            QProcess writer;
            writer.setEnvironment(QProcess::systemEnvironment()
                                  << "EDIT_UNTIL_KILLED=" + path << "TMPDIR=" + getTemporaryPath(""));
            writer.setReadChannel(QProcess::StandardError);
            writer.start(QCoreApplication::applicationFilePath(), QStringList());
            QVERIFY(writer.waitForReadyRead(60'000));
            VERIFY_CONTAINS(captureErrorMessage([&] { static_cast<void>(Project(path, Access::Write)); }),
                            "open in another Spatterscope");
            QThread::usleep(random.uniform(0, 20'000));
            writer.kill();
            writer.waitForFinished();
            const int confirmedEditNumber = writer.readAll().simplified().split(' ').last().toInt();
            QCOMPARE_GT(confirmedEditNumber, 0);

            const Labels actual = Project(path, iteration % 2 == 0 ? Access::Write : Access::Read).getLabels();
            const int storedEditNumber = actual.classes.at(2).quality.toInt();
            QVERIFY(storedEditNumber == confirmedEditNumber || storedEditNumber == confirmedEditNumber + 1);
            Labels expected = createTestLabels();
            applyNumberedEdit(expected, storedEditNumber);
            QVERIFY(computeClassByFrame(actual) == computeClassByFrame(expected));
        }
    }

    void appliesAndUndoesRandomEdits()
    {
        const QString path = getTemporaryPath("random.spatter");
        Project project(path, Access::Create);
        project.modifyLabels([](Labels& labels) { labels = createTestLabels(); });
        std::vector<Id> expected(frameCount, -1);
        std::vector<LabelEdit> undoStack;
        cv::RNG random(2);
        for (int step = 0; step < 150; ++step) {
            const FrameIndex first = random.uniform(0, frameCount);
            const FrameRange frames{first, std::min<FrameIndex>(first + random.uniform(0, 20), frameCount - 1)};
            const Id value = std::array<Id, 4>{-1, 0, 2, 3}.at(random.uniform(0, 4));
            undoStack.push_back(project.modifyLabels([&](Labels& labels) {
                if (const std::optional<Id> range = labels.findRangeAt(recordingId, step % frameCount))
                    labeling::splitRange(labels, *range, step % frameCount);
                if (value < 0)
                    labeling::eraseLabels(labels, recordingId, frames);
                else
                    labeling::assignLabel(labels, recordingId, frames,
                                          value == 0 ? std::nullopt : std::optional(value));
            }));
            std::fill_n(expected.begin() + first, frames.getFrameCount(), value);
            QVERIFY(computeClassByFrame(project.getLabels()) == expected);
        }
        QVERIFY(Project(path, Access::Read).getLabels() == project.getLabels());
        for (; !undoStack.empty(); undoStack.pop_back())
            project.applyEdit(undoStack.back());
        QVERIFY(Project(path, Access::Read).getLabels() == createTestLabels());
    }

    void rollsBackRejectedEdit()
    {
        Project project(getTemporaryPath("refusing.spatter"), Access::Create);
        project.modifyLabels([](Labels& labels) { labels = createTestLabels(); });
        VERIFY_CONTAINS(captureErrorMessage([&] {
                            project.modifyLabels([](Labels& labels) { labeling::setClass(labels, 9, {"HOT"}); });
                        }),
                        "already");
        VERIFY_CONTAINS(captureErrorMessage([&] {
                            project.applyEdit(
                                {.classes = {{2, std::nullopt}}, .ranges = {{9, LabelRange{recordingId, {0, 1}, 2}}}});
                        }),
                        "cannot be read or written");
        QVERIFY(project.getLabels() == createTestLabels());
        QVERIFY(Project(project.getPath(), Access::Read).getLabels() == createTestLabels());
    }

    void rejectsInvalidFilesWithoutModification()
    {
        const auto captureOpenError = [](const QString& path, Access access) {
            const QByteArray originalContent = readFileContent(path);
            QString message = captureErrorMessage([&] { static_cast<void>(Project(path, access)); });
            return readFileContent(path) == originalContent ? message : "changed";
        };
        VERIFY_CONTAINS(captureOpenError(writeTemporaryFile("notes.spatter", "notes"), Access::Write),
                        "not a Spatterscope project");
        VERIFY_CONTAINS(captureOpenError(getTemporaryPath("notes.spatter"), Access::Create), "already");
        const QString newerVersionPath = Project(getTemporaryPath("newer.spatter"), Access::Create).getPath();
        VERIFY_CONTAINS(
            captureOpenError(writeTemporaryFile("cut.spatter", readFileContent(newerVersionPath).left(5000)),
                             Access::Write),
            "cannot be read");
        SqliteDatabase(newerVersionPath).executeScript("PRAGMA user_version = 999");
        VERIFY_CONTAINS(captureOpenError(newerVersionPath, Access::Write), "newer version");
    }

    void resolvesMovedVideosAndRelinksByContent()
    {
        QDir().mkpath(getTemporaryPath("old/videos"));
        const QStringList videos{writeSimulation("old/videos/a", createHighSpeedSimulation({50}, 20)),
                                 writeSimulation("old/videos/b", createHighSpeedSimulation({90}, 20)),
                                 writeSimulation("stays", createHighSpeedSimulation({70}, 20))};
        Project(getTemporaryPath("old/p.spatter"), Access::Create).modifyLabels([&](Labels& labels) {
            RecordingImport::fromPaths(videos, {}).addToLabels(labels);
        });
        QDir().mkpath(getTemporaryPath("deeper/elsewhere/inner"));
        QVERIFY(QDir().rename(getTemporaryPath("old"), getTemporaryPath("deeper/new")));
        QVERIFY(QFile::rename(getTemporaryPath("deeper/new/videos/b.spattersim"),
                              getTemporaryPath("deeper/elsewhere/inner/renamed.spattersim")));
        writeSimulation("deeper/elsewhere/b", createHighSpeedSimulation({91}, 20));

        Labels labels = Project(getTemporaryPath("deeper/new/p.spatter"), Access::Read).getLabels();
        const RecordingCatalog catalog = RecordingCatalog::fromLabels(labels, {}, {});
        QCOMPARE(catalog.videos.size(), 2);
        VERIFY_CONTAINS(catalog.errors.at(2), "missing");
        relinkRecordings(labels, findMovedRecordings(labels, getTemporaryPath("deeper"), {}));
        QCOMPARE(labels.recordings.at(2).getFileName(), "renamed.spattersim");
        QVERIFY(RecordingCatalog::fromLabels(labels, {}, {}).errors.empty());
    }

    void importsClassesFromTableAndSkipsInvalidRow()
    {
        writeSimulation("a", createHighSpeedSimulation({50}, 20));
        writeSimulation("b", createHighSpeedSimulation({90}, 20));
        const QString table = writeTemporaryFile(
            "t.csv", "video;label;good;quality;power_w;point_distance_um;exposure_time_us;hatch_um;layer_thickness_um\n"
                     "a.spattersim;Dense;yes;99,9 %;200;60;80;110;50\nlost.mp4;Dense\nb.spattersim;excluded\n");
        QStringList warnings;
        Labels labels;
        const RecordingImport importResult =
            RecordingImport::fromPaths({table, writeTemporaryFile("empty.mp4", {})},
                                       {.onWarning = [&](const QString& text) { warnings << text; }});
        importResult.addToLabels(labels);
        importResult.addToLabels(labels);
        QCOMPARE(warnings.size(), 2);
        QCOMPARE(labels.ranges.size(), 2);
        QCOMPARE(labels.classes.size(), 1);
        const LabelClass dense = labels.classes.begin()->second;
        QVERIFY(dense.isGood);
        QCOMPARE(dense.quality, "99,9 %");
        VERIFY_NEAR(*dense.process.computeEnergyDensity(), 200 / (750 * 0.11 * 0.05), 1e-9);
        QCOMPARE(RecordingCatalog::fromLabels(labels, {}, {}).createClipSet(labels, {}, {}).clips.size(), 1);
    }

    void derivesEnergyDensityFromClipParameters()
    {
        Labels labels = createTestLabels();
        labels.classes.at(2).process = {.powerW = 200, .speedMmPerS = 500, .hatchUm = 100, .layerThicknessUm = 50};
        labels.ranges[9] = {recordingId, {0, 9}, 2, {{"power_w", "100"}}};
        QCOMPARE(labels.createClip(9).columns.value("energy_density"), "40");
        QCOMPARE(labels.createClip(9).columns.value("speed_mm_s"), "500");
        labels.ranges[9].columns = {{"energy_density", "60"}};
        QCOMPARE(labels.createClip(9).columns, labels.ranges[9].columns);

        ClipColumns columns{{"power_w", "200"}, {"speed_mm_s", "500"}, {"energy_density", "80"}};
        setClipColumn(columns, "power_w", "250", {});
        QCOMPARE(columns.value("energy_density"), "100");
        const ProcessParameters geometry{.hatchUm = 100, .layerThicknessUm = 50};
        setClipColumn(columns, "speed_mm_s", "1000", geometry);
        QCOMPARE(completeProcessColumns(columns, geometry).value("energy_density"), "50");
    }

    void replacesClassColumnsWhenRelabeling()
    {
        Labels labels = createTestLabels();
        labels.classes.at(2).isGood = true;
        labels.classes.at(2).process = {.powerW = 200, .speedMmPerS = 500, .hatchUm = 100, .layerThicknessUm = 50};
        labels.ranges[9] = {
            recordingId, {0, 9}, 2, {{"good", "yes"}, {"power_w", "200"}, {"speed_mm_s", "500"}, {"layer", "4"}}};
        Labels withoutReplacement = labels;
        labeling::assignLabel(withoutReplacement, recordingId, {0, 9}, 3);
        QCOMPARE(withoutReplacement.createClip(9).columns.value("power_w"), "200");

        labels.classes.at(3).process = {.powerW = 300, .speedMmPerS = 400, .hatchUm = 100, .layerThicknessUm = 50};
        labeling::assignLabel(labels, recordingId, {0, 9}, 3);
        QCOMPARE(labels.createClip(9).columns, (ClipColumns{{"good", "no"},
                                                            {"power_w", "300"},
                                                            {"speed_mm_s", "400"},
                                                            {"hatch_um", "100"},
                                                            {"layer_thickness_um", "50"},
                                                            {"energy_density", "150"},
                                                            {"layer", "4"}}));
    }

    void rejectsOverlapAmongMovedRanges()
    {
        Labels labels{.ranges = {{3, {1, {0, 9}}}, {4, {1, {10, 19}}}, {5, {2, {0, 9}}}}};
        labeling::setRangeFrames(labels, {{3, {0, 14}}, {4, {15, 19}}, {5, {0, 19}}});
        QCOMPARE(labels.findRangeAt(1, 14), 3);
        VERIFY_CONTAINS(captureErrorMessage([&] { labeling::setRangeFrames(labels, {{3, {0, 15}}}); }),
                        "from frame 15");
        VERIFY_CONTAINS(captureErrorMessage([&] { labeling::setRangeFrames(labels, {{3, {2, 14}}, {4, {2, 19}}}); }),
                        "from frame 2");
    }

    void reservesGreenForGoodClasses()
    {
        const auto isGreen = [](quint32 rgb) { return (rgb >> 8U & 0xffU) > std::max(rgb >> 16U, rgb & 0xffU); };
        std::map<Id, LabelClass> classes;
        for (Id id = 0; id < 12; ++id)
            classes[id] = {.rgb = selectClassRgb(classes, id == 4),
                           .isGood = id == 4,
                           .process = {.statedEnergyDensity = 30.0 + static_cast<double>(id)}};
        std::map<Id, LabelClass> orderedClasses = classes;
        assignColorsByEnergyDensity(orderedClasses);
        for (const auto& [id, labelClass] : classes) {
            QCOMPARE(isGreen(labelClass.rgb), labelClass.isGood);
            QCOMPARE(isGreen(orderedClasses.at(id).rgb), labelClass.isGood);
        }
    }
};

} // namespace

SPATTER_TEST_MAIN(ProjectTest)
#include "ProjectTest.moc"
