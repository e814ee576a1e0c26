#include "tests/support/CommandLine.h"
#include "tests/video/TiffWriter.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace spatter;
using namespace spatter::test;

namespace {

constexpr int frameCount = 6;

/// Returns first[0], second[0], first[1], second[1] and so on.
Images interleaveImages(const Images& first, const Images& second)
{
    Images pages;
    for (const auto& [left, right] : std::views::zip(first, second))
        pages.insert(pages.end(), {left, right});
    return pages;
}

Images mergeSamples(const std::vector<Images>& planes)
{
    Images pages(planes[0].size());
    for (std::size_t index = 0; index < pages.size(); ++index)
        cv::merge(planes | std::views::transform([index](const Images& plane) { return plane[index]; }) |
                      std::ranges::to<Images>(),
                  pages[index]);
    return pages;
}

TiffOptions createPaletteOptions(const QByteArray& description, const std::function<cv::Vec3i(int)>& getColor)
{
    return {description, {{TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_PALETTE}}, [getColor](TIFF* tiff) {
                cv::Mat_<std::uint16_t> palette(3, 256);
                for (int index = 0; index < 3 * 256; ++index)
                    palette(index) = static_cast<std::uint16_t>(257 * getColor(index % 256)[index / 256]);
                TIFFSetField(tiff, TIFFTAG_COLORMAP, palette[0], palette[1], palette[2]);
            }};
}

QByteArray createOmeXml(const QByteArray& pixelsAttributes, const QByteArray& children = "<TiffData/>")
{
    return R"(<?xml version="1.0"?><OME xmlns="http://www.openmicroscopy.org/Schemas/OME/2016-06" UUID="urn:uuid:1">)"
           "<Image><Pixels " +
           pixelsAttributes + ">" + children + "</Pixels></Image></OME>";
}

class TiffTest : public QObject {
    Q_OBJECT

    const Images m_images = createImages(frameCount);
    const Images m_otherImages = createImages(frameCount, 8, 100);

private slots:
    void readsFrameInterval_data()
    {
        QTest::addColumn<QByteArray>("description");
        QTest::addColumn<double>("expectedFps");
        const QByteArray imageJ = "ImageJ=1.54f\nimages=6\nframes=6\n";
        QTest::newRow("ImageJ seconds") << QByteArray(imageJ + "finterval=1.0E-3\n") << 1000.0;
        QTest::newRow("ImageJ ms") << QByteArray(imageJ + "finterval=2\ntunit=msec\n") << 500.0;
        QTest::newRow("ImageJ escaped micro") << QByteArray(imageJ + "finterval=50\ntunit=\\u00B5s\n") << 20000.0;
        QTest::newRow("ImageJ unknown unit") << QByteArray(imageJ + "finterval=1\ntunit=frame\n") << 0.0;
        QTest::newRow("ImageJ animation speed") << QByteArray(imageJ + "fps=7\n") << 0.0;
        QTest::newRow("OME seconds") << createOmeXml(R"(SizeT="6" TimeIncrement="0.004")") << 250.0;
        QTest::newRow("OME micro") << createOmeXml(R"(SizeT="6" TimeIncrement="125" TimeIncrementUnit="µs")") << 8000.0;
        QTest::newRow("OME without interval") << createOmeXml(R"(SizeT="6")") << 0.0;
    }

    void readsFrameInterval()
    {
        QFETCH(QByteArray, description);
        QFETCH(double, expectedFps);
        const auto source = openVideo(writeTiff("interval.tif", m_images, {description}));
        VERIFY_NEAR(source->getInfo().fps.value_or(0), expectedFps, 1e-6);
        VERIFY_NEAR(source->readFrame(5).timeS.value_or(-1), expectedFps > 0 ? 5 / expectedFps : -1, 1e-9);
    }

    void readsOmePlaneTimesWithDroppedFrames()
    {
        QByteArray planes = "<TiffData/>";
        for (const auto [index, timeMs] : std::views::enumerate(std::array{10, 12, 14, 20, 22, 24}))
            planes += QString(R"(<Plane TheT="%1" DeltaT="%2" DeltaTUnit="ms"/>)").arg(index).arg(timeMs).toUtf8();
        const auto source = openVideo(writeTiff("planes.tif", m_images, {createOmeXml(R"(SizeT="6")", planes)}));
        VERIFY_NEAR(source->getInfo().fps.value_or(0), 500, 1e-6);
        VERIFY_NEAR(source->readFrame(3).timeS.value_or(0), 0.010, 1e-9);
    }

    void ignoresImageJLookupTables()
    {
        const TiffOptions inverted{"ImageJ=1.54f\n", {{TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISWHITE}}};
        VERIFY_FRAMES(writeTiff("inverted.tif", m_images, inverted), m_images);
        const auto getJaggedColor = [](int index) { return cv::Vec3i(index * 97 % 256, 255 - index, 0); };
        VERIFY_FRAMES(writeTiff("lut.tif", m_images, createPaletteOptions("ImageJ=1.54f\n", getJaggedColor)), m_images);
    }

    void appliesOtherPalettesUnlessTheyAreFalseColor()
    {
        const Images negatives = convertImages(m_images, CV_8U, -1, 255);
        VERIFY_FRAMES(writeTiff("white.tif", negatives, {.tags = {{TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISWHITE}}}),
                      m_images);
        const auto getNegative = [](int index) { return cv::Vec3i::all(255 - index); };
        VERIFY_FRAMES(writeTiff("gray.tif", negatives, createPaletteOptions({}, getNegative)), m_images);
        const auto getRainbow = [](int index) {
            return cv::Vec3i(index, std::min(2 * index, 510 - 2 * index), 255 - index);
        };
        VERIFY_FRAMES(writeTiff("rainbow.tif", m_images, createPaletteOptions({}, getRainbow)), m_images);
    }

    void removesImageJSignedOffset()
    {
        const Images counts = createImages(frameCount, 12);
        VERIFY_FRAMES(writeTiff("offset.tif", convertImages(counts, CV_16U, 1, 32768),
                                {"ImageJ=1.54f\nimages=6\ncf=0\nc0=-32768.0\nc1=1.0\n"}),
                      counts);
    }

    void unpacksSamplesOf9To15Bits()
    {
        for (int bitCount = 9; bitCount < 16; ++bitCount) {
            Images counts = createImages(2, bitCount);
            for (cv::Mat& image : counts)
                image = image.colRange(0, 29);
            const QString path = writeTiff("packed.tif", counts, {.packedBitCount = bitCount, .mode = "wb"});
            VERIFY_FRAMES(path, counts);
            QCOMPARE(openVideo(path)->getInfo().bitDepth, bitCount);
        }
    }

    void scalesSignedAndFloatSamples_data()
    {
        QTest::addColumn<int>("bitDepth");
        QTest::addColumn<int>("storedDepth");
        QTest::addColumn<double>("gain");
        QTest::addColumn<double>("offset");
        QTest::addColumn<int>("expectedGain");
        QTest::newRow("int16 counts") << 12 << CV_16S << 1.0 << 0.0 << 1;
        QTest::newRow("int16 full range") << 16 << CV_16S << 1.0 << -32768.0 << 1;
        QTest::newRow("int8") << 8 << CV_8S << 1.0 << -128.0 << 1;
        QTest::newRow("int32 counts") << 14 << CV_32S << 1.0 << 0.0 << 1;
        QTest::newRow("float 0 to 255") << 8 << CV_32F << 1.0 << 0.0 << 1;
        QTest::newRow("float counts") << 12 << CV_32F << 1.0 << 0.0 << 1;
        QTest::newRow("float 0 to 1") << 8 << CV_32F << 1 / 255.0 << 0.0 << 257;
        QTest::newRow("double -1 to 1") << 8 << CV_64F << 2 / 255.0 << -1.0 << 257;
    }

    void scalesSignedAndFloatSamples()
    {
        QFETCH(int, bitDepth);
        QFETCH(int, storedDepth);
        QFETCH(double, gain);
        QFETCH(double, offset);
        QFETCH(int, expectedGain);
        Images counts = createImages(frameCount, bitDepth);
        counts[0] /= 8; // A dark first frame must not set the scale.
        VERIFY_FRAMES(writeTiff("scaled.tif", convertImages(counts, storedDepth, gain, offset), {.mode = "wb"}),
                      expectedGain == 1 ? counts : convertImages(counts, CV_16U, expectedGain));
    }

    void mapsNegativeNoiseAndNanToBlack()
    {
        Images samples = convertImages(m_images, CV_32F);
        Images expected = convertImages(m_images, CV_8U);
        for (const auto [column, value] : std::views::enumerate(std::array{-9.0F, std::nanf(""), -INFINITY})) {
            samples[1].at<float>(0, static_cast<int>(column)) = value;
            expected[1].at<std::uint8_t>(0, static_cast<int>(column)) = 0;
        }
        VERIFY_FRAMES(writeTiff("nan.tif", samples), expected);
    }

    void keeps16BitsOfRgbaAndGrayWithAlpha()
    {
        const Images counts = createImages(frameCount, 16);
        const Images alpha = convertImages(counts, CV_16U, 0, 65535);
        const auto setAlpha = [](TIFF* tiff) {
            const std::uint16_t kind = EXTRASAMPLE_UNASSALPHA;
            TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, 1, &kind);
        };
        for (const Images& pages : {mergeSamples({counts, counts, counts, alpha}), mergeSamples({counts, alpha})}) {
            for (const bool isPlanar : {false, true}) {
                const QString path = writeTiff("alpha.tif", pages, {.setOtherTags = setAlpha, .isPlanar = isPlanar});
                VERIFY_FRAMES(path, counts);
                QCOMPARE(collectWarnings(path), QString());
            }
        }
    }

    void appliesEveryOrientation()
    {
        // The stored top left and top right pixels, by the corner at which TIFF 6.0 displays them.
        const std::array<std::pair<cv::Point, cv::Point>, 8> corners{{{{0, 0}, {1, 0}},
                                                                      {{1, 0}, {0, 0}},
                                                                      {{1, 1}, {0, 1}},
                                                                      {{0, 1}, {1, 1}},
                                                                      {{0, 0}, {0, 1}},
                                                                      {{1, 0}, {1, 1}},
                                                                      {{1, 1}, {1, 0}},
                                                                      {{0, 1}, {0, 0}}}};
        const cv::Mat stored = (cv::Mat_<std::uint8_t>(2, 2) << 200, 100, 0, 0);
        for (int orientation = 1; orientation <= 8; ++orientation) {
            TiffOptions palette = createPaletteOptions({}, [](int index) { return cv::Vec3i::all(index); });
            for (TiffOptions options : {TiffOptions(), palette}) {
                options.tags.emplace_back(TIFFTAG_ORIENTATION, orientation);
                const cv::Mat pixels = openVideo(writeTiff("turned.tif", {stored}, options))->readFrame(0).pixels;
                QCOMPARE(pixels.at<std::uint8_t>(corners.at(orientation - 1).first), 200);
                QCOMPARE(pixels.at<std::uint8_t>(corners.at(orientation - 1).second), 100);
            }
        }
    }

    void resamplesNonSquarePixels()
    {
        const QString wide = writeTiff("wide.tif", m_images, {.setOtherTags = [](TIFF* tiff) {
                                           TIFFSetField(tiff, TIFFTAG_XRESOLUTION, 30.0);
                                           TIFFSetField(tiff, TIFFTAG_YRESOLUTION, 45.0);
                                       }});
        QCOMPARE(openVideo(wide)->readFrame(2).pixels.size(), cv::Size(48, 16));
        VERIFY_CONTAINS(collectWarnings(wide), "not square");
        const QByteArray xml = createOmeXml(R"(SizeT="6" PhysicalSizeX="5" PhysicalSizeY="10")");
        QCOMPARE(openVideo(writeTiff("tall.tif", m_images, {xml}))->getInfo().size, cv::Size(32, 32));
    }

    void developsColorFilterArray()
    {
        cv::Mat mosaic = cv::repeat(cv::Mat(cv::Matx<std::uint16_t, 2, 2>(2000, 1100, 1100, 400)), 16, 16);
        mosaic.at<std::uint16_t>(28, 28) = 4095;
        const QString path = writeTiff("cfa.dng", {mosaic}, {.tags = {{TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_CFA}}});
        double min = 0;
        double max = 0;
        cv::minMaxIdx(openVideo(path)->readFrame(0).pixels.rowRange(0, 20), &min, &max);
        QCOMPARE_GT(min, 1000);
        QCOMPARE_LE(max - min, 1);
        VERIFY_CONTAINS(collectWarnings(path), "Bayer");

        // Too few cells to detect the pattern, so only the tag shows it.
        const QString tiny =
            writeTiff("tiny.dng", {mosaic({0, 0, 8, 8})}, {.tags = {{TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_CFA}}});
        QCOMPARE(openVideo(tiny)->readFrame(0).pixels.at<std::uint16_t>(4, 4), (2000 + 2 * 1100 + 400) / 4);
    }

    void selectsChannels_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("secondName");
        const Images alternating = interleaveImages(m_images, m_otherImages);
        Images consecutive = m_images;
        consecutive.append_range(m_otherImages);
        QTest::newRow("ImageJ") << writeTiff("c.tif", alternating, {"ImageJ=1\nimages=12\nchannels=2\nframes=6\n"})
                                << "C2";
        QTest::newRow("ImageJ slices as time")
            << writeTiff("cz.tif", alternating, {"ImageJ=1\nimages=12\nchannels=2\nslices=6\n"}) << "C2";
        QTest::newRow("ImageJ slices") << writeTiff("z.tif", alternating, {"ImageJ=1\nimages=12\nslices=2\nframes=6\n"})
                                       << "Z2";
        QTest::newRow("tifffile") << writeTiff("shape.tif", consecutive, {R"({"shape": [2, 6, 16, 32]})"}) << "C2";
        QTest::newRow("samples") << writeTiff("samples.tif", mergeSamples({m_images, m_otherImages})) << "S2";
        QTest::newRow("OME") << writeTiff(
                                    "c.ome.tif", consecutive,
                                    {createOmeXml(R"(DimensionOrder="XYTCZ" SizeC="2" SizeT="6")",
                                                  R"(<Channel Name="visible"/><Channel Name="NIR"/><TiffData/>)")})
                             << "NIR";
    }

    void selectsChannels()
    {
        QFETCH(QString, path);
        QFETCH(QString, secondName);
        VERIFY_FRAMES(path, m_images);
        VERIFY_CONTAINS(collectWarnings(path), "2: " + secondName);
        selectChannel(path, 1);
        VERIFY_FRAMES(path, m_otherImages);
        QCOMPARE(collectWarnings(path), QString());
    }

    void readsOnlyOmePlanesOfThisFile()
    {
        const QByteArray xml = createOmeXml(
            R"(DimensionOrder="XYTCZ" SizeC="2" SizeT="6")",
            R"(<TiffData PlaneCount="6"><UUID FileName="other.tif">urn:uuid:2</UUID></TiffData>)"
            R"(<TiffData FirstC="1" PlaneCount="6"><UUID FileName="old name.tif">urn:uuid:1</UUID></TiffData>)");
        const QString path = writeTiff("part.ome.tif", m_images, {xml});
        VERIFY_FRAMES(path, m_images);
        QVERIFY(openVideo(path)->getInfo().channelNames.isEmpty());
    }

    void readsFramesSavedAsChannelsOrAfterPreview()
    {
        VERIFY_FRAMES(writeTiff("many.tif", m_images, {"ImageJ=1.11a\nimages=6\nchannels=6\n"}), m_images);
        Images pages{cv::Mat::zeros(8, 8, CV_8U)};
        pages.append_range(m_images);
        VERIFY_FRAMES(writeTiff("preview.tif", pages), m_images);
    }

    void selectsChannelInContiguousImageJFile()
    {
        const Images first = createImages(3, 12);
        const Images second = createImages(3, 12, 100);
        cv::Mat allPages;
        cv::vconcat(interleaveImages(first, second), allPages);
        const QString path = writeTiff("huge.tif", {allPages},
                                       {.description = "ImageJ=1\nimages=6\nchannels=2\nframes=3\n",
                                        .tags = {{TIFFTAG_IMAGELENGTH, sampleHeight}},
                                        .mode = "wb"});
        selectChannel(path, 1);
        VERIFY_FRAMES(path, second);
    }

    void storesChannelFromCommandLine()
    {
        const QString path = writeTiff("cli.tif", mergeSamples({m_images, m_otherImages}));
        const QByteArray defaultKey = computeDecodingKey(path, {path});
        VERIFY_CONTAINS(runCli({"info", path}).standardError, "number 1 is read");
        VERIFY_CONTAINS(runCli({"channel", path, "3"}).standardError, "no channel 3; the last one is 2");
        QVERIFY(!QFile::exists(path + ".channel"));
        QCOMPARE(runCli({"channel", path, "0"}).exitCode, 2);
        QCOMPARE(runCli({"channel", path, "2"}).exitCode, 0);
        const QJsonObject info = runCli({"info", path}).parseJson();
        QCOMPARE(info["channel"].toInt(), 2);
        QCOMPARE(info["channels"].toArray(), QJsonArray({"S1", "S2"}));
        QVERIFY(computeDecodingKey(path, {path}) != defaultKey);

        writeTemporaryFile("cli.tif.channel", "second");
        VERIFY_CONTAINS(getOpenError(path), "cli.tif.channel: ");
        QCOMPARE(runCli({"channel", path, "auto"}).exitCode, 0);
        VERIFY_FRAMES(path, m_images);
    }

    void rejectsTooManyChannels()
    {
        VERIFY_CONTAINS(
            getOpenError(writeTiff("bomb.tif", m_images, {"ImageJ=1\nchannels=99999\nslices=99999\nframes=9\n"})),
            "bomb.tif: The number of channels");
    }
};

} // namespace

SPATTER_TEST_MAIN(TiffTest)
#include "TiffTest.moc"
