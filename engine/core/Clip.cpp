#include "engine/core/Clip.h"

#include "engine/core/NaturalSort.h"

namespace spatter {

QStringList collectLabels(const std::vector<Clip>& clips)
{
    QMap<QString, double> energyDensityByLabel;
    for (const Clip& clip : clips)
        energyDensityByLabel[clip.label] =
            std::max(energyDensityByLabel.value(clip.label), clip.columns.value(column::energyDensity).toDouble());
    QStringList labels = toNaturalOrder(energyDensityByLabel.keys());
    if (!energyDensityByLabel.values().contains(0))
        std::ranges::stable_sort(labels, {},
                                 [&energyDensityByLabel](const QString& label) { return energyDensityByLabel[label]; });
    return labels;
}

} // namespace spatter
