#pragma once

#include "engine/project/Project.h"
#include "engine/project/RecordingImport.h"
#include "engine/storage/ClipTable.h"
#include "tests/support/Testing.h"

namespace spatter::test {

/// Creates the temporary project `name` with `clips`, and returns its path.
inline QString createProjectWithClips(const QString& name, const std::vector<Clip>& clips)
{
    const QString table = writeTemporaryFile("study.csv", formatClipTable(clips, getTemporaryPath("study.csv")));
    Project project(getTemporaryPath(name + Project::fileSuffix), Project::Access::Create);
    project.modifyLabels([&table](Labels& labels) { RecordingImport::fromPaths({table}, {}).addToLabels(labels); });
    return project.getPath();
}

} // namespace spatter::test
