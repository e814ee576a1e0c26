#pragma once

#include "app/cli/Arguments.h"
#include "engine/core/ClipSet.h"

#include <string>

namespace spatter::cli {

[[nodiscard]] QCommandLineOption createLaserOption();
/// Returns the laser number, from 1, or `std::nullopt` if --laser is not set.
[[nodiscard]] std::optional<int> parseLaser(const Arguments& arguments);

/// Returns the clips of `clipSet` that --laser selects, after validating the lasers that they name.
[[nodiscard]] ClipSet applyLaserOption(const Arguments& arguments, ClipSet clipSet, const TaskContext& task);

/// Prints a CSV table whose rows belong to one laser each. It gains a last column `laser` if the video starts with
/// several lasers and none is selected.
class LaserTable {
public:
    LaserTable(QString header, std::optional<int> selectedLaser);

    /// Must be called for each frame, before its rows. The first call prints the header.
    void beginFrame(int laserCount);
    /// Prints `cells` as a row of `laser`, if the table includes that laser.
    void printRow(int laser, std::string cells) const;
    /// Throws if the video at `path` lacks the selected laser. Warns of lasers that appeared too late for the header.
    void finishStream(const QString& path, const TaskContext& task);

private:
    [[nodiscard]] bool includesLaser(int laser) const;

    QString m_header;
    std::optional<int> m_selectedLaser;
    int m_laserCount = 0;
    bool m_hasLaserColumn = false;
};

} // namespace spatter::cli
