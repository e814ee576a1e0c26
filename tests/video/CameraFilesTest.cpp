#include "engine/storage/CsvTable.h"
#include "engine/video/VideoSource.h"
#include "tests/support/TestVideos.h"
#include "tests/support/Testing.h"

#include <QFile>
#include <QtEndian>

#include <opencv2/core.hpp>
#include <tiffio.h>

using namespace spatter;
using namespace spatter::test;

namespace {

constexpr int width = 24;
constexpr int height = 10;
constexpr int frameCount = 4;

cv::Mat_<std::uint16_t> createGrayLevels(int frame, int bits)
{
    cv::Mat_<std::uint16_t> levels(height, width);
    cv::RNG(frame + 1).fill(levels, cv::RNG::UNIFORM, 0, 1 << bits);
    return levels;
}

/// Returns `levels` as a bit stream, most significant bit first, or as little-endian words if `bits` is 16.
QByteArray packBits(const cv::Mat_<std::uint16_t>& levels, int bits)
{
    QByteArray bytes(static_cast<qsizetype>(levels.total()) * bits / 8, 0);
    qsizetype bitIndex = 0;
    for (const std::uint16_t level : levels)
        for (int bit = bits - 1; bit >= 0; --bit, ++bitIndex)
            bytes[bitIndex / 8] = static_cast<char>(
                bytes[bitIndex / 8] | ((bits == 16 ? qbswap(level) : level) >> bit & 1) << (7 - bitIndex % 8));
    return bytes;
}

template <typename Number>
void writeLittleEndian(QByteArray& bytes, qsizetype offset, Number value)
{
    bytes.append(std::max<qsizetype>(offset + qsizetype{sizeof value} - bytes.size(), 0), 0);
    qToLittleEndian(value, bytes.data() + offset);
}

/// Returns a Phantom cine file that was captured at 5000 fps, with every fifth frame saved.
QByteArray createCineFile(int storedBits, int realBits, const std::function<cv::Mat(int)>& createLevels,
                          bool isMosaic = false)
{
    constexpr int setupOffset = 84;
    constexpr int timestampsOffset = setupOffset + 1000;
    constexpr int frameTableOffset = timestampsOffset + 8 + 8 * frameCount;
    QByteArray bytes("CI,");
    for (const auto& [offset, value] : {std::pair(4, (isMosaic ? 2 : 0) + 0x10000),
                                        {20, frameCount},
                                        {24, 44},
                                        {28, setupOffset},
                                        {32, frameTableOffset},
                                        {48, width},
                                        {52, height},
                                        {58, storedBits == 8 ? 8 : 16},
                                        {60, QMap<int, int>{{10, 256}, {12, 1024}}.value(storedBits)},
                                        {setupOffset + 140, 'S' + 256 * 'T' + 1000 * 0x10000},
                                        {setupOffset + 768, 5000},
                                        {setupOffset + 808, isMosaic ? 3 : 0},
                                        {setupOffset + 896, realBits},
                                        {timestampsOffset, frameTableOffset - timestampsOffset},
                                        {timestampsOffset + 4, 1002}})
        writeLittleEndian(bytes, offset, value);
    writeLittleEndian<qint64>(bytes, frameTableOffset + 8 * frameCount - 8, 0);
    for (int frame = 0; frame < frameCount; ++frame) {
        writeLittleEndian<qint64>(bytes, timestampsOffset + 8 + 8 * frame,
                                  std::llround(std::ldexp(77 + frame / 1000.0, 32)));
        writeLittleEndian<qint64>(bytes, frameTableOffset + 8 * frame, bytes.size());
        writeLittleEndian<qint64>(bytes, bytes.size(), 8);
        cv::Mat rows = createLevels(frame);
        if (storedBits % 8 == 0)
            cv::flip(rows, rows, 0);
        bytes += packBits(rows, storedBits);
    }
    return bytes;
}

QByteArray createCineFile(int storedBits, int realBits)
{
    return createCineFile(storedBits, realBits, [=](int frame) { return createGrayLevels(frame, realBits); });
}

QByteArray createNorpixFile()
{
    constexpr int stride = 1024;
    QByteArray bytes;
    for (const auto& [offset, value] : {std::pair(0, 0xfeed),
                                        {28, 5},
                                        {548, width},
                                        {552, height},
                                        {556, 16},
                                        {560, 12},
                                        {564, 2 * width * height},
                                        {568, 100},
                                        {572, frameCount},
                                        {580, stride}})
        writeLittleEndian(bytes, offset, value);
    writeLittleEndian(bytes, 584, 10.0);
    for (int frame = 0; frame < frameCount; ++frame) {
        bytes = bytes.leftJustified(8192 + frame * stride, 0) + packBits(createGrayLevels(frame, 12), 16);
        writeLittleEndian<qint64>(bytes, bytes.size(),
                                  1'700'000'000 + (qint64{500 + frame} << 32) + (qint64{250} << 48));
    }
    return bytes;
}

QByteArray createCihHeader(int storedBits)
{
    return QString("#Camera Information Header\r\nRecord Rate(fps) : 4000\r\nTotal Frame : 4\r\nSave Step : 4\r\nImage "
                   "Width : 24\r\nImage Height : 10\r\n"
                   "Color Type : Mono\r\nColor Bit : %1\r\nEffectiveBit Depth : 12\r\nEffectiveBit Side : "
                   "Higher\r\n\r\nImage Width : 9\r\n")
        .arg(storedBits)
        .toLatin1();
}

QByteArray createCihxHeader()
{
    return "\x01\xff<cih><recordInfo><recordRate>1000</recordRate></recordInfo><frameInfo><totalFrame>4</totalFrame></"
           "frameInfo><imageDataInfo><resolution>"
           "<width>24</width><height>10</height></resolution><colorInfo><type>Mono</type><bit>12</bit></colorInfo></"
           "imageDataInfo></cih>\xfe";
}

QByteArray createMrawFile(int storedBits, int gain = 1)
{
    QByteArray bytes;
    for (int frame = 0; frame < frameCount; ++frame)
        bytes += packBits(cv::Mat(createGrayLevels(frame, 12) * gain), storedBits);
    return bytes;
}

enum class TiffKind { Strips, Tiles, Packed, ImageJ };

QByteArray createTiffStack(TiffKind kind)
{
    const int bits = kind == TiffKind::Packed ? 12 : 16;
    TIFF* file = TIFFOpen(qPrintable(getTemporaryPath("made.tif")), kind == TiffKind::Strips ? "wb8" : "wl");
    for (int frame = 0; frame < (kind == TiffKind::ImageJ ? 1 : frameCount); ++frame) {
        for (const auto& [tag, value] :
             {std::pair(TIFFTAG_IMAGEWIDTH, width),
              {TIFFTAG_IMAGELENGTH, height},
              {TIFFTAG_BITSPERSAMPLE, bits},
              {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK},
              {TIFFTAG_COMPRESSION, kind == TiffKind::Strips ? COMPRESSION_LZW : COMPRESSION_NONE}})
            TIFFSetField(file, tag, value);
        if (kind == TiffKind::Tiles) {
            TIFFSetField(file, TIFFTAG_TILEWIDTH, 16);
            TIFFSetField(file, TIFFTAG_TILELENGTH, 16);
            cv::Mat paddedLevels;
            cv::copyMakeBorder(createGrayLevels(frame, bits), paddedLevels, 0, 6, 0, 8, cv::BORDER_CONSTANT);
            for (int tile = 0; tile < 2; ++tile)
                TIFFWriteEncodedTile(file, tile, paddedLevels.colRange(16 * tile, 16 * tile + 16).clone().data, 512);
        } else {
            QByteArray strip = packBits(createGrayLevels(frame, bits), bits);
            for (int laterFrame = 1; kind == TiffKind::ImageJ && laterFrame < frameCount; ++laterFrame)
                strip += packBits(createGrayLevels(laterFrame, bits), bits);
            TIFFSetField(file, TIFFTAG_IMAGEDESCRIPTION, "ImageJ=1.54\nimages=4\n");
            TIFFWriteEncodedStrip(file, 0, strip.data(), strip.size());
        }
        TIFFWriteDirectory(file);
    }
    TIFFClose(file);
    return readFileContent(getTemporaryPath("made.tif"));
}

void addSampleRows()
{
    QTest::addColumn<QByteArray>("content");
    QTest::addColumn<QByteArray>("frames");
    QTest::addColumn<int>("bits");
    const auto addRow = [](const char* name, const QByteArray& content, int bits, const QByteArray& frames = {}) {
        QTest::newRow(name) << content << frames << bits;
    };
    addRow("eight.cine", createCineFile(8, 8), 8);
    addRow("fourteen.cine", createCineFile(16, 14), 14);
    addRow("packed.cine", createCineFile(12, 12), 12);
    addRow("misnamed.avi", createCineFile(16, 12), 12);
    addRow("stamped.seq", createNorpixFile(), 12);
    addRow("high.cih", createCihHeader(16), 12, createMrawFile(16, 16));
    addRow("packed.cihx", createCihxHeader(), 12, createMrawFile(12));
    addRow("strips.tif", createTiffStack(TiffKind::Strips), 16);
    addRow("tiles.tif", createTiffStack(TiffKind::Tiles), 16);
    addRow("packed.tif", createTiffStack(TiffKind::Packed), 12);
    addRow("imagej.tif", createTiffStack(TiffKind::ImageJ), 16);
}

QString writeSampleFile(const QByteArray& content, const QByteArray& frames)
{
    const QString name = QTest::currentDataTag();
    if (!frames.isEmpty())
        writeTemporaryFile(name.section('.', 0, 0) + ".mraw", frames);
    return writeTemporaryFile(name, content);
}

class CameraFilesTest : public QObject {
    Q_OBJECT

private slots:
    void readsPixelsAndCaptureRateOfEachFormat_data() { addSampleRows(); }

    void readsPixelsAndCaptureRateOfEachFormat()
    {
        QFETCH(QByteArray, content);
        QFETCH(QByteArray, frames);
        QFETCH(int, bits);
        const auto source = openVideo(writeSampleFile(content, frames));
        QCOMPARE(source->getInfo().frameCount, frameCount);
        QCOMPARE(source->getInfo().bitDepth, bits);
        VERIFY_NEAR(source->getInfo().fps.value_or(0), source->getInfo().path.endsWith(".tif") ? 0 : 1000, 1e-3);
        for (const int index : {3, 0, 2, 1})
            QVERIFY(
                isSameImage(cv::Mat_<std::uint16_t>(source->readFrame(index).pixels), createGrayLevels(index, bits)));
    }

    /// SPATTERSCOPE_FUZZ_ROUNDS raises the iteration count, for long runs under the sanitizers.
    void readsFramesOrReportsPathForFuzzedHeaders_data() { addSampleRows(); }

    void readsFramesOrReportsPathForFuzzedHeaders()
    {
        QFETCH(QByteArray, content);
        QFETCH(QByteArray, frames);
        const QString path = writeSampleFile(content, frames);
        std::vector<int> nonzeroOffsets;
        for (int offset = 0; offset < content.size(); ++offset)
            if (content[offset] != 0 && (offset < 1200 || path.endsWith(".tif")))
                nonzeroOffsets.push_back(offset);
        cv::RNG random(1);
        for (int iteration = 0; iteration < std::max(qEnvironmentVariableIntValue("SPATTERSCOPE_FUZZ_ROUNDS"), 300);
             ++iteration) {
            QByteArray bytes = content;
            for (int mutationCount = random.uniform(1, 4); mutationCount > 0; --mutationCount) {
                const qsizetype offset = std::min<qsizetype>(
                    nonzeroOffsets[random.uniform(0, static_cast<int>(nonzeroOffsets.size()))] + random.uniform(0, 4),
                    bytes.size() - 1);
                bytes[offset] = static_cast<char>(
                    std::array{0, 1, 0x7f, 0x80, 0xff, int{'9'}, random.uniform(0, 256)}.at(random.uniform(0, 7)));
            }
            QFile file(path);
            QVERIFY(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
            file.write(iteration % 8 == 0 ? bytes.left(random.uniform(1, static_cast<int>(bytes.size()))) : bytes);
            const QString error = captureErrorMessage([&path] {
                const auto source = openVideo(path, {.threadCount = 1});
                for (const FrameIndex index : {FrameIndex{0}, source->getInfo().frameCount - 1})
                    QCOMPARE(source->readFrame(index).pixels.size(), source->getInfo().size);
            });
            QVERIFY2(error.isEmpty() || error.startsWith(path), qPrintable(error));
        }
    }

    void linearizesCompandedCodesAndConvertsMosaicToGray()
    {
        const auto readPixel = [](const QByteArray& content, int frame) {
            return openVideo(writeTemporaryFile("c.cine", content))->readFrame(frame).pixels.at<std::uint16_t>(5, 5);
        };
        const QByteArray companded = createCineFile(10, 10, [](int frame) {
            return cv::Mat(height, width, CV_16U, std::array{256, 512, 768, 1023}.at(frame));
        });
        for (const auto& [frame, linear] : {std::pair(0, 290), {1, 998}, {2, 2267}, {3, 4095}})
            VERIFY_NEAR(readPixel(companded, frame), linear, 0.003 * linear + 1);
        const cv::Matx<std::uint16_t, 2, 2> cell(1000, 400, 400, 200);
        QCOMPARE(readPixel(createCineFile(
                               16, 12, [&](int) { return cv::repeat(cv::Mat(cell), height / 2, width / 2); }, true),
                           0),
                 500);
    }

    void readsCompleteFramesOfTruncatedFileAndWarns()
    {
        writeTemporaryFile("short.cih", createCihHeader(16));
        for (const QString& path : {writeTemporaryFile("short.cine", createCineFile(16, 12).chopped(30)),
                                    writeTemporaryFile("short.seq", createNorpixFile().chopped(30)),
                                    writeTemporaryFile("short.mraw", createMrawFile(16).chopped(30)),
                                    writeTemporaryFile("short.tif", createTiffStack(TiffKind::Packed).chopped(300))}) {
            QString warning;
            QCOMPARE(openVideo(path, {.onWarning = [&](const QString& text) { warning = text; }})->getInfo().frameCount,
                     frameCount - 1);
            VERIFY_CONTAINS(warning, "truncated");
        }
        VERIFY_CONTAINS(
            captureErrorMessage([] { static_cast<void>(openVideo(writeTemporaryFile("alone.mraw", "x"))); }),
            "requires a .cihx or .cih");
    }

    void readsExpectedValuesFromRealFiles()
    {
        SKIP_WITHOUT_EXTERNAL_DATA();
        const CsvTable expected(getExternalDataPath("camera-files/expected.csv"), {"file"});
        QCOMPARE_GT(expected.getRowCount(), 10);
        for (int row = 0; row < expected.getRowCount(); ++row) {
            const auto source = openVideo(getExternalDataPath("camera-files/" + expected.getText(row, "file")));
            QCOMPARE(source->getInfo().size.width, expected.getInteger(row, "width"));
            QCOMPARE(source->getInfo().frameCount, expected.getInteger(row, "frames"));
            if (const std::optional<double> fps = expected.getNumber(row, "fps"))
                QCOMPARE(source->getInfo().fps, fps);
            if (const std::optional<double> mean = expected.getNumber(row, "mean"))
                VERIFY_NEAR(cv::mean(source->readFrame(0).pixels)[0], *mean, 0.01 * *mean);
        }
    }
};

} // namespace

SPATTER_TEST_MAIN(CameraFilesTest)
#include "CameraFilesTest.moc"
