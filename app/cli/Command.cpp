#include "app/cli/Command.h"

#include "app/cli/Console.h"
#include "engine/core/Limits.h"
#include "engine/core/Redaction.h"

namespace spatter::cli {
namespace {

std::vector<Command> createAllCommands()
{
    std::vector<Command> commands;
    for (const auto createCommands :
         {createVideoCommands, createMeasureCommands, createAnnotateCommands, createModelCommands,
          createCompareCommands, createMonitorCommands, createBuildCommands, createQualityCommands,
          createOperatorCommands, createJobCommands, createPartReportCommands, createHistoryCommands,
          createProjectCommands, createShardCommands, createRigCommands})
        std::ranges::copy(createCommands(), std::back_inserter(commands));
    return commands;
}

QString formatOverview(const std::vector<Command>& commands)
{
    QString text = Command::tr("Usage: spatterscope-cli COMMAND ARGUMENTS [OPTIONS]\nMonitors laser powder bed fusion "
                               "by its spatter.\n\nCommands:\n");
    for (const Command& command : commands)
        text += QString("  %1 %2\n")
                    .arg((command.name + ' ' + command.positionalNames.join(' ')).leftJustified(23), command.summary);
    return text +
           Command::tr(
               "\nVIDEO is a recording, an image or a directory of images.\nCLIPS is a project, or a "
               "CSV table with the columns video and label.\nSOURCE is a VIDEO, /dev/videoN, a stream "
               "URL, genicam:ID, simulator:highspeed,\n    simulator:consumer, simulator:production, or play:VIDEO or "
               "loop:VIDEO to play a\n    recording in real time.\nBUILD is the directory in which monitor "
               "has stored a build.\n\"spatterscope-cli COMMAND --help\" lists a command's options.\n");
}

/// Removes the command name from `tokens` and returns it, or an empty string. Only --threads and its value may precede
/// it.
QString takeCommandName(QStringList& tokens)
{
    qsizetype index = 1;
    if (tokens.value(1) == "--threads")
        index += 2;
    else if (tokens.value(1).startsWith("--threads="))
        index += 1;
    return index < tokens.size() ? tokens.takeAt(index) : QString();
}

void runCommand(const Command& command, const QStringList& tokens)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions(command.options);
    parser.addOptions(
        {{"threads", Command::tr("Threads to use. Results do not depend on it."), "N", QString::number(getCoreCount())},
         {{"h", "help"}, Command::tr("Show this help.")}});
    if (!parser.parse(tokens))
        throw UsageError(parser.errorText());

    const QString usage =
        Command::tr("Usage: spatterscope-cli %1 %2 [OPTIONS]").arg(command.name, command.positionalNames.join(' '));
    if (parser.isSet("help")) {
        printOutput(usage + '\n' + parser.helpText().section('\n', 1));
        return;
    }
    const qsizetype extraArgumentCount = parser.positionalArguments().size() - command.positionalNames.size();
    if (extraArgumentCount < 0 || (extraArgumentCount > 0 && !command.positionalNames.join(' ').endsWith("...")))
        throw UsageError(usage);

    const Arguments arguments(parser);
    const int threadCount = arguments.parseInteger("threads");
    runWithUsageErrors([=] { validateRange("--threads", threadCount, 1, limits::maxThreadCount); });
    ProgressBar progressBar(command.name);
    command.run(arguments,
                {.threadCount = threadCount,
                 .onProgress = [&progressBar](double fraction) { progressBar.showProgress(fraction); },
                 .onWarning = [](const QString& warning) { printMessage(Command::tr("warning: %1").arg(warning)); }});
}

void dispatchCommand(QStringList tokens)
{
    const std::vector<Command> commands = createAllCommands();
    const QString name = takeCommandName(tokens);
    const auto command = std::ranges::find(commands, name, &Command::name);
    if (name == "--version" || tokens.contains("--version"))
        printOutput("spatterscope-cli " + QCoreApplication::applicationVersion() + '\n');
    else if (name == "--help" || name == "-h" || name == "help")
        printOutput(formatOverview(commands));
    else if (command != commands.end())
        runCommand(*command, tokens);
    else if (name.isEmpty())
        throw UsageError(Command::tr("No command was given.\n\n%1").arg(formatOverview(commands).trimmed()));
    else
        throw UsageError(Command::tr("Unknown command \"%1\". --help lists the commands.").arg(name));
}

} // namespace

int runCommandLine(const QStringList& tokens)
{
    try {
        dispatchCommand(tokens);
        flushOutput();
        return 0;
    } catch (const UsageError& error) {
        printMessage(redactSecrets(error.what(), tokens));
        return 2;
    } catch (const std::exception& error) {
        printMessage(redactSecrets(error.what(), tokens));
        return 1;
    }
}

} // namespace spatter::cli
