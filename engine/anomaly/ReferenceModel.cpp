#include "engine/anomaly/ReferenceModel.h"

#include "engine/anomaly/MetricCbor.h"
#include "engine/core/Cbor.h"
#include "engine/core/FileIo.h"
#include "engine/core/VersionedCborFormat.h"

namespace spatter {
namespace {

QCborArray encodeStatistics(const MetricStatistics& statistics)
{
    return {statistics.mean, statistics.betweenExposureVariance, statistics.perFrameVariance,
            statistics.betweenLayerVariance};
}

MetricStatistics decodeStatistics(const QCborValue& values)
{
    return {values[0].toDouble(unknownValue), values[1].toDouble(), values[2].toDouble(), values[3].toDouble()};
}

QCborMap encodeIndicators(const IndicatorArray<IndicatorModel>& indicators)
{
    QCborMap map;
    for (const Indicator indicator : allIndicators)
        map[indicatorNames.getName(indicator)] =
            QCborMap{{"coefficients", encodeMetricValues(indicators[indicator].coefficients)},
                     {"statistics", encodeStatistics(indicators[indicator].statistics)}};
    return map;
}

IndicatorArray<IndicatorModel> decodeIndicators(const QCborValue& map)
{
    IndicatorArray<IndicatorModel> indicators;
    for (const Indicator indicator : allIndicators) {
        const QCborValue model = map[indicatorNames.getName(indicator)];
        indicators[indicator] = {decodeMetricValues(model["coefficients"]), decodeStatistics(model["statistics"])};
    }
    return indicators;
}

/// Derives the indicators of a version 1 `reference`, which has no covariances. The metrics are taken as independent
/// between frames and as fully correlated between exposures.
IndicatorArray<IndicatorModel> deriveIndicators(const ReferenceModel& reference)
{
    const auto combineStatistics = [&](const MetricValues& coefficients) {
        MetricStatistics statistics{.mean = 0};
        double betweenExposureSd = 0;
        for (const Metric metric : allMetrics) {
            betweenExposureSd += coefficients[metric] * std::sqrt(reference.statistics[metric].betweenExposureVariance);
            statistics.perFrameVariance +=
                std::pow(coefficients[metric], 2) * reference.statistics[metric].perFrameVariance;
        }
        statistics.betweenExposureVariance = std::pow(betweenExposureSd, 2);
        return statistics;
    };
    IndicatorArray<IndicatorModel> indicators =
        createIndicators(reference.statistics, [&](const MetricValues& coefficients) {
            return std::pow(
                combineStatistics(coefficients).computeStandardDeviation(reference.windowLengths.getAlarmFrameCount()),
                2);
        });
    for (IndicatorModel& model : indicators.values)
        model.statistics = combineStatistics(model.coefficients);
    return indicators;
}

QCborArray encodeCurve(const Curve& curve)
{
    QCborArray values;
    for (const double value : curve)
        values << value;
    return values;
}

Curve decodeCurve(const QCborValue& values, std::size_t size)
{
    Curve curve(size);
    for (std::size_t index = 0; index < size; ++index)
        curve[index] = values[static_cast<qint64>(index)].toDouble();
    return curve;
}

ReferenceModel decodeReference(const QCborValue& map)
{
    ReferenceModel reference{MeasurementProfile::fromCbor(map["profile"].toMap()),
                             {map["fps"].toDouble()},
                             map["simulated"].toBool(),
                             cbor::toInt(map["exposures"]),
                             cbor::toInt(map["layers"]),
                             map["lasing_s"].toDouble()};
    validateRange(Error::tr("The capture rate"), reference.windowLengths.fps, 1, 1e7);
    for (const Metric metric : allMetrics)
        reference.statistics[metric] = decodeStatistics(map["norms"][metricNames.getName(metric)]);
    reference.indicators =
        map["indicators"].isMap() ? decodeIndicators(map["indicators"]) : deriveIndicators(reference);
    reference.levels = decodeLevels(map["levels"]);
    reference.knownViews = KnownViews::fromCbor(map["views"]);
    const std::size_t stepCount =
        map["curve"].toArray().empty() ? 0 : SpatterDistribution::computeDistanceGrid(reference.profile).stepCount;
    reference.curveBand = {decodeCurve(map["curve"], stepCount), decodeCurve(map["curve_low"], stepCount),
                           decodeCurve(map["curve_high"], stepCount)};
    reference.cellMeans = decodeCurve(map["cells"], SpatterDistribution::sectorCount * SpatterDistribution::ringCount);
    reference.cellStandardDeviations =
        decodeCurve(map["cell_deviations"], SpatterDistribution::sectorCount * SpatterDistribution::ringCount);
    return reference;
}

} // namespace

MetricValues ReferenceModel::computeOffsets(const MetricValues& metrics) const
{
    MetricValues offsets;
    for (const Metric metric : allMetrics)
        offsets[metric] = static_cast<float>(computeOffset(metrics, metric));
    return offsets;
}

QString ReferenceModel::checkCompatibility(cv::Size frameSize, double fps, bool isSourceSimulated) const
{
    constexpr double maxRateRatio = 1.25;
    if (isSimulated && !isSourceSimulated)
        return Error::tr("The reference was created from simulated video and is not valid for a real camera.");
    if (frameSize != profile.frameSize)
        return Error::tr("The reference's frame size is %1 × %2 px, but the source's is %3 × %4 px. Create a reference "
                         "with this camera setup.")
            .arg(profile.frameSize.width)
            .arg(profile.frameSize.height)
            .arg(frameSize.width)
            .arg(frameSize.height);
    if (fps > maxRateRatio * windowLengths.fps || windowLengths.fps > maxRateRatio * fps)
        return Error::tr("The reference's capture rate is %1 fps, but the source's is %2 fps. Create a reference with "
                         "this camera setup.")
            .arg(windowLengths.fps)
            .arg(fps);
    return {};
}

QByteArray ReferenceModel::toBytes() const
{
    QCborMap statisticsByName;
    for (const Metric metric : allMetrics)
        statisticsByName[metricNames.getName(metric)] = encodeStatistics(statistics[metric]);
    return referenceFormat.encodeContent({{"profile", profile.toCbor()},
                                          {"fps", windowLengths.fps},
                                          {"simulated", isSimulated},
                                          {"exposures", exposureCount},
                                          {"layers", layerCount},
                                          {"lasing_s", lasingS},
                                          {"norms", statisticsByName},
                                          {"indicators", encodeIndicators(indicators)},
                                          {"levels", encodeLevels(levels)},
                                          {"views", knownViews.toCbor()},
                                          {"curve", encodeCurve(curveBand.mean)},
                                          {"curve_low", encodeCurve(curveBand.low)},
                                          {"curve_high", encodeCurve(curveBand.high)},
                                          {"cells", encodeCurve(cellMeans)},
                                          {"cell_deviations", encodeCurve(cellStandardDeviations)}});
}

ReferenceModel ReferenceModel::fromBytes(const QByteArray& bytes, const QString& sourceName)
{
    return runWithErrorContext(sourceName, [&] { return decodeReference(referenceFormat.decodeContent(bytes)); });
}

ReferenceModel ReferenceModel::loadFile(const QString& path)
{
    return fromBytes(readFile(path, 1 << 22), path);
}

} // namespace spatter
