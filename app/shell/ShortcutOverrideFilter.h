#pragma once

#include <QObject>

namespace spatter {

/// An event filter that gives the focused control precedence over the playback shortcuts for the keys that it handles.
class ShortcutOverrideFilter : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* target, QEvent* event) override;
};

} // namespace spatter
