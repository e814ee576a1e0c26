#pragma once

#include "engine/video/PartGroup.h"
#include "engine/video/VideoSource.h"

namespace spatter {

/// The parts of a recording as one video. One part is open at a time, so memory does not grow with their number.
class MultipartVideoSource final : public VideoSource {
public:
    /// Throws if a part is missing, or if the parts differ in format.
    MultipartVideoSource(const QString& directory, const PartGroup& group, const TaskContext& task,
                         const QByteArray& savedIndex, std::optional<int> channelIndex);

    [[nodiscard]] FrameIndex getSeekPoint(FrameIndex index) const override;
    [[nodiscard]] QByteArray serializeIndex() const override;

private:
    struct Part {
        QString path;
        QByteArray savedIndex;
        FrameIndex firstFrame = 0;
        double startTimeS = 0;
        std::vector<FrameIndex> seekPoints; ///< In ascending order, relative to `firstFrame`.
    };

    PendingFrame createPendingFrame(FrameIndex index) override;
    [[nodiscard]] std::shared_ptr<VideoSource> openPart(const Part& part, const TaskContext& task) const;
    [[nodiscard]] const Part& findPart(FrameIndex index) const;

    int m_threadCount;
    std::optional<int> m_channelIndex;
    /// The capture rate override of the first part, which applies to all parts.
    std::optional<double> m_sidecarFps;
    std::vector<Part> m_parts;
    const Part* m_openPart = nullptr;
    std::shared_ptr<VideoSource> m_openSource;
    std::optional<double> m_storedFps;
};

} // namespace spatter
