#pragma once

#include "engine/core/FrameRange.h"

#include <QMap>
#include <QString>

#include <limits>
#include <vector>

namespace spatter {

/// A labeled frame range of one video.
struct Clip {
    static constexpr FrameIndex endOfVideo = std::numeric_limits<FrameIndex>::max() - 1;

    /// The label of frames that are excluded from all processing.
    static constexpr const char* excludedLabel = "excluded";

    QString videoPath; ///< An absolute path.
    QString label;
    FrameRange frames{0, endOfVideo};
    /// Values by column name, such as layer, specimen and energy_density. None is empty.
    QMap<QString, QString> columns;
    QByteArray fingerprint; ///< The video's fingerprint, if the clip comes from a project.

    [[nodiscard]] bool isExcluded() const { return label.compare(excludedLabel, Qt::CaseInsensitive) == 0; }
    bool operator==(const Clip&) const = default;
};

/// The names of the clip columns that the program interprets.
namespace column {
constexpr const char* build = "build";
constexpr const char* layer = "layer";
constexpr const char* specimen = "specimen";
constexpr const char* energyDensity = "energy_density";
constexpr const char* set = "set"; ///< The value "test" excludes a clip from training.
} // namespace column

/// Returns the distinct labels of `clips`, sorted by energy density if all have one, or else in natural order (E9
/// before E10).
[[nodiscard]] QStringList collectLabels(const std::vector<Clip>& clips);

} // namespace spatter
