#include "bench/Recordings.h"

#include "bench/CheckedProcess.h"
#include "engine/storage/ClipTable.h"
#include "engine/video/simulation/SimulatedVideoSource.h"
#include "tests/support/TestVideos.h"
#include "tests/support/Testing.h"

#include <QFile>
#include <QUuid>

#include <opencv2/imgproc.hpp>

namespace spatter::bench {
namespace {

constexpr const char* h264Options = "-c:v libx264 -preset veryfast -crf 18 -pix_fmt yuv420p -sc_threshold 0";
constexpr const char* cacheVariable = "SPATTERSCOPE_CACHE";

QString encodeVideoIfMissing(const QString& name, const SimulationConfig& config, double scale,
                             const QString& options = h264Options)
{
    if (QFile::exists(test::getTemporaryPath(name)))
        return test::getTemporaryPath(name);
    SimulatedVideoSource simulator(config);
    std::vector<cv::Mat> frames(simulator.getInfo().frameCount);
    for (FrameIndex index = 0; index < std::ssize(frames); ++index)
        cv::resize(simulator.readFrame(index).pixels, frames[index], {}, scale, scale, cv::INTER_AREA);
    return test::encodeVideo(name, frames, options);
}

QString createLoopedVideo(const QString& video, int repeatCount)
{
    QString path = video.chopped(4) + '-' + QString::number(repeatCount) + video.right(4);
    if (!QFile::exists(path))
        runCheckedProcess("ffmpeg",
                          {"-stream_loop", QString::number(repeatCount - 1), "-i", video, "-c", "copy", path});
    return path;
}

} // namespace

QString getConsumerRecording(int repeatCount)
{
    return createLoopedVideo(encodeVideoIfMissing("consumer.mp4", {}, 1), repeatCount);
}

QString getMotionJpegRecording()
{
    return createLoopedVideo(encodeVideoIfMissing("jpeg.avi", {}, 1, "-c:v mjpeg -q:v 3"), 4);
}

QString getUncompressedRecording()
{
    return createLoopedVideo(
        encodeVideoIfMissing("raw.avi", test::createHighSpeedSimulation({80}, 500), 1, "-c:v rawvideo"), 10);
}

QString getSmallRecording(int durationS)
{
    return createLoopedVideo(encodeVideoIfMissing("small.mp4", test::createHighSpeedSimulation({80}, 50), 0.25),
                             durationS);
}

QString createClipTable(int clipCount)
{
    const QString name = QString("clips-%1.csv").arg(clipCount);
    const std::vector<Clip> clips = test::createHighSpeedClips({30, 50, 80, 100, 130}, clipCount / 5, 30);
    return test::writeTemporaryFile(name, formatClipTable(clips, test::getTemporaryPath(name)));
}

ScopedEmptyCache::ScopedEmptyCache() : m_previousCacheDirectory(qgetenv(cacheVariable))
{
    qputenv(cacheVariable, test::getTemporaryPath(QUuid::createUuid().toString(QUuid::Id128)).toUtf8());
}

ScopedEmptyCache::~ScopedEmptyCache()
{
    qputenv(cacheVariable, m_previousCacheDirectory);
}

} // namespace spatter::bench
