#include "engine/video/CaptureRate.h"

#include "engine/core/Error.h"
#include "engine/video/Sidecar.h"

namespace spatter::captureRate {
namespace {

constexpr auto sidecarSuffix = ".rate";

void validateFps(double fps)
{
    validateRange(Error::tr("The capture rate in fps"), fps, minFps, maxFps);
}

} // namespace

std::optional<double> readOverride(const QString& videoPath)
{
    const QString path = sidecar::findFile(videoPath, sidecarSuffix);
    const std::optional<double> fps = sidecar::readNumber(
        path, Error::tr("The file must contain one number: the capture rate in frames per second."));
    if (fps)
        runWithErrorContext(path, [&] { validateFps(*fps); });
    return fps;
}

void writeOverride(const QString& videoPath, std::optional<double> fps)
{
    if (fps)
        validateFps(*fps);
    sidecar::writeNumber(videoPath, sidecarSuffix, fps);
}

} // namespace spatter::captureRate
