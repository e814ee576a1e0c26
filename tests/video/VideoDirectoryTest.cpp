#include "engine/video/CaptureRate.h"
#include "engine/video/NameSeries.h"
#include "engine/video/PartGroup.h"
#include "tests/video/TiffWriter.h"

using namespace spatter;
using namespace spatter::test;

namespace {

/// Writes each of `images` as a PGM file under the corresponding one of the space-separated `stems`.
QString writeImages(const QString& directory, const QString& stems, const Images& images)
{
    for (const auto& [stem, image] : std::views::zip(stems.split(' '), images))
        writeTemporaryFile(directory + '/' + stem + ".pgm",
                           QString("P5 %1 %2 255\n").arg(image.cols).arg(image.rows).toLatin1() +
                               QByteArray(image.ptr<char>(), static_cast<qsizetype>(image.total())));
    return getTemporaryPath(directory);
}

Images sliceImages(const Images& images, int firstIndex, int imageCount)
{
    return {images.begin() + firstIndex, images.begin() + firstIndex + imageCount};
}

/// Returns the space-separated `names` in reverse, so that no test passes on the input order.
QStringList splitReversed(const QString& names)
{
    return names.split(' ') | std::views::reverse | std::ranges::to<QStringList>();
}

class VideoDirectoryTest : public QObject {
    Q_OBJECT

    const Images m_images = createImages(12);
    const Images m_otherImages = createImages(12, 8, 100);

private slots:
    /// Each row lists the expected series, in order and separated by " | ".
    void ordersNamesByValue_data()
    {
        QTest::addColumn<QString>("expected");
        const auto addRow = [](const char* name, const char* expected) { QTest::newRow(name) << QString(expected); };
        addRow("trigger", "s-0002 s-0001 s00000 s00001");
        addRow("explicit signs", "s_-2 s_-1 s_+0 s_+1");
        addRow("separator and sign", "s--2 s--1 s-0 s-1");
        addRow("before the trigger only", "s_-11 s_-10 s_-9");
        addRow("dash as separator", "s-9 s-10 s-11");
        addRow("seconds", "t_0.009 t_0.01 t_0.011 t_0.012");
        addRow("seconds around zero", "t_-0.5 t_-0.25 t_0 t_0.25 t_0.5");
        addRow("exponent", "t_0 t_5e-05 t_0.0001 t_0.00015");
        addRow("decimal comma", "0,95s 1s 1,05s 1,1s");
        addRow("dot as separator", "run2.8 run2.9 run2.10 run2.11");
        addRow("every fifth frame", "f0 f5 f10 f15");
        addRow("jittered milliseconds", "f1000 f1033 f1067 f1100 f1133");
        addRow("nanoseconds", "1799400000000000000 1799400000000001000 1799400000000002000");
        addRow("minute rollover", "123059980 123059990 123100000 123100010");
        addRow("clock", "09-30-45_000 09-30-45_333 09-30-45_667 09-30-46_000 09-30-46_333 09-30-46_667");
        addRow("counter and timestamp", "f1_1007 f2_1991 f3_3555");
        addRow("layers", "layer1_1 layer1_2 layer1_3 layer2_1 layer2_2 layer2_3");
        addRow("flag after the counter", "f1_on0 f2_on1 f3_on0 f4_on1");
        addRow("numbered cameras", "cam1_0 cam1_1 cam1_2 | cam2_0 cam2_1 cam2_2");
        addRow("camera last", "f0_c1 f1_c1 f2_c1 | f0_c2 f1_c2 f2_c2");
        addRow("camera before a dot", "cam1.000 cam1.001 cam1.002 | cam2.000 cam2.001 cam2.002");
        addRow("serial numbers", "22334455_0 22334455_1 22334455_2 | 40017788_0 40017788_1 40017788_2");
        addRow("named cameras", "left0 left1 left2 | right0 right1 right2");
        addRow("stray image", "background | f0 f1 f2");
        addRow("stills", "dark dross1 dross7 keyhole");
    }

    void ordersNamesByValue()
    {
        QFETCH(QString, expected);
        QStringList actual;
        for (const NameSeries& series : groupIntoSeries(splitReversed(QString(expected).remove("| ")))) {
            actual << series.names.join(' ');
            QCOMPARE(series.ticks.back(), series.names.size() - 1);
            QVERIFY(!series.hasUnevenNumbers);
        }
        QCOMPARE(actual.join(" | "), expected);
    }

    void readsFramesAroundTrigger()
    {
        const QString directory = writeImages("trigger", "s-0002 s-0001 s00000 s00001", m_images);
        VERIFY_FRAMES(directory, sliceImages(m_images, 0, 4));
        QCOMPARE(collectWarnings(directory), QString());
        QVERIFY(!openVideo(directory)->getInfo().fps);
    }

    void keepsSpacingAcrossMissingNumbers()
    {
        const QString directory = writeImages("holes", "f7 f8 f9 f12 f13", m_images);
        Images expected = sliceImages(m_images, 0, 5);
        expected.insert(expected.begin() + 3, 2, cv::Mat());
        VERIFY_FRAMES(directory, expected);
        VERIFY_CONTAINS(collectWarnings(directory), "after f9.pgm. Missing frames: 2");

        const QByteArray key = computeDecodingKey(directory, listVideoFiles(directory));
        QVERIFY(QFile::rename(directory + "/f13.pgm", directory + "/f14.pgm"));
        QVERIFY(computeDecodingKey(directory, listVideoFiles(directory)) != key);
    }

    void keepsTimesAcrossLongGaps()
    {
        const QString directory = writeImages("bursts", "f0 f1 f2 f9000000000 f9000000001", m_images);
        captureRate::writeOverride(directory, 1000);
        const auto source = openVideo(directory);
        QCOMPARE(source->getInfo().frameCount, 9);
        VERIFY_NEAR(source->readFrame(8).timeS.value_or(0), 9000000.001, 1e-6);
    }

    void warnsAboutUnevenNumbers()
    {
        const QString directory = writeImages("uneven", "f3 f20 f49 f333 f1021", m_images);
        VERIFY_FRAMES(directory, sliceImages(m_images, 0, 5));
        VERIFY_CONTAINS(collectWarnings(directory), "unevenly spaced");
    }

    void selectsOneOfTwoCameras()
    {
        writeImages("cameras", "background", m_otherImages);
        writeImages("cameras", "cam1_0 cam1_1 cam1_2", m_images);
        const QString directory = writeImages("cameras", "cam2_0 cam2_1 cam2_2 cam2_3", m_otherImages);
        const QStringList files = listVideoFiles(directory);
        QCOMPARE(files.size(), 8);
        VERIFY_FRAMES(directory, sliceImages(m_images, 0, 3));
        VERIFY_CONTAINS(collectWarnings(directory), "2: cam1_*.pgm; 3: cam2_*.pgm; 4: all images");
        selectChannel(directory + '/', 2);
        VERIFY_FRAMES(directory, sliceImages(m_otherImages, 0, 4));
        QCOMPARE(listVideoFiles(directory), files);
        selectChannel(directory, 3);
        QCOMPARE(openVideo(directory)->getInfo().frameCount, 8);
    }

    void scalesAllFloatImagesAlike()
    {
        Images expected = createImages(4, 12);
        expected[0] /= 32;
        for (int index = 0; index < 4; ++index)
            writeTiff(QString("floats/f%1.tif").arg(index), convertImages({expected[index]}, CV_32F));
        VERIFY_FRAMES(getTemporaryPath("floats"), expected);
    }

    /// Quadratic work on this many names would exceed the test's timeout.
    void groups100000Names()
    {
        QStringList names;
        for (int index = 0; index < 100'000; ++index)
            names << QString("cam%1_%2.png").arg(index % 2).arg(25'000 - index / 2);
        const std::vector<NameSeries> allSeries = groupIntoSeries(names);
        QCOMPARE(allSeries.size(), 2U);
        QCOMPARE(allSeries[1].names.first(), "cam1_-24999.png");
        QCOMPARE(allSeries[1].ticks.back(), 49'999);
    }

    void groupsPartNames_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::addColumn<bool>("hasChapterNames");
        QTest::newRow("GoPro") << "GX010042.MP4 GX020042.MP4 | GX010043.MP4" << true;
        QTest::newRow("old GoPro") << "GOPR0042.MP4 GP010042.MP4 GP020042.MP4" << true;
        QTest::newRow("of") << "run_1of2.avi run_2of2.avi" << true;
        QTest::newRow("two stacks") << "run7.tif run7_0001.tif | run8.tif run8_0001.tif" << true;
        QTest::newRow("at sign") << "run.tif run@0001.tif run@0002.tif" << true;
        QTest::newRow("Micro-Manager") << "a_MMStack_Pos0.ome.tif a_MMStack_Pos0_1.ome.tif" << false;
        QTest::newRow("start times") << "DJI_20270108090000_0009_D.MP4 DJI_20270108090400_0010_D.MP4" << false;
        QTest::newRow("cameras") << "part9_cam1.tif part10_cam1.tif | part9_cam2.tif part10_cam2.tif" << false;
    }

    void groupsPartNames()
    {
        QFETCH(QString, expected);
        QFETCH(bool, hasChapterNames);
        const std::vector<PartGroup> groups = groupIntoParts(splitReversed(QString(expected).remove("| ")));
        QStringList actual;
        for (const PartGroup& group : groups)
            actual << group.names.join(' ');
        QCOMPARE(actual.join(" | "), expected);
        QCOMPARE(groups[0].hasChapterNames, hasChapterNames);
        QVERIFY(groups[0].isConsecutivePart(1));
    }

    void joinsSplitTiffStack()
    {
        const QString directory = getTemporaryPath("stacks");
        const QString first = writeTiff("stacks/run.tif", sliceImages(m_images, 0, 6), {"ImageJ=1\nfinterval=0.01\n"});
        const QString second = writeTiff("stacks/run_0001.tif", sliceImages(m_images, 6, 5));
        writeTiff("stacks/run_0002.tif", sliceImages(m_images, 11, 1));
        writeImages("stacks", "preview", m_otherImages);
        VERIFY_FRAMES(directory, m_images);
        VERIFY_NEAR(openVideo(directory)->readFrame(11).timeS.value_or(0), 0.11, 1e-9);
        QCOMPARE(findVideosInDirectory(directory), QStringList{directory});
        VERIFY_CONTAINS(collectWarnings(first), "open their directory");

        writeTiff("stacks/run_0001.tif", createImages(5, 12));
        VERIFY_CONTAINS(getOpenError(directory), "run_0001.tif: This file has 32 × 16 px, 16 bits");
        QVERIFY(QFile::remove(second));
        VERIFY_CONTAINS(getOpenError(directory), "run_0002.tif does not directly follow run.tif");
    }

    void joinsStacksNamedByFirstFrame()
    {
        writeTiff("offsets/run_000.tif", sliceImages(m_images, 0, 7));
        writeTiff("offsets/run_007.tif", sliceImages(m_images, 7, 5));
        VERIFY_FRAMES(getTemporaryPath("offsets"), m_images);
        VERIFY_CONTAINS(collectWarnings(getTemporaryPath("offsets")), "consecutive parts");
    }

    void joinsChaptersBesideThumbnail()
    {
        const QString directory = writeImages("chapters", "GX010042", m_otherImages);
        const QString options = "-c:v libx264 -qp 0 -g 4 -pix_fmt yuvj420p";
        const QStringList chapters{encodeVideo("chapters/GX010042.MP4", sliceImages(m_images, 0, 6), options),
                                   encodeVideo("chapters/GX020042.MP4", sliceImages(m_images, 6, 6), options)};
        VERIFY_FRAMES(directory, m_images);
        QCOMPARE(listVideoFiles(directory), chapters);
        QCOMPARE(findVideosInDirectory(directory), QStringList{directory});
        VERIFY_CONTAINS(collectWarnings(chapters[1]), "GX010042.MP4");

        auto source = openVideo(directory, {}, openVideo(directory)->serializeIndex());
        QCOMPARE(source->getSeekPoint(6), 6);
        QCOMPARE(source->getSeekPoint(7), 6 + openVideo(chapters[1])->getSeekPoint(1));
        const PendingFrame lastOfFirstChapter = source->fetchFrame(5);
        VERIFY_NEAR(source->readFrame(7).timeS.value_or(0), 7 / 50.0, 1e-6);
        QVERIFY(isSameImage(lastOfFirstChapter().pixels, m_images[5]));

        captureRate::writeOverride(chapters[0], 500);
        source = openVideo(directory);
        VERIFY_NEAR(source->readFrame(7).timeS.value_or(0), 7 / 500.0, 1e-6);
    }

    void listsSeparateRecordingsForImport()
    {
        const QStringList stacks{writeTiff("study/E50.tif", m_images), writeTiff("study/E130.tif", m_otherImages)};
        QCOMPARE(findVideosInDirectory(getTemporaryPath("study")), stacks);
        VERIFY_CONTAINS(getOpenError(getTemporaryPath("study")), "separate recordings");
        const QStringList clips{writeTemporaryFile("clips/layer1.avi", "x"),
                                writeTemporaryFile("clips/layer2.avi", "x")};
        QCOMPARE(findVideosInDirectory(getTemporaryPath("clips")), clips);
    }

    void readsImagesBesidePhotronHeaderOrPreview()
    {
        const QString directory = writeImages("export", "f0 f1 f2 f3 f4", m_images);
        writeTemporaryFile("export/f.cihx", "<cih/>");
        QCOMPARE(findVideosInDirectory(directory), QStringList{directory});
        writeTemporaryFile("export/preview.mp4", "x");
        VERIFY_FRAMES(directory, sliceImages(m_images, 0, 5));
        VERIFY_CONTAINS(collectWarnings(directory), "not the recording preview.mp4");
    }

    void findsRateBesideLinkTarget()
    {
        const QString target = writeTiff("archive/run.tif", m_images);
        const QString link = getTemporaryPath("link.tif");
        captureRate::writeOverride(target, 5000);
        QVERIFY(QFile::link("archive/run.tif", getTemporaryPath("middle.tif")) && QFile::link("middle.tif", link));
        QCOMPARE(openVideo(link)->getInfo().fps, 5000);
        captureRate::writeOverride(link, 100);
        QCOMPARE(openVideo(link)->getInfo().fps, 100);
        captureRate::writeOverride(link, std::nullopt);
        QVERIFY(!openVideo(link)->getInfo().fps);
        QCOMPARE(openVideo(target)->getInfo().fps, 5000);

        captureRate::writeOverride(writeImages("archive/images", "f0 f1", m_images), 250);
        QVERIFY(QFile::link("archive/images", getTemporaryPath("linked")));
        QCOMPARE(openVideo(getTemporaryPath("linked") + '/')->getInfo().fps, 250);
    }
};

} // namespace

SPATTER_TEST_MAIN(VideoDirectoryTest)
#include "VideoDirectoryTest.moc"
