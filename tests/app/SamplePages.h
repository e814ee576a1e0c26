#pragma once

#include "app/monitor/MonitorWorkspace.h"
#include "tests/app/SampleProject.h"
#include "tests/support/CommandLine.h"
#include "tests/support/GuiActions.h"
#include "tests/support/SlowBuild.h"
#include "tests/support/TestVideos.h"

#include <QTabBar>

namespace spatter::test {

/// A video, a project with a model, and a stored build with an alarm, which together fill every page of the window.
struct SamplePages {
    QString videoPath = writeSlowBuild("film", {70, 150});
    QString projectPath = createProjectWithClips("full", createHighSpeedClips({40, 70, 150}, 2, 20));
    QString buildDirectory = getTemporaryPath("build");

    SamplePages()
    {
        for (const QStringList& command :
             {QStringList{"train", projectPath, "--keep", "--out", getTemporaryPath("model")},
              {"monitor", videoPath, "--reference", getSlowReferencePath(), "--build", buildDirectory}})
            if (const ProcessResult result = runCli(command); result.exitCode != 0)
                throw Error(command.join(' '), result.standardError);
    }

    /// Calls `visitor` on every tab of every workspace, both empty and with data.
    void visitAllPages(MainWindow& window, const std::function<void()>& visitor) const
    {
        const auto visitTabs = [&] {
            waitUntilIdle(window);
            visitor();
            for (QTabBar* tabs : window.findChildren<QTabBar*>()) {
                for (int index = tabs->count() - 1; index >= 0 && tabs->isVisible(); --index) {
                    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
                    waitUntilIdle(window);
                    visitor();
                }
            }
        };
        for (const QStringList& files : {QStringList(), {videoPath}, {projectPath}}) {
            window.openFiles(files);
            for (const Qt::Key key : {Qt::Key_4, Qt::Key_3, Qt::Key_2, Qt::Key_1}) {
                pressKey(window, key, Qt::ControlModifier);
                window.getMonitorWorkspace().getPlayer().setPlaying(false);
                visitTabs();
            }
        }
        pressKey(window, Qt::Key_L, Qt::ControlModifier);
        visitTabs();
        window.openFiles({buildDirectory});
        visitTabs();
    }
};

} // namespace spatter::test
