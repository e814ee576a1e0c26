#pragma once

#include "engine/video/NameSeries.h"
#include "engine/video/VideoSource.h"

namespace spatter {

/// A series of single images as frames. A missing number is a frame without pixels, so the other frames keep their
/// spacing even without a rate.
class ImageSequenceSource final : public VideoSource {
public:
    /// Opens the image with one of the series' names. It may be called from any thread.
    using OpenImage = std::function<std::unique_ptr<VideoSource>(const QString& name)>;

    /// The first image provides the rate, the channels and the warnings.
    ImageSequenceSource(const QString& path, const NameSeries& series, OpenImage openImage);

private:
    struct Entry {
        QString name; ///< empty for a missing frame
        qint64 tick = 0;
    };

    PendingFrame createPendingFrame(FrameIndex index) override;
    [[nodiscard]] qint64 getTick(FrameIndex index) const override { return m_entries[index].tick; }
    [[nodiscard]] std::unique_ptr<VideoSource> openSingleImage(const QString& name) const;

    OpenImage m_openImage;
    std::vector<Entry> m_entries;
    std::optional<double> m_storedFps;
};

} // namespace spatter
