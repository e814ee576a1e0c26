#include "engine/video/images/TiffDescription.h"

#include "engine/video/CaptureRate.h"
#include "engine/video/FrameRate.h"

#include <QXmlStreamReader>

#include <map>
#include <ranges>

namespace spatter {
namespace {

struct OmeImage {
    QString name;
    QXmlStreamAttributes pixels;
    std::vector<QXmlStreamAttributes> channels;
    std::vector<QXmlStreamAttributes> planes;
    std::vector<QXmlStreamAttributes> tiffData; ///< only those that refer to this file
    bool hasTiffData = false;

    /// The samples of an RGB pixel count in SizeC, but share one plane.
    [[nodiscard]] qint64 getAxisSize(QChar letter) const
    {
        const int sampleCount = letter == 'C' && !channels.empty() ? channels[0].value("SamplesPerPixel").toInt() : 1;
        return std::max(pixels.value(QString("Size") + letter).toInt() / std::max(sampleCount, 1), 1);
    }

    /// Returns the letters Z, C and T, slowest first.
    [[nodiscard]] QString getAxisOrder() const
    {
        QString order = "TZC";
        std::ranges::stable_sort(order, std::greater(),
                                 [this](QChar letter) { return pixels.value("DimensionOrder").indexOf(letter); });
        return order;
    }

    [[nodiscard]] StackAxes createAxes() const
    {
        std::vector<StackAxis> axes;
        for (const QChar letter : getAxisOrder())
            axes.push_back({letter, getAxisSize(letter)});
        return StackAxes(axes);
    }

    /// `prefix` is "First" for a TiffData element and "The" for a Plane.
    [[nodiscard]] qint64 computePlaneIndex(const QXmlStreamAttributes& element, const QString& prefix) const
    {
        qint64 planeIndex = 0;
        for (const QChar letter : getAxisOrder())
            planeIndex = planeIndex * getAxisSize(letter) +
                         std::clamp<qint64>(element.value(prefix + letter).toInt(), 0, getAxisSize(letter) - 1);
        return planeIndex;
    }
};

std::vector<OmeImage> readOmeImages(const QByteArray& text, const QString& fileName)
{
    QXmlStreamReader xml(text);
    if (!xml.readNextStartElement() || xml.name() != u"OME")
        return {};
    const QString fileUuid = xml.attributes().value("UUID").toString();
    std::vector<OmeImage> images;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const QXmlStreamAttributes attributes = xml.attributes();
        if (xml.name() == u"Image")
            images.push_back({attributes.value("Name").toString()});
        if (images.empty())
            continue;
        OmeImage& image = images.back();
        if (xml.name() == u"Pixels") {
            image.pixels = attributes;
        } else if (xml.name() == u"Channel") {
            image.channels.push_back(attributes);
        } else if (xml.name() == u"Plane") {
            image.planes.push_back(attributes);
        } else if (xml.name() == u"TiffData") {
            image.tiffData.push_back(attributes);
            image.hasTiffData = true;
        } else if (xml.name() == u"UUID" && !image.tiffData.empty() && xml.readElementText().trimmed() != fileUuid &&
                   attributes.value("FileName") != fileName) {
            image.tiffData.pop_back();
        }
    }
    return images;
}

/// Returns the page of each plane of `image`. It assigns at most `remainingPageCount` pages, and subtracts them from
/// it.
std::map<qint64, qint64> mapPlanesToPages(const OmeImage& image, qint64 planeCount, qint64 pageCount,
                                          qint64& remainingPageCount)
{
    std::map<qint64, qint64> pages;
    for (const QXmlStreamAttributes& data : image.hasTiffData ? image.tiffData : std::vector<QXmlStreamAttributes>(1)) {
        const qint64 firstPlane = image.computePlaneIndex(data, "First");
        const qint64 firstPage = std::max(data.value("IFD").toInt(), 0);
        const qint64 defaultCount = data.hasAttribute("IFD") ? 1 : pageCount;
        const qint64 declaredCount = data.hasAttribute("PlaneCount") ? data.value("PlaneCount").toInt() : defaultCount;
        const qint64 mappedCount =
            std::min({declaredCount, pageCount - firstPage, planeCount - firstPlane, remainingPageCount});
        for (qint64 offset = 0; offset < mappedCount; ++offset, --remainingPageCount)
            pages[firstPlane + offset] = firstPage + offset;
    }
    return pages;
}

std::map<qint64, double> readPlaneTimesS(const OmeImage& image)
{
    std::map<qint64, double> timesS;
    if (image.planes.empty())
        return timesS;
    const double unitS = parseTimeUnitS(image.planes[0].value("DeltaTUnit").toString());
    for (const QXmlStreamAttributes& plane : image.planes)
        if (const double timeS = plane.value("DeltaT").toDouble() * unitS;
            plane.hasAttribute("DeltaT") && std::isfinite(timeS))
            timesS[image.computePlaneIndex(plane, "The")] = timeS;
    return timesS;
}

/// Prefers measured times to the nominal increment, unless some are absent or do not increase.
void setChannelTimes(TiffChannel& channel, std::vector<double> measuredTimesS)
{
    if (measuredTimesS.size() == channel.pageIndices.size() && measuredTimesS.size() > 1 &&
        std::ranges::adjacent_find(measuredTimesS, std::greater_equal()) == measuredTimesS.end()) {
        channel.fps = estimateFrameRate(measuredTimesS, channel.fps).and_then(captureRate::filterValidFps);
        channel.timesS = std::move(measuredTimesS);
    }
    if (!channel.fps)
        channel.timesS.clear();
    for (double& timeS : channel.timesS | std::views::reverse)
        timeS -= channel.timesS.front();
}

std::optional<double> readPixelAspect(const QXmlStreamAttributes& pixels)
{
    const double aspect = pixels.value("PhysicalSizeX").toDouble() / pixels.value("PhysicalSizeY").toDouble();
    const bool hasOneUnit = pixels.value("PhysicalSizeXUnit") == pixels.value("PhysicalSizeYUnit");
    return hasOneUnit && std::isfinite(aspect) && aspect > 0 ? std::optional(aspect) : std::nullopt;
}

std::vector<TiffChannel> createOmeChannels(const OmeImage& image, qint64 pageCount, qint64& remainingPageCount)
{
    const StackAxes axes = image.createAxes();
    const std::optional<double> fps =
        captureRate::filterValidFps(1 / (image.pixels.value("TimeIncrement").toDouble() *
                                         parseTimeUnitS(image.pixels.value("TimeIncrementUnit").toString())));
    const std::map<qint64, double> planeTimesS = readPlaneTimesS(image);
    std::map<int, std::pair<TiffChannel, std::vector<double>>> channelsAndTimes;
    for (const auto [planeIndex, pageIndex] :
         mapPlanesToPages(image, axes.getPlaneCount(), pageCount, remainingPageCount)) {
        const StackAxes::Position position = axes.locatePlane(planeIndex);
        auto& [channel, measuredTimesS] = channelsAndTimes[position.channelIndex];
        channel.pageIndices.push_back(pageIndex);
        channel.timesS.push_back(static_cast<double>(position.frameIndex) / fps.value_or(1));
        if (const auto time = planeTimesS.find(planeIndex); time != planeTimesS.end())
            measuredTimesS.push_back(time->second);
    }

    std::vector<TiffChannel> channels;
    for (auto& [index, channelAndTimes] : channelsAndTimes) {
        auto& [channel, measuredTimesS] = channelAndTimes;
        const bool isNamed =
            axes.getChannelCount() == std::ssize(image.channels) && image.channels[index].hasAttribute("Name");
        channel.name = isNamed ? image.channels[index].value("Name").toString() : axes.formatChannelName(index);
        channel.fps = fps;
        channel.pixelAspect = readPixelAspect(image.pixels);
        setChannelTimes(channel, std::move(measuredTimesS));
        channels.push_back(std::move(channel));
    }
    return channels;
}

} // namespace

std::vector<TiffChannel> parseOmeChannels(const QByteArray& text, const QString& fileName, qint64 pageCount)
{
    const std::vector<OmeImage> images = readOmeImages(text, fileName);
    // A writer that appends frame by frame makes an Image of each.
    if (images.size() > 1 && std::ssize(images) >= pageCount)
        return {};
    std::vector<TiffChannel> channels;
    qint64 remainingPageCount = pageCount;
    for (const OmeImage& image : images) {
        for (TiffChannel& channel : createOmeChannels(image, pageCount, remainingPageCount)) {
            if (images.size() > 1)
                channel.name = (image.name + ' ' + channel.name).trimmed();
            channels.push_back(std::move(channel));
        }
    }
    return channels;
}

} // namespace spatter
