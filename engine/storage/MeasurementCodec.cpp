#include "engine/storage/MeasurementCodec.h"

#include "engine/storage/ColumnCodec.h"
#include "engine/storage/Version1Measurements.h"

namespace spatter {
namespace {

/// Maps the columns `name`_x and `name`_y.
template <typename Row>
void mapPointColumns(auto& codec, const QByteArray& name, auto& rows, cv::Point2f Row::* point)
{
    codec.mapColumn(QByteArray(name + "_x").constData(), rows, point, &cv::Point2f::x);
    codec.mapColumn(QByteArray(name + "_y").constData(), rows, point, &cv::Point2f::y);
}

void mapSegmentColumns(auto& codec, const QByteArray& name, auto& measurements,
                       std::vector<Segment> Measurement::* list)
{
    auto segments = codec.mapList(QByteArray(name + "_count").constData(), measurements, list);
    mapPointColumns(codec, name + "_from", segments, &Segment::from);
    mapPointColumns(codec, name + "_to", segments, &Segment::to);
    codec.mapColumn(QByteArray(name + "_width").constData(), segments, &Segment::widthPx);
    codec.mapColumn(QByteArray(name + "_brightness").constData(), segments, &Segment::brightness);
}

void mapMeasurementColumns(auto& codec, auto& measurements)
{
    codec.mapRows(measurements);
    codec.mapColumn("frame", measurements, &Measurement::frame);
    codec.mapColumn("time", measurements, &Measurement::timeS);
    codec.mapColumn("error", measurements, &Measurement::frameError);
    codec.mapColumn("externally_lit", measurements, &Measurement::isExternallyLit);

    constexpr auto quality = &Measurement::imageQuality;
    codec.mapColumn("background", measurements, quality, &ImageQuality::background);
    codec.mapColumn("sharpness", measurements, quality, &ImageQuality::sharpness);
    codec.mapColumn("matched_edges", measurements, quality, &ImageQuality::matchedEdgeFraction);
    codec.mapColumn("second_zone", measurements, quality, &ImageQuality::hasSecondZone);
    codec.mapColumn("pixel_hash", measurements, quality, &ImageQuality::pixelHash);

    auto zones = codec.mapList("zone_count", measurements, &Measurement::zones);
    mapPointColumns(codec, "zone", zones, &HeatedZone::center);
    codec.mapColumn("zone_radius", zones, &HeatedZone::radiusPx);
    codec.mapColumn("zone_area", zones, &HeatedZone::areaPx);
    codec.mapColumn("zone_brightness", zones, &HeatedZone::peakBrightness);
    codec.mapColumn("zone_plume", zones, &HeatedZone::plumeAreaPx);
    codec.mapColumn("zone_glare", zones, &HeatedZone::glare);

    auto spatters = codec.mapList("spatter_count", measurements, &Measurement::spatters);
    mapPointColumns(codec, "spatter", spatters, &Spatter::centroid);
    codec.mapColumn("spatter_area", spatters, &Spatter::areaPx);
    codec.mapColumn("spatter_peak", spatters, &Spatter::peakBrightness);
    codec.mapColumn("spatter_sum", spatters, &Spatter::integratedBrightness);

    mapSegmentColumns(codec, "segment", measurements, &Measurement::segments);
    mapSegmentColumns(codec, "rejected_segment", measurements, &Measurement::rejectedSegments);
}

} // namespace

QByteArray encodeMeasurements(const std::vector<Measurement>& measurements)
{
    ColumnWriter writer;
    mapMeasurementColumns(writer, measurements);
    return writer.compressColumns();
}

std::vector<Measurement> decodeMeasurements(const QByteArray& compressed)
{
    const QByteArray uncompressed = decompressRecords(compressed);
    if (hasVersion1Layout(uncompressed))
        return decodeVersion1Measurements(uncompressed);
    ColumnReader reader(uncompressed);
    std::vector<Measurement> measurements;
    mapMeasurementColumns(reader, measurements);
    if (!reader.isValid())
        measurements.clear();
    return measurements;
}

} // namespace spatter
