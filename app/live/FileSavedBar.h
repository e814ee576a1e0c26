#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace spatter {

/// Shows where a file was saved and offers to open it or its directory. It is hidden until `showMessage()` is called.
class FileSavedBar : public QFrame {
    Q_OBJECT

public:
    FileSavedBar();

    void showMessage(const QString& message, const QString& path);

private:
    QLabel* m_messageLabel;
    QPushButton* m_openButton;
    QString m_path;
};

} // namespace spatter
