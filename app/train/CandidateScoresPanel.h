#pragma once

#include "engine/training/ModelReport.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace spatter {

/// Shows the cross-validated accuracy of the physical features, the paper's features and the count-only baseline.
class CandidateScoresPanel : public QWidget {
    Q_OBJECT

public:
    CandidateScoresPanel();

    /// Hides the panel if `report` has no candidate scores.
    void setReport(const ModelReport& report);

signals:
    void trainingRequested(spatter::FeatureChoice features, spatter::ModelKind kind);

private:
    struct Tile {
        FeatureChoice choice;
        QLabel* accuracyLabel;
        QLabel* detailLabel;
        QPushButton* trainButton;
        ModelKind kind = ModelKind::Discriminant;
    };

    std::vector<Tile> m_tiles;
};

} // namespace spatter
