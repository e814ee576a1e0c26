#pragma once

#include "engine/core/Error.h"

#include <QStringList>

#include <array>

namespace spatter {

/// The names of an enumeration's values in files and on the command line, in enumerator order.
template <typename Enum, std::size_t valueCount>
struct EnumNames {
    std::array<const char*, valueCount> names;

    [[nodiscard]] QString getName(Enum value) const { return names.at(static_cast<std::size_t>(value)); }
    [[nodiscard]] QStringList getAllNames() const { return {names.begin(), names.end()}; }

    [[nodiscard]] Enum parseName(const QString& name) const
    {
        const qsizetype index = getAllNames().indexOf(name);
        if (index < 0)
            throw Error(Error::tr("\"%1\" is not one of %2.").arg(name, getAllNames().join(", ")));
        return static_cast<Enum>(index);
    }
};

} // namespace spatter
