#pragma once

#include "app/annotation/AnnotatedExport.h"
#include "widgets/TaskRunner.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QSpinBox;

namespace spatter {

class VideoPlayer;
class VideoView;

/// Exports a player's frame, or a range of its frames, as `view` displays them. It deletes itself when it is closed,
/// which cancels the export.
class AnnotatedExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `player` must have a video.
    AnnotatedExportDialog(const VideoPlayer& player, VideoView* view);

    /// Asks for the file, and closes the dialog once it is written.
    void accept() override;

private:
    [[nodiscard]] bool isVideoSelected() const;

    QString m_videoPath;
    AnnotatedExport m_export;
    QComboBox* m_formatComboBox;
    QSpinBox* m_firstSpinBox;
    QSpinBox* m_lastSpinBox;
    QSpinBox* m_fpsSpinBox;
    QLabel* m_errorLabel;
    TaskRunner m_runner;
};

} // namespace spatter
