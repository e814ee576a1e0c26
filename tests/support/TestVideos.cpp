#include "tests/support/TestVideos.h"

#include "tests/support/Testing.h"

#include <QFile>

#include <opencv2/core.hpp>

namespace spatter::test {

QString encodeVideo(const QString& name, const std::vector<cv::Mat>& frames, const QString& options, int fps)
{
    QByteArray rawBytes;
    for (const cv::Mat& frame : frames)
        rawBytes.append(frame.clone().ptr<char>(), static_cast<qsizetype>(frame.total()));
    const QString inputOptions = QString("-y -v error -f rawvideo -pix_fmt gray -s %1x%2 -r %3 -i")
                                     .arg(frames.front().cols)
                                     .arg(frames.front().rows)
                                     .arg(fps);
    const ProcessResult ffmpeg =
        runProcess("ffmpeg", inputOptions.split(' ')
                                 << writeTemporaryFile("frames.raw", rawBytes) << options.split(' ', Qt::SkipEmptyParts)
                                 << "file:" + getTemporaryPath(name));
    if (ffmpeg.exitCode != 0)
        throw Error(name, ffmpeg.standardError);
    return getTemporaryPath(name);
}

QString writeSimulation(const QString& name, const SimulationConfig& simulation)
{
    const QString path = getTemporaryPath(name + SimulationConfig::fileSuffix);
    return QFile::exists(path) && readFileContent(path) == simulation.toJson()
               ? path
               : writeTemporaryFile(name + SimulationConfig::fileSuffix, simulation.toJson());
}

SimulationConfig createHighSpeedSimulation(std::vector<double> layerEnergies, int framesPerLayer, int gapFrameCount,
                                           std::uint32_t seed)
{
    return {SimulationConfig::Camera::HighSpeed, std::move(layerEnergies), framesPerLayer, gapFrameCount, 1, seed};
}

std::vector<Clip> createHighSpeedClips(const std::vector<double>& energies, int layerCount, int frameCount,
                                       int firstLayer)
{
    std::vector<Clip> clips;
    for (const double energy : energies) {
        for (int layer = firstLayer; layer < firstLayer + layerCount; ++layer) {
            SimulationConfig simulation =
                createHighSpeedSimulation({energy}, frameCount, 0, static_cast<std::uint32_t>(1000 * energy) + layer);
            simulation.firstLayer = layer;
            clips.push_back({.videoPath = writeSimulation(QString("e%1-layer%2").arg(energy).arg(layer), simulation),
                             .label = QString("E%1").arg(energy),
                             .columns = {{column::layer, QString::number(layer)},
                                         {column::energyDensity, QString::number(energy)}}});
        }
    }
    return clips;
}

bool isSameImage(const cv::Mat& a, const cv::Mat& b)
{
    return a.size() == b.size() && a.type() == b.type() && cv::norm(a, b, cv::NORM_INF) == 0;
}

} // namespace spatter::test
