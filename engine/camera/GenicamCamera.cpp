#include "engine/camera/CameraBackends.h"
#include "engine/camera/PhysicalCamera.h"

#undef signals // Qt's keyword is a name in GLib
#include <arv.h>
#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <mutex>
#include <span>

namespace spatter {
namespace {

struct ObjectDeleter {
    void operator()(void* object) const { g_object_unref(object); }
};

template <typename Object>
using Owned = std::unique_ptr<Object, ObjectDeleter>;

struct PixelFormat {
    ArvPixelFormat code;
    int bitDepth;
    std::optional<cv::ColorConversionCodes> grayConversion;
};

/// The supported formats in order of preference. OpenCV names a Bayer pattern by its second row.
constexpr std::array<PixelFormat, 9> pixelFormats{{{ARV_PIXEL_FORMAT_MONO_8, 8},
                                                   {ARV_PIXEL_FORMAT_MONO_10, 10},
                                                   {ARV_PIXEL_FORMAT_MONO_12, 12},
                                                   {ARV_PIXEL_FORMAT_MONO_14, 14},
                                                   {ARV_PIXEL_FORMAT_MONO_16, 16},
                                                   {ARV_PIXEL_FORMAT_BAYER_RG_8, 8, cv::COLOR_BayerBG2GRAY},
                                                   {ARV_PIXEL_FORMAT_BAYER_BG_8, 8, cv::COLOR_BayerRG2GRAY},
                                                   {ARV_PIXEL_FORMAT_BAYER_GR_8, 8, cv::COLOR_BayerGB2GRAY},
                                                   {ARV_PIXEL_FORMAT_BAYER_GB_8, 8, cv::COLOR_BayerGR2GRAY}}};

/// Guards Aravis's device lists, which a search replaces.
std::mutex deviceListMutex;

/// Calls a function of Aravis, and throws the error that it reports.
template <typename Result, typename... Parameters, typename... Arguments>
Result callAravis(Result (*function)(Parameters...), Arguments... arguments)
{
    GError* error = nullptr;
    const auto throwIfFailed = [&] {
        if (error == nullptr)
            return;
        const QString message = error->message;
        g_error_free(error);
        throw Error(message + '.');
    };
    if constexpr (std::is_void_v<Result>) {
        function(arguments..., &error);
        throwIfFailed();
    } else {
        const Result result = function(arguments..., &error);
        throwIfFailed();
        return result;
    }
}

bool isListedDevice(const QByteArray& id)
{
    for (unsigned index = 0; index < arv_get_n_devices(); ++index)
        if (id == arv_get_device_id(index))
            return true;
    return false;
}

/// Never broadcasts. arv_camera_new() does so, after a DNS query, unless `id` is an IPv4 address or was found by the
/// last search, so any other ID is looked up on USB only.
Owned<ArvCamera> connectToCamera(const QByteArray& id)
{
    const std::scoped_lock lock(deviceListMutex);
    Owned<ArvCamera> camera;
    if ((g_hostname_is_ip_address(id.constData()) != 0 && !id.contains(':')) || isListedDevice(id))
        camera.reset(callAravis(arv_camera_new, id.constData()));
    else if (const Owned<ArvDevice> device{
                 callAravis(arv_interface_open_device, arv_uv_interface_get_instance(), id.constData())})
        camera.reset(callAravis(arv_camera_new_with_device, device.get()));
    if (!camera)
        throw Error(Error::tr("No USB3 Vision camera has this ID. Select a GigE Vision camera by its IPv4 address, "
                              "which a search for GenICam cameras shows."));
    return camera;
}

class GenicamCamera final : public PhysicalCamera {
public:
    GenicamCamera(const QString& id, const CameraSettings& settings, const std::stop_token& stopToken)
        : PhysicalCamera(settings, stopToken), m_camera(connectToCamera(id.toUtf8()))
    {
        selectPixelFormat();
        const std::map<CameraControl, CameraInfo::Range> controls = applyControls(settings);

        constexpr int bufferCount = 32;
        m_stream.reset(callAravis(arv_camera_create_stream, m_camera.get(), nullptr, nullptr));
        const guint payloadSize = callAravis(arv_camera_get_payload, m_camera.get());
        for (int bufferIndex = 0; bufferIndex < bufferCount; ++bufferIndex)
            arv_stream_push_buffer(m_stream.get(), arv_buffer_new(payloadSize, nullptr));
        callAravis(arv_camera_set_acquisition_mode, m_camera.get(), ARV_ACQUISITION_MODE_CONTINUOUS);
        callAravis(arv_camera_start_acquisition, m_camera.get());
        m_acquisition.reset(m_camera.get());
        // The rate control is a setpoint, which the exposure time or the link's bandwidth may not permit.
        const auto rate = controls.find(CameraControl::RateFps);
        measureFormat({.statedFps = rate == controls.end() ? 0 : rate->second.value}, controls);
    }

private:
    struct AcquisitionStopper {
        void operator()(ArvCamera* camera) const { arv_camera_stop_acquisition(camera, nullptr); }
    };

    Capture readCapture() override
    {
        constexpr guint64 pollIntervalUs = 50'000;
        for (;;) {
            getDeadline().throwIfExpired();
            ArvBuffer* buffer = arv_stream_timeout_pop_buffer(m_stream.get(), pollIntervalUs);
            if (buffer == nullptr)
                continue;
            Frame frame = copyFrame(buffer);
            const guint64 timestampNs = arv_buffer_get_timestamp(buffer);
            arv_stream_push_buffer(m_stream.get(), buffer);
            // A failed buffer may keep the frame ID and timestamp of its previous use. The next frame shows the gap.
            if (!frame.pixels.empty())
                return {[frame] { return frame; },
                        timestampNs == 0 ? std::nullopt : std::optional(static_cast<double>(timestampNs) / 1e9),
                        {frame.pixels.cols, frame.pixels.rows}};
        }
    }

    /// Keeps the camera's current pixel format if it is supported.
    void selectPixelFormat()
    {
        const auto* format = std::ranges::find(pixelFormats, callAravis(arv_camera_get_pixel_format, m_camera.get()),
                                               &PixelFormat::code);
        if (format == pixelFormats.end()) {
            guint formatCount = 0;
            const std::unique_ptr<gint64, void (*)(void*)> availableFormats(
                callAravis(arv_camera_dup_available_pixel_formats, m_camera.get(), &formatCount), g_free);
            format = std::ranges::find_first_of(pixelFormats, std::span(availableFormats.get(), formatCount), {},
                                                &PixelFormat::code);
            if (format == pixelFormats.end())
                throw Error(Error::tr(
                    "The camera offers no supported pixel format. Expected unpacked Mono8 to Mono16, or 8-bit Bayer."));
            callAravis(arv_camera_set_pixel_format, m_camera.get(), format->code);
        }
        m_format = *format;
    }

    [[nodiscard]] std::map<CameraControl, CameraInfo::Range> applyControls(const CameraSettings& settings) const
    {
        ArvCamera* camera = m_camera.get();
        // Automatic exposure or gain would compensate for the brightness changes that are measured.
        if (callAravis(arv_camera_is_exposure_auto_available, camera) != 0)
            callAravis(arv_camera_set_exposure_time_auto, camera, ARV_AUTO_OFF);
        if (callAravis(arv_camera_is_gain_auto_available, camera) != 0)
            callAravis(arv_camera_set_gain_auto, camera, ARV_AUTO_OFF);

        std::map<CameraControl, CameraInfo::Range> ranges;
        const auto applyControl = [&](CameraControl control, auto isAvailable, auto getBounds, auto setValue,
                                      auto getValue) {
            const std::optional<double> value = settings.findRequestedValue(control);
            if (callAravis(isAvailable, camera) == 0) {
                if (value)
                    validateControlValue(control, *value, std::nullopt);
                return;
            }
            CameraInfo::Range& range = ranges[control];
            callAravis(getBounds, camera, &range.minimum, &range.maximum);
            // The maximum rate depends on the exposure time, and the actual rate is measured.
            if (value && control != CameraControl::RateFps)
                validateControlValue(control, *value, range);
            if (value)
                callAravis(setValue, camera, std::max(std::min(*value, range.maximum), range.minimum));
            range.value = callAravis(getValue, camera);
        };
        applyControl(CameraControl::ExposureUs, arv_camera_is_exposure_time_available,
                     arv_camera_get_exposure_time_bounds, arv_camera_set_exposure_time, arv_camera_get_exposure_time);
        applyControl(CameraControl::RateFps, arv_camera_is_frame_rate_available, arv_camera_get_frame_rate_bounds,
                     arv_camera_set_frame_rate, arv_camera_get_frame_rate);
        applyControl(CameraControl::Gain, arv_camera_is_gain_available, arv_camera_get_gain_bounds, arv_camera_set_gain,
                     arv_camera_get_gain);
        return ranges;
    }

    /// Returns a frame without pixels unless `buffer` holds a complete image.
    [[nodiscard]] Frame copyFrame(ArvBuffer* buffer) const
    {
        if (arv_buffer_get_status(buffer) != ARV_BUFFER_STATUS_SUCCESS || arv_buffer_get_n_parts(buffer) == 0 ||
            arv_buffer_get_image_pixel_format(buffer) != m_format.code)
            return {};
        cv::Size size;
        int rowPadding = 0;
        std::size_t dataSize = 0;
        arv_buffer_get_image_region(buffer, nullptr, nullptr, &size.width, &size.height);
        arv_buffer_get_image_padding(buffer, &rowPadding, nullptr);
        const auto* data = static_cast<const std::uint8_t*>(arv_buffer_get_image_data(buffer, &dataSize));
        const int type = m_format.bitDepth > 8 ? CV_16U : CV_8U;
        const std::size_t rowSize = static_cast<std::size_t>(size.width) * CV_ELEM_SIZE1(type);
        const std::size_t stride = rowSize + rowPadding;
        if (size.empty() || rowPadding < 0 || dataSize < stride * (size.height - 1) + rowSize)
            return {};
        cv::Mat pixels(size, type);
        for (int row = 0; row < size.height; ++row)
            std::memcpy(pixels.ptr(row), data + row * stride, rowSize);
        if (m_format.grayConversion)
            cv::cvtColor(pixels, pixels, *m_format.grayConversion);
        return {pixels, m_format.bitDepth};
    }

    Owned<ArvCamera> m_camera;
    Owned<ArvStream> m_stream;
    std::unique_ptr<ArvCamera, AcquisitionStopper> m_acquisition;
    PixelFormat m_format = pixelFormats.front();
};

} // namespace

std::unique_ptr<Camera> openGenicam(const QString& target, const CameraSettings& settings,
                                    const std::stop_token& stopToken)
{
    return std::make_unique<GenicamCamera>(target, settings, stopToken);
}

std::vector<CameraDescriptor> findGenicamCameras()
{
    const std::scoped_lock lock(deviceListMutex);
    arv_update_device_list();
    std::vector<CameraDescriptor> cameras;
    for (unsigned index = 0; index < arv_get_n_devices(); ++index) {
        // Only an IP address lets a later process open a GigE camera without a broadcast.
        const bool isGige = qstrcmp(arv_get_device_protocol(index), "GigEVision") == 0;
        cameras.push_back({QString("genicam:") + (isGige ? arv_get_device_address(index) : arv_get_device_id(index)),
                           QString(arv_get_device_vendor(index)) + ' ' + arv_get_device_model(index)});
    }
    return cameras;
}

} // namespace spatter
