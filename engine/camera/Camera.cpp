#include "engine/camera/Camera.h"

#include "engine/camera/CameraAddress.h"
#include "engine/camera/CameraBackends.h"
#include "engine/core/FileIo.h"
#include "engine/core/Redaction.h"

namespace spatter {

double requireCaptureRate(const VideoInfo& video)
{
    if (!video.fps)
        throw Error(video.path, Error::tr("The capture rate is unknown, but monitoring requires it. Set it with the "
                                          "rate command, or in Monitor."));
    return *video.fps;
}

void validateCameraSettings(const CameraSettings& settings)
{
    static const QStringList schemes{"rtsp", "rtsps", "http", "https", "rtmp", "rtmps", "rtp",
                                     "srtp", "srt",   "udp",  "tcp",   "tls",  "sap",   "satip"};
    const auto [kind, target] = CameraAddress::fromString(settings.address);
    const bool isStream = kind == CameraAddress::Kind::Stream;
    if (isStream ? !schemes.contains(target.section(':', 0, 0)) : redactSecrets(target) != target)
        throw Error(redactAddress(settings.address),
                    Error::tr("This is neither a file nor a stream address. Expected SCHEME://HOST/PATH, with one of "
                              "the schemes %1.")
                        .arg(schemes.join(", ")));
    if (isStream && !settings.caFile.isEmpty() && !readFile(settings.caFile, 16 << 20).contains("CERTIFICATE-----"))
        throw Error(settings.caFile, Error::tr("The file contains no certificate in PEM format."));
}

std::unique_ptr<Camera> openCamera(const CameraSettings& settings, const std::stop_token& stopToken)
{
    using Kind = CameraAddress::Kind;
    const auto [kind, target] = CameraAddress::fromString(settings.address);
    const auto openWithErrorContext = [&](auto openFunction) {
        return runWithErrorContext(redactAddress(settings.address),
                                   [&] { return openFunction(target, settings, stopToken); });
    };
    switch (kind) {
    case Kind::Device:
        return openWithErrorContext(openDevice);
    case Kind::Stream:
        return openWithErrorContext(openStream);
    case Kind::Genicam:
        return openWithErrorContext(openGenicam);
    case Kind::Simulator:
        return openSimulator(target, settings);
    case Kind::File:
    case Kind::Play:
    case Kind::Loop:
        break;
    }
    return openPlayback(settings.playback, kind == Kind::Loop);
}

} // namespace spatter
