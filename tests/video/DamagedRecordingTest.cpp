#include "engine/video/VideoSource.h"
#include "engine/video/ffmpeg/FfmpegHandles.h"
#include "tests/support/CommandLine.h"
#include "tests/support/TestVideos.h"
#include "tests/support/Testing.h"
#include "tests/video/MovingSpatters.h"

#include <QDataStream>
#include <QDir>

#include <fcntl.h>
#include <unistd.h>

#include <numeric>
#include <random>
#include <set>

using namespace spatter;
using namespace spatter::test;

namespace {

constexpr int frameCount = 36;
constexpr int gopLength = 12;
const QString h264 = "-c:v libx264 -crf 15 -g 12 -bf 2 -b_strategy 0 -sc_threshold 0 -pix_fmt yuv420p";
// Without a thread pool, as where /sys is absent, x265 writes no wavefront rows, and some damage is a valid bitstream.
const QString hevc = "-c:v libx265 -preset ultrafast -crf 15 -pix_fmt yuv420p -x265-params pools=2:"
                     "log-level=none:keyint=12:min-keyint=12:scenecut=0:bframes=2:b-adapt=0";

struct PacketRange {
    qsizetype offset = 0;
    qsizetype size = 0;
};

/// Returns the video packets in storage order, as libavformat reads them.
std::vector<PacketRange> listPackets(const QString& path)
{
    AVFormatContext* container = nullptr;
    if (avformat_open_input(&container, qPrintable(path), nullptr, nullptr) < 0)
        throw Error(path, "libavformat cannot open the file.");
    std::vector<PacketRange> packets;
    for (const ffmpeg::PacketPtr packet(av_packet_alloc()); av_read_frame(container, packet.get()) >= 0;
         av_packet_unref(packet.get()))
        packets.push_back({packet->pos, packet->size});
    avformat_close_input(&container);
    return packets;
}

/// Writes a copy of `path` with the middle half of `packet` set to `value`.
QString writeDamagedCopy(const QString& path, PacketRange packet, char value)
{
    return writeTemporaryFile("damaged-" + QFileInfo(path).fileName(),
                              readFileContent(path).replace(packet.offset + packet.size / 4, packet.size / 2,
                                                            QByteArray(packet.size / 2, value)));
}

struct DamageReport {
    std::set<int> missingIndices;
    int incorrectCount = 0;
};

DamageReport compareWithIntact(const QString& path, const std::vector<cv::Mat>& intact, int threadCount,
                               bool isShuffled)
{
    const auto source = openVideo(path, {.threadCount = threadCount});
    std::vector<int> indices(intact.size());
    std::ranges::iota(indices, 0);
    if (isShuffled)
        std::ranges::shuffle(indices, std::mt19937(threadCount));
    DamageReport report;
    for (const int index : indices) {
        const Frame frame = source->fetchFrame(index)();
        if (frame.pixels.empty())
            report.missingIndices.insert(index);
        else if (!isSameImage(frame.pixels, intact[index]))
            ++report.incorrectCount;
    }
    return report;
}

std::vector<cv::Mat> readAllFrames(VideoSource& source)
{
    std::vector<cv::Mat> frames;
    frames.reserve(source.getInfo().frameCount);
    for (FrameIndex index = 0; index < source.getInfo().frameCount; ++index)
        frames.push_back(source.readFrame(index).pixels.clone());
    return frames;
}

/// During its lifetime, each read from this process's open descriptors of `path` fails, as on a disconnected drive.
class ReadFailure {
public:
    explicit ReadFailure(const QString& path)
    {
        const int writeOnly = open("/dev/null", O_WRONLY | O_CLOEXEC);
        for (const QFileInfo& link : QDir("/proc/self/fd").entryInfoList(QDir::Files | QDir::System))
            if (link.symLinkTarget() == QFileInfo(path).canonicalFilePath())
                m_copies[link.fileName().toInt()] = -1;
        for (auto& [descriptor, copy] : m_copies) {
            copy = dup(descriptor);
            dup2(writeOnly, descriptor);
        }
        close(writeOnly);
    }
    ~ReadFailure()
    {
        for (const auto& [descriptor, copy] : m_copies) {
            if (fcntl(descriptor, F_GETFD) >= 0)
                dup2(copy, descriptor);
            close(copy);
        }
    }
    Q_DISABLE_COPY_MOVE(ReadFailure)

private:
    std::map<int, int> m_copies;
};

QString writePhotronRecording(const std::vector<cv::Mat>& frames)
{
    writeTemporaryFile("camera.cih",
                       QString("#Camera Information Header\r\nRecord Rate(fps) : 1000\r\nTotal Frame : %1\r\n"
                               "Image Width : %2\r\nImage Height : %3\r\nColor Type : Mono\r\nColor Bit : 8\r\n"
                               "File Format : MRaw\r\n")
                           .arg(frames.size())
                           .arg(frames.front().cols)
                           .arg(frames.front().rows)
                           .toUtf8());
    QByteArray data;
    for (const cv::Mat& frame : frames)
        data.append(frame.ptr<char>(), static_cast<qsizetype>(frame.total()));
    return writeTemporaryFile("camera.mraw", data);
}

class DamagedRecordingTest : public QObject {
    Q_OBJECT

private slots:
    void countsDependentFramesAsMissing_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<char>("fillValue");
        QTest::addColumn<int>("maxMissingCount");
        QTest::newRow("h264.mp4") << h264 << '\xff' << gopLength;
        QTest::newRow("zeroed-h264.mkv") << h264 << '\0' << gopLength;
        QTest::newRow("open-gop.mp4") << h264 + " -x264-params open-gop=1" << '\xff' << gopLength + 2;
        QTest::newRow("bare.h264") << h264 + " -bsf:v filter_units=remove_types=6" << '\0' << gopLength;
        QTest::newRow("hevc.mp4") << hevc << '\xff' << gopLength + 2;
        QTest::newRow("zeroed-hevc.mp4") << hevc << '\0' << gopLength + 2;
        QTest::newRow("mpeg4.mp4") << "-c:v mpeg4 -q:v 2 -g 12 -bf 2" << '\0' << gopLength + 2;
        QTest::newRow("mpeg2.mov") << "-c:v mpeg2video -q:v 2 -g 12 -bf 2" << '\0' << gopLength + 2;
        QTest::newRow("ffv1.mov") << "-c:v ffv1 -level 3 -slices 4 -g 12" << '\x55' << gopLength;
        QTest::newRow("motion-jpeg.mov") << "-c:v mjpeg -q:v 2" << '\xff' << 1;
        QTest::newRow("zeroed-motion-jpeg.mov") << "-c:v mjpeg -q:v 2 -huffman default" << '\0' << 1;
        QTest::newRow("png.mov") << "-c:v png" << '\0' << 1;
    }

    void countsDependentFramesAsMissing()
    {
        QFETCH(QString, options);
        QFETCH(char, fillValue);
        QFETCH(int, maxMissingCount);
        const QString path = encodeVideo(QTest::currentDataTag(), createMovingSpatters(frameCount), options);
        const std::vector<cv::Mat> intact = readAllFrames(*openVideo(path));
        QCOMPARE(std::ssize(intact), frameCount);
        const std::vector<PacketRange> packets = listPackets(path);
        for (const int packet : {0, 13, 14, 15, frameCount - 1}) {
            const QString damaged = writeDamagedCopy(path, packets[packet], fillValue);
            const DamageReport expected = compareWithIntact(damaged, intact, 1, false);
            QVERIFY2(expected.incorrectCount == 0, qPrintable(QString("packet %1").arg(packet)));
            QVERIFY(!expected.missingIndices.empty());
            QCOMPARE_LE(std::ssize(expected.missingIndices), maxMissingCount);
            for (const auto& [threadCount, isShuffled] : {std::pair(1, true), {2, false}, {5, false}, {3, true}}) {
                const DamageReport actual = compareWithIntact(damaged, intact, threadCount, isShuffled);
                QCOMPARE(actual.incorrectCount, 0);
                QCOMPARE(actual.missingIndices, expected.missingIndices);
            }
        }
    }

    void losesOnlyTheDamagedNonReferenceFrame()
    {
        const QString path = encodeVideo("no-pyramid.mp4", createMovingSpatters(frameCount), h264 + " -b-pyramid none");
        const QString damaged = writeDamagedCopy(path, listPackets(path)[2], '\0'); // stored as I0 P3 B1 B2
        QCOMPARE(compareWithIntact(damaged, readAllFrames(*openVideo(path)), 2, false).missingIndices, std::set{1});
    }

    void detectsLostTransportPackets_data()
    {
        QTest::addColumn<QString>("options");
        QTest::newRow("h264.ts") << h264;
        QTest::newRow("hevc.ts") << hevc;
    }

    void detectsLostTransportPackets()
    {
        QFETCH(QString, options);
        constexpr qsizetype transportPacketBytes = 188;
        const QString path = encodeVideo(QTest::currentDataTag(), createMovingSpatters(frameCount), options);
        const QString damaged = writeTemporaryFile(
            "lost.ts",
            readFileContent(path).remove(listPackets(path)[13].offset + transportPacketBytes, transportPacketBytes));
        const DamageReport report = compareWithIntact(damaged, readAllFrames(*openVideo(path)), 2, false);
        QCOMPARE(report.incorrectCount, 0);
        QVERIFY(!report.missingIndices.empty() && !report.missingIndices.contains(0) &&
                !report.missingIndices.contains(frameCount - 1));
    }

    void warnsOfMissingFrames()
    {
        const QString path = encodeVideo("warned.mp4", createMovingSpatters(frameCount), h264);
        const ProcessResult points = runCli({"points", writeDamagedCopy(path, listPackets(path)[gopLength], '\xff')});
        QCOMPARE(points.exitCode, 0);
        VERIFY_CONTAINS(points.standardError, "12 frames");
    }

    void throwsOnReadErrorAndRecovers_data()
    {
        QTest::addColumn<QString>("path");
        const std::vector<cv::Mat> frames = createMovingSpatters(frameCount);
        QTest::newRow("uncompressed") << encodeVideo("flaky.avi", frames);
        QTest::newRow("Matroska") << encodeVideo("flaky.mkv", frames, "-c:v ffv1 -g 1");
        QTest::newRow("H.264") << encodeVideo("flaky.mp4", frames, "-c:v libx264 -qp 0 -g 12");
        QTest::newRow("Photron") << writePhotronRecording(frames);
    }

    void throwsOnReadErrorAndRecovers()
    {
        QFETCH(QString, path);
        const std::vector<cv::Mat> intact = readAllFrames(*openVideo(path));
        const auto source = openVideo(path, {.threadCount = 1});
        QVERIFY(isSameImage(source->readFrame(0).pixels, intact[0]));
        {
            const ReadFailure failure(path);
            VERIFY_CONTAINS(captureErrorMessage([&] {
                                for (int index = 0; index < frameCount; ++index)
                                    static_cast<void>(source->fetchFrame(index)());
                            }),
                            path + ": The file could not be read");
        }
        QVERIFY(std::ranges::equal(readAllFrames(*source), intact, isSameImage));
    }

    void throwsOnReadErrorWhileIndexing()
    {
        const QString path = encodeVideo("indexed.mkv", createMovingSpatters(frameCount), "-c:v ffv1");
        std::optional<ReadFailure> failure;
        const TaskContext task{.onProgress = [&](double) {
            if (!failure)
                failure.emplace(path);
        }};
        VERIFY_CONTAINS(captureErrorMessage([&] { static_cast<void>(openVideo(path, task)); }), "could not be read");
    }

    void ignoresVersion1Index()
    {
        const QString path = encodeVideo("resumed.mkv", createMovingSpatters(frameCount), "-c:v ffv1");
        // One frame in packet 0, no times, one keyframe, no rate, and not cut short.
        QByteArray index;
        QDataStream stream(&index, QIODevice::WriteOnly);
        stream << QByteArray(4, '\0') << QByteArray() << QByteArray(48, '\0') << 0.0 << false;
        QCOMPARE(openVideo(path, {}, qCompress(index))->getInfo().frameCount, frameCount);
    }
};

} // namespace

SPATTER_TEST_MAIN(DamagedRecordingTest)
#include "DamagedRecordingTest.moc"
