#pragma once

#include <QFrame>

class QLabel;

namespace spatter {

/// A non-modal bar for errors and warnings. It is hidden while there are no messages.
class MessageBar : public QFrame {
    Q_OBJECT

public:
    MessageBar();

    /// Displays the last three of `messages`.
    void setMessages(const QStringList& messages);
    [[nodiscard]] QString getText() const;

signals:
    void dismissed();

private:
    QLabel* m_label;
};

} // namespace spatter
