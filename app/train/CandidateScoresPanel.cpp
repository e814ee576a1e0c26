#include "app/train/CandidateScoresPanel.h"

#include "app/train/DisplayedScore.h"
#include "app/train/ModelFormatter.h"
#include "widgets/WidgetFactory.h"

#include <QAction>
#include <QPushButton>

namespace spatter {
namespace {

/// Returns the selected candidate if it uses `features`, else the best candidate that does; null if none does.
const Validation::CandidateScore* findBestCandidate(FeatureKind features, const ModelReport& report)
{
    const auto computeSortKey = [&](const Validation::CandidateScore& candidate) {
        return std::tuple(candidate.features == features,
                          candidate.features == report.features.kind && candidate.kind == report.spec.kind,
                          getDisplayedScore(candidate).value);
    };
    const auto best = std::ranges::max_element(report.validation.candidateScores, {}, computeSortKey);
    return best != report.validation.candidateScores.end() && best->features == features ? &*best : nullptr;
}

} // namespace

CandidateScoresPanel::CandidateScoresPanel()
{
    QBoxLayout* tiles = ui::createRow({});
    for (const FeatureChoice choice : {FeatureChoice::Physical, FeatureChoice::Paper, FeatureChoice::Count}) {
        const QString name = ModelFormatter::formatFeatureChoice(choice);
        QAction* trainAction = ui::createAction(this, tr("Train"));
        connect(trainAction, &QAction::triggered, this,
                [this, choice, index = m_tiles.size()] { emit trainingRequested(choice, m_tiles[index].kind); });
        const Tile& tile = m_tiles.emplace_back(
            Tile{choice, ui::setAccessibleLabel(ui::createLabel({}, "title"), name), new ui::ElidedLabel("muted"),
                 ui::setAccessibleLabel(ui::createPushButton(trainAction), tr("Train a model with: %1").arg(name))});
        QSizePolicy buttonPolicy = tile.trainButton->sizePolicy();
        buttonPolicy.setRetainSizeWhenHidden(true);
        tile.trainButton->setSizePolicy(buttonPolicy);
        tiles->addWidget(
            ui::createCard(ui::createColumn(
                {ui::createRow({tile.accuracyLabel, ui::createLabel(name, "heading"), ui::Stretch(), tile.trainButton}),
                 tile.detailLabel},
                2)),
            1);
    }
    setLayout(tiles);
}

void CandidateScoresPanel::setReport(const ModelReport& report)
{
    setVisible(!report.validation.candidateScores.empty());
    for (Tile& tile : m_tiles) {
        const FeatureKind features = resolveFeatureKind(tile.choice, report.profile.method);
        const Validation::CandidateScore* candidate = findBestCandidate(features, report);
        if (candidate == nullptr)
            continue;
        tile.kind = candidate->kind;
        const auto [accuracy, interval] = getDisplayedScore(*candidate);
        tile.accuracyLabel->setText(ui::formatPercent(accuracy));
        tile.detailLabel->setText(tr("%1 to %2 · %3")
                                      .arg(ui::formatPercent(interval.low), ui::formatPercent(interval.high),
                                           ModelFormatter::formatModelKind(candidate->kind)));
        tile.detailLabel->setToolTip(
            candidate->balancedAccuracy
                ? tr("The 95% interval of the cross-validated balanced accuracy, and the kind of model")
                : tr("The 95% interval of the cross-validated accuracy, and the kind of model"));
        tile.trainButton->setVisible(features != report.features.kind);
    }
}

} // namespace spatter
