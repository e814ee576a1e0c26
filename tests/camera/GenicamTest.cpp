#include "engine/camera/CameraBackends.h"
#include "tests/support/TestVideos.h"
#include "tests/support/Testing.h"

#pragma push_macro("signals") // Qt's keyword is a name in GLib
#undef signals
#include <arv.h>
#pragma pop_macro("signals")
#include <dlfcn.h>

using namespace spatter;
using namespace spatter::test;

namespace {

/// The faults that the functions below inject into the buffers of Aravis's fake camera.
struct Faults {
    double actualFps = 100; ///< by the timestamps
    int rowPadding = 0;     ///< the last columns of the 512 are declared as padding
    int failureIndex = -1;  ///< this buffer fails, with the ID and timestamp of 32 frames earlier
    int bufferIndex = -1;
    ArvBuffer* failedBuffer = nullptr;
    cv::Mat lastBuffer;
    QStringList discoveredIds; ///< passed to arv_camera_new(), which broadcasts for those that it does not know
} faults;

template <typename Function>
Function* findOriginal(Function* /*replacement*/, const char* name)
{
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

} // namespace

// These replace Aravis's functions at link time.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

/// No test enumerates real USB devices.
ArvInterface* arv_uv_interface_get_instance()
{
    return arv_fake_interface_get_instance();
}

ArvCamera* arv_camera_new(const char* name, GError** error)
{
    faults.discoveredIds << name;
    return findOriginal(arv_camera_new, __func__)(name, error);
}

ArvBuffer* arv_stream_timeout_pop_buffer(ArvStream* stream, guint64 timeout)
{
    ArvBuffer* buffer = findOriginal(arv_stream_timeout_pop_buffer, __func__)(stream, timeout);
    if (buffer == nullptr)
        return nullptr;
    faults.failedBuffer = ++faults.bufferIndex == faults.failureIndex ? buffer : nullptr;
    const int index = 65'500 + faults.bufferIndex - (faults.failedBuffer == nullptr ? 0 : 32);
    arv_buffer_set_frame_id(buffer, index % 65'535 + 1);
    arv_buffer_set_timestamp(buffer, std::llround(index * 1e9 / faults.actualFps));
    faults.lastBuffer.create(512, 512, CV_8U);
    std::memcpy(faults.lastBuffer.data, arv_buffer_get_data(buffer, nullptr), faults.lastBuffer.total());
    return buffer;
}

ArvBufferStatus arv_buffer_get_status(ArvBuffer* buffer)
{
    return buffer == faults.failedBuffer ? ARV_BUFFER_STATUS_MISSING_PACKETS
                                         : findOriginal(arv_buffer_get_status, __func__)(buffer);
}

void arv_buffer_get_image_region(ArvBuffer* buffer, gint* x, gint* y, gint* width, gint* height)
{
    findOriginal(arv_buffer_get_image_region, __func__)(buffer, x, y, width, height);
    *width -= faults.rowPadding;
}

void arv_buffer_get_image_padding(ArvBuffer* /*buffer*/, gint* x_padding, gint* /*y_padding*/)
{
    *x_padding = faults.rowPadding;
}
}
// NOLINTEND(readability-identifier-naming)

namespace {

class GenicamTest : public QObject {
    Q_OBJECT

    static std::unique_ptr<Camera> openFakeCamera()
    {
        return openCamera(
            {"genicam:Fake_1",
             {{CameraControl::ExposureUs, 5000}, {CameraControl::RateFps, 100}, {CameraControl::Gain, 2}}},
            {});
    }

private slots:
    void initTestCase()
    {
        arv_disable_interface("GigEVision");
        arv_disable_interface("USB3Vision");
        arv_enable_interface("Fake");
    }

    void init() { faults = {}; }

    void opensWithoutDiscovery()
    {
        QVERIFY(openFakeCamera()->grabFrame());
        const QString error = captureErrorMessage([] { static_cast<void>(openCamera({"genicam:Other_9"}, {})); });
        QCOMPARE(faults.discoveredIds, QStringList());
        VERIFY_CONTAINS(error, "genicam:Other_9: No USB3 Vision camera has this ID");
    }

    void findsConfiguresAndReadsCamera()
    {
        const std::vector<CameraDescriptor> cameras = findGenicamCameras();
        QCOMPARE(cameras.size(), 1U);
        QCOMPARE(cameras[0].address, "genicam:Fake_1");
        const std::unique_ptr<Camera> camera = openFakeCamera();
        QCOMPARE(camera->getInfo().size, cv::Size(512, 512));
        QCOMPARE(camera->getInfo().fps, 100);
        QCOMPARE(camera->getInfo().controls.at(CameraControl::ExposureUs).value, 5000);
        QCOMPARE(camera->getInfo().controls.at(CameraControl::Gain).value, 2);
        const Camera::CapturedFrame first = *camera->grabFrame();
        const Camera::CapturedFrame second = *camera->grabFrame();
        QCOMPARE_GT(second.timeS, first.timeS);
        QVERIFY(!isSameImage(first.frame().pixels, second.frame().pixels));
    }

    void rejectsControlOutsideRange()
    {
        const QString error = captureErrorMessage(
            [] { static_cast<void>(openCamera({"genicam:Fake_1", {{CameraControl::Gain, 5000}}}, {})); });
        VERIFY_CONTAINS(error, "The value 5000 of the control \"gain\" is outside");
    }

    void countsFailedBufferAsOneMissedFrame()
    {
        const std::unique_ptr<Camera> camera = openFakeCamera();
        faults.failureIndex = faults.bufferIndex + 5;
        const double firstS = camera->grabFrame()->timeS;
        FrameIndex missedCount = 0;
        double lastS = 0;
        for (int index = 0; index < 9; ++index) {
            const Camera::CapturedFrame capturedFrame = *camera->grabFrame();
            missedCount += capturedFrame.missedCount;
            lastS = capturedFrame.timeS;
        }
        QCOMPARE(missedCount, 1);
        VERIFY_NEAR(lastS - firstS, 0.1, 1e-6);
    }

    void measuresRateBelowSetpoint()
    {
        faults.actualFps = 37;
        const double fps = openFakeCamera()->getInfo().fps;
        VERIFY_NEAR(fps, 37, 0.001);
    }

    void skipsRowPadding()
    {
        faults.rowPadding = 12;
        const Frame frame = openFakeCamera()->grabFrame()->frame();
        QVERIFY(isSameImage(frame.pixels, faults.lastBuffer.colRange(0, 500)));
    }
};

} // namespace

SPATTER_TEST_MAIN(GenicamTest)
#include "GenicamTest.moc"
