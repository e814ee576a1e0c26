#pragma once

#include "engine/video/VideoSource.h"

namespace spatter {

/// Returns the paths of the images, arrays or recordings that make up the video in `directory`, in natural order.
/// Throws if there are none.
[[nodiscard]] QStringList listVideoDirectory(const QString& directory);

/// Opens a series of images or the parts of a recording, like openVideoFile. If `directory` holds several series or
/// recordings, those are its channels; otherwise it has the channels of its files.
[[nodiscard]] std::unique_ptr<VideoSource> openVideoDirectory(const QString& directory, const TaskContext& task,
                                                              const QByteArray& savedIndex,
                                                              std::optional<int> channelIndex);

} // namespace spatter
