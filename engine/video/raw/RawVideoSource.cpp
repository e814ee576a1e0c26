#include "engine/video/raw/RawVideoSource.h"

namespace spatter {

void RawLayout::setConstantStride(qint64 fileBytes, qint64 firstFrameOffset, qint64 strideBytes, qint64 frameBytes)
{
    if (strideBytes < frameBytes)
        throw Error(Error::tr("Invalid header: the frame stride (%1 bytes) is less than the frame size (%2 bytes).")
                        .arg(strideBytes)
                        .arg(frameBytes));
    frameCount =
        fileBytes - firstFrameOffset < frameBytes ? 0 : (fileBytes - firstFrameOffset - frameBytes) / strideBytes + 1;
    if (declaredFrameCount > 0)
        frameCount = std::min(frameCount, declaredFrameCount);
    readFrameOffset = [firstFrameOffset, strideBytes](BinaryFileReader&, FrameIndex index) {
        return firstFrameOffset + index * strideBytes;
    };
}

RawVideoSource::RawVideoSource(const QString& path, RawLayout layout)
    : m_layout(std::move(layout)), m_files([dataPath = m_layout.dataPath] {
          return runWithErrorContext(dataPath, [&] { return std::make_unique<BinaryFileReader>(dataPath); });
      })
{
    setInfo({.path = path,
             .size = m_layout.pixelLayout.computeUprightSize(),
             .frameCount = m_layout.frameCount,
             .fps = m_layout.fps,
             .bitDepth = m_layout.pixelLayout.bitDepth,
             .isTruncated = m_layout.frameCount < m_layout.declaredFrameCount});
}

PendingFrame RawVideoSource::createPendingFrame(FrameIndex index)
{
    return [this, index] { return m_files.runWithHandle([&](const auto& file) { return loadFrame(*file, index); }); };
}

Frame RawVideoSource::loadFrame(BinaryFileReader& file, FrameIndex index) const
{
    Frame frame{.bitDepth = getInfo().bitDepth, .index = index};
    if (m_layout.fps)
        frame.timeS = static_cast<double>(index) / *m_layout.fps;
    const cv::Mat storedBytes(m_layout.pixelLayout.size.height,
                              static_cast<int>(m_layout.pixelLayout.computeRowBytes()), CV_8U);
    try {
        file.readData(m_layout.readFrameOffset(file, index), m_layout.pixelLayout.computeImageBytes(),
                      storedBytes.data);
        if (m_layout.readFrameTimeS)
            frame.timeS = m_layout.readFrameTimeS(file, index);
    } catch (const TruncatedFileError&) {
        return frame; // Empty pixels mark a damaged frame.
    } catch (const Error& error) {
        throw Error(m_layout.dataPath, error.what());
    }
    frame.pixels = m_layout.pixelLayout.unpackImage(storedBytes);
    return frame;
}

} // namespace spatter
