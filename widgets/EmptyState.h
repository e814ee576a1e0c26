#pragma once

#include <QWidget>

namespace spatter {

/// A placeholder for a view without content, which names the next step. The first of `actions` is the primary one.
class EmptyState : public QWidget {
public:
    EmptyState(const QString& title, const QString& instructions, const QList<QAction*>& actions);
};

} // namespace spatter
