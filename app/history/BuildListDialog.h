#pragma once

#include "engine/history/BuildMetrics.h"
#include "engine/quality/MapGrid.h"
#include "widgets/TaskRunner.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QTabBar;
class QTableWidget;

namespace spatter {

class OverlayPage;
class ReferenceLibraryPage;
class TrendPage;

/// Lists the stored builds, and shows what is derived from several of them: overlays, trends and the reference library.
class BuildListDialog : public QDialog {
    Q_OBJECT

public:
    /// `modelName` names the model for a replay. If it is empty, replay is disabled.
    BuildListDialog(const QString& modelName, QWidget* parent);

signals:
    void openRequested(const QString& directory);
    void replayRequested(const QString& directory);
    void importRequested(const QString& directory, spatter::LayerRange layers);

private:
    [[nodiscard]] QWidget* createListPage(const QString& modelName);
    /// Fills the rows asynchronously: the cached ones first, because a long build is slow to read.
    void loadOverviews();
    void showOverview(int row, const BuildOverview& overview);
    void updateButtons();
    void updateCurrentPage();
    void storeReference();
    void requestImport();
    [[nodiscard]] QString getSelectedDirectory() const;

    QStringList m_directories;
    std::map<int, BuildOverview> m_overviewByRow;
    QTabBar* m_tabBar;
    QTableWidget* m_table;
    QLabel* m_errorLabel;
    QPushButton* m_storeButton;
    QPushButton* m_importButton;
    OverlayPage* m_overlayPage;
    TrendPage* m_trendPage;
    ReferenceLibraryPage* m_libraryPage;
    TaskRunner m_overviewLoader{TaskRunner::Priority::Interactive};
    TaskRunner m_libraryWriter{TaskRunner::Priority::Interactive};
};

} // namespace spatter
