#include "engine/core/Error.h"

namespace spatter {

void validateRange(const QString& name, double value, double minValue, double maxValue)
{
    const auto formatNumber = [](double number) { return QString::number(number, 'g', 10); };
    if (!(value >= minValue && value <= maxValue))
        throw Error(Error::tr("%1 must be from %2 to %3, not %4.")
                        .arg(name, formatNumber(minValue), formatNumber(maxValue), formatNumber(value)));
}

} // namespace spatter
