#include "engine/pipeline/CachedMeasurements.h"

#include "engine/core/Cbor.h"
#include "engine/core/CborParsing.h"
#include "engine/pipeline/MeasurementPipeline.h"
#include "engine/pipeline/VideoCalibration.h"
#include "engine/storage/DiskCache.h"
#include "engine/storage/FileFingerprint.h"
#include "engine/storage/MeasurementCodec.h"
#include "engine/tracking/LaserSurvey.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>

#include <mutex>
#include <utility>

namespace spatter {
namespace {

QByteArray computeCacheKey(const QString& path, const QStringList& files, const TaskContext& task)
{
    const QByteArray fingerprint = computeFingerprint(files, task);
    QByteArray key = QByteArray::number(FrameMeasurer::version) + '.' + QByteArray::number(ViewSignature::version) +
                     fingerprint + computeDecodingKey(path, files);
    // Files too large to hash in full are distinguished by name and modification time, which a copy to another computer
    // preserves.
    if (!isFullFingerprint(fingerprint))
        for (const QString& file : files)
            key += QFileInfo(file).fileName().toUtf8() +
                   QByteArray::number(QFileInfo(file).lastModified().toMSecsSinceEpoch());
    return QCryptographicHash::hash(key, QCryptographicHash::Sha256);
}

/// Returns an undefined value if the cache has no intact entry for `key`.
QCborValue readCbor(const QByteArray& key)
{
    const QByteArray bytes = cache::readEntry(key);
    return bytes.isEmpty() ? QCborValue() : parseCbor(bytes);
}

/// Returns the subtask for `subrange` of a `task` that covers `totalRange`.
TaskContext createRangeSubtask(const TaskContext& task, FrameRange subrange, FrameRange totalRange)
{
    const auto computeFraction = [totalRange](FrameIndex index) {
        return static_cast<double>(index - totalRange.first) / static_cast<double>(totalRange.getFrameCount());
    };
    return task.createSubtask(computeFraction(subrange.first), computeFraction(subrange.last + 1));
}

} // namespace

CachedMeasurements::CachedMeasurements(const QString& path, const TaskContext& task) : m_info{path}
{
    const QStringList files = listVideoFiles(path);
    m_changeGuard = std::make_shared<FileChangeGuard>(files);
    m_cacheKey = computeCacheKey(path, files, task);
    if (const QCborValue metadata = readCbor(m_cacheKey); metadata.isMap()) {
        m_calibration.profile = MeasurementProfile::fromCbor(metadata["profile"].toMap());
        m_view = ViewSignature::fromCbor(metadata["view"]);
        for (const auto& level : metadata["otsu_levels"].toArray())
            m_calibration.otsuLevels.push_back(level.toDouble());
        m_info = {path,
                  m_calibration.profile.frameSize,
                  metadata["frames"].toInteger(),
                  cbor::toNumber(metadata["fps"]),
                  cbor::toInt(metadata["bit_depth"]),
                  metadata["simulated"].toBool(),
                  metadata["cut_short"].toBool()};
        // Text is not cached, since it is in the language of the program that opened the video.
        if (metadata["needs_opening"].toBool())
            m_info = getSource(task)->getInfo();
        reportWarnings(m_info, task);
        warnIfNoProcessDetected(m_info, m_calibration.profile, task);
    } else {
        calibrateAndCache(task);
    }
}

void CachedMeasurements::openSource(const TaskContext& task, const QByteArray& savedIndex)
{
    m_changeGuard->validateAllFiles();
    std::shared_ptr<VideoSource> openedSource = openVideo(m_info.path, task, savedIndex);
    m_changeGuard->validateAllFiles();
    m_source = std::move(openedSource);
}

void CachedMeasurements::calibrateAndCache(const TaskContext& task)
{
    openSource(task.createSubtask(0, 0.5));
    m_info = m_source->getInfo();
    m_calibration = calibrateVideo(*m_source, task.createSubtask(0.5, 1));
    m_view = ViewSignature::fromBackground(m_calibration.backgroundModel);

    QCborArray otsuLevels;
    for (const double level : m_calibration.otsuLevels)
        otsuLevels << level;
    if (const QByteArray index = m_source->serializeIndex(); !index.isEmpty())
        cache::writeEntry(m_cacheKey + "index", index);
    cache::writeEntry(m_cacheKey + "scene", m_calibration.backgroundModel.toCbor().toCborValue().toCbor());
    cache::writeEntry(m_cacheKey, QCborMap{{"profile", m_calibration.profile.toCbor()},
                                           {"otsu_levels", otsuLevels},
                                           {"view", m_view.toCbor()},
                                           {"frames", qint64{m_info.frameCount}},
                                           {"fps", cbor::toValue(m_info.fps)},
                                           {"bit_depth", m_info.bitDepth},
                                           {"simulated", m_info.isSimulated},
                                           {"cut_short", m_info.isTruncated},
                                           {"needs_opening", m_info.isRenumbered || !m_info.warnings.isEmpty() ||
                                                                 !m_info.channelNames.isEmpty()}}
                                      .toCborValue()
                                      .toCbor());
}

const Calibration& CachedMeasurements::getCalibration(const TaskContext& task)
{
    try {
        if (m_calibration.backgroundModel.smoothBackground.empty())
            m_calibration.backgroundModel = BackgroundModel::fromCbor(readCbor(m_cacheKey + "scene").toMap());
    } catch (const Error&) { // The entry was evicted or is corrupt.
        calibrateAndCache(task.createSilentCopy());
    }
    return m_calibration;
}

const LaserLayout& CachedMeasurements::getLaserLayout(const MeasurementProfile& profile, const TaskContext& task)
{
    if (m_laserLayoutProfile == profile)
        return m_laserLayout;
    constexpr FrameIndex batchFrameCount = 4 * framesPerChunk;
    CachedMeasurements video = *this;
    video.m_source.reset(); // This object's source may be in use.
    LaserSurvey survey(m_info.fps);
    for (FrameIndex first = 0; !profile.hasPaperDefinitions() && first < m_info.frameCount && !survey.isComplete();
         first += batchFrameCount)
        video.forEachMeasurement(profile, {first, std::min(first + batchFrameCount, m_info.frameCount) - 1},
                                 task.createSilentCopy(),
                                 [&survey](const Measurement& measurement) { survey.addMeasurement(measurement); });
    m_laserLayout = survey.computeLayout();
    m_laserLayoutProfile = profile;
    return m_laserLayout;
}

QByteArray CachedMeasurements::readSavedIndex() const
{
    return cache::readEntry(m_cacheKey + "index");
}

const std::shared_ptr<VideoSource>& CachedMeasurements::getSource(const TaskContext& task)
{
    if (!m_source)
        openSource(task.createSilentCopy(), readSavedIndex());
    return m_source;
}

std::vector<Frame> CachedMeasurements::readSampleFrames(FrameRange range, const TaskContext& task)
{
    return sampleFrames(*getSource(task), {range.first, std::min(range.last, m_info.frameCount - 1)}, task);
}

void CachedMeasurements::validateCompatibility(const QString& incompatibility) const
{
    if (!incompatibility.isEmpty())
        throw Error(m_info.path, incompatibility);
}

QByteArray CachedMeasurements::computeChunkKey(const MeasurementProfile& profile, FrameIndex chunkIndex) const
{
    return m_cacheKey + profile.toCbor().toCborValue().toCbor() + QByteArray::number(qint64{chunkIndex});
}

FrameRange CachedMeasurements::computeChunkRange(FrameRange range) const
{
    if (range.last == Clip::endOfVideo)
        range.last = std::max(range.first, m_info.frameCount - 1);
    if (range.last >= m_info.frameCount)
        throw Error(m_info.path, Error::tr("A clip ends at frame %1, but the last frame is %2.")
                                     .arg(QString::number(range.last), QString::number(m_info.frameCount - 1)));
    return {range.first / framesPerChunk, range.last / framesPerChunk};
}

FrameRange CachedMeasurements::computeFrameRange(FrameRange chunks) const
{
    return {chunks.first * framesPerChunk, std::min((chunks.last + 1) * framesPerChunk, m_info.frameCount) - 1};
}

FrameRange CachedMeasurements::findMissingChunks(const MeasurementProfile& profile, FrameIndex first,
                                                 FrameIndex last) const
{
    FrameRange missingChunks{first, first};
    while (missingChunks.last < last && !cache::hasEntry(computeChunkKey(profile, missingChunks.last + 1)))
        ++missingChunks.last;
    return missingChunks;
}

void CachedMeasurements::forEachMeasurement(const MeasurementProfile& profile, FrameRange range,
                                            const TaskContext& task, const Visitor& visit)
{
    validateCompatibility(profile.checkFrameSize(m_info.size));
    const Visitor visitInRange = [&](const Measurement& measurement) {
        if (range.contains(measurement.frame))
            visit(measurement);
    };

    FrameErrorCounter cachedFaults;
    const FrameRange chunks = computeChunkRange(range);
    for (FrameIndex chunkIndex = chunks.first; chunkIndex <= chunks.last; ++chunkIndex) {
        if (const std::vector<Measurement> cachedChunk = readChunk(profile, chunkIndex); !cachedChunk.empty()) {
            for (const Measurement& measurement : cachedChunk) {
                if (range.contains(measurement.frame)) {
                    cachedFaults.addMeasurement(measurement);
                    visit(measurement);
                }
            }
            createRangeSubtask(task, {chunkIndex, chunkIndex}, chunks).reportProgress(1);
        } else {
            const FrameRange missingChunks = findMissingChunks(profile, chunkIndex, chunks.last);
            measureChunks(profile, missingChunks, createRangeSubtask(task, missingChunks, chunks), visitInRange);
            chunkIndex = missingChunks.last;
        }
    }
    cachedFaults.reportWarnings(m_info.path, task);
}

std::optional<Measurement> CachedMeasurements::findCachedMeasurement(const MeasurementProfile& profile,
                                                                     FrameIndex frame) const
{
    const std::vector<Measurement> measurements = readChunk(profile, frame / framesPerChunk);
    const auto match = std::ranges::find(measurements, frame, &Measurement::frame);
    return match == measurements.end() ? std::nullopt : std::optional(*match);
}

std::vector<Measurement> CachedMeasurements::readChunk(const MeasurementProfile& profile, FrameIndex chunkIndex) const
{
    std::vector<Measurement> measurements = decodeMeasurements(cache::readEntry(computeChunkKey(profile, chunkIndex)));
    if (std::ssize(measurements) != computeFrameRange({chunkIndex, chunkIndex}).getFrameCount())
        measurements.clear();
    return measurements;
}

void CachedMeasurements::measureMissingFrames(const MeasurementProfile& profile, const TaskContext& task,
                                              FrameRange range)
{
    validateCompatibility(profile.checkFrameSize(m_info.size));
    const FrameRange chunks = computeChunkRange(range);
    for (FrameIndex chunkIndex = chunks.first; chunkIndex <= chunks.last; ++chunkIndex) {
        if (!cache::hasEntry(computeChunkKey(profile, chunkIndex))) {
            const FrameRange missingChunks = findMissingChunks(profile, chunkIndex, chunks.last);
            measureChunks(profile, missingChunks, createRangeSubtask(task, missingChunks, chunks),
                          [](const Measurement&) {});
            chunkIndex = missingChunks.last;
        }
    }
}

FrameIndex CachedMeasurements::countMissingFrames(const MeasurementProfile& profile, FrameRange range) const
{
    const FrameRange chunks = computeChunkRange(range);
    FrameIndex missingFrameCount = 0;
    for (FrameIndex chunkIndex = chunks.first; chunkIndex <= chunks.last; ++chunkIndex)
        missingFrameCount += cache::readEntry(computeChunkKey(profile, chunkIndex)).isEmpty()
                                 ? computeFrameRange({chunkIndex, chunkIndex}).getFrameCount()
                                 : 0;
    return missingFrameCount;
}

void CachedMeasurements::measureChunks(const MeasurementProfile& profile, FrameRange chunks, const TaskContext& task,
                                       const Visitor& visit)
{
    static std::once_flag trimFlag;
    std::call_once(trimFlag, [] { cache::evictEntries(); });
    const FrameMeasurer measurer(getCalibration(task).backgroundModel, profile);

    std::vector<Measurement> measurements;
    bool isStored = true;
    const auto collectMeasurement = [&](Measurement measurement) {
        visit(measurement);
        const FrameIndex chunkIndex = measurement.frame / framesPerChunk;
        measurements.push_back(std::move(measurement));
        if (measurements.back().frame == computeFrameRange({chunkIndex, chunkIndex}).last)
            isStored = cache::writeEntry(computeChunkKey(profile, chunkIndex),
                                         encodeMeasurements(std::exchange(measurements, {}))) &&
                       isStored;
    };
    measureFrames(*getSource(task), measurer, computeFrameRange(chunks), task,
                  [&collectMeasurement](Measurement measurement) {
                      return [&collectMeasurement, measurement = std::move(measurement)]() mutable {
                          collectMeasurement(std::move(measurement));
                      };
                  });
    if (!isStored)
        task.reportWarning(Error::tr("%1: The cache cannot be written, so this video will be measured again next time.")
                               .arg(cache::getDirectory()));
}

} // namespace spatter
