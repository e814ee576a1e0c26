#include "engine/pipeline/CachedMeasurements.h"
#include "engine/storage/DiskCache.h"
#include "engine/storage/FileFingerprint.h"
#include "tests/support/TestVideos.h"
#include "tests/support/Testing.h"

#include <QDir>

#include <opencv2/imgproc.hpp>

#include <sys/stat.h>

using namespace spatter;
using namespace spatter::test;

namespace {

constexpr int frameCount = 12;

/// Encodes black frames, each with a zone and `spatterCount` dots.
QString encodeDots(const QString& name, int spatterCount)
{
    std::vector<cv::Mat> frames;
    for (int index = 0; index < frameCount; ++index) {
        cv::Mat& frame = frames.emplace_back(cv::Mat::zeros(480, 640, CV_8U));
        cv::circle(frame, {100 + 30 * index, 240}, 12, 255, cv::FILLED);
        for (int dot = 0; dot < spatterCount; ++dot)
            cv::circle(frame, {50 + 20 * dot + 7 * index, 70}, 2, 255, cv::FILLED);
    }
    return encodeVideo(name, frames);
}

std::vector<Measurement> measureVideo(const QString& path)
{
    CachedMeasurements video(path, {});
    MeasurementProfile profile = video.getSuggestedProfile();
    profile.method = MeasurementMethod::Points;
    std::vector<Measurement> measurements;
    video.forEachMeasurement(profile, video.getInfo().getFrameRange(), {},
                             [&](const Measurement& measurement) { measurements.push_back(measurement); });
    return measurements;
}

void overwriteFile(const QString& path, const QByteArray& content, QIODevice::OpenMode mode = QIODevice::ReadWrite)
{
    QFile file(path);
    if (!file.open(mode) || file.write(content) != content.size())
        throw Error(path, file.errorString());
}

QFileInfoList listCacheEntries()
{
    return QDir(cache::getDirectory()).entryInfoList(QDir::Files);
}

class CacheIntegrityTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QDir(cache::getDirectory()).removeRecursively(); }

    void distinguishesFilesWithEqualSampledFingerprints()
    {
        const QString first = encodeDots("clip.avi", 3);
        const QString second = writeTemporaryFile("second/clip.avi", readFileContent(first));
        QFile file(second);
        QVERIFY(file.open(QIODevice::ReadWrite) &&
                file.seek(readFileContent(first).lastIndexOf("00dc", file.size() - 1000) + 8 + 640 * 20 + 20));
        file.write(QByteArray(4, '\xff'));
        file.flush();
        file.setFileTime(QFileInfo(first).lastModified(), QFileDevice::FileModificationTime);
        QCOMPARE(computeSampledFingerprint({first}), computeSampledFingerprint({second}));

        QCOMPARE(measureVideo(first).back().spatters.size(), 3);
        QCOMPARE(measureVideo(second).back().spatters.size(), 4);
    }

    void recomputesEachCorruptEntry()
    {
        const QString path = encodeDots("healed.avi", 3);
        const std::vector<Measurement> expected = measureVideo(path);
        const MeasurementProfile profile = CachedMeasurements(path, {}).getSuggestedProfile();
        const cv::Mat smoothBackground =
            CachedMeasurements(path, {}).getCalibration({}).backgroundModel.smoothBackground;
        QCOMPARE_GE(listCacheEntries().size(), 3);
        for (const QFileInfo& entry : listCacheEntries()) {
            const QByteArray intact = readFileContent(entry.filePath());
            const qsizetype half = intact.size() / 2;
            overwriteFile(entry.filePath(), intact.left(half) + QByteArray(intact.size() - half, 0));
            QVERIFY(CachedMeasurements(path, {}).getSuggestedProfile() == profile);
            QVERIFY(isSameImage(CachedMeasurements(path, {}).getCalibration({}).backgroundModel.smoothBackground,
                                smoothBackground));
            QVERIFY(measureVideo(path) == expected);
        }
    }

    void respectsUmask()
    {
        const mode_t original = umask(002);
        QVERIFY(cache::writeEntry("key", "value"));
        umask(original);
        const QFileInfo entry = listCacheEntries().at(0);
        QVERIFY(entry.permission(QFile::ReadGroup | QFile::WriteGroup | QFile::ReadOther));
        QVERIFY(!entry.permission(QFile::WriteOther));
    }

    void rejectsVideoOverwrittenWhileOpen()
    {
        const QString path = encodeDots("overwritten.avi", 3);
        const QByteArray other = readFileContent(encodeDots("other.avi", 5));
        const std::unique_ptr<VideoSource> source = openVideo(path);
        static_cast<void>(source->readFrame(0));
        overwriteFile(path, other);
        VERIFY_CONTAINS(captureErrorMessage([&] { static_cast<void>(source->readFrame(1)); }),
                        "overwritten.avi: The file changed");
    }

    void rejectsImageOverwrittenWhileOpen()
    {
        QDir().mkpath(getTemporaryPath("images"));
        encodeVideo("images/%02d.png", std::vector(frameCount, cv::Mat(32, 32, CV_8U, 9)), "-c:v png");
        const std::unique_ptr<VideoSource> source = openVideo(getTemporaryPath("images"));
        writeTemporaryFile("images/07.png",
                           readFileContent(encodeVideo("bright.png", {cv::Mat(32, 32, CV_8U, 200)}, "-c:v png")));
        VERIFY_CONTAINS(captureErrorMessage([&] { static_cast<void>(source->readFrame(6)); }),
                        "07.png: The file changed");
    }

    void cachesNothingOfReplacedVideo()
    {
        const QString path = encodeDots("replaced.avi", 3);
        const QByteArray original = readFileContent(path);
        static_cast<void>(CachedMeasurements(path, {}));
        CachedMeasurements video(path, {});
        writeTemporaryFile("replaced.avi", readFileContent(encodeDots("other.avi", 5)));
        VERIFY_CONTAINS(captureErrorMessage([&] { video.measureMissingFrames(video.getSuggestedProfile(), {}); }),
                        "The file changed");
        QCOMPARE(measureVideo(writeTemporaryFile("replaced.avi", original)).back().spatters.size(), 3);
    }

    void readsVideoThatIsAppendedTo()
    {
        const QString path = encodeDots("growing.avi", 3);
        const std::unique_ptr<VideoSource> source = openVideo(path);
        const cv::Mat expected = source->readFrame(1).pixels.clone();
        overwriteFile(path, QByteArray(1000, 1), QIODevice::Append);
        QVERIFY(isSameImage(source->readFrame(1).pixels, expected));
    }
};

} // namespace

SPATTER_TEST_MAIN(CacheIntegrityTest)
#include "CacheIntegrityTest.moc"
