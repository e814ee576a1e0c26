#include "app/cli/Command.h"
#include "app/cli/Console.h"
#include "engine/core/ApplicationSetup.h"

#include <QApplication>

#include <span>
#include <string_view>

int main(int argc, char** argv)
{
    spatter::cli::reserveStandardDescriptors();
    // Only reports and annotated frames need fonts and widgets, and neither needs a display.
    const bool isGuiRequired = std::ranges::any_of(std::span(argv, argc), [](std::string_view argument) {
        return argument.starts_with("--report") || argument.starts_with("--map") || argument.starts_with("--build") ||
               argument == "annotate" || argument == "acknowledge" || argument == "note" || argument == "renumber" ||
               argument == "decide";
    });
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    const std::unique_ptr<QCoreApplication> application =
        isGuiRequired ? std::make_unique<QApplication>(argc, argv) : std::make_unique<QCoreApplication>(argc, argv);
    spatter::initializeApplication();
    return spatter::cli::runCommandLine(QCoreApplication::arguments());
}
