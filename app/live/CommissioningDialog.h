#pragma once

#include "widgets/TaskRunner.h"

#include <QDialog>

class QLabel;
class QTableWidget;

namespace spatter {

struct CommissioningResult;

/// Shows the detection rate and the delay for the known energy steps of a build.
class CommissioningDialog : public QDialog {
    Q_OBJECT

public:
    CommissioningDialog(const QString& directory, const QString& tablePath, QWidget* parent);

private:
    void showResult(const CommissioningResult& result);
    void exportSteps(const QString& tablePath);

    QLabel* m_summaryLabel;
    QTableWidget* m_table;
    QString m_stepsCsv;
    TaskRunner m_runner;
};

} // namespace spatter
