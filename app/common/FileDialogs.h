#pragma once

#include <QStringList>

class QWidget;

/// File dialogs that start in the last used directory and return an empty list if the user cancels.
namespace spatter::dialogs {

enum class SelectionMode { Single, Multiple };
/// How an existing output file is handled: overwritten after confirmation, or rejected later by the caller.
enum class OverwritePolicy { Confirm, Reject };

[[nodiscard]] QStringList selectFiles(QWidget* parent, const QString& title, const QString& filter,
                                      SelectionMode selectionMode = SelectionMode::Single);
[[nodiscard]] QStringList selectDirectory(QWidget* parent, const QString& title, const QString& initialDirectory = {});

/// A file name without a suffix gets the suffix of `suggestedName`.
[[nodiscard]] QStringList selectOutputFile(QWidget* parent, const QString& title, const QString& filter,
                                           const QString& suggestedName,
                                           OverwritePolicy overwritePolicy = OverwritePolicy::Confirm);

[[nodiscard]] QString getProjectFilter();
[[nodiscard]] QString getVideoFilter();
[[nodiscard]] QString getModelFilter();
[[nodiscard]] QString getReferenceFilter();

} // namespace spatter::dialogs
