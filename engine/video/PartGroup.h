#pragma once

#include <QStringList>

#include <vector>

namespace spatter {

/// Multi-frame files whose names mark them as numbered parts of one recording, in order.
struct PartGroup {
    static constexpr qint64 unnumbered = -1; ///< the number of "run.tif" before "run_0001.tif"

    QStringList names;
    std::vector<qint64> numbers;
    /// The names follow a scheme that only split recordings have, unlike "layer1.avi" and "layer2.avi".
    bool hasChapterNames = false;

    /// True if part `index`, which is at least 1, has the number after that of the part before it.
    [[nodiscard]] bool isConsecutivePart(qsizetype index) const;
    [[nodiscard]] QString createLabel() const;
};

/// Returns one group for each recording. A file that belongs with no other is a group of its own.
[[nodiscard]] std::vector<PartGroup> groupIntoParts(const QStringList& names);

/// Returns the name of an adjacent chapter of the file at `path`, or an empty string. It does not list the directory.
[[nodiscard]] QString findAdjacentChapter(const QString& path);

} // namespace spatter
