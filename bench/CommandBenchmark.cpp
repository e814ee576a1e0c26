#include "bench/CommandBenchmark.h"

#include "bench/CheckedProcess.h"
#include "bench/Recordings.h"
#include "bench/Timing.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Testing.h"

#include <QElapsedTimer>

#include <print>

namespace spatter::bench {
namespace {

QString writeSingleClipTable(const QString& video, const QString& frameRange = ",")
{
    return test::writeTemporaryFile("one.csv",
                                    ("video,label,first_frame,last_frame\n" + video + ",a," + frameRange).toUtf8());
}

void benchmarkAgainstDecoding(const std::string& title, const QString& command, const QString& video)
{
    runBenchmark(
        title, 1, [&] { runCheckedProcess(test::getCliPath(), {command, video}); },
        [&] { runCheckedProcess("ffmpeg", {"-i", video, "-f", "null", "-"}); });
}

} // namespace

void printCommandHeading()
{
    std::print("\n{:<44}{:>10}{:>12}{:>9}\n", "Commands", "seconds", "CPU s", "MB");
}

void benchmarkCommand(const std::string& title, const QStringList& arguments)
{
    QElapsedTimer timer;
    timer.start();
    const test::ProcessResult result =
        runCheckedProcess("time", QStringList{"-f", "%U %S %M", test::getCliPath()} + arguments);
    const double seconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
    const QStringList resourceUsage = result.standardError.trimmed().section('\n', -1).split(' ');
    std::print("{:<44}{:>10.2f}{:>12.2f}{:>9.0f}\n", title, seconds,
               resourceUsage[0].toDouble() + resourceUsage[1].toDouble(), resourceUsage[2].toDouble() / 1024);
}

void benchmarkWholeVideos()
{
    printHeading("A whole video", "decoding");
    benchmarkAgainstDecoding("streaks, 250 frames of 1080p H.264", "streaks", getConsumerRecording());
    benchmarkAgainstDecoding("streaks, 2,500 frames", "streaks", getConsumerRecording(10));
    benchmarkAgainstDecoding("streaks, 1,000 frames of Motion JPEG", "streaks", getMotionJpegRecording());
    benchmarkAgainstDecoding("points, 5,000 uncompressed frames", "points", getUncompressedRecording());
}

void benchmarkCommands()
{
    const ScopedEmptyCache cache;
    printCommandHeading();
    benchmarkCommand("start", {"--version"});
    for (const int repeatCount : {1, 10})
        benchmarkCommand(std::format("measure {} frames of 1080p", 250 * repeatCount),
                         {"measure", writeSingleClipTable(getConsumerRecording(repeatCount))});

    for (const int clipCount : {100, 1000}) {
        const ScopedEmptyCache clipSetCache;
        const QString table = createClipTable(clipCount);
        benchmarkCommand(std::format("measure {} clips", clipCount), {"measure", table});
        benchmarkCommand("  train on them", {"train", table, "--out", test::getTemporaryPath("model")});
        benchmarkCommand("  compare them", {"compare", table, "--reference", "E80"});
    }

    for (const int minutes : {3, 30})
        benchmarkCommand(std::format("measure {} small frames", 3000 * minutes),
                         {"measure", writeSingleClipTable(getSmallRecording(60 * minutes))});
    const QString tenHourVideo = getSmallRecording(36'000);
    benchmarkCommand("open ten hours, and measure a clip", {"measure", writeSingleClipTable(tenHourVideo, "0,255")});
    benchmarkCommand("  again, for another clip", {"measure", writeSingleClipTable(tenHourVideo, "1536000,1536255")});
}

} // namespace spatter::bench
