#pragma once

#include <QString>

namespace spatter {

/// A sample project of simulated recordings.
struct DemoProject {
    static constexpr const char* comparisonName = "Energy study";

    QString projectPath; ///< Has streaks at five energy densities, and a saved comparison of points at six.
    QString buildPath;   ///< An unlabeled recording whose layers cover those five energy densities.
    /// An unlabeled recording of four lasers and twelve parts, with a cold part and two layers of poor gas flow.
    QString productionBuildPath;

    /// Creates the demo's small files in `directory`. Existing files, with the user's changes, are preserved.
    [[nodiscard]] static DemoProject createInDirectory(const QString& directory);
    /// Returns the directory in which the GUI stores the demo.
    [[nodiscard]] static QString getDefaultDirectory();
};

} // namespace spatter
