#pragma once

#include "engine/monitor/SensitivityAnalysis.h"
#include "widgets/TaskRunner.h"

#include <QDialog>

class QLabel;
class QTableWidget;

namespace spatter {

/// Replays a build at each sensitivity, and shows false alarms against delay.
class SensitivityDialog : public QDialog {
    Q_OBJECT

public:
    SensitivityDialog(const QString& directory, Sensitivity currentSensitivity, QWidget* parent);

signals:
    void sensitivitySelected(spatter::Sensitivity sensitivity);

private:
    void showAnalysis(const SensitivityAnalysis& analysis);

    QLabel* m_summaryLabel;
    QTableWidget* m_table;
    TaskRunner m_runner;
};

} // namespace spatter
