#include "app/shell/Application.h"
#include "engine/core/ApplicationSetup.h"

#include <QApplication>

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

int main(int argc, char** argv)
{
    // Qt aborts without a display, which these options do not need.
    constexpr std::array<std::string_view, 5> textOptions{"-h", "--help", "--help-all", "-v", "--version"};
    if (const std::span arguments(argv, argc); std::ranges::find_first_of(arguments, textOptions) != arguments.end())
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    spatter::initializeApplication();
    return spatter::runGuiApplication();
}
