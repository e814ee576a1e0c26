#include "engine/video/VideoSource.h"

#include "engine/core/FileIo.h"
#include "engine/video/BayerVideoSource.h"
#include "engine/video/CaptureRate.h"
#include "engine/video/Channel.h"
#include "engine/video/PartGroup.h"
#include "engine/video/VideoDirectory.h"
#include "engine/video/VideoFile.h"
#include "engine/video/ffmpeg/FfmpegVideoSource.h"
#include "engine/video/images/FrameArray.h"
#include "engine/video/images/TiffStackSource.h"
#include "engine/video/raw/RawVideoSource.h"
#include "engine/video/simulation/SimulationConfig.h"
#include "engine/video/simulation/SimulationFile.h"

#include <QFileInfo>

namespace spatter {
namespace {

bool hasTiffSignature(const QByteArray& header)
{
    return header.startsWith("II*") || header.startsWith("II+") || header.startsWith(QByteArrayView("MM\0*", 4)) ||
           header.startsWith(QByteArrayView("MM\0+", 4));
}

/// An HDF5 file may start with a user block of 512 bytes, as MATLAB's do, or of a larger power of two.
bool hasHdf5Signature(const QByteArray& header)
{
    return std::ranges::any_of(std::array{0, 512, 1024, 2048, 4096},
                               [&](int offset) { return header.mid(offset, 8) == "\x89HDF\r\n\x1a\n"; });
}

QString formatDefaultChannelWarning(const VideoInfo& info)
{
    constexpr qsizetype maxListedCount = 6;
    QStringList entries;
    for (const QString& name : info.channelNames.mid(0, maxListedCount))
        entries << QString::number(entries.size() + 1) + ": " + name;
    if (info.channelNames.size() > maxListedCount)
        entries << "…";
    return Error::tr("There are %1 channels or series (%2), and number %3 is read. Select another above the video, or "
                     "with the command \"channel\".")
        .arg(QString::number(info.channelNames.size()), entries.join("; "), QString::number(info.channelIndex + 1));
}

std::unique_ptr<VideoSource> openChannel(const QString& path, const TaskContext& task, const QByteArray& savedIndex,
                                         std::optional<int> channelIndex)
{
    const auto openFunction = QFileInfo(path).isDir() ? openVideoDirectory : openVideoFile;
    std::unique_ptr<VideoSource> source = openFunction(path, task, savedIndex, channelIndex);
    if (channelIndex && *channelIndex != source->getInfo().channelIndex)
        throw Error(path, Error::tr("There is no channel %1; the last one is %2. Select another with the command "
                                    "\"channel\", or delete the video's .channel file.")
                              .arg(*channelIndex + 1)
                              .arg(std::max<qsizetype>(source->getInfo().channelNames.size(), 1)));
    return source;
}

} // namespace

std::unique_ptr<VideoSource> openVideoFile(const QString& path, const TaskContext& task, const QByteArray& savedIndex,
                                           std::optional<int> channelIndex)
{
    validateReadableFile(path);
    if (path.endsWith(SimulationConfig::fileSuffix, Qt::CaseInsensitive))
        return openSimulationFile(path);

    // Detect the format by content, so that a misnamed file does not reach FFmpeg, which decodes these formats
    // incorrectly.
    const QByteArray header =
        runWithErrorContext(path, [&path] { return BinaryFileReader(path).readBytes(0, 4096 + 8); });
    const auto openRawVideo = [&](RawLayout (*parseLayout)(const QString&)) {
        return std::make_unique<RawVideoSource>(path, runWithErrorContext(path, [&] { return parseLayout(path); }));
    };
    if (!RawLayout::findPhotronFiles(path).isEmpty())
        return openRawVideo(RawLayout::parsePhotronFile);
    if (header.startsWith("CI,"))
        return openRawVideo(RawLayout::parsePhantomFile);
    if (header.startsWith("\xed\xfe"))
        return openRawVideo(RawLayout::parseNorpixFile);
    if (hasTiffSignature(header))
        return openTiff(path, task, channelIndex);
    if (header.startsWith("\x93NUMPY"))
        return openNumpyArray(path, channelIndex);
    if (hasHdf5Signature(header))
        return openHdf5Array(path, task, channelIndex);
    if (header.startsWith("PK\3\4"))
        throw Error(path, Error::tr("This is a ZIP archive, such as NumPy's .npz. Unzip it and open its contents."));
    return std::make_unique<FfmpegVideoSource>(path, task, savedIndex, channelIndex);
}

std::unique_ptr<VideoSource> openVideo(const QString& path, const TaskContext& task, const QByteArray& savedIndex)
{
    auto changeGuard = std::make_unique<FileChangeGuard>(listVideoFiles(path));
    const std::optional<int> channelIndex = channel::readSelection(path);
    std::unique_ptr<VideoSource> source = openChannel(path, task, savedIndex, channelIndex);
    const VideoInfo& info = source->getInfo();
    if (!channelIndex && !info.channelNames.isEmpty())
        source->addWarning(formatDefaultChannelWarning(info));
    if (info.bitDepth == unscaledBitDepth)
        source->setLevelMapping(computeLevelMapping(*source, task));
    if (const std::optional<double> fps = captureRate::readOverride(path))
        source->setCaptureRate(*fps);
    if (const QString chapter = QFileInfo(path).isDir() || info.frameCount == 1 ? QString() : findAdjacentChapter(path);
        !chapter.isEmpty())
        source->addWarning(Error::tr("Only this file is read. If it and %1 are parts of one recording, open their "
                                     "directory to read all of it.")
                               .arg(chapter));
    source = demosaicIfBayer(std::move(source));
    source->setChangeGuard(std::move(changeGuard));
    reportWarnings(source->getInfo(), task);
    return source;
}

void selectChannel(const QString& path, std::optional<int> channelIndex, const TaskContext& task)
{
    static_cast<void>(openChannel(path, task, {}, channelIndex));
    channel::writeSelection(path, channelIndex);
}

QStringList getRecordingPatterns()
{
    return QString("*.mp4 *.m4v *.mov *.avi *.mkv *.webm *.mts *.m2ts *.ts *.mpg *.mpeg *.m2v *.vob *.mxf *.wmv *.asf "
                   "*.flv *.3gp *.ogv *.dv *.nut *.y4m *.mjpeg *.mjpg *.h264 *.264 *.h265 *.265 *.hevc *.cine *.cih "
                   "*.cihx *.seq *.spattersim")
        .split(' ');
}

QStringList getImagePatterns()
{
    return QString("*.png *.tif *.tiff *.btf *.dng *.jpg *.jpeg *.jp2 *.webp *.bmp *.pgm *.ppm *.pnm").split(' ');
}

QStringList getArrayPatterns()
{
    return QString("*.npy *.h5 *.hdf5 *.hdf *.nxs").split(' ');
}

QStringList listVideoFiles(const QString& path)
{
    const bool isDirectory = QFileInfo(path).isDir();
    if (!isDirectory)
        validateReadableFile(path);
    QStringList files;
    for (const QString& file : isDirectory ? listVideoDirectory(path) : QStringList{path}) {
        const QStringList photron = RawLayout::findPhotronFiles(file);
        files += photron.isEmpty() ? QStringList{file} : photron;
    }
    return files;
}

QByteArray computeDecodingKey(const QString& path, const QStringList& files)
{
    const auto formatRate = [](const QString& videoPath) {
        return QByteArray::number(captureRate::readOverride(videoPath).value_or(0), 'g', 12) + '/';
    };
    QByteArray key = formatRate(path) + QByteArray::number(channel::readSelection(path).value_or(-1)) + '/';
    if (QFileInfo(path).isDir())
        for (const QString& file : files)
            key += QFileInfo(file).fileName().toUtf8() + '/' + formatRate(file);
    return key;
}

} // namespace spatter
