#include "engine/video/images/TiffStackSource.h"

#include "engine/core/FrameSize.h"
#include "engine/video/BinaryFileReader.h"
#include "engine/video/Channel.h"
#include "engine/video/HandlePool.h"
#include "engine/video/images/TiffDescription.h"
#include "engine/video/images/TiffPage.h"

#include <QFileInfo>

#include <map>
#include <mutex>

namespace spatter {
namespace {

using TiffHandle = std::unique_ptr<TIFF, decltype(&TIFFClose)>;

TiffHandle openTiffHandle(const QString& path)
{
    static std::once_flag logHandlerFlag;
    std::call_once(logHandlerFlag, [] {
        TIFFSetErrorHandler(nullptr);
        TIFFSetWarningHandler(nullptr);
    });
    TiffHandle tiff(TIFFOpen(QFile::encodeName(path).constData(), "rm"),
                    TIFFClose); // "m": mapping would grow with the file
    if (!tiff)
        throw Error(Error::tr("The file is not a valid TIFF file."));
    return tiff;
}

struct TiffDirectory {
    std::uint64_t offset = 0;
    TiffPageFormat format;
};

struct TiffDirectoryChain {
    std::vector<TiffDirectory> pages; ///< without thumbnails
    bool isBroken = false;            ///< The last directory points to one that cannot be read.
};

bool isThumbnailPage(TIFF* tiff)
{
    return (getTiffTag<std::uint32_t>(tiff, TIFFTAG_SUBFILETYPE) & FILETYPE_REDUCEDIMAGE) != 0;
}

/// `tiff` must be at its first page.
TiffDirectoryChain readDirectoryChain(TIFF* tiff, const TaskContext& task)
{
    std::uint16_t subdirectoryCount = 0;
    const std::uint64_t* subdirectoryOffsets = nullptr;
    TIFFGetField(tiff, TIFFTAG_SUBIFD, &subdirectoryCount, &subdirectoryOffsets);
    const std::uint64_t firstSubdirectory = subdirectoryCount > 0 ? *subdirectoryOffsets : 0;

    TiffDirectoryChain chain;
    const auto addCurrentPage = [&] {
        if (!isThumbnailPage(tiff))
            chain.pages.push_back({TIFFCurrentDirOffset(tiff), TiffPageFormat::fromCurrentPage(tiff)});
    };
    do {
        task.throwIfCancelled();
        addCurrentPage();
        chain.isBroken = TIFFLastDirectory(tiff) == 0;
    } while (TIFFReadDirectory(tiff) != 0);
    // DNG keeps the full image in a subdirectory of its thumbnail.
    if (chain.pages.empty() && firstSubdirectory != 0 && TIFFSetSubDirectory(tiff, firstSubdirectory) != 0)
        addCurrentPage();
    return chain;
}

/// Without metadata, pages of different formats are different videos, such as a preview and the frames.
std::vector<TiffChannel> splitByPageFormat(const TiffChannel& combinedChannel, const std::vector<TiffDirectory>& pages)
{
    std::map<TiffPageFormat, std::size_t> channelIndices;
    std::vector<TiffChannel> channels;
    for (const qint64 pageIndex : combinedChannel.pageIndices) {
        const TiffPageFormat& format = pages[pageIndex].format;
        const auto [entry, isNew] = channelIndices.emplace(format, channels.size());
        if (isNew)
            channels.push_back(
                {.name = QString("%1 × %2").arg(format.width).arg(format.height), .fps = combinedChannel.fps});
        channels[entry->second].pageIndices.push_back(pageIndex);
    }
    return channels;
}

class TiffStackSource final : public VideoSource {
public:
    TiffStackSource(const QString& path, const TaskContext& task, std::optional<int> channelIndex)
        : m_path(path), m_handles([path] { return openTiffHandle(path); }),
          m_rawFiles([path] { return std::make_unique<BinaryFileReader>(path); })
    {
        setInfo(runWithErrorContext(path, [&] { return readInfo(task, channelIndex); }));
    }

private:
    /// Past 4 GB, ImageJ describes only the first page, and stores the others directly after it.
    struct ContiguousPages {
        qint64 firstOffset = 0;
        qint64 pageBytes = 0;
        qint64 pageCount = 0;
        bool isByteSwapped = false;
    };

    VideoInfo readInfo(const TaskContext& task, std::optional<int> channelIndex)
    {
        VideoInfo result{.path = m_path};
        std::vector<TiffChannel> channels = m_handles.runWithHandle(
            [&](const TiffHandle& tiff) { return readChannels(tiff.get(), task, result.isTruncated); });
        if (channels.empty())
            return result;
        result.channelIndex = channel::selectIndex(channels, channelIndex,
                                                   [](const TiffChannel& entry) { return entry.pageIndices.size(); });
        if (channels.size() > 1)
            result.channelNames = channels | std::views::transform(&TiffChannel::name) | std::ranges::to<QStringList>();
        m_channel = std::move(channels[result.channelIndex]);

        const TiffDirectory& firstPage = getDirectory(m_channel.pageIndices.front());
        m_options.sampleIndex = m_channel.sampleIndex;
        m_options.geometry = m_handles.runWithHandle([&](const TiffHandle& tiff) {
            return TIFFSetSubDirectory(tiff.get(), firstPage.offset) != 0 ? readTiffGeometry(tiff.get())
                                                                          : ImageGeometry();
        });
        m_options.geometry.pixelAspect = m_channel.pixelAspect.value_or(m_options.geometry.pixelAspect);

        Frame frame;
        for (result.frameCount = std::ssize(m_channel.pageIndices); result.frameCount > 0; --result.frameCount) {
            frame = loadFrame(result.frameCount - 1);
            if (!frame.pixels.empty())
                break;
            result.isTruncated = true;
        }
        result.size = frame.pixels.size();
        result.bitDepth = frame.bitDepth;
        result.fps = m_channel.fps;
        result.warnings = m_options.geometry.formatWarnings();
        result.isMosaic = firstPage.format.photometric == PHOTOMETRIC_CFA;
        return result;
    }

    /// Returns no empty channel.
    std::vector<TiffChannel> readChannels(TIFF* tiff, const TaskContext& task, bool& isTruncated)
    {
        const QByteArray text = getTiffTag<const char*>(tiff, TIFFTAG_IMAGEDESCRIPTION);
        TiffDirectoryChain chain = readDirectoryChain(tiff, task);
        m_pages = std::move(chain.pages);
        if (m_pages.empty() || TIFFSetSubDirectory(tiff, m_pages[0].offset) == 0)
            return {};
        const auto compression = getTiffTag<std::uint16_t>(tiff, TIFFTAG_COMPRESSION);
        if (TIFFIsCODECConfigured(compression) == 0)
            throw Error(
                Error::tr("TIFF compression %1 is not supported. Save the file uncompressed.").arg(compression));

        const TiffPageFormat& format = m_pages[0].format;
        validateFrameSize({format.width, format.height});
        const TiffDescription description =
            TiffDescription::parseDescription(text, qint64{format.width} * format.height * format.samplesPerPixel);
        m_options.isLookupTableIgnored = description.isImageJ;
        m_options.sampleOffset = description.sampleOffset;
        const qint64 declaredPageCount = description.axes.getPlaneCount();
        if (m_pages.size() == 1 && declaredPageCount > 1 && compression == COMPRESSION_NONE && TIFFIsTiled(tiff) == 0 &&
            format.bitsPerSample >= 8)
            m_contiguousPages = locateContiguousPages(tiff, declaredPageCount);
        isTruncated = m_contiguousPages ? m_contiguousPages->pageCount < declaredPageCount : chain.isBroken;

        std::vector<TiffChannel> channels = parseOmeChannels(text, QFileInfo(m_path).fileName(), std::ssize(m_pages));
        if (channels.empty()) {
            channels = description.splitPages(m_contiguousPages ? m_contiguousPages->pageCount : std::ssize(m_pages));
            if (channels.size() == 1 && !m_contiguousPages)
                channels = splitByPageFormat(channels[0], m_pages);
        }
        std::erase_if(channels, [](const TiffChannel& entry) { return entry.pageIndices.empty(); });
        return splitBySample(channels);
    }

    ContiguousPages locateContiguousPages(TIFF* tiff, qint64 declaredPageCount) const
    {
        const qint64 fileBytes = QFileInfo(m_path).size();
        const auto firstOffset = static_cast<qint64>(std::min<std::uint64_t>(TIFFGetStrileOffset(tiff, 0), fileBytes));
        const auto pageBytes = static_cast<qint64>(m_pages[0].format.allocateStoredRows().total());
        return {firstOffset, pageBytes, std::min(declaredPageCount, (fileBytes - firstOffset) / pageBytes),
                TIFFIsByteSwapped(tiff) != 0};
    }

    [[nodiscard]] std::vector<TiffChannel> splitBySample(const std::vector<TiffChannel>& channels) const
    {
        std::vector<TiffChannel> sampleChannels;
        for (const TiffChannel& entry : channels) {
            const int sampleCount = getDirectory(entry.pageIndices.front()).format.countGrayChannels();
            channel::validateCount(static_cast<double>(std::ssize(sampleChannels) + sampleCount));
            for (int sampleIndex = 0; sampleIndex < sampleCount; ++sampleIndex) {
                TiffChannel& sample = sampleChannels.emplace_back(entry);
                sample.sampleIndex = sampleIndex;
                if (sampleCount > 1)
                    sample.name =
                        (channels.size() > 1 ? entry.name + " S" : QString("S")) + QString::number(sampleIndex + 1);
            }
        }
        return sampleChannels;
    }

    [[nodiscard]] const TiffDirectory& getDirectory(qint64 pageIndex) const
    {
        return m_pages[m_contiguousPages ? 0 : pageIndex];
    }

    Frame readPage(qint64 pageIndex)
    {
        const TiffDirectory& directory = getDirectory(pageIndex);
        if (!m_contiguousPages)
            return m_handles.runWithHandle([&](const TiffHandle& tiff) {
                return TIFFSetSubDirectory(tiff.get(), directory.offset) != 0 ? readTiffPage(tiff.get(), m_options)
                                                                              : Frame();
            });
        const auto [firstOffset, pageBytes, pageCount, isByteSwapped] = *m_contiguousPages;
        const cv::Mat storedRows = directory.format.allocateStoredRows();
        m_rawFiles.runWithHandle(
            [&](const auto& file) { file->readData(firstOffset + pageIndex * pageBytes, pageBytes, storedRows.data); });
        return decodeTiffRows(storedRows, directory.format, isByteSwapped, m_options);
    }

    Frame loadFrame(FrameIndex index)
    {
        Frame frame = readPage(m_channel.pageIndices[index]);
        frame.index = index;
        frame.timeS = m_channel.fps.transform([&](double fps) {
            return m_channel.timesS.empty() ? static_cast<double>(index) / fps : m_channel.timesS[index];
        });
        return frame;
    }

    PendingFrame createPendingFrame(FrameIndex index) override
    {
        return [this, index] { return runWithErrorContext(m_path, [&] { return loadFrame(index); }); };
    }

    QString m_path;
    HandlePool<TiffHandle> m_handles;
    HandlePool<std::unique_ptr<BinaryFileReader>> m_rawFiles;
    std::vector<TiffDirectory> m_pages;
    std::optional<ContiguousPages> m_contiguousPages;
    TiffChannel m_channel;
    TiffPageOptions m_options;
};

} // namespace

std::unique_ptr<VideoSource> openTiff(const QString& path, const TaskContext& task, std::optional<int> channelIndex)
{
    return std::make_unique<TiffStackSource>(path, task, channelIndex);
}

} // namespace spatter
