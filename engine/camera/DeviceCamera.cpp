#include "engine/camera/CameraBackends.h"
#include "engine/camera/LiveDecoder.h"
#include "engine/camera/V4l2Device.h"
#include "engine/core/FrameSize.h"
#include "engine/core/NaturalSort.h"

extern "C" {
#include <libavutil/imgutils.h>
}

#include <QDir>

#include <poll.h>
#include <sys/mman.h>

#include <cstring>
#include <thread>

namespace spatter {
namespace {

/// A V4L2 device with memory-mapped buffers. FFmpeg's own reader cannot be interrupted, and rejects padded rows.
class DeviceCamera final : public PhysicalCamera {
public:
    DeviceCamera(const QString& path, const CameraSettings& settings, const std::stop_token& stopToken)
        : PhysicalCamera(settings, stopToken), m_device(path)
    {
        if (m_device.getDescriptor() < 0)
            throw Error(qt_error_string() + '.');
        if (!m_device.findName())
            throw Error(Error::tr("The device does not support video capture."));
        const V4l2Device::Mode mode = m_device.selectMode(settings.findRequestedValue(CameraControl::RateFps));
        applyLayout(m_device.applyMode(mode));
        const std::map<CameraControl, CameraInfo::Range> controls = m_device.applyControls(settings, mode);
        startStreaming();
        const auto rate = controls.find(CameraControl::RateFps);
        measureFormat({.statedFps = rate == controls.end() ? mode.fps : rate->second.value}, controls);
    }

    ~DeviceCamera() override
    {
        int type = V4L2_BUF_TYPE_VIDEO_CAPTURE;
        m_device.tryRequest(VIDIOC_STREAMOFF, &type);
    }
    Q_DISABLE_COPY_MOVE(DeviceCamera)

private:
    struct Unmapper {
        std::size_t size;
        void operator()(void* address) const { munmap(address, size); }
    };

    static constexpr AVRational timeBase{1, 1'000'000};

    void applyLayout(const v4l2_pix_format& layout)
    {
        const std::optional<V4l2Format> format = findV4l2Format(layout.pixelformat);
        if (!format)
            throw Error(Error::tr("The pixel format 0x%1 cannot be converted to gray levels.")
                            .arg(layout.pixelformat, 8, 16, QChar('0')));
        m_layout = layout;
        m_format = *format;
        m_size = {static_cast<int>(layout.width), static_cast<int>(layout.height)};
        validateFrameSize(m_size);
        if (!m_format.isCompressed())
            return;
        const std::unique_ptr<AVCodecParameters, ffmpeg::Deleter<avcodec_parameters_free>> parameters(
            avcodec_parameters_alloc());
        parameters->codec_type = AVMEDIA_TYPE_VIDEO;
        parameters->codec_id = m_format.codec;
        m_decoder.emplace(*parameters, timeBase);
    }

    void startStreaming()
    {
        v4l2_requestbuffers request{.count = 32, .type = V4L2_BUF_TYPE_VIDEO_CAPTURE, .memory = V4L2_MEMORY_MMAP};
        m_device.sendRequest(VIDIOC_REQBUFS, &request, "VIDIOC_REQBUFS");
        for (std::uint32_t index = 0; index < request.count; ++index) {
            v4l2_buffer buffer{.index = index, .type = request.type, .memory = request.memory};
            m_device.sendRequest(VIDIOC_QUERYBUF, &buffer, "VIDIOC_QUERYBUF");
            void* address = mmap(nullptr, buffer.length, PROT_READ | PROT_WRITE, MAP_SHARED, m_device.getDescriptor(),
                                 buffer.m.offset);
            if (address == MAP_FAILED)
                throw Error(qt_error_string() + '.');
            m_buffers.emplace_back(address, Unmapper{buffer.length});
            m_device.sendRequest(VIDIOC_QBUF, &buffer, "VIDIOC_QBUF");
        }
        m_device.sendRequest(VIDIOC_STREAMON, &request.type, "VIDIOC_STREAMON");
    }

    [[nodiscard]] v4l2_buffer dequeueBuffer() const
    {
        for (bool isSignaled = false;;) {
            getDeadline().throwIfExpired();
            v4l2_buffer buffer{.type = V4L2_BUF_TYPE_VIDEO_CAPTURE, .memory = V4L2_MEMORY_MMAP};
            if (m_device.tryRequest(VIDIOC_DQBUF, &buffer))
                return buffer;
            if (errno != EAGAIN)
                throw Error(qt_error_string() + '.');
            if (isSignaled) // but without a buffer, so poll() would return immediately again
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
            pollfd request{m_device.getDescriptor(), POLLIN};
            isSignaled = poll(&request, 1, 20) > 0;
        }
    }

    /// Copies the next non-empty buffer into `packet`, and returns the buffer to the driver.
    void readPacket(AVPacket& packet)
    {
        while (packet.size == 0) {
            v4l2_buffer buffer = dequeueBuffer();
            const auto& memory = m_buffers.at(buffer.index);
            if (const std::size_t size = std::min<std::size_t>(buffer.bytesused, memory.get_deleter().size); size > 0) {
                throwIfFfmpegError(av_new_packet(&packet, static_cast<int>(size)));
                std::memcpy(packet.data, memory.get(), size);
                const std::int64_t timestampUs = buffer.timestamp.tv_sec * timeBase.den + buffer.timestamp.tv_usec;
                packet.pts = timestampUs == 0 ? AV_NOPTS_VALUE : timestampUs;
                packet.flags = (buffer.flags & V4L2_BUF_FLAG_ERROR) != 0 ? AV_PKT_FLAG_CORRUPT : 0;
            }
            m_device.sendRequest(VIDIOC_QBUF, &buffer, "VIDIOC_QBUF");
        }
    }

    /// Returns null if the uncompressed frame in `packet` is damaged or incomplete.
    [[nodiscard]] ffmpeg::ImagePtr wrapPacket(AVPacket& packet) const
    {
        const int rowSize = av_image_get_linesize(m_format.pixelFormat, m_size.width, 0);
        const int stride = std::max(static_cast<int>(m_layout.bytesperline), rowSize);
        if ((packet.flags & AV_PKT_FLAG_CORRUPT) != 0 || packet.size < qint64{stride} * (m_size.height - 1) + rowSize)
            return nullptr;
        ffmpeg::ImagePtr image(av_frame_alloc(), ffmpeg::Deleter<av_frame_free>());
        image->buf[0] = std::exchange(packet.buf, nullptr);
        image->data[0] = packet.data;
        image->linesize[0] = stride;
        image->width = m_size.width;
        image->height = m_size.height;
        image->format = m_format.pixelFormat;
        if (m_layout.quantization == V4L2_QUANTIZATION_FULL_RANGE)
            image->color_range = AVCOL_RANGE_JPEG;
        return image;
    }

    Capture readCapture() override
    {
        if (m_decoder)
            return m_decoder->decodeFrame([this](AVPacket& packet) { readPacket(packet); });
        for (;;) {
            const ffmpeg::PacketPtr packet(av_packet_alloc());
            readPacket(*packet);
            // The timestamp of a failed buffer may be stale. The next frame's timestamp shows the gap.
            if (const ffmpeg::ImagePtr image = wrapPacket(*packet))
                return createCapture(image, toSeconds(packet->pts, timeBase));
        }
    }

    V4l2Device m_device;
    v4l2_pix_format m_layout{};
    V4l2Format m_format;
    cv::Size m_size;
    std::vector<std::unique_ptr<void, Unmapper>> m_buffers;
    std::optional<LiveDecoder> m_decoder;
};

} // namespace

std::unique_ptr<Camera> openDevice(const QString& target, const CameraSettings& settings,
                                   const std::stop_token& stopToken)
{
    return std::make_unique<DeviceCamera>(target, settings, stopToken);
}

std::vector<CameraDescriptor> findDevices()
{
    std::vector<CameraDescriptor> cameras;
    for (const QString& node : toNaturalOrder(QDir("/dev").entryList({"video*"}, QDir::System)))
        if (const std::optional<QString> name = V4l2Device("/dev/" + node).findName())
            cameras.push_back({"/dev/" + node, *name});
    return cameras;
}

} // namespace spatter
