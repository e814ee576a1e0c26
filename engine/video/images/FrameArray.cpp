#include "engine/video/images/FrameArray.h"

#include "engine/core/Error.h"
#include "engine/core/FrameSize.h"

namespace spatter {
namespace {

constexpr qint64 maxArrayChannelCount = 4;

QString formatShape(const std::vector<qint64>& shape)
{
    QStringList sizes;
    for (const qint64 size : shape)
        sizes << QString::number(size);
    return sizes.join(", ");
}

} // namespace

ArrayLayout::ArrayLayout(std::vector<qint64> shape, bool isTransposed) : m_shape(std::move(shape))
{
    const std::size_t rank = m_shape.size();
    if (rank >= 3 && m_shape.back() <= maxArrayChannelCount)
        m_channelAxis = rank - 1;
    else if (rank == 4 && m_shape[1] <= maxArrayChannelCount)
        m_channelAxis = 1;
    if (rank < 2 || rank > (m_channelAxis ? 4U : 3U) || std::ranges::min(m_shape) < 1 ||
        std::ranges::max(m_shape) > std::numeric_limits<int>::max())
        throw Error(
            Error::tr("The array has the shape (%1); expected (frames, rows, columns), optionally with an axis of "
                      "up to 4 channels after the frames or last.")
                .arg(formatShape(m_shape)));
    m_hasTimeAxis = rank == (m_channelAxis ? 4U : 3U);
    m_columnAxis = rank - (m_channelAxis == rank - 1 ? 2 : 1);
    m_rowAxis = m_columnAxis - 1;
    if (isTransposed)
        std::swap(m_rowAxis, m_columnAxis);
    validateFrameSize(getFrameSize());
}

cv::Size ArrayLayout::getFrameSize() const
{
    return {static_cast<int>(m_shape[m_columnAxis]), static_cast<int>(m_shape[m_rowAxis])};
}

qint64 ArrayLayout::countFrameSamples() const
{
    return getFrameSize().area() * getChannelAxisSize();
}

int ArrayLayout::countGrayChannels() const
{
    return getChannelAxisSize() == 2 ? 2 : 1;
}

std::vector<qint64> ArrayLayout::computeStrides(int sampleBytes, bool isFortranOrder) const
{
    std::vector<qint64> strides(m_shape.size());
    qint64 stride = sampleBytes;
    for (std::size_t step = 0; step < m_shape.size(); ++step) {
        const std::size_t axis = isFortranOrder ? step : m_shape.size() - 1 - step;
        strides[axis] = stride;
        stride *= m_shape[axis];
    }
    return strides;
}

Frame ArrayLayout::decodeFrame(const std::uint8_t* data, const SampleType& type, const std::vector<qint64>& strides,
                               int channelIndex) const
{
    const SampleView view{.data = data,
                          .type = type,
                          .size = getFrameSize(),
                          .rowStride = strides[m_rowAxis],
                          .columnStride = strides[m_columnAxis],
                          .channelStride = m_channelAxis ? strides[*m_channelAxis] : 0};
    return {getChannelAxisSize() >= 3 ? view.computeLuma() : view.extractChannel(channelIndex), type.getBitDepth()};
}

} // namespace spatter
