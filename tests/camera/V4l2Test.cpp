#include "engine/camera/CameraVideoSource.h"
#include "tests/support/ChildProcess.h"
#include "tests/support/TestVideos.h"
#include "tests/support/Testing.h"

#include <fcntl.h>
#include <linux/videodev2.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

using namespace spatter;
using namespace spatter::test;

namespace {

constexpr const char* devicePath = "/dev/video-mock";
const cv::Size frameSize(60, 48);

cv::Mat createGradient()
{
    cv::Mat pixels(frameSize, CV_8U);
    pixels.forEach<std::uint8_t>(
        [](std::uint8_t& pixel, const int* index) { pixel = static_cast<std::uint8_t>(index[0] + 3 * index[1]); });
    return pixels;
}

/// A V4L2 driver behind the system calls open() and ioctl(). Its buffers are in a memfd, so mmap() is the real one.
struct MockDriver {
    static constexpr std::uint32_t bufferSize = 16'384;
    static constexpr std::uint32_t bufferCount = 4;

    /// Pixel formats with their maximum rates. The first is the default.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> formats{
        {V4L2_PIX_FMT_YUYV, 30}, {v4l2_fourcc('?', '?', '?', '?'), 240}, {V4L2_PIX_FMT_GREY, 120}};
    std::map<std::uint32_t, int> controls{{V4L2_CID_EXPOSURE_AUTO, V4L2_EXPOSURE_APERTURE_PRIORITY},
                                          {V4L2_CID_EXPOSURE_AUTO_PRIORITY, 1},
                                          {V4L2_CID_AUTOGAIN, 1},
                                          {V4L2_CID_EXPOSURE_ABSOLUTE, 80},
                                          {V4L2_CID_GAIN, 0}};
    std::uint32_t rejectedControl = 0;
    std::uint32_t ignoredControl = 0;
    std::uint32_t rowPadding = 0;
    QByteArray jpeg;
    int failureIndex = -1;
    std::atomic<bool> isStalled = false;
    std::atomic<int> openCount = 0;

    std::uint32_t pixelFormat = V4L2_PIX_FMT_YUYV;
    v4l2_fract interval{1, 30};
    int frameIndex = 0;

    [[nodiscard]] std::uint32_t getPixelSize() const { return pixelFormat == V4L2_PIX_FMT_YUYV ? 2 : 1; }
    [[nodiscard]] std::uint32_t getStride() const { return frameSize.width * getPixelSize() + rowPadding; }

    [[nodiscard]] QByteArray createFrameData() const
    {
        if (pixelFormat == V4L2_PIX_FMT_MJPEG)
            return jpeg;
        QByteArray data(qsizetype{getStride()} * frameSize.height, '\x80');
        const cv::Mat gradient = createGradient();
        for (int row = 0; row < frameSize.height; ++row)
            for (int column = 0; column < frameSize.width; ++column)
                data[row * getStride() + column * getPixelSize()] = gradient.at<char>(row, column);
        return data;
    }

    int dequeueBuffer(int descriptor, v4l2_buffer& buffer)
    {
        while (isStalled) {
            if ((fcntl(descriptor, F_GETFL) & O_NONBLOCK) != 0)
                return EAGAIN;
            usleep(1000);
        }
        usleep(200);
        const QByteArray data = createFrameData();
        const bool hasFailed = ++frameIndex == failureIndex;
        const long timeUs = frameIndex * 1'000'000L * interval.numerator / interval.denominator;
        buffer.index = frameIndex % bufferCount;
        buffer.flags = hasFailed ? V4L2_BUF_FLAG_ERROR : 0;
        buffer.timestamp = {timeUs / 1'000'000, timeUs % 1'000'000};
        buffer.bytesused =
            static_cast<std::uint32_t>(pwrite(descriptor, data.data(), data.size(), off_t{buffer.index} * bufferSize));
        return 0;
    }

    int accessControl(std::uint32_t code, v4l2_control& control)
    {
        if (!controls.contains(control.id))
            return EINVAL;
        if (code == VIDIOC_G_CTRL)
            control.value = controls[control.id];
        else if (control.id == rejectedControl)
            return EIO;
        else if (control.id != ignoredControl)
            controls[control.id] = control.value;
        return 0;
    }

    int describeDevice(std::uint32_t code, void* argument)
    {
        if (code == VIDIOC_QUERYCAP) {
            auto& capability = *static_cast<v4l2_capability*>(argument);
            capability.capabilities = capability.device_caps = V4L2_CAP_VIDEO_CAPTURE | V4L2_CAP_STREAMING;
        } else if (code == VIDIOC_ENUM_FMT) {
            auto& description = *static_cast<v4l2_fmtdesc*>(argument);
            if (description.index >= formats.size())
                return EINVAL;
            description.pixelformat = formats[description.index].first;
        } else if (code == VIDIOC_ENUM_FRAMESIZES) {
            auto& size = *static_cast<v4l2_frmsizeenum*>(argument);
            size.type = V4L2_FRMSIZE_TYPE_DISCRETE;
            size.discrete = {60, 48};
            return size.index == 0 ? 0 : EINVAL;
        } else if (code == VIDIOC_ENUM_FRAMEINTERVALS) {
            auto& entry = *static_cast<v4l2_frmivalenum*>(argument);
            entry.type = V4L2_FRMIVAL_TYPE_DISCRETE;
            entry.discrete = {1, findMaxFps(entry.pixel_format)};
            return entry.index == 0 ? 0 : EINVAL;
        } else if (code == VIDIOC_QUERYCTRL) {
            auto& description = *static_cast<v4l2_queryctrl*>(argument);
            description.maximum = 100;
            return controls.contains(description.id) ? 0 : EINVAL;
        } else if (code == VIDIOC_ENUMINPUT || code == VIDIOC_G_INPUT || code == VIDIOC_S_INPUT) {
            return 0;
        } else {
            return ENOTTY;
        }
        return 0;
    }

    [[nodiscard]] std::uint32_t findMaxFps(std::uint32_t format) const
    {
        const auto found = std::ranges::find_if(formats, [&](const auto& entry) { return entry.first == format; });
        return found == formats.end() ? 0 : found->second;
    }

    /// Returns errno, or 0.
    int handleRequest(int descriptor, std::uint32_t code, void* argument)
    {
        switch (code) {
        case VIDIOC_S_FMT: {
            v4l2_pix_format& format = static_cast<v4l2_format*>(argument)->fmt.pix;
            pixelFormat = findMaxFps(format.pixelformat) > 0 ? format.pixelformat : formats.front().first;
            format = {.width = 60, .height = 48, .pixelformat = pixelFormat, .bytesperline = getStride()};
            format.quantization = V4L2_QUANTIZATION_FULL_RANGE;
            return 0;
        }
        case VIDIOC_S_PARM:
            interval = static_cast<v4l2_streamparm*>(argument)->parm.capture.timeperframe;
            if (interval.denominator > findMaxFps(pixelFormat) * interval.numerator)
                interval = {1, findMaxFps(pixelFormat)};
            [[fallthrough]];
        case VIDIOC_G_PARM:
            static_cast<v4l2_streamparm*>(argument)->parm.capture = {V4L2_CAP_TIMEPERFRAME, 0, interval};
            return 0;
        case VIDIOC_G_CTRL:
        case VIDIOC_S_CTRL:
            return accessControl(code, *static_cast<v4l2_control*>(argument));
        case VIDIOC_REQBUFS:
            static_cast<v4l2_requestbuffers*>(argument)->count = bufferCount;
            return 0;
        case VIDIOC_QUERYBUF: {
            auto& buffer = *static_cast<v4l2_buffer*>(argument);
            buffer.length = bufferSize;
            buffer.m.offset = buffer.index * bufferSize;
            return 0;
        }
        case VIDIOC_DQBUF:
            return dequeueBuffer(descriptor, *static_cast<v4l2_buffer*>(argument));
        case VIDIOC_QBUF:
        case VIDIOC_STREAMON:
        case VIDIOC_STREAMOFF:
            return 0;
        default:
            return describeDevice(code, argument);
        }
    }
};

std::optional<MockDriver> driver;

} // namespace

// These replace the C library's functions at link time.
extern "C" {
int openMock(const char* path, int flags, mode_t mode) asm("open");
int openMock64(const char* path, int flags, mode_t mode) asm("open64");
int handleIoctl(int descriptor, unsigned long code, void* argument) asm("ioctl");

int openMock(const char* path, int flags, mode_t mode)
{
    if (qstrcmp(path, devicePath) != 0)
        return static_cast<int>(syscall(SYS_openat, AT_FDCWD, path, flags, mode));
    ++driver->openCount;
    const int descriptor = memfd_create("video", MFD_CLOEXEC);
    fcntl(descriptor, F_SETFL, flags & O_NONBLOCK);
    return ftruncate(descriptor, off_t{MockDriver::bufferCount} * MockDriver::bufferSize) == 0 ? descriptor : -1;
}

int openMock64(const char* path, int flags, mode_t mode)
{
    return openMock(path, flags, mode);
}

int handleIoctl(int descriptor, unsigned long code, void* argument)
{
    if (_IOC_TYPE(code) != 'V')
        return static_cast<int>(syscall(SYS_ioctl, descriptor, code, argument));
    errno = driver->handleRequest(descriptor, static_cast<std::uint32_t>(code), argument);
    return errno == 0 ? 0 : -1;
}
}

namespace {

class V4l2Test : public QObject {
    Q_OBJECT

    static QString tryOpen(const std::map<CameraControl, double>& controls)
    {
        return captureErrorMessage([&] { static_cast<void>(openCamera({devicePath, controls}, {})); });
    }

private slots:
    void init() { driver.emplace(); }

    void requestsFastestSupportedFormat()
    {
        const std::unique_ptr<Camera> camera = openCamera({devicePath}, {});
        QCOMPARE(driver->pixelFormat, V4L2_PIX_FMT_GREY);
        QCOMPARE(camera->getInfo().fps, 120);
        QVERIFY(isSameImage(camera->grabFrame()->frame().pixels, createGradient()));
    }

    void skipsRowPadding()
    {
        driver->rowPadding = 4;
        for (const std::uint32_t format : {V4L2_PIX_FMT_GREY, V4L2_PIX_FMT_YUYV}) {
            driver->formats = {{format, 30}};
            QVERIFY(isSameImage(openCamera({devicePath}, {})->grabFrame()->frame().pixels, createGradient()));
        }
    }

    void decodesMotionJpeg()
    {
        driver->jpeg = readFileContent(encodeVideo("frame.jpg", {createGradient()}, "-c:v mjpeg -q:v 2"));
        driver->formats = {{V4L2_PIX_FMT_YUYV, 5}, {V4L2_PIX_FMT_MJPEG, 60}};
        const std::unique_ptr<Camera> camera = openCamera({devicePath}, {});
        QCOMPARE(camera->getInfo().fps, 60);
        QCOMPARE_LE(cv::norm(camera->grabFrame()->frame().pixels, createGradient(), cv::NORM_INF), 4);
    }

    void countsFailedBufferAsMissedFrame()
    {
        const std::unique_ptr<Camera> camera = openCamera({devicePath}, {});
        driver->failureIndex = driver->frameIndex + 2;
        QCOMPARE(camera->grabFrame()->missedCount, 0);
        QCOMPARE(camera->grabFrame()->missedCount, 1);
    }

    void disablesAutomaticControls()
    {
        QCOMPARE(tryOpen({}), "");
        QCOMPARE(driver->controls[V4L2_CID_EXPOSURE_AUTO], V4L2_EXPOSURE_MANUAL);
        QCOMPARE(driver->controls[V4L2_CID_EXPOSURE_AUTO_PRIORITY], 0);
        QCOMPARE(driver->controls[V4L2_CID_AUTOGAIN], 0);
    }

    void appliesControls()
    {
        const std::unique_ptr<Camera> camera = openCamera(
            {devicePath, {{CameraControl::ExposureUs, 2000}, {CameraControl::Gain, 7}, {CameraControl::RateFps, 50}}},
            {});
        QCOMPARE(driver->controls[V4L2_CID_EXPOSURE_ABSOLUTE], 20);
        QCOMPARE(driver->controls[V4L2_CID_GAIN], 7);
        QCOMPARE(camera->getInfo().fps, 50);
    }

    void reportsFailedControlWrites()
    {
        driver->ignoredControl = V4L2_CID_EXPOSURE_AUTO;
        VERIFY_CONTAINS(tryOpen({}), "/dev/video-mock: The camera ignored auto_exposure = 1");
        driver->ignoredControl = 0;
        driver->rejectedControl = V4L2_CID_EXPOSURE_ABSOLUTE;
        VERIFY_CONTAINS(tryOpen({{CameraControl::ExposureUs, 2000}}),
                        "rejected exposure_time_absolute = 20: Input/output error");
        VERIFY_CONTAINS(tryOpen({{CameraControl::Gain, 101}}), "range of 0 to 100");
        VERIFY_CONTAINS(tryOpen({{CameraControl::RateFps, 200}}), "range of 1 to 120");
        driver->controls.erase(V4L2_CID_GAIN);
        VERIFY_CONTAINS(tryOpen({{CameraControl::Gain, 1}}), "no control \"gain\"");
    }

    void reopensStalledDevice()
    {
        CameraVideoSource source({.address = devicePath, .readTimeout = std::chrono::milliseconds(500)}, 0);
        QVERIFY(waitUntil([&] { return source.waitForCamera(); }));
        const int openCount = driver->openCount;
        driver->isStalled = true;
        QVERIFY(waitUntil([&] { return source.getStatus().errorMessage.contains("timeout of 0.5 s"); }));
        driver->isStalled = false;
        QVERIFY(waitUntil([&] { return source.getStatus().errorMessage.isEmpty(); }));
        QCOMPARE_GT(driver->openCount, openCount);
    }

    void stopsWhileDeviceIsStalled()
    {
        std::optional<CameraVideoSource> source(
            std::in_place, CameraSettings{.address = devicePath, .readTimeout = std::chrono::minutes(1)}, 0);
        QVERIFY(waitUntil([&] { return source->waitForCamera(); }));
        driver->isStalled = true;
        QTest::qWait(50);
        const QDeadlineTimer deadline(10'000);
        source.reset();
        QVERIFY(!deadline.hasExpired());
    }
};

} // namespace

SPATTER_TEST_MAIN(V4l2Test)
#include "V4l2Test.moc"
