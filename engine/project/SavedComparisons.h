#pragma once

#include "engine/compare/ComparisonSettings.h"

#include <vector>

namespace spatter {

class Project;

[[nodiscard]] std::vector<ComparisonSettings> loadComparisons(const Project& project);
void storeComparisons(Project& project, const std::vector<ComparisonSettings>& comparisons);

} // namespace spatter
