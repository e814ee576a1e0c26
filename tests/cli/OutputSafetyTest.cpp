#include "engine/storage/ClipTable.h"
#include "tests/support/CommandLine.h"
#include "tests/support/TestVideos.h"

using namespace spatter;
using namespace spatter::test;

namespace {

class OutputSafetyTest : public QObject {
    Q_OBJECT

private slots:
    void overwritesOnlyFilesOfOutputKind()
    {
        const std::vector<Clip> clips = createHighSpeedClips({40, 120}, 2, 30);
        const QString table = writeTemporaryFile("clips.csv", formatClipTable(clips, getTemporaryPath("clips.csv")));
        const QString project = getTemporaryPath("study.spatter");
        const QString unlabeled = writeSimulation("unlabeled", createHighSpeedSimulation({80}, 30));
        QCOMPARE(runCli({"new", project}).exitCode, 0);
        QCOMPARE(runCli({"add", project, table, unlabeled}).exitCode, 0);
        const QString video = encodeVideo("video.avi", {cv::Mat(32, 32, CV_8U, 9)});

        const auto verifyOverwriteRejected = [](const QStringList& command, const QString& path) {
            const QByteArray original = readFileContent(path);
            const ProcessResult result = runCli(command + QStringList{path});
            QCOMPARE(result.exitCode, 1);
            VERIFY_CONTAINS(result.standardError, "Choose another name");
            QCOMPARE(readFileContent(path), original);
        };
        verifyOverwriteRejected({"train", project, "--out"}, unlabeled);
        verifyOverwriteRejected({"train", table, "--out"}, project);
        verifyOverwriteRejected({"train", table, "--out"}, video);
        verifyOverwriteRejected({"reference", table, "--label", "E40", "--out"}, video);
        verifyOverwriteRejected({"compare", table, "--reference", "E40", "--report"},
                                writeTemporaryFile("video.pdf", readFileContent(video)));
        verifyOverwriteRejected({"frame", unlabeled, "0", "--out"},
                                writeTemporaryFile("video.png", readFileContent(video)));
        for (int run = 0; run < 2; ++run)
            QCOMPARE(runCli({"train", table, "--model", "lda", "--out", getTemporaryPath("model")}).exitCode, 0);
        verifyOverwriteRejected({"reference", table, "--label", "E40", "--out"}, getTemporaryPath("model"));
    }
};

} // namespace

SPATTER_TEST_MAIN(OutputSafetyTest)
#include "OutputSafetyTest.moc"
