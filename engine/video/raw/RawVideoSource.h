#pragma once

#include "engine/video/BinaryFileReader.h"
#include "engine/video/HandlePool.h"
#include "engine/video/VideoSource.h"
#include "engine/video/raw/PixelLayout.h"

namespace spatter {

/// The locations of the uncompressed frames in a camera file. The parsers throw errors that do not name the file.
struct RawLayout {
    QString dataPath;
    PixelLayout pixelLayout;
    FrameIndex frameCount = 0;         ///< The number of complete frames.
    FrameIndex declaredFrameCount = 0; ///< According to the header.
    std::optional<double> fps;
    std::function<qint64(BinaryFileReader&, FrameIndex)> readFrameOffset;
    /// Null unless the frames have timestamps.
    std::function<double(BinaryFileReader&, FrameIndex)> readFrameTimeS;

    /// Sets `readFrameOffset` and `frameCount` for frames of `frameBytes` that start every `strideBytes` from
    /// `firstFrameOffset`. Throws if they would overlap.
    void setConstantStride(qint64 fileBytes, qint64 firstFrameOffset, qint64 strideBytes, qint64 frameBytes);

    [[nodiscard]] static RawLayout parsePhantomFile(const QString& path);
    [[nodiscard]] static RawLayout parseNorpixFile(const QString& path);
    /// `path` is the .mraw file, or its .cih or .cihx header.
    [[nodiscard]] static RawLayout parsePhotronFile(const QString& path);
    /// Returns the header path and the data path for a `path` that is either of them, and an empty list for another
    /// suffix. Throws if the other file is missing.
    [[nodiscard]] static QStringList findPhotronFiles(const QString& path);
};

/// Reads a Phantom, NorPix or Photron file. Opening reads only headers, so its duration does not depend on the frame
/// count.
class RawVideoSource final : public VideoSource {
public:
    RawVideoSource(const QString& path, RawLayout layout);

private:
    PendingFrame createPendingFrame(FrameIndex index) override;
    [[nodiscard]] Frame loadFrame(BinaryFileReader& file, FrameIndex index) const;

    RawLayout m_layout;
    HandlePool<std::unique_ptr<BinaryFileReader>> m_files;
};

} // namespace spatter
