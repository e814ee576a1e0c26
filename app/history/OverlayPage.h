#pragma once

#include "engine/history/BuildMetrics.h"
#include "widgets/TaskRunner.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace spatter {

class FigureView;

/// Plots the absolute metrics of two builds over each other, by layer.
class OverlayPage : public QWidget {
    Q_OBJECT

public:
    OverlayPage();

    /// Offers `overviews`. Until the user chooses, it compares the build in `preferredDirectory` with the one before it
    /// on the same machine.
    void setBuilds(std::vector<BuildOverview> overviews, const QString& preferredDirectory);

private:
    void loadFigure();

    std::vector<BuildOverview> m_overviews; ///< In the order of the combo boxes.
    std::array<QComboBox*, 2> m_buildComboBoxes;
    QLabel* m_noteLabel;
    FigureView* m_figureView;
    bool m_hasUserSelection = false;
    TaskRunner m_loader{TaskRunner::Priority::Interactive};
};

} // namespace spatter
