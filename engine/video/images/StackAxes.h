#pragma once

#include <QString>

#include <vector>

namespace spatter {

/// An axis along which a file stacks its images. `letter` is T for time, C for channel, Z for slice, or another one.
struct StackAxis {
    QChar letter;
    qint64 size = 1;
};

/// Assigns the planes of a stack to channels and frames. One axis is time, and the others together are the channels.
class StackAxes {
public:
    struct Position {
        int channelIndex = 0;
        qint64 frameIndex = 0;
    };

    /// `axes` lists the slowest axis first. Throws if they have too many channels.
    explicit StackAxes(std::vector<StackAxis> axes);
    StackAxes() = default;

    [[nodiscard]] qint64 getPlaneCount() const { return m_planeCount; }
    [[nodiscard]] int getChannelCount() const { return m_channelCount; }
    /// Planes past getPlaneCount() continue the time axis.
    [[nodiscard]] Position locatePlane(qint64 planeIndex) const;
    /// Returns a name such as "C2" or "Z3 C1"; empty if there is only one channel.
    [[nodiscard]] QString formatChannelName(int channelIndex) const;

private:
    std::vector<StackAxis> m_axes; ///< fastest first, without those of size 1
    qint64 m_planeCount = 1;
    int m_channelCount = 1;
};

} // namespace spatter
