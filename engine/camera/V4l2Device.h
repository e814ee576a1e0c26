#pragma once

#include "engine/camera/Camera.h"
#include "engine/camera/FileDescriptor.h"
#include "engine/video/ffmpeg/FfmpegHandles.h"

#include <linux/videodev2.h>

namespace spatter {

/// How the buffers of a V4L2 pixel format are read.
struct V4l2Format {
    std::uint32_t code = 0;
    AVPixelFormat pixelFormat = AV_PIX_FMT_NONE; ///< of uncompressed data
    AVCodecID codec = AV_CODEC_ID_NONE;          ///< of compressed data

    [[nodiscard]] bool isCompressed() const { return codec != AV_CODEC_ID_NONE; }
};

/// Returns `std::nullopt` if the format `code` is unsupported.
[[nodiscard]] std::optional<V4l2Format> findV4l2Format(std::uint32_t code);

/// A Video4Linux device node, opened as non-blocking: its modes and controls.
class V4l2Device {
public:
    struct Mode {
        V4l2Format format;
        cv::Size size;
        double fps = 0; ///< the maximum; 0 if the driver lists none
    };

    explicit V4l2Device(const QString& path);

    /// Returns a negative value if the node could not be opened.
    [[nodiscard]] int getDescriptor() const { return m_descriptor.get(); }
    /// Returns `std::nullopt` unless the device supports video capture.
    [[nodiscard]] std::optional<QString> findName() const;

    /// Returns the supported mode with the highest pixel rate, preferring those that reach `requestedFps`, or else
    /// 25 fps. Throws if there is none.
    [[nodiscard]] Mode selectMode(std::optional<double> requestedFps) const;
    /// Returns the format that the driver has set.
    [[nodiscard]] v4l2_pix_format applyMode(const Mode& mode) const;
    /// Disables automatic exposure, gain and focus, applies the rate and controls of `settings`, and returns all
    /// controls that the device supports. Throws if a write fails.
    [[nodiscard]] std::map<CameraControl, CameraInfo::Range> applyControls(const CameraSettings& settings,
                                                                           const Mode& mode) const;

    /// Returns false, with errno set, if the ioctl `code` fails.
    bool tryRequest(unsigned long code, void* argument) const;
    /// Throws, naming `operation`, if the ioctl `code` fails.
    void sendRequest(unsigned long code, void* argument, const QString& operation) const;

private:
    [[nodiscard]] std::vector<cv::Size> listSizes(std::uint32_t formatCode) const;
    [[nodiscard]] double findMaxFps(std::uint32_t formatCode, cv::Size size) const;
    [[nodiscard]] std::optional<CameraInfo::Range> applyRate(double fps, double maxFps) const;
    /// `unit` is the value of one step of the control `id`.
    [[nodiscard]] std::optional<CameraInfo::Range> readControl(std::uint32_t id, double unit = 1) const;
    void writeControl(std::uint32_t id, std::int32_t value, const QString& name) const;
    void disableAutomaticControls() const;

    FileDescriptor m_descriptor;
};

} // namespace spatter
