#pragma once

#include "app/cli/Arguments.h"

#include <vector>

namespace spatter::cli {

struct Command {
    Q_DECLARE_TR_FUNCTIONS(Command)

public:
    QString name;
    QStringList positionalNames; ///< The last name may end in "..." to accept one or more arguments.
    QString summary;
    QList<QCommandLineOption> options;
    void (*run)(const Arguments& arguments, const TaskContext& task);
};

[[nodiscard]] std::vector<Command> createVideoCommands();
[[nodiscard]] std::vector<Command> createMeasureCommands();
[[nodiscard]] std::vector<Command> createAnnotateCommands();
[[nodiscard]] std::vector<Command> createModelCommands();
[[nodiscard]] std::vector<Command> createProjectCommands();
[[nodiscard]] std::vector<Command> createShardCommands();
[[nodiscard]] std::vector<Command> createRigCommands();
[[nodiscard]] std::vector<Command> createCompareCommands();
[[nodiscard]] std::vector<Command> createMonitorCommands();
[[nodiscard]] std::vector<Command> createBuildCommands();
[[nodiscard]] std::vector<Command> createPartReportCommands();
[[nodiscard]] std::vector<Command> createHistoryCommands();
[[nodiscard]] std::vector<Command> createQualityCommands();
[[nodiscard]] std::vector<Command> createJobCommands();
[[nodiscard]] std::vector<Command> createOperatorCommands();

/// Runs the command that follows the program name in `tokens`, and returns the exit status.
[[nodiscard]] int runCommandLine(const QStringList& tokens);

} // namespace spatter::cli
