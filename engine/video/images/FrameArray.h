#pragma once

#include "engine/video/VideoSource.h"
#include "engine/video/images/SampleView.h"

namespace spatter {

/// An array's axes as frames, rows, columns and channels. It takes the shapes (rows, columns), (frames, rows, columns),
/// either of those with up to 4 channels last, and (frames, channels, rows, columns).
class ArrayLayout {
public:
    /// Throws for any other shape. `isTransposed` swaps rows and columns, for arrays that MATLAB has written.
    explicit ArrayLayout(std::vector<qint64> shape, bool isTransposed = false);

    [[nodiscard]] bool hasTimeAxis() const { return m_hasTimeAxis; }
    [[nodiscard]] FrameIndex getFrameCount() const { return m_hasTimeAxis ? m_shape[0] : 1; }
    [[nodiscard]] cv::Size getFrameSize() const;
    [[nodiscard]] qint64 countFrameSamples() const;
    /// Returns the number of channels to select from. Three or four are RGB or RGBA, which count as one.
    [[nodiscard]] int countGrayChannels() const;

    /// Returns the byte strides of the array's axes in C order, or else in Fortran order.
    [[nodiscard]] std::vector<qint64> computeStrides(int sampleBytes, bool isFortranOrder) const;
    /// Converts the frame that starts at `data` to gray.
    [[nodiscard]] Frame decodeFrame(const std::uint8_t* data, const SampleType& type,
                                    const std::vector<qint64>& strides, int channelIndex) const;

private:
    [[nodiscard]] qint64 getChannelAxisSize() const { return m_channelAxis ? m_shape[*m_channelAxis] : 1; }

    std::vector<qint64> m_shape;
    bool m_hasTimeAxis = false;
    std::size_t m_rowAxis = 0;
    std::size_t m_columnAxis = 1;
    std::optional<std::size_t> m_channelAxis;
};

/// The limit for an array that must be loaded whole, because each frame spans the file.
constexpr double maxLoadedArrayBytes = 1 << 30;

/// Takes the `slices` along the first axis of a 3-D array. Returns them as they are, unless their content shows that
/// the shape is (rows, columns, frames). Then it returns the frames, with a warning.
[[nodiscard]] std::unique_ptr<VideoSource> transposeIfTimeLast(std::unique_ptr<VideoSource> slices);

/// Opens a NumPy .npy file, as openVideoFile does.
[[nodiscard]] std::unique_ptr<VideoSource> openNumpyArray(const QString& path, std::optional<int> channelIndex);

/// Opens an HDF5 file, as openVideoFile does. Its channels are its datasets, or series of single-frame datasets.
[[nodiscard]] std::unique_ptr<VideoSource> openHdf5Array(const QString& path, const TaskContext& task,
                                                         std::optional<int> channelIndex);

} // namespace spatter
