#include "engine/core/FrameSize.h"

#include "engine/core/Error.h"
#include "engine/core/Limits.h"

namespace spatter {

void validateFrameSize(cv::Size size)
{
    if (size.empty() || std::max(size.width, size.height) > limits::maxFrameSidePx ||
        size.area() > limits::maxFramePixelCount)
        throw Error(Error::tr("Frames of %1 × %2 are not within the limits of 1 to %3 pixels a side and %4 megapixels.")
                        .arg(size.width)
                        .arg(size.height)
                        .arg(limits::maxFrameSidePx)
                        .arg(limits::maxFramePixelCount >> 20));
}

} // namespace spatter
