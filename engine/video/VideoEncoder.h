#pragma once

#include "engine/core/OutputFile.h"

#include <opencv2/core/mat.hpp>

#include <memory>

namespace spatter {

/// Writes color images to a new MP4 file as H.264. The file is removed unless `finish` succeeds.
class VideoEncoder {
public:
    static constexpr double minFps = 0.1;
    static constexpr double maxFps = 240;

    /// Both sides of `size` must be even. `file` has the kind `OutputKind::Video`.
    VideoEncoder(const OutputFile& file, cv::Size size, double fps);
    ~VideoEncoder();
    Q_DISABLE_COPY_MOVE(VideoEncoder)

    /// `pixels` has the channels blue, green, red and alpha, of 8 bits each.
    void addImage(const cv::Mat& pixels);
    void finish();

private:
    class Implementation;
    std::unique_ptr<Implementation> m_implementation;
};

} // namespace spatter
