#pragma once

#include "engine/video/VideoSource.h"

#include <QJsonObject>

namespace spatter {

/// Opens the coupon or production build that the `.spattersim` file at `path` describes.
[[nodiscard]] std::unique_ptr<VideoSource> openSimulationFile(const QString& path);

/// Returns `defaults` with the values of `overrides`. Throws for a key that `defaults` lacks or holds with another
/// type.
[[nodiscard]] QJsonObject mergeSimulationSettings(QJsonObject defaults, const QJsonObject& overrides);

} // namespace spatter
