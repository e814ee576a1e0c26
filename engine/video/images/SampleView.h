#pragma once

#include <QtGlobal>

#include <opencv2/core/mat.hpp>

namespace spatter {

struct SampleType {
    enum class Kind { Unsigned, Signed, Float };

    Kind kind = Kind::Unsigned;
    int byteCount = 1;
    bool isByteSwapped = false; ///< relative to this machine

    /// True for integers of 1, 2, 4 or 8 bytes and floats of 2, 4 or 8.
    [[nodiscard]] bool isSupported() const;
    /// Returns the bit depth of the matrices that a SampleView returns: 8, 16 or unscaledBitDepth.
    [[nodiscard]] int getBitDepth() const;
};

/// One image in memory, with its axes in any order. Strides are in bytes.
struct SampleView {
    const std::uint8_t* data = nullptr;
    SampleType type;
    cv::Size size;
    qint64 rowStride = 0;
    qint64 columnStride = 0;
    qint64 channelStride = 0;

    /// Returns a copy of one channel: CV_8U or CV_16U for those types, otherwise CV_32F.
    [[nodiscard]] cv::Mat extractChannel(int channelIndex) const;
    /// Returns the luma of channels 0 to 2 as red, green and blue, in the same types.
    [[nodiscard]] cv::Mat computeLuma() const;
};

} // namespace spatter
