#include "engine/video/BayerVideoSource.h"
#include "engine/video/ffmpeg/FfmpegVideoSource.h"
#include "engine/video/ffmpeg/LimitedRange.h"
#include "tests/support/InstructionSets.h"
#include "tests/support/TestVideos.h"
#include "tests/support/Testing.h"
#include "tests/video/MovingSpatters.h"

#include <QDataStream>
#include <QtEndian>

using namespace spatter;
using namespace spatter::test;

namespace {

double computeRmsError(const Frame& frame, const cv::Mat& expected)
{
    const cv::Mat actual = toEightBits(frame.pixels, frame.bitDepth);
    return actual.size() == expected.size() ? cv::norm(actual, expected) / std::sqrt(expected.total()) : 255;
}

Frame readFirstFrame(const QString& path)
{
    return openVideo(path)->readFrame(0);
}

QString convertWithFfmpeg(const QString& arguments, const QString& name)
{
    const ProcessResult ffmpeg =
        runProcess("ffmpeg", QStringList{"-y", "-v", "error"} << arguments.split(' ') << getTemporaryPath(name));
    if (ffmpeg.exitCode != 0)
        throw Error(name, ffmpeg.standardError);
    return getTemporaryPath(name);
}

/// Returns a TIFF header and a directory that holds only the Orientation tag.
QByteArray createExif(int orientation)
{
    return QByteArray::fromHex("4d4d002a 00000008 0001 0112 0003 00000001 00") + static_cast<char>(orientation) +
           QByteArray(6, '\0');
}

/// Inserts a chunk after the header chunk. Its CRC is 0, which decoders may ignore in an ancillary chunk.
QByteArray insertPngChunk(QByteArray png, const QByteArray& type, const QByteArray& data)
{
    QByteArray length;
    QDataStream(&length, QIODevice::WriteOnly) << static_cast<quint32>(data.size());
    return png.insert(33, length + type + data + QByteArray(4, '\0'));
}

cv::Mat applyMosaic(const cv::Mat& image, const cv::Matx22f& gains, int blackLevel)
{
    cv::Mat gainImage;
    cv::repeat(gains, image.rows / 2, image.cols / 2, gainImage);
    cv::Mat mosaic;
    cv::multiply(image - blackLevel, gainImage, mosaic, 1, CV_8U);
    return mosaic + blackLevel;
}

class RecordingPixelsTest : public QObject {
    Q_OBJECT

    const std::vector<cv::Mat> m_frames = createMovingSpatters(10);

private slots:
    void expandsEveryLimitedRangeLevel()
    {
        // The width leaves a remainder after whole vectors, and each level reaches each column.
        cv::Mat1b levels(256, 75);
        levels.forEach([](std::uint8_t& level, const int* position) {
            level = static_cast<std::uint8_t>(position[0] + position[1]);
        });
        cv::Mat expected;
        levels.convertTo(expected, CV_8U, 255.0 / 219, -16 * 255.0 / 219);
        runOnEveryInstructionSet([&] { QCOMPARE(cv::norm(expandToFullRange(levels, 8), expected, cv::NORM_INF), 0); });
    }

    void resamplesToSquarePixels_data()
    {
        QTest::addColumn<QString>("options");
        QTest::newRow("wide.mkv") << "-vf scale=96:96,setsar=4/3 -c:v ffv1";
        QTest::newRow("tall.mov") << "-vf scale=128:64,setsar=2/3 -c:v png";
        QTest::newRow("in-bitstream.h264") << "-vf scale=96:96,setsar=4/3 -c:v libx264 -qp 0";
    }

    void resamplesToSquarePixels()
    {
        QFETCH(QString, options);
        const auto source = openVideo(encodeVideo(QTest::currentDataTag(), m_frames, options));
        VERIFY_NEAR(computeRmsError(source->readFrame(5), m_frames[5]), 0, 3.5);
        VERIFY_CONTAINS(source->getInfo().warnings.join(' '), "square");
    }

    void derivesPixelAspectFromResolution()
    {
        const QByteArray png = readFileContent(encodeVideo("narrow.png", {m_frames[0]}, "-vf scale=64:96,setsar=1"));
        // 1,000 pixels per meter across and 2,000 down.
        const QByteArray tagged =
            QByteArray(png).replace(png.indexOf("pHYs") + 4, 9, QByteArray::fromHex("000003e8 000007d0 01"));
        QCOMPARE(openVideo(writeTemporaryFile("tagged.png", tagged))->getInfo().size, m_frames[0].size());
    }

    void appliesExifOrientation_data()
    {
        QTest::addColumn<int>("orientation");
        QTest::addColumn<QString>("storingFilter"); // the inverse of what a viewer does
        int orientation = 0;
        for (const char* filter : {"null", "hflip", "hflip,vflip", "vflip", "transpose=cclock_flip", "transpose=cclock",
                                   "transpose=clock_flip", "transpose=clock"})
            QTest::newRow(filter) << ++orientation << filter;
    }

    void appliesExifOrientation()
    {
        QFETCH(int, orientation);
        QFETCH(QString, storingFilter);
        const QString png =
            encodeVideo("stored.png", {m_frames[0]},
                        QString("-vf %1 -q:v 1 %2 -vf %1").arg(storingFilter, getTemporaryPath("stored.jpg")));
        const QByteArray exif = createExif(orientation);
        const QByteArray segment =
            QByteArray::fromHex("ffe100") + static_cast<char>(exif.size() + 8) + QByteArray("Exif\0\0", 6) + exif;
        const QString jpeg =
            writeTemporaryFile("tagged.jpg", readFileContent(getTemporaryPath("stored.jpg")).insert(2, segment));
        VERIFY_NEAR(computeRmsError(readFirstFrame(jpeg), m_frames[0]), 0, 2);
        QVERIFY(isSameImage(
            readFirstFrame(writeTemporaryFile("tagged.png", insertPngChunk(readFileContent(png), "eXIf", exif))).pixels,
            m_frames[0]));
    }

    void appliesMirroringDisplayMatrix()
    {
        QByteArray movie = readFileContent(encodeVideo("plain.mov", m_frames, "-c:v png"));
        const qsizetype matrixOffset = movie.lastIndexOf("tkhd") + 44;
        cv::Mat flipped;
        cv::flip(m_frames[0], flipped, 1);
        qToBigEndian<qint32>(-0x10000, movie.data() + matrixOffset);
        QVERIFY(isSameImage(readFirstFrame(writeTemporaryFile("mirrored.mov", movie)).pixels, flipped));

        const std::array<qint32, 5> transposing{0, 0x10000, 0, 0x10000, 0};
        qToBigEndian<qint32>(transposing.data(), transposing.size(), movie.data() + matrixOffset);
        QVERIFY(isSameImage(readFirstFrame(writeTemporaryFile("transposed.mov", movie)).pixels, m_frames[0].t()));
    }

    void convertsHdrToSdr_data()
    {
        QTest::addColumn<QString>("transfer");
        QTest::newRow("PQ") << "smpte2084";
        QTest::newRow("HLG") << "arib-std-b67";
    }

    void convertsHdrToSdr()
    {
        QFETCH(QString, transfer);
        const auto source = openVideo(encodeVideo(
            "hdr.mkv", m_frames,
            QString("-vf format=yuv420p,zscale=tin=bt709:pin=bt709:min=bt709:rin=tv:t=%1:p=bt2020:m=bt2020nc:"
                    "r=tv:npl=203,format=yuv420p10le -c:v ffv1 -color_trc %1")
                .arg(transfer)));
        VERIFY_NEAR(computeRmsError(source->readFrame(5), m_frames[5]), 0, 1);
        VERIFY_CONTAINS(source->getInfo().warnings.join(' '), "HDR");
    }

    void keepsSixteenBits_data()
    {
        QTest::addColumn<QString>("inputFormat");
        QTest::addColumn<QString>("options");
        QTest::newRow("rgba.png") << "gray16le" << "-pix_fmt rgba64be";
        QTest::newRow("gray-alpha.png") << "gray16le" << "-pix_fmt ya16be";
        QTest::newRow("planar-rgba.mkv") << "gray16le" << "-c:v ffv1 -pix_fmt gbrap16le";
        QTest::newRow("bayer.nut") << "bayer_rggb16le" << "-c:v copy";
        QTest::newRow("big-endian-bayer.nut") << "bayer_gbrg16be" << "-c:v copy";
    }

    void keepsSixteenBits()
    {
        QFETCH(QString, inputFormat);
        QFETCH(QString, options);
        const QByteArray sample = QByteArray::fromHex(inputFormat.endsWith("be") ? "1280" : "8012");
        const QString input = writeTemporaryFile("deep.raw", sample.repeated(32 * 32));
        const Frame frame = readFirstFrame(
            convertWithFfmpeg(QString("-f rawvideo -pix_fmt %1 -s 32x32 -i %2 %3").arg(inputFormat, input, options),
                              QTest::currentDataTag()));
        QCOMPARE(frame.bitDepth, 16);
        VERIFY_NEAR(cv::mean(frame.pixels)[0], 0x1280, 4);
    }

    void developsBayerMosaic_data()
    {
        QTest::addColumn<QList<float>>("gains");
        QTest::addColumn<int>("blackLevel");
        QTest::newRow("RGGB") << QList<float>{1, 0.55F, 0.55F, 0.2F} << 0;
        QTest::newRow("GBRG") << QList<float>{1, 0.5F, 0.7F, 1} << 0;
        QTest::newRow("background at the black level") << QList<float>{0.3F, 0.7F, 0.7F, 1} << 20;
    }

    void developsBayerMosaic()
    {
        QFETCH(QList<float>, gains);
        QFETCH(int, blackLevel);
        std::vector<cv::Mat> mosaics;
        mosaics.reserve(m_frames.size());
        for (const cv::Mat& frame : m_frames)
            mosaics.push_back(applyMosaic(frame, cv::Matx22f(gains.constData()), blackLevel));
        const auto source =
            demosaicIfBayer(std::make_unique<FfmpegVideoSource>(encodeVideo("mosaic.avi", mosaics), TaskContext()));
        VERIFY_CONTAINS(source->getInfo().warnings.join(' '), "Bayer");
        VERIFY_NEAR(computeRmsError(source->readFrame(5), m_frames[5]), 0, 3.5);
    }

    void findsNoMosaicInMonochromeFrames()
    {
        cv::Mat diagonalEdge(96, 128, CV_8U, 10);
        cv::fillConvexPoly(diagonalEdge, std::vector<cv::Point>{{0, 0}, {95, 0}, {0, 95}}, 200);
        for (const cv::Mat& image : {m_frames[0], diagonalEdge, applyMosaic(m_frames[0], {1, 1, 0.5F, 0.5F}, 0)}) {
            const auto source =
                demosaicIfBayer(std::make_unique<FfmpegVideoSource>(encodeVideo("mono.avi", {image}), TaskContext()));
            QVERIFY(isSameImage(source->readFrame(0).pixels, image));
        }
    }

    void selectsMainVideoStream_data()
    {
        QTest::addColumn<QString>("otherStreamFilter");
        QTest::addColumn<int>("otherWidth");
        QTest::newRow("cover.mkv") << "trim=end_frame=1,scale=256:192" << 256;
        QTest::newRow("cover.mov") << "trim=end_frame=1,scale=256:192" << 256;
        QTest::newRow("preview.mkv") << "scale=64:48" << 64;
        QTest::newRow("thumbnails.mov") << "framestep=5" << 128;
    }

    void selectsMainVideoStream()
    {
        QFETCH(QString, otherStreamFilter);
        QFETCH(int, otherWidth);
        const QString path =
            encodeVideo(QTest::currentDataTag(), m_frames, "-map 0 -map 0 -c:v ffv1 -filter:v:0 " + otherStreamFilter);
        FfmpegVideoSource main(path, {});
        QCOMPARE(main.getInfo().channelIndex, 1);
        QCOMPARE(main.getInfo().channelNames.size(), 2);
        QCOMPARE(main.getInfo().channelNames[1], "ffv1, 128 × 96");
        QCOMPARE(main.getInfo().frameCount, std::ssize(m_frames));
        QVERIFY(isSameImage(main.readFrame(7).pixels, m_frames[7]));

        const FfmpegVideoSource other(path, {}, main.serializeIndex(), 0);
        QCOMPARE(other.getInfo().channelIndex, 0);
        QCOMPARE(other.getInfo().size.width, otherWidth);
        QCOMPARE(other.serializeIndex(), FfmpegVideoSource(path, {}, {}, 0).serializeIndex());
    }
};

} // namespace

SPATTER_TEST_MAIN(RecordingPixelsTest)
#include "RecordingPixelsTest.moc"
