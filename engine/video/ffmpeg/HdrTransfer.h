#pragma once

extern "C" {
#include <libavutil/pixfmt.h>
}

#include <opencv2/core/mat.hpp>

namespace spatter {

[[nodiscard]] constexpr bool isHdrTransfer(AVColorTransferCharacteristic transfer)
{
    return transfer == AVCOL_TRC_SMPTE2084 || transfer == AVCOL_TRC_ARIB_STD_B67;
}

/// Converts full-range PQ or HLG `luma` to the BT.1886 signal that displays the same light, at the same `bitDepth`.
/// Full scale is the HDR reference white of ITU-R BT.2408, 203 cd/m².
[[nodiscard]] cv::Mat convertHdrToSdr(const cv::Mat& luma, int bitDepth, AVColorTransferCharacteristic transfer);

} // namespace spatter
