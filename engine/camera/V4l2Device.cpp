#include "engine/camera/V4l2Device.h"

#include "engine/camera/PhysicalCamera.h"

#include <QFile>

#include <fcntl.h>
#include <sys/ioctl.h>

namespace spatter {
namespace {

/// Of a planar format, only the first plane is read, so the order of its chroma planes does not matter.
constexpr auto v4l2Formats = std::to_array<V4l2Format>({{V4L2_PIX_FMT_GREY, AV_PIX_FMT_GRAY8},
                                                        {V4L2_PIX_FMT_Y10, AV_PIX_FMT_GRAY10LE},
                                                        {V4L2_PIX_FMT_Y12, AV_PIX_FMT_GRAY12LE},
                                                        {V4L2_PIX_FMT_Y16, AV_PIX_FMT_GRAY16LE},
                                                        {V4L2_PIX_FMT_YUYV, AV_PIX_FMT_YUYV422},
                                                        {V4L2_PIX_FMT_YVYU, AV_PIX_FMT_YVYU422},
                                                        {V4L2_PIX_FMT_UYVY, AV_PIX_FMT_UYVY422},
                                                        {V4L2_PIX_FMT_NV12, AV_PIX_FMT_NV12},
                                                        {V4L2_PIX_FMT_NV21, AV_PIX_FMT_NV21},
                                                        {V4L2_PIX_FMT_NV16, AV_PIX_FMT_NV16},
                                                        {V4L2_PIX_FMT_YUV410, AV_PIX_FMT_YUV410P},
                                                        {V4L2_PIX_FMT_YUV411P, AV_PIX_FMT_YUV411P},
                                                        {V4L2_PIX_FMT_YUV420, AV_PIX_FMT_YUV420P},
                                                        {V4L2_PIX_FMT_YVU420, AV_PIX_FMT_YUV420P},
                                                        {V4L2_PIX_FMT_YUV422P, AV_PIX_FMT_YUV422P},
                                                        {V4L2_PIX_FMT_RGB24, AV_PIX_FMT_RGB24},
                                                        {V4L2_PIX_FMT_BGR24, AV_PIX_FMT_BGR24},
                                                        {V4L2_PIX_FMT_RGB32, AV_PIX_FMT_0RGB},
                                                        {V4L2_PIX_FMT_XRGB32, AV_PIX_FMT_0RGB},
                                                        {V4L2_PIX_FMT_ARGB32, AV_PIX_FMT_0RGB},
                                                        {V4L2_PIX_FMT_BGR32, AV_PIX_FMT_BGR0},
                                                        {V4L2_PIX_FMT_XBGR32, AV_PIX_FMT_BGR0},
                                                        {V4L2_PIX_FMT_ABGR32, AV_PIX_FMT_BGR0},
                                                        {V4L2_PIX_FMT_RGB555, AV_PIX_FMT_RGB555LE},
                                                        {V4L2_PIX_FMT_RGB565, AV_PIX_FMT_RGB565LE},
                                                        {V4L2_PIX_FMT_SBGGR8, AV_PIX_FMT_BAYER_BGGR8},
                                                        {V4L2_PIX_FMT_SGBRG8, AV_PIX_FMT_BAYER_GBRG8},
                                                        {V4L2_PIX_FMT_SGRBG8, AV_PIX_FMT_BAYER_GRBG8},
                                                        {V4L2_PIX_FMT_SRGGB8, AV_PIX_FMT_BAYER_RGGB8},
                                                        {V4L2_PIX_FMT_MJPEG, AV_PIX_FMT_NONE, AV_CODEC_ID_MJPEG},
                                                        {V4L2_PIX_FMT_JPEG, AV_PIX_FMT_NONE, AV_CODEC_ID_MJPEG},
                                                        {V4L2_PIX_FMT_H264, AV_PIX_FMT_NONE, AV_CODEC_ID_H264},
                                                        {V4L2_PIX_FMT_HEVC, AV_PIX_FMT_NONE, AV_CODEC_ID_HEVC}});

double toFps(v4l2_fract interval)
{
    return interval.numerator == 0 ? 0 : 1.0 * interval.denominator / interval.numerator;
}

} // namespace

std::optional<V4l2Format> findV4l2Format(std::uint32_t code)
{
    const auto* format = std::ranges::find(v4l2Formats, code, &V4l2Format::code);
    return format == v4l2Formats.end() ? std::nullopt : std::optional(*format);
}

V4l2Device::V4l2Device(const QString& path)
    : m_descriptor(::open(QFile::encodeName(path).constData(), O_RDWR | O_NONBLOCK | O_CLOEXEC))
{
}

bool V4l2Device::tryRequest(unsigned long code, void* argument) const
{
    while (ioctl(getDescriptor(), code, argument) != 0)
        if (errno != EINTR)
            return false;
    return true;
}

void V4l2Device::sendRequest(unsigned long code, void* argument, const QString& operation) const
{
    if (tryRequest(code, argument))
        return;
    const QString cause = qt_error_string();
    throw Error(Error::tr("The driver rejected %1: %2.").arg(operation, cause));
}

std::optional<QString> V4l2Device::findName() const
{
    v4l2_capability capability{};
    if (!tryRequest(VIDIOC_QUERYCAP, &capability) || (capability.device_caps & V4L2_CAP_VIDEO_CAPTURE) == 0)
        return std::nullopt;
    return QString(reinterpret_cast<const char*>(capability.card));
}

std::vector<cv::Size> V4l2Device::listSizes(std::uint32_t formatCode) const
{
    std::vector<cv::Size> sizes;
    for (v4l2_frmsizeenum size{.pixel_format = formatCode};
         tryRequest(VIDIOC_ENUM_FRAMESIZES, &size) && size.type == V4L2_FRMSIZE_TYPE_DISCRETE; ++size.index)
        sizes.emplace_back(size.discrete.width, size.discrete.height);
    // A device that scales, such as a capture card, keeps its current size.
    if (v4l2_format currentFormat{.type = V4L2_BUF_TYPE_VIDEO_CAPTURE};
        sizes.empty() && tryRequest(VIDIOC_G_FMT, &currentFormat))
        sizes.emplace_back(currentFormat.fmt.pix.width, currentFormat.fmt.pix.height);
    return sizes;
}

double V4l2Device::findMaxFps(std::uint32_t formatCode, cv::Size size) const
{
    double maxFps = 0;
    for (v4l2_frmivalenum interval{.pixel_format = formatCode,
                                   .width = static_cast<std::uint32_t>(size.width),
                                   .height = static_cast<std::uint32_t>(size.height)};
         tryRequest(VIDIOC_ENUM_FRAMEINTERVALS, &interval); ++interval.index) {
        if (interval.type != V4L2_FRMIVAL_TYPE_DISCRETE)
            return toFps(interval.stepwise.min);
        maxFps = std::max(maxFps, toFps(interval.discrete));
    }
    return maxFps;
}

V4l2Device::Mode V4l2Device::selectMode(std::optional<double> requestedFps) const
{
    std::vector<Mode> modes;
    for (v4l2_fmtdesc description{.type = V4L2_BUF_TYPE_VIDEO_CAPTURE}; tryRequest(VIDIOC_ENUM_FMT, &description);
         ++description.index)
        if (const std::optional<V4l2Format> format = findV4l2Format(description.pixelformat))
            for (const cv::Size size : listSizes(format->code))
                modes.push_back({*format, size, findMaxFps(format->code, size)});
    if (modes.empty())
        throw Error(Error::tr("The device offers no supported pixel format."));
    return std::ranges::max(modes, {}, [&](const Mode& mode) {
        return std::tuple(mode.fps >= 0.999 * requestedFps.value_or(0), mode.fps >= 25,
                          mode.size.area() * std::max(mode.fps, 1.0), !mode.format.isCompressed());
    });
}

v4l2_pix_format V4l2Device::applyMode(const Mode& mode) const
{
    v4l2_format format{.type = V4L2_BUF_TYPE_VIDEO_CAPTURE};
    format.fmt.pix = {.width = static_cast<std::uint32_t>(mode.size.width),
                      .height = static_cast<std::uint32_t>(mode.size.height),
                      .pixelformat = mode.format.code};
    sendRequest(VIDIOC_S_FMT, &format, "VIDIOC_S_FMT");
    return format.fmt.pix;
}

std::optional<CameraInfo::Range> V4l2Device::applyRate(double fps, double maxFps) const
{
    v4l2_streamparm parameters{.type = V4L2_BUF_TYPE_VIDEO_CAPTURE};
    v4l2_captureparm& capture = parameters.parm.capture;
    if (!tryRequest(VIDIOC_G_PARM, &parameters) || (capture.capability & V4L2_CAP_TIMEPERFRAME) == 0)
        return std::nullopt;
    if (fps > 0) {
        const AVRational rate = av_d2q(fps, 1'000'000);
        capture.timeperframe = {static_cast<std::uint32_t>(rate.den), static_cast<std::uint32_t>(rate.num)};
        sendRequest(VIDIOC_S_PARM, &parameters, QString("fps = %1").arg(fps));
    }
    const double actualFps = toFps(capture.timeperframe);
    return CameraInfo::Range{actualFps, 1, std::max(maxFps, actualFps)};
}

std::optional<CameraInfo::Range> V4l2Device::readControl(std::uint32_t id, double unit) const
{
    v4l2_queryctrl description{.id = id};
    v4l2_control control{.id = id};
    if (!tryRequest(VIDIOC_QUERYCTRL, &description) || (description.flags & V4L2_CTRL_FLAG_DISABLED) != 0 ||
        !tryRequest(VIDIOC_G_CTRL, &control))
        return std::nullopt;
    return CameraInfo::Range{control.value * unit, description.minimum * unit, description.maximum * unit};
}

void V4l2Device::writeControl(std::uint32_t id, std::int32_t value, const QString& name) const
{
    v4l2_control control{id, value};
    sendRequest(VIDIOC_S_CTRL, &control, QString("%1 = %2").arg(name).arg(value));
}

void V4l2Device::disableAutomaticControls() const
{
    struct Setting {
        std::uint32_t id;
        std::int32_t manualValue;
        const char* name;
    };
    for (const auto& [id, manualValue, name] :
         {Setting{V4L2_CID_EXPOSURE_AUTO_PRIORITY, 0, "exposure_dynamic_framerate"},
          {V4L2_CID_EXPOSURE_AUTO, V4L2_EXPOSURE_MANUAL, "auto_exposure"},
          {V4L2_CID_AUTOGAIN, 0, "gain_automatic"},
          {V4L2_CID_AUTOBRIGHTNESS, 0, "brightness_automatic"},
          {V4L2_CID_FOCUS_AUTO, 0, "focus_automatic_continuous"}}) {
        const auto isAutomatic = [&] {
            const std::optional<CameraInfo::Range> control = readControl(id);
            return control && std::lround(control->value) != manualValue;
        };
        if (!isAutomatic())
            continue;
        writeControl(id, manualValue, name);
        if (isAutomatic())
            throw Error(Error::tr("The camera ignored %1 = %2. Automatic control would hide what is measured.")
                            .arg(name)
                            .arg(manualValue));
    }
}

std::map<CameraControl, CameraInfo::Range> V4l2Device::applyControls(const CameraSettings& settings,
                                                                     const Mode& mode) const
{
    std::map<CameraControl, CameraInfo::Range> ranges;
    const std::optional<double> requestedFps = settings.findRequestedValue(CameraControl::RateFps);
    const std::optional<CameraInfo::Range> rate = applyRate(requestedFps.value_or(mode.fps), mode.fps);
    if (requestedFps)
        validateControlValue(CameraControl::RateFps, *requestedFps, rate);
    if (rate)
        ranges[CameraControl::RateFps] = *rate;

    disableAutomaticControls();
    constexpr double exposureStepUs = 100;
    for (const auto& [control, id, unit, name] :
         {std::tuple{CameraControl::ExposureUs, V4L2_CID_EXPOSURE_ABSOLUTE, exposureStepUs, "exposure_time_absolute"},
          {CameraControl::Gain, V4L2_CID_GAIN, 1.0, "gain"}}) {
        if (const std::optional<double> value = settings.findRequestedValue(control)) {
            validateControlValue(control, *value, readControl(id, unit));
            writeControl(id, static_cast<std::int32_t>(std::lround(*value / unit)), name);
        }
        if (const std::optional<CameraInfo::Range> range = readControl(id, unit))
            ranges[control] = *range;
    }
    return ranges;
}

} // namespace spatter
