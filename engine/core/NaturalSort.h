#pragma once

#include <QCollator>
#include <QStringList>

#include <algorithm>

namespace spatter {

/// Returns `names` sorted with numbers by value (frame2 before frame10), independently of the locale.
[[nodiscard]] inline QStringList toNaturalOrder(QStringList names)
{
    QCollator collator(QLocale::English);
    collator.setNumericMode(true);
    std::ranges::stable_sort(names, collator);
    return names;
}

} // namespace spatter
