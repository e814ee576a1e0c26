#include "tests/video/SampleFrames.h"

#include <QtEndian>

#include <hdf5.h>

using namespace spatter;
using namespace spatter::test;

namespace {

constexpr int frameCount = 6;

QByteArray toBytes(const Images& images)
{
    QByteArray bytes;
    for (const cv::Mat& image : images)
        bytes.append(image.ptr<char>(),
                     static_cast<qsizetype>(image.total()) * static_cast<qsizetype>(image.elemSize()));
    return bytes;
}

QString writeNumpy(const QString& name, const QString& type, const QString& shape, const QByteArray& samples,
                   bool isFortranOrder = false)
{
    const QString header = QString("{'descr': '%1', 'fortran_order': %2, 'shape': (%3), }")
                               .arg(type, isFortranOrder ? "True" : "False", shape);
    return writeTemporaryFile(name, QByteArray("\x93NUMPY\1\0\x76\0", 10) + header.leftJustified(0x75).toLatin1() +
                                        '\n' + samples);
}

/// Writes a temporary file with the HDF5 library. The file is complete once the writer is destroyed.
class Hdf5Writer {
public:
    explicit Hdf5Writer(const QString& name)
        : m_file(H5Fcreate(qPrintable(getTemporaryPath(name)), H5F_ACC_TRUNC, H5P_DEFAULT, H5P_DEFAULT))
    {
    }
    ~Hdf5Writer() { H5Fclose(m_file); }
    Q_DISABLE_COPY_MOVE(Hdf5Writer)

    void addDataset(
        const QString& name, hid_t type, const std::vector<hsize_t>& shape, const QByteArray& samples,
        const std::function<void(hid_t)>& setCreationProperties = [](hid_t) {}) const
    {
        const hid_t links = H5Pcreate(H5P_LINK_CREATE);
        H5Pset_create_intermediate_group(links, 1);
        const hid_t creation = H5Pcreate(H5P_DATASET_CREATE);
        setCreationProperties(creation);
        const hid_t space = H5Screate_simple(static_cast<int>(shape.size()), shape.data(), nullptr);
        const hid_t dataset = H5Dcreate2(m_file, qPrintable(name), type, space, links, creation, H5P_DEFAULT);
        if (!samples.isEmpty())
            H5Dwrite(dataset, type, H5S_ALL, H5S_ALL, H5P_DEFAULT, samples.constData());
        for (const hid_t id : {dataset, space, creation, links})
            H5Idec_ref(id);
    }

    void addAttribute(const char* objectName, const char* name, int value) const
    {
        const hid_t space = H5Screate(H5S_SCALAR);
        const hid_t attribute =
            H5Acreate_by_name(m_file, objectName, name, H5T_NATIVE_INT, space, H5P_DEFAULT, H5P_DEFAULT, H5P_DEFAULT);
        H5Awrite(attribute, H5T_NATIVE_INT, &value);
        H5Aclose(attribute);
        H5Sclose(space);
    }

private:
    hid_t m_file;
};

class FrameArrayTest : public QObject {
    Q_OBJECT

    const Images m_images = createImages(frameCount);
    const Images m_counts = createImages(frameCount, 12);
    const std::vector<hsize_t> m_shape{frameCount, sampleHeight, sampleWidth};

private slots:
    void readsNumpyTypes()
    {
        const QString shape = "6, 16, 32";
        VERIFY_FRAMES(writeNumpy("u1.npy", "|u1", shape, toBytes(m_images)), m_images);
        VERIFY_FRAMES(writeNumpy("u2.npy", "<u2", shape, toBytes(m_counts)), m_counts);
        VERIFY_FRAMES(writeNumpy("i4.npy", "<i4", shape, toBytes(convertImages(m_counts, CV_32S))), m_counts);
        VERIFY_FRAMES(writeNumpy("f2.npy", "<f2", shape, toBytes(convertImages(m_images, CV_16F))), m_images);
        VERIFY_FRAMES(writeNumpy("f8.npy", "<f8", shape, toBytes(convertImages(m_images, CV_64F, 1 / 255.0))),
                      convertImages(m_images, CV_16U, 257));
        QByteArray swapped = toBytes(m_counts);
        qToBigEndian<quint16>(swapped.constData(), swapped.size() / 2, swapped.data());
        VERIFY_FRAMES(writeNumpy("big.npy", ">u2", shape, swapped), m_counts);
    }

    void readsNumpyAxisOrders()
    {
        cv::Mat timeLast;
        cv::merge(m_images, timeLast);
        VERIFY_FRAMES(writeNumpy("fortran.npy", "|u1", "6, 16, 32", toBytes({timeLast.t()}), true), m_images);

        Images interleaved(frameCount);
        Images planar;
        for (int index = 0; index < frameCount; ++index) {
            cv::merge(Images(3, m_images[index]), interleaved[index]);
            planar.insert(planar.end(), {m_images[index], m_images[frameCount - 1 - index]});
        }
        VERIFY_FRAMES(writeNumpy("rgb.npy", "|u1", "6, 16, 32, 3", toBytes(interleaved)), m_images);
        VERIFY_FRAMES(writeNumpy("still.npy", "|u1", "16, 32, 3", toBytes({interleaved[0]})), Images{m_images[0]});
        const QString twoChannels = writeNumpy("two.npy", "|u1", "6, 2, 16, 32", toBytes(planar));
        VERIFY_FRAMES(twoChannels, m_images);
        selectChannel(twoChannels, 1);
        VERIFY_FRAMES(twoChannels, Images(m_images.rbegin(), m_images.rend()));
    }

    void detectsTimeOnLastAxis()
    {
        constexpr int lastAxisSize = 40;
        Images frames;
        cv::RNG random(1);
        for (int index = 0; index < lastAxisSize; ++index) {
            cv::Mat& frame = frames.emplace_back(cv::Mat::zeros(48, 64, CV_8U));
            for (int spatter = 0; spatter < 8; ++spatter)
                frame({random.uniform(0, 60), random.uniform(0, 44), 4, 4}) = 200;
        }
        cv::Mat timeLast;
        cv::merge(frames, timeLast);
        const QString path = writeNumpy("last.npy", "|u1", "48, 64, 40", toBytes({timeLast}));
        VERIFY_FRAMES(path, frames);
        VERIFY_CONTAINS(collectWarnings(path), "(rows, columns, frames)");
        VERIFY_FRAMES(writeNumpy("first.npy", "|u1", "40, 48, 64", toBytes(frames)), frames);
        QCOMPARE(
            openVideo(writeNumpy("explicit.npy", "|u1", "48, 64, 40, 1", toBytes({timeLast})))->getInfo().frameCount,
            48);
        Hdf5Writer("last.h5").addDataset("video", H5T_NATIVE_FLOAT, {48, 64, lastAxisSize},
                                         toBytes(convertImages({timeLast}, CV_32F)));
        VERIFY_FRAMES(getTemporaryPath("last.h5"), frames);
    }

    void readsDirectoryOfNumpyFrames()
    {
        for (int index = 0; index < frameCount; ++index)
            writeNumpy(QString("frames/f%1.npy").arg(index + 7), "<u2", "16, 32", toBytes({m_counts[index]}));
        VERIFY_FRAMES(getTemporaryPath("frames"), m_counts);
    }

    void reportsInvalidNumpyFiles()
    {
        const VideoInfo truncated =
            openVideo(writeNumpy("cut.npy", "|u1", "6, 16, 32", toBytes(m_images).chopped(1)))->getInfo();
        QVERIFY(truncated.isTruncated && truncated.frameCount == frameCount - 1);
        VERIFY_CONTAINS(getOpenError(writeNumpy("pickle.npy", "|O", "6,", "x")),
                        "pickle.npy: The array has the dtype '|O'");
        VERIFY_CONTAINS(getOpenError(writeNumpy("line.npy", "|u1", "6,", "123456")),
                        "line.npy: The array has the shape (6)");
        VERIFY_CONTAINS(getOpenError(writeNumpy("huge.npy", "<f8", "9, 99999, 99999", "x")), "not within the limits");
        VERIFY_CONTAINS(getOpenError(writeTemporaryFile("arrays.npz", "PK\3\4....")), "Unzip it");
    }

    void selectsHdf5DatasetAndReadsItsRate()
    {
        {
            const Hdf5Writer file("run.h5");
            file.addDataset("background", H5T_NATIVE_UINT8, {sampleHeight, sampleWidth}, toBytes({m_images[2]}));
            file.addDataset("camera/frames", H5T_NATIVE_UINT16, m_shape, toBytes(m_counts), [](hid_t creation) {
                H5Pset_chunk(creation, 3, std::array<hsize_t, 3>{4, 5, 9}.data());
                H5Pset_deflate(creation, 1);
            });
            file.addDataset("camera/positions", H5T_NATIVE_FLOAT, {5000, 2}, {});
            file.addAttribute("camera", "FPS", 2000);
        }
        const QString path = getTemporaryPath("run.h5");
        VERIFY_FRAMES(path, m_counts);
        const auto source = openVideo(path);
        QCOMPARE(source->getInfo().channelNames, QStringList({"camera/frames", "background"}));
        VERIFY_NEAR(source->readFrame(4).timeS.value_or(0), 0.002, 1e-9);
        selectChannel(path, 1);
        VERIFY_FRAMES(path, Images{m_images[2]});
    }

    void readsHdf5DatasetPerFrameOnManyThreads()
    {
        {
            const Hdf5Writer file("series.h5");
            for (int index = 0; index < frameCount; ++index)
                file.addDataset(QString("frame_%1").arg(index + 7), H5T_NATIVE_DOUBLE, {sampleHeight, sampleWidth},
                                toBytes(convertImages({m_images[index]}, CV_64F)));
            file.addDataset("frame_rate", H5T_NATIVE_UINT8, {}, QByteArray(1, 125));
        }
        std::atomic<int> matchCount = 0;
        runParallelFor(4 * frameCount, {.threadCount = 4}, [&](std::size_t step) {
            const auto index = static_cast<FrameIndex>(step % frameCount);
            matchCount +=
                isSameImage(openVideo(getTemporaryPath("series.h5"))->readFrame(index).pixels, m_images[index]) ? 1 : 0;
        });
        QCOMPARE(matchCount.load(), 4 * frameCount);
        QCOMPARE(openVideo(getTemporaryPath("series.h5"))->getInfo().fps, 125);
    }

    void decompressesLzfChunks()
    {
        if (H5Zfilter_avail(32000) > 0)
            H5Zunregister(32000); // The reader's filter cannot encode, which would prevent writing.
        const std::array<hsize_t, 3> chunkShape{1, 8, 8};
        Hdf5Writer("lzf.h5").addDataset("frames", H5T_NATIVE_UINT8, {2, 8, 8}, {}, [&](hid_t creation) {
            H5Pset_chunk(creation, 3, chunkShape.data());
            H5Pset_filter(creation, 32000, H5Z_FLAG_OPTIONAL, 3, std::array{4U, 0x105U, 64U}.data());
        });
        // The literal byte 7, then 63 bytes copied from distance 1. The second chunk lacks that copy.
        const QByteArray compressed("\x00\x07\xe0\x36\x00", 5);
        const hid_t file = H5Fopen(qPrintable(getTemporaryPath("lzf.h5")), H5F_ACC_RDWR, H5P_DEFAULT);
        const hid_t dataset = H5Dopen2(file, "frames", H5P_DEFAULT);
        for (const hsize_t index : {0, 1})
            H5Dwrite_chunk(dataset, H5P_DEFAULT, 0, std::array<hsize_t, 3>{index}.data(), index == 0 ? 5 : 2,
                           compressed.constData());
        H5Dclose(dataset);
        H5Fclose(file);
        VERIFY_FRAMES(getTemporaryPath("lzf.h5"), (Images{cv::Mat(8, 8, CV_8U, cv::Scalar(7)), cv::Mat()}));
    }

    void transposesMatlabDataset()
    {
        Images transposed;
        for (const cv::Mat& image : m_images)
            transposed.emplace_back(image.t());
        {
            const Hdf5Writer file("video.mat");
            file.addDataset("video", H5T_NATIVE_UINT8, {frameCount, sampleWidth, sampleHeight}, toBytes(transposed));
            file.addAttribute("video", "MATLAB_class", 1);
        }
        VERIFY_FRAMES(getTemporaryPath("video.mat"), m_images);
    }

    void reportsInvalidHdf5Files()
    {
        Hdf5Writer("table.h5").addDataset("times", H5T_NATIVE_DOUBLE, {100}, {});
        VERIFY_CONTAINS(getOpenError(getTemporaryPath("table.h5")), "table.h5: This HDF5 file contains no dataset");
        VERIFY_CONTAINS(
            getOpenError(writeTemporaryFile("cut.h5", readFileContent(getTemporaryPath("table.h5")).left(900))),
            "cut.h5: This HDF5 file");
        Hdf5Writer("external.h5").addDataset("frames", H5T_NATIVE_UINT8, m_shape, {}, [](hid_t creation) {
            H5Pset_external(creation, qPrintable(getTemporaryPath("frames.raw")), 0, H5F_UNLIMITED);
        });
        VERIFY_CONTAINS(getOpenError(getTemporaryPath("external.h5")), "refers to other files");
        Hdf5Writer("filter.h5").addDataset("frames", H5T_NATIVE_UINT8, m_shape, {}, [this](hid_t creation) {
            H5Pset_chunk(creation, 3, m_shape.data());
            H5Pset_filter(creation, 300, H5Z_FLAG_OPTIONAL, 0, nullptr);
        });
        VERIFY_CONTAINS(getOpenError(getTemporaryPath("filter.h5")), "needs the HDF5 filter 300");
    }
};

} // namespace

SPATTER_TEST_MAIN(FrameArrayTest)
#include "FrameArrayTest.moc"
