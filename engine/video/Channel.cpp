#include "engine/video/Channel.h"

#include "engine/core/Error.h"
#include "engine/video/Sidecar.h"

#include <cmath>
#include <limits>

namespace spatter::channel {
namespace {

constexpr auto sidecarSuffix = ".channel";

} // namespace

std::optional<int> readSelection(const QString& videoPath)
{
    const QString path = sidecar::findFile(videoPath, sidecarSuffix);
    const QString invalidMessage = Error::tr("The file must contain one integer: the channel number, starting at 1.");
    const std::optional<double> number = sidecar::readNumber(path, invalidMessage);
    if (number && (*number < 1 || *number > std::numeric_limits<int>::max() || *number != std::floor(*number)))
        throw Error(path, invalidMessage);
    return number.transform([](double value) { return static_cast<int>(value) - 1; });
}

void writeSelection(const QString& videoPath, std::optional<int> index)
{
    sidecar::writeNumber(videoPath, sidecarSuffix, index.transform([](int value) { return value + 1.0; }));
}

void validateCount(double channelCount)
{
    validateRange(Error::tr("The number of channels"), channelCount, 1, maxChannelCount);
}

} // namespace spatter::channel
