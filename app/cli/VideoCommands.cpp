#include "app/cli/Command.h"

#include "app/cli/Console.h"
#include "engine/core/NumberParsing.h"
#include "engine/core/OutputFile.h"
#include "engine/measure/GrayLevels.h"
#include "engine/pipeline/VideoCalibration.h"
#include "engine/video/CaptureRate.h"

#include <QBuffer>
#include <QImage>
#include <QJsonArray>
#include <QJsonObject>

#include <opencv2/core.hpp>

namespace spatter::cli {
namespace {

void runInfoCommand(const Arguments& arguments, const TaskContext& task)
{
    const std::unique_ptr<VideoSource> source = openVideo(arguments.getPositional(0), task);
    const VideoInfo& info = source->getInfo();
    QJsonObject json{{"width", info.size.width},          {"height", info.size.height},
                     {"frames", qint64{info.frameCount}}, {"fps", info.fps ? QJsonValue(*info.fps) : QJsonValue()},
                     {"bit_depth", info.bitDepth},        {"simulated", info.isSimulated}};
    json["channels"] = QJsonArray::fromStringList(info.channelNames);
    json["channel"] = info.channelIndex + 1;
    if (arguments.hasOption("calibration")) {
        const auto [backgroundModel, profile, otsuLevels] = calibrateVideo(*source, task);
        QJsonArray ghostOffsets;
        for (const cv::Point offset : backgroundModel.ghostOffsetsPx)
            ghostOffsets.append(QJsonArray{offset.x, offset.y});
        json["calibration"] = QJsonObject{
            {"bits_in_use", backgroundModel.bitDepth},
            {"background", cv::mean(backgroundModel.background)[0] / 255},
            {"noise", backgroundModel.noise / 255},
            {"ignored_pixels", backgroundModel.ignoredMask.empty() ? 0 : cv::countNonZero(backgroundModel.ignoredMask)},
            {"ghost_offsets", ghostOffsets},
            {"threshold", profile.levels.threshold},
            {"threshold_gray_level", computeEquivalentGrayLevel(backgroundModel, profile.levels.threshold)},
            {"zone_radius", profile.levels.zoneRadiusPx},
            {"method", measurementMethodNames.getName(profile.method)}};
    }
    printOutput(json);
}

void runFrameCommand(const Arguments& arguments, const TaskContext& task)
{
    bool isNumber = false;
    const FrameIndex frameIndex = arguments.getPositional(1).toLongLong(&isNumber);
    if (!isNumber)
        throw UsageError(Command::tr("N must be a frame number, not \"%1\".").arg(arguments.getPositional(1)));
    const QString outputPath = arguments.getString("out");
    if (!outputPath.endsWith(".png", Qt::CaseInsensitive))
        throw UsageError(Command::tr("--out must be a .png file, not \"%1\".").arg(outputPath));
    const OutputFile imageFile(outputPath, OutputKind::Png, {arguments.getPositional(0)});

    const Frame frame = openVideo(arguments.getPositional(0), task)->readFrame(frameIndex);
    const cv::Mat& pixels = frame.pixels;
    QBuffer png;
    QImage(pixels.data, pixels.cols, pixels.rows, static_cast<qsizetype>(pixels.step),
           frame.bitDepth > 8 ? QImage::Format_Grayscale16 : QImage::Format_Grayscale8)
        .save(&png, "PNG", 80);
    imageFile.writeContent(png.data());
}

void runRateCommand(const Arguments& arguments, const TaskContext& /*task*/)
{
    const QString argument = arguments.getPositional(1);
    if (argument != "auto" && !(parseNumber(argument) > 0))
        throw UsageError(Command::tr("FPS must be a positive number or auto, not \"%1\".").arg(argument));
    static_cast<void>(listVideoFiles(arguments.getPositional(0)));
    captureRate::writeOverride(arguments.getPositional(0), parseNumber(argument));
}

void runChannelCommand(const Arguments& arguments, const TaskContext& task)
{
    const QString argument = arguments.getPositional(1);
    if (argument != "auto" && argument.toInt() < 1)
        throw UsageError(
            Command::tr("NUMBER must be a channel number, counted from 1, or auto, not \"%1\".").arg(argument));
    selectChannel(arguments.getPositional(0), argument == "auto" ? std::nullopt : std::optional(argument.toInt() - 1),
                  task);
}

} // namespace

std::vector<Command> createVideoCommands()
{
    return {{"info",
             {"VIDEO"},
             Command::tr("Print a video's size, frames, rate, depth and channels."),
             {{"calibration", Command::tr("Also calibrate, and print the calibration.")}},
             runInfoCommand},
            {"frame",
             {"VIDEO", "N"},
             Command::tr("Save frame N, counted from 0, as it is measured."),
             {{"out", Command::tr("The PNG file to write."), "FILE"}},
             runFrameCommand},
            {"rate",
             {"VIDEO", "FPS"},
             Command::tr("Set a video's capture frame rate, or auto for the file's rate."),
             {},
             runRateCommand},
            {"channel",
             {"VIDEO", "NUMBER"},
             Command::tr("Select the channel, stream or series to read, from 1, or auto."),
             {},
             runChannelCommand}};
}

} // namespace spatter::cli
