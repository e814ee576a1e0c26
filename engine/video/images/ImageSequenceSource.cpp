#include "engine/video/images/ImageSequenceSource.h"

#include "engine/core/Error.h"

#include <ranges>

namespace spatter {
namespace {

qint64 countMissingNumbers(const NameSeries& series)
{
    return series.ticks.back() + 1 - series.names.size();
}

/// Where most numbers are missing, as between bursts, a gap gets only enough frames to end every track.
qint64 computeMaxGapFrameCount(const NameSeries& series)
{
    constexpr qint64 shortenedGapFrameCount = 4;
    const qint64 missingCount = countMissingNumbers(series);
    return missingCount > series.names.size() ? shortenedGapFrameCount : missingCount;
}

QStringList formatNumberingWarnings(const NameSeries& series)
{
    if (series.hasUnevenNumbers)
        return {Error::tr("The numbers in the names are unevenly spaced. The images are read as consecutive frames.")};
    const auto gap = std::ranges::adjacent_find(series.ticks, [](qint64 tick, qint64 next) { return next > tick + 1; });
    if (gap == series.ticks.end())
        return {};
    return {
        Error::tr("The numbering has gaps, the first after %1. Missing frames: %2. The other frames keep their times.")
            .arg(series.names[gap - series.ticks.begin()], QString::number(countMissingNumbers(series)))};
}

} // namespace

ImageSequenceSource::ImageSequenceSource(const QString& path, const NameSeries& series, OpenImage openImage)
    : m_openImage(std::move(openImage))
{
    const qint64 maxGapFrameCount = computeMaxGapFrameCount(series);
    qint64 nextTick = 0;
    for (const auto [name, tick] : std::views::zip(series.names, series.ticks)) {
        for (qint64 missingTick = nextTick; missingTick < std::min(tick, nextTick + maxGapFrameCount); ++missingTick)
            m_entries.push_back({.tick = missingTick});
        m_entries.push_back({name, tick});
        nextTick = tick + 1;
    }

    VideoInfo sequenceInfo = openSingleImage(series.names.first())->getInfo();
    sequenceInfo.path = path;
    sequenceInfo.frameCount = std::ssize(m_entries);
    sequenceInfo.isTruncated = false;
    sequenceInfo.isRenumbered =
        sequenceInfo.frameCount != series.names.size() || series.names != createNaturalOrderSeries(series.names).names;
    sequenceInfo.warnings += formatNumberingWarnings(series);
    m_storedFps = sequenceInfo.fps;
    setInfo(std::move(sequenceInfo));
}

std::unique_ptr<VideoSource> ImageSequenceSource::openSingleImage(const QString& name) const
{
    std::unique_ptr<VideoSource> image = m_openImage(name);
    if (image->getInfo().frameCount > 1)
        throw Error(image->getInfo().path, Error::tr("This file is a stack of %1 images; an image sequence requires "
                                                     "one image per file. Open the file separately.")
                                               .arg(image->getInfo().frameCount));
    return image;
}

PendingFrame ImageSequenceSource::createPendingFrame(FrameIndex index)
{
    return [this, index] {
        const Entry& entry = m_entries[index];
        Frame frame = entry.name.isEmpty() ? Frame() : openSingleImage(entry.name)->fetchFrame(0)();
        frame.index = index;
        frame.timeS = m_storedFps.transform([&](double fps) { return static_cast<double>(entry.tick) / fps; });
        return frame;
    };
}

} // namespace spatter
