#include "engine/video/images/TiffDescription.h"

#include "engine/video/CaptureRate.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <cmath>

namespace spatter {
namespace {

TiffDescription parseImageJDescription(const QByteArray& text)
{
    QHash<QByteArray, QByteArray> values;
    for (const QByteArray& line : text.split('\n'))
        if (const qsizetype separator = line.indexOf('='); separator > 0)
            values[line.left(separator).trimmed()] = line.sliced(separator + 1).trimmed();
    const auto getCount = [&](const char* key) { return qint64{std::max(values.value(key).toInt(), 1)}; };

    TiffDescription description{.isImageJ = true};
    // The key "fps" is only the speed of ImageJ's animation.
    description.fps = captureRate::filterValidFps(
        1 / (values.value("finterval").toDouble() * parseTimeUnitS(QString::fromUtf8(values.value("tunit")))));
    // Calibration function 0 is c0 + c1 * sample. With c0 = -32768 and c1 = 1, it stands for signed samples.
    if (const double offset = values.value("c0").toDouble();
        values.value("cf") == "0" && values.value("c1").toDouble() == 1 && offset < 0 && offset >= -65536)
        description.sampleOffset = offset;

    const std::vector<StackAxis> axes{
        {'T', getCount("frames")}, {'Z', getCount("slices")}, {'C', getCount("channels")}};
    const qint64 imageCount = getCount("images");
    const bool isConsistent = !values.contains("images") || (imageCount % axes[0].size == 0 &&
                                                             imageCount / axes[0].size == axes[1].size * axes[2].size);
    description.axes = StackAxes(isConsistent ? axes : std::vector<StackAxis>{{'T', imageCount}});
    return description;
}

/// tifffile writes the array's shape as JSON. Its last axes lie within a page.
StackAxes parseShapeDescription(const QJsonObject& json, qint64 pageSampleCount)
{
    const QJsonArray shape = json["shape"].toArray();
    const QString letters = json["axes"].toString().toUpper().leftJustified(shape.size(), 'Q');
    std::vector<StackAxis> axes;
    axes.reserve(shape.size());
    for (qsizetype index = 0; index < shape.size(); ++index)
        axes.push_back({letters[index], shape[index].toInteger()});
    while (!axes.empty() && pageSampleCount > 1 && axes.back().size > 0 && pageSampleCount % axes.back().size == 0) {
        pageSampleCount /= axes.back().size;
        axes.pop_back();
    }
    return pageSampleCount == 1 ? StackAxes(axes) : StackAxes();
}

} // namespace

TiffDescription TiffDescription::parseDescription(const QByteArray& text, qint64 pageSampleCount)
{
    if (text.startsWith("ImageJ=") || text.startsWith("SCIFIO="))
        return parseImageJDescription(text);
    return {.axes = parseShapeDescription(QJsonDocument::fromJson(text).object(), pageSampleCount)};
}

std::vector<TiffChannel> TiffDescription::splitPages(qint64 pageCount) const
{
    std::vector<TiffChannel> channels;
    channels.reserve(axes.getChannelCount());
    for (int index = 0; index < axes.getChannelCount(); ++index)
        channels.push_back({.name = axes.formatChannelName(index), .fps = fps});
    for (qint64 pageIndex = 0; pageIndex < pageCount; ++pageIndex)
        channels[axes.locatePlane(pageIndex).channelIndex].pageIndices.push_back(pageIndex);
    return channels;
}

double parseTimeUnitS(const QString& unit)
{
    // ImageJ escapes the micro sign, and older versions write it in Latin-1, which is invalid UTF-8.
    static const std::array<std::pair<const char*, double>, 6> units{{
        {R"((s|sec|second)s?|)", 1},
        {R"((m|milli)(s|sec|second)s?)", 1e-3},
        {R"((u|micro|\x{b5}|\x{3bc}|\x{fffd}|\\u00b5|\\u03bc)(s|sec|second)s?)", 1e-6},
        {R"((n|nano)(s|sec|second)s?)", 1e-9},
        {R"((min|minute)s?)", 60},
        {R"((h|hr|hour)s?)", 3600},
    }};
    for (const auto& [pattern, seconds] : units)
        if (unit.contains(QRegularExpression(QRegularExpression::anchoredPattern(QString(pattern)),
                                             QRegularExpression::CaseInsensitiveOption)))
            return seconds;
    return std::nan("");
}

} // namespace spatter
