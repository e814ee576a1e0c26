#include "app/live/SensitivityDialog.h"

#include "app/common/TaskProgressBar.h"
#include "engine/anomaly/LogEntry.h"
#include "widgets/ItemViewFactory.h"
#include "widgets/WidgetFactory.h"

#include <QDialogButtonBox>
#include <QHeaderView>

namespace spatter {

SensitivityDialog::SensitivityDialog(const QString& directory, Sensitivity currentSensitivity, QWidget* parent)
    : QDialog(parent), m_summaryLabel(ui::createWrappedLabel({}, "muted")),
      m_table(new QTableWidget(Sensitivity::maxLevel - Sensitivity::minLevel + 1, 5))
{
    setWindowTitle(tr("Sensitivity"));
    setAttribute(Qt::WA_DeleteOnClose);
    ui::configureReadOnlyTable(*m_table, tr("False alarms against delay"));
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->verticalHeader()->hide();
    const auto formatDelayTitle = [](double relativeIncrease) {
        return tr("Delay at %1%\nmore spatter").arg(100 * relativeIncrease);
    };
    m_table->setHorizontalHeaderLabels({tr("Sensitivity"), tr("Alarms"), tr("False or\nunacknowledged"),
                                        formatDelayTitle(SensitivityAnalysis::injectedIncreases[0]),
                                        formatDelayTitle(SensitivityAnalysis::injectedIncreases[1])});
    for (int level = Sensitivity::minLevel; level <= Sensitivity::maxLevel; ++level)
        ui::setCell(*m_table, level - Sensitivity::minLevel, 0,
                    level == currentSensitivity.level ? tr("%1 (now)").arg(level) : QString::number(level));
    m_table->setCurrentCell(currentSensitivity.level - Sensitivity::minLevel, 0);
    QLabel* warning = ui::setRole(ui::createWrappedLabel(), "notice");
    warning->setMargin(8);
    warning->hide();
    setLayout(ui::createColumn({ui::createLabel(tr("Results of each sensitivity for this build"), "heading"), warning,
                                new TaskProgressBar(m_runner, tr("Replaying")), ui::StretchItem{m_table},
                                m_summaryLabel, ui::createDialogButtons(this)},
                               10));
    layout()->setContentsMargins(16, 14, 16, 14);
    resize(680, 410);

    connect(this, &QDialog::accepted, this,
            [this] { emit sensitivitySelected({Sensitivity::minLevel + m_table->currentRow()}); });
    connect(&m_runner, &TaskRunner::failed, m_summaryLabel, &QLabel::setText);
    connect(&m_runner, &TaskRunner::warningReported, warning, [warning](const QString& message) {
        warning->setText((warning->text() + '\n' + message).trimmed());
        warning->show();
    });
    m_runner.startTask([this, directory](const TaskContext& task) {
        return [this, analysis = SensitivityAnalysis::analyzeBuild(directory, task)] { showAnalysis(analysis); };
    });
}

void SensitivityDialog::showAnalysis(const SensitivityAnalysis& analysis)
{
    const auto formatDelay = [this](std::optional<double> seconds) {
        if (!seconds)
            return tr("too little lasing");
        return std::isinf(*seconds) ? tr("not detected in %1 s").arg(SensitivityAnalysis::maxDelayS)
                                    : tr("%1 s").arg(locale().toString(*seconds, 'f', 2));
    };
    for (const auto& [sensitivity, alarmCount, unconfirmedAlarmCount, delaysS] : analysis.rows) {
        const QStringList cells{QString::number(alarmCount), QString::number(unconfirmedAlarmCount),
                                formatDelay(delaysS[0]), formatDelay(delaysS[1])};
        for (int cell = 0; cell < cells.size(); ++cell)
            ui::setCell(*m_table, sensitivity.level - Sensitivity::minLevel, cell + 1, cells[cell]);
    }
    m_summaryLabel->setText(tr("Based on %1 of lasing. Delays are in lasing time, with only a spatter increase "
                               "injected into this build's measurements. A real fault that also changes the zone or "
                               "the spread is detected sooner. Your selection also applies to later builds.")
                                .arg(formatClockTime(analysis.lasingS)));
}

} // namespace spatter
