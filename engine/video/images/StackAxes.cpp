#include "engine/video/images/StackAxes.h"

#include "engine/core/Error.h"
#include "engine/video/Channel.h"

namespace spatter {

StackAxes::StackAxes(std::vector<StackAxis> axes) : m_axes(std::move(axes))
{
    constexpr qint64 maxColorCount = 4;
    std::erase_if(m_axes, [](const StackAxis& axis) { return axis.size <= 1; });
    // Without a time axis, writers store a video's frames as slices, or even as channels.
    auto timeAxis = std::ranges::find(m_axes, QChar('T'), &StackAxis::letter);
    if (timeAxis == m_axes.end())
        timeAxis = std::ranges::max_element(m_axes, {}, [](const StackAxis& axis) {
            return axis.letter == 'C' && axis.size <= maxColorCount ? 0 : axis.size;
        });
    const bool hasTimeAxis = timeAxis != m_axes.end() && (timeAxis->letter != 'C' || timeAxis->size > maxColorCount);

    double channelCount = 1;
    for (StackAxis& axis : m_axes) {
        if (hasTimeAxis && &axis == &*timeAxis) {
            axis.letter = 'T';
        } else {
            axis.letter = axis.letter == 'Z' ? 'Z' : 'C';
            channelCount *= static_cast<double>(axis.size);
        }
    }
    channel::validateCount(channelCount);
    const qint64 frameCount = hasTimeAxis ? timeAxis->size : 1;
    validateRange(Error::tr("The number of frames"), static_cast<double>(frameCount), 1, 1e12);
    m_channelCount = static_cast<int>(channelCount);
    m_planeCount = frameCount * m_channelCount;
    std::ranges::reverse(m_axes);
}

StackAxes::Position StackAxes::locatePlane(qint64 planeIndex) const
{
    Position position{.frameIndex = planeIndex / m_planeCount * (m_planeCount / m_channelCount)};
    qint64 channelStride = 1;
    for (const StackAxis& axis : m_axes) {
        if (axis.letter == 'T') {
            position.frameIndex += planeIndex % axis.size;
        } else {
            position.channelIndex += static_cast<int>(planeIndex % axis.size * channelStride);
            channelStride *= axis.size;
        }
        planeIndex /= axis.size;
    }
    return position;
}

QString StackAxes::formatChannelName(int channelIndex) const
{
    QStringList coordinates;
    qint64 remainder = channelIndex;
    for (const StackAxis& axis : m_axes) {
        if (axis.letter != 'T') {
            coordinates.prepend(axis.letter + QString::number(remainder % axis.size + 1));
            remainder /= axis.size;
        }
    }
    return coordinates.join(' ');
}

} // namespace spatter
