#include "engine/video/VideoDirectory.h"

#include "engine/core/Error.h"
#include "engine/video/Channel.h"
#include "engine/video/MultipartVideoSource.h"
#include "engine/video/VideoFile.h"
#include "engine/video/images/ImageSequenceSource.h"

#include <QDir>

namespace spatter {
namespace {

/// Fewer images than this, beside recordings, stacks or arrays, are previews.
constexpr qsizetype minSequenceLength = 4;

bool hasMatchingSuffix(const QString& name, const QStringList& patterns)
{
    return patterns.contains('*' + name.sliced(std::max<qsizetype>(name.lastIndexOf('.'), 0)), Qt::CaseInsensitive);
}

QString removeSuffix(const QString& name)
{
    return name.left(name.lastIndexOf('.'));
}

/// The names of the files in a directory that can hold frames, by kind.
struct DirectoryListing {
    QStringList images;
    QStringList arrays;
    QStringList recordings;

    explicit DirectoryListing(const QString& directory)
    {
        const QStringList imagePatterns = getImagePatterns();
        const QStringList arrayPatterns = getArrayPatterns();
        const QStringList videoPatterns = getRecordingPatterns();
        const QStringList names = QDir(directory).entryList(QDir::Files, QDir::Unsorted);
        QSet<QString> photronStems;
        for (const QString& name : names)
            if (hasMatchingSuffix(name, {"*.mraw"}))
                photronStems << removeSuffix(name);
        for (const QString& name : names) {
            if (hasMatchingSuffix(name, imagePatterns))
                images << name;
            else if (hasMatchingSuffix(name, arrayPatterns))
                arrays << name;
            // One header represents a .mraw file. Without that file, it only describes exported images.
            else if (hasMatchingSuffix(name, {"*.cih", "*.cihx"}) ? photronStems.remove(removeSuffix(name))
                                                                  : hasMatchingSuffix(name, videoPatterns))
                recordings << name;
        }
    }

    /// False if the images are a sequence of their own, and not just the recordings' thumbnails.
    [[nodiscard]] bool isRecordingDirectory() const
    {
        return !recordings.isEmpty() && (images.size() < minSequenceLength + recordings.size() ||
                                         std::ranges::any_of(groupIntoParts(recordings), &PartGroup::hasChapterNames));
    }

    /// Returns the images or the arrays. Each of those files may hold one frame or many.
    [[nodiscard]] const QStringList& selectImagesOrArrays() const
    {
        return !arrays.isEmpty() && images.size() < minSequenceLength ? arrays : images;
    }

    [[nodiscard]] const QStringList& selectNames(const QString& directory) const
    {
        const QStringList& names = isRecordingDirectory() ? recordings : selectImagesOrArrays();
        if (names.isEmpty())
            throw Error(directory,
                        Error::tr("The directory contains no PNG, TIFF or other images, and no recordings or arrays."));
        return names;
    }
};

bool canContainStack(const QString& name)
{
    return hasMatchingSuffix(name, getArrayPatterns() + QStringList{"*.tif", "*.tiff", "*.btf"});
}

/// Returns the stacks among `names`, or nothing if the files are single frames. It opens only a few of them.
QStringList findStackNames(const QString& directory, const QStringList& names, std::vector<NameSeries> allSeries,
                           const TaskContext& task)
{
    constexpr std::size_t maxProbeCount = 4;
    const auto isStack = [&](const QString& name) {
        try {
            return canContainStack(name) &&
                   openVideoFile(QDir(directory).filePath(name), task.createSilentCopy())->getInfo().frameCount > 1;
        } catch (const Error&) {
            return false; // The error is reported if the file is selected.
        }
    };
    std::ranges::stable_sort(allSeries, std::greater(), [](const NameSeries& series) { return series.names.size(); });
    for (const NameSeries& series : allSeries | std::views::take(maxProbeCount)) {
        if (std::ranges::any_of(series.names | std::views::take(maxProbeCount), isStack)) {
            QStringList stackNames = names;
            stackNames.removeIf([](const QString& name) { return !canContainStack(name); });
            return stackNames;
        }
        if (series.names.size() >= minSequenceLength)
            break;
    }
    return {};
}

/// Replaces the channels of the files in `source` with `labels`, the series or recordings in the directory.
void setDirectoryChannels(VideoSource& source, const QStringList& labels, int selectedIndex)
{
    if (labels.size() == 1)
        return;
    if (!source.getInfo().channelNames.isEmpty())
        source.addWarning(Error::tr("The files have channels of their own, of which \"%1\" is read. To select another, "
                                    "move this series into a directory of its own.")
                              .arg(source.getInfo().channelNames[source.getInfo().channelIndex]));
    source.setChannels(labels, selectedIndex);
}

std::unique_ptr<VideoSource> openParts(const QString& directory, const QStringList& names, const TaskContext& task,
                                       const QByteArray& savedIndex, std::optional<int> channelIndex)
{
    const std::vector<PartGroup> groups = groupIntoParts(names);
    const int selectedIndex =
        channel::selectIndex(groups, channelIndex, [](const PartGroup& group) { return group.names.size(); });
    auto source = std::make_unique<MultipartVideoSource>(directory, groups[selectedIndex], task, savedIndex,
                                                         groups.size() == 1 ? channelIndex : std::nullopt);
    setDirectoryChannels(*source,
                         groups | std::views::transform(&PartGroup::createLabel) | std::ranges::to<QStringList>(),
                         selectedIndex);
    return source;
}

std::unique_ptr<VideoSource> openSeries(const QString& directory, const QStringList& names,
                                        std::vector<NameSeries> allSeries, std::optional<int> channelIndex)
{
    std::ranges::stable_partition(allSeries, [](const NameSeries& series) {
        return !hasMatchingSuffix(series.names.first(), {"*.jpg", "*.jpeg"});
    });
    const bool hasMultipleSeries = allSeries.size() > 1;
    auto labels = allSeries | std::views::transform(&NameSeries::label) | std::ranges::to<QStringList>();
    if (hasMultipleSeries) {
        labels << Error::tr("all images");
        if (channelIndex == std::ssize(allSeries))
            allSeries.push_back(createNaturalOrderSeries(names));
    }
    const int selectedIndex =
        channel::selectIndex(allSeries, channelIndex, [](const NameSeries& series) { return series.names.size(); });
    auto source = std::make_unique<ImageSequenceSource>(
        directory, allSeries[selectedIndex],
        [directory, fileChannelIndex = hasMultipleSeries ? std::nullopt : channelIndex](const QString& name) {
            return openVideoFile(QDir(directory).filePath(name), {.threadCount = 1}, {}, fileChannelIndex);
        });
    setDirectoryChannels(*source, labels, selectedIndex);
    return source;
}

QStringList toSortedPaths(const QString& directory, const QStringList& names)
{
    QStringList paths = createNaturalOrderSeries(names).names;
    for (const QDir parent(directory); QString& path : paths)
        path = parent.filePath(path);
    return paths;
}

bool hasConsecutiveNumbers(const PartGroup& group)
{
    return std::ranges::all_of(std::views::iota(qsizetype{1}, group.names.size()),
                               [&](qsizetype index) { return group.isConsecutivePart(index); });
}

} // namespace

QStringList listVideoDirectory(const QString& directory)
{
    return toSortedPaths(directory, DirectoryListing(directory).selectNames(directory));
}

std::unique_ptr<VideoSource> openVideoDirectory(const QString& directory, const TaskContext& task,
                                                const QByteArray& savedIndex, std::optional<int> channelIndex)
{
    const DirectoryListing listing(directory);
    const QStringList& names = listing.selectNames(directory);
    if (listing.isRecordingDirectory())
        return openParts(directory, names, task, savedIndex, channelIndex);

    std::vector<NameSeries> allSeries = groupIntoSeries(names);
    const QStringList stackNames = findStackNames(directory, names, allSeries, task);
    std::unique_ptr<VideoSource> source = stackNames.isEmpty()
                                              ? openSeries(directory, names, std::move(allSeries), channelIndex)
                                              : openParts(directory, stackNames, task, savedIndex, channelIndex);
    if (!listing.recordings.isEmpty())
        source->addWarning(
            Error::tr("The images are read, not the recording %1 beside them. Open that file to read it.")
                .arg(std::ranges::min(listing.recordings)));
    return source;
}

QStringList findVideosInDirectory(const QString& directory)
{
    const DirectoryListing listing(directory);
    const bool hasRecordings = !listing.recordings.isEmpty();
    QStringList names = hasRecordings ? listing.recordings : listing.selectImagesOrArrays();
    if (!hasRecordings && !names.isEmpty())
        names = findStackNames(directory, names, groupIntoSeries(names), {});
    if (names.isEmpty())
        return {directory};
    const std::vector<PartGroup> groups = groupIntoParts(names);
    const bool isSingleVideo =
        groups.size() == 1 && (groups[0].hasChapterNames || (!hasRecordings && hasConsecutiveNumbers(groups[0])));
    return isSingleVideo ? QStringList{directory} : toSortedPaths(directory, names);
}

} // namespace spatter
