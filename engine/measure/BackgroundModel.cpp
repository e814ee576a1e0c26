#include "engine/measure/BackgroundModel.h"

#include "engine/core/Cbor.h"
#include "engine/core/Error.h"
#include "engine/core/FrameSize.h"

#include <QtEndian>

namespace spatter {
namespace {

void validateStoredField(bool isValid, const char* fieldName)
{
    if (!isValid)
        throw Error(Error::tr("The stored calibration is damaged: the field \"%1\" is invalid.").arg(fieldName));
}

QByteArray compressImage(const cv::Mat& image)
{
    constexpr int compressionLevel = 1;
    const cv::Mat continuousImage = image.isContinuous() ? image : image.clone();
    return qCompress(continuousImage.data, static_cast<qsizetype>(continuousImage.total()), compressionLevel);
}

cv::Mat decompressImage(const QCborValue& value, const char* fieldName, cv::Size size)
{
    // qUncompress allocates whatever length the first four bytes claim.
    const QByteArray packed = value[fieldName].toByteArray();
    validateStoredField(packed.size() > 4 && qFromBigEndian<qint32>(packed.constData()) == size.area(), fieldName);
    QByteArray pixels = qUncompress(packed);
    validateStoredField(pixels.size() == size.area(), fieldName);
    return cv::Mat(size, CV_8U, pixels.data()).clone();
}

QCborArray encodePoints(const std::vector<cv::Point>& points)
{
    QCborArray array;
    for (const cv::Point point : points)
        array << QCborArray{point.x, point.y};
    return array;
}

std::vector<cv::Point> decodePoints(const QCborValue& value, const char* fieldName, cv::Size maxMagnitude)
{
    std::vector<cv::Point> points;
    for (const auto& element : value[fieldName].toArray()) {
        const cv::Point point(cbor::toSize(element).value_or(cv::Size()));
        validateStoredField(point != cv::Point() && std::abs(qint64{point.x}) <= maxMagnitude.width &&
                                std::abs(qint64{point.y}) <= maxMagnitude.height,
                            fieldName);
        points.push_back(point);
    }
    return points;
}

} // namespace

QCborMap BackgroundModel::toCbor() const
{
    return {{"size", cbor::toValue(smoothBackground.size())},
            {"bit_depth", bitDepth},
            {"noise", noise},
            {"ground", compressImage(smoothBackground)},
            {"background", background.data == smoothBackground.data ? QCborValue(nullptr) : compressImage(background)},
            {"ignored", ignoredMask.empty() ? QCborValue(nullptr) : compressImage(ignoredMask)},
            {"ghosts", encodePoints(ghostOffsetsPx)},
            {"mirrored_ghosts", encodePoints(mirroredGhostSumsPx)},
            {"saturation", saturationLevel}};
}

BackgroundModel BackgroundModel::fromCbor(const QCborMap& map)
{
    const QCborValue value = map;
    const auto isInRange = [](double number, double minValue, double maxValue) {
        return minValue <= number && number <= maxValue;
    };
    const cv::Size size = cbor::toSize(value["size"]).value_or(cv::Size());
    validateFrameSize(size);
    BackgroundModel backgroundModel{cbor::toInt(value["bit_depth"]), value["noise"].toDouble(),
                                    decompressImage(value, "ground", size)};
    validateStoredField(isInRange(backgroundModel.bitDepth, 8, 16), "bit_depth");
    validateStoredField(isInRange(backgroundModel.noise, 1, 510), "noise");
    backgroundModel.background =
        value["background"].isNull() ? backgroundModel.smoothBackground : decompressImage(value, "background", size);
    if (!value["ignored"].isNull())
        backgroundModel.ignoredMask = decompressImage(value, "ignored", size);
    backgroundModel.ghostOffsetsPx = decodePoints(value, "ghosts", size);
    backgroundModel.mirroredGhostSumsPx = decodePoints(value, "mirrored_ghosts", size * 2);
    backgroundModel.saturationLevel = static_cast<int>(value["saturation"].toInteger(255));
    validateStoredField(isInRange(backgroundModel.saturationLevel, 1, 255), "saturation");
    return backgroundModel;
}

} // namespace spatter
