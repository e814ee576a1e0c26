#pragma once

#include <QFrame>

namespace spatter {

class ProjectActions;
class ProjectDocument;

/// All clips in one table, for labels derived from the machine settings rather than from visual inspection.
class ClipTablePage : public QFrame {
    Q_OBJECT

public:
    ClipTablePage(ProjectDocument& document, const ProjectActions& actions);
};

} // namespace spatter
