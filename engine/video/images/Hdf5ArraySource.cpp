#include "engine/video/images/FrameArray.h"

#include "engine/core/Error.h"
#include "engine/video/CaptureRate.h"
#include "engine/video/Channel.h"
#include "engine/video/images/Hdf5File.h"
#include "engine/video/images/ImageSequenceSource.h"

#include <map>

namespace spatter {
namespace {

class Hdf5ArraySource final : public VideoSource {
public:
    Hdf5ArraySource(const QString& path, const std::shared_ptr<const hdf5::File>& file, const QString& datasetName,
                    int grayChannelIndex, std::optional<double> fps)
        : m_dataset(file, datasetName), m_layout(m_dataset.getShape(), m_dataset.isFromMatlab()),
          m_grayChannelIndex(std::min(grayChannelIndex, m_layout.countGrayChannels() - 1)), m_storedFps(fps)
    {
        setInfo({.path = path,
                 .size = m_layout.getFrameSize(),
                 .frameCount = m_layout.getFrameCount(),
                 .fps = fps,
                 .bitDepth = m_dataset.getSampleType().getBitDepth()});
    }

private:
    /// Reads here, in order, because the chunk cache serves consecutive frames.
    PendingFrame createPendingFrame(FrameIndex index) override
    {
        const int sampleBytes = m_dataset.getSampleType().byteCount;
        const cv::Mat storedSamples(sampleBytes, static_cast<int>(m_layout.countFrameSamples()), CV_8U);
        const bool isIntact = runWithErrorContext(getInfo().path, [&] {
            return m_dataset.readSlice(m_layout.hasTimeAxis() ? std::optional<qint64>(index) : std::nullopt,
                                       storedSamples.data);
        });
        return [this, index, storedSamples, isIntact, sampleBytes] {
            Frame frame = isIntact
                              ? m_layout.decodeFrame(storedSamples.data, m_dataset.getSampleType(),
                                                     m_layout.computeStrides(sampleBytes, false), m_grayChannelIndex)
                              : Frame();
            frame.index = index;
            frame.timeS = m_storedFps.transform([index](double fps) { return static_cast<double>(index) / fps; });
            return frame;
        };
    }

    hdf5::Dataset m_dataset;
    ArrayLayout m_layout;
    int m_grayChannelIndex;
    std::optional<double> m_storedFps;
};

/// One dataset, or a series of datasets with one frame each.
struct Hdf5Channel {
    QString label;
    NameSeries datasets;
    int grayChannelIndex = 0;
    double pixelCount = 0;
    bool canHaveTimeLast = false;
};

/// Returns std::nullopt for a dataset that holds no frames, such as timestamps or a table of coordinates.
std::optional<ArrayLayout> findFrameLayout(const hdf5::DatasetInfo& dataset)
{
    constexpr int minSidePx = 8;
    try {
        const ArrayLayout layout(dataset.shape);
        const cv::Size size = layout.getFrameSize();
        return std::min(size.width, size.height) >= minSidePx ? std::optional(layout) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::vector<Hdf5Channel> listHdf5Channels(const std::vector<hdf5::DatasetInfo>& datasets)
{
    std::vector<Hdf5Channel> channels;
    const auto addChannels = [&channels](const NameSeries& series, const ArrayLayout& layout) {
        const double pixelCount =
            static_cast<double>(layout.getFrameCount() * series.names.size()) * layout.getFrameSize().area();
        for (int index = 0; index < layout.countGrayChannels(); ++index)
            channels.push_back(
                {series.label + (layout.countGrayChannels() > 1 ? QString(" C%1").arg(index + 1) : QString()), series,
                 index, pixelCount});
    };
    std::map<std::vector<qint64>, QStringList> singleFramesByShape;
    for (const hdf5::DatasetInfo& dataset : datasets) {
        const std::optional<ArrayLayout> layout = findFrameLayout(dataset);
        if (layout && layout->getFrameCount() > 1) {
            addChannels({dataset.name, {dataset.name}, {0}}, *layout);
            channels.back().canHaveTimeLast = dataset.shape.size() == 3;
        } else if (layout) {
            singleFramesByShape[dataset.shape] << dataset.name;
        }
    }
    for (const auto& [shape, names] : singleFramesByShape)
        for (const NameSeries& series : groupIntoSeries(names))
            addChannels(series, ArrayLayout(shape));
    if (channels.empty())
        throw Error(Error::tr("This HDF5 file contains no dataset of the shape (frames, rows, columns) within the "
                              "limits, with at least 8 × 8 px. If it links to other files, open those instead."));
    return channels;
}

/// HDF5 has no standard for the rate, so this takes an attribute, or a dataset beside the frames, with a common name.
std::optional<double> findHdf5Rate(const hdf5::File& file, const std::vector<hdf5::DatasetInfo>& datasets,
                                   const QString& datasetName)
{
    const QStringList keys{"fps", "frame_rate", "framerate", "frame rate", "frame_rate_hz", "frames_per_second"};
    std::optional<double> fps = file.findAttribute(datasetName, keys);
    for (const hdf5::DatasetInfo& dataset : datasets)
        if (!fps && keys.contains(dataset.name.section('/', -1), Qt::CaseInsensitive) &&
            datasetName.startsWith(dataset.name.left(dataset.name.lastIndexOf('/') + 1)))
            fps = file.readScalar(dataset.name);
    return fps.and_then(captureRate::filterValidFps);
}

} // namespace

std::unique_ptr<VideoSource> openHdf5Array(const QString& path, const TaskContext& task,
                                           std::optional<int> channelIndex)
{
    const auto file = runWithErrorContext(path, [&] { return std::make_shared<const hdf5::File>(path); });
    const std::vector<hdf5::DatasetInfo> datasets = runWithErrorContext(path, [&] { return file->listDatasets(task); });
    const std::vector<Hdf5Channel> channels = runWithErrorContext(path, [&] { return listHdf5Channels(datasets); });
    const int selectedIndex = channel::selectIndex(channels, channelIndex, &Hdf5Channel::pixelCount);
    const NameSeries& series = channels[selectedIndex].datasets;
    const auto openDataset = [path, file, grayChannelIndex = channels[selectedIndex].grayChannelIndex,
                              fps = runWithErrorContext(path, [&] {
                                  return findHdf5Rate(*file, datasets, series.names.first());
                              })](const QString& name) -> std::unique_ptr<VideoSource> {
        return runWithErrorContext(
            path, [&] { return std::make_unique<Hdf5ArraySource>(path, file, name, grayChannelIndex, fps); });
    };
    std::unique_ptr<VideoSource> source = series.names.size() == 1
                                              ? openDataset(series.names.first())
                                              : std::make_unique<ImageSequenceSource>(path, series, openDataset);
    if (channels[selectedIndex].canHaveTimeLast)
        source = transposeIfTimeLast(std::move(source));
    source->setChannels(channels | std::views::transform(&Hdf5Channel::label) | std::ranges::to<QStringList>(),
                        selectedIndex);
    return source;
}

} // namespace spatter
