#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QLocale>

#include <variant>

class QComboBox;
class QDialog;
class QDialogButtonBox;
class QFormLayout;
class QLineEdit;
class QPushButton;
class QSpinBox;
class QSplitter;
class QTabBar;
class QToolButton;

/// Factory functions for common widgets and layouts. A `role` selects a style in resources/style.qss.
namespace spatter::ui {

constexpr int defaultSpacing = 8;

/// A spacer that fills the remaining space of a layout.
struct Stretch {};
/// A widget or layout that expands into the remaining space in proportion to `stretchFactor`.
struct StretchItem {
    std::variant<QWidget*, QLayout*> item;
    int stretchFactor = 1;
};
/// An `int` item is a fixed spacing in pixels.
using LayoutItem = std::variant<QWidget*, QLayout*, Stretch, StretchItem, int>;

[[nodiscard]] QBoxLayout* createRow(std::initializer_list<LayoutItem> items, int spacing = defaultSpacing);
[[nodiscard]] QBoxLayout* createColumn(std::initializer_list<LayoutItem> items, int spacing = defaultSpacing);
/// Creates an empty form layout with labels beside the fields.
[[nodiscard]] QFormLayout* createForm();
/// Creates a form layout that labels each of `fields` with its accessible name.
[[nodiscard]] QFormLayout* createForm(const QList<QWidget*>& fields);
/// Sets the labels of all form layouts in `parent` to the same width.
void alignFormLabels(const QWidget& parent);
/// Creates a panel with a rounded border around `content`.
[[nodiscard]] QWidget* createCard(QLayout* content, int margin = 10);
/// Creates the first row of a list card: `heading` and a button for each of `actions`.
[[nodiscard]] QLayout* createHeadingRow(QLabel* heading, const QList<QAction*>& actions = {});
/// Creates an unstyled widget with the layout `content`.
[[nodiscard]] QWidget* createContainer(QLayout* content, int margin = 0);

/// Creates a horizontal splitter from pairs of a widget and its relative width.
[[nodiscard]] QSplitter* createSplitter(std::initializer_list<std::pair<QWidget*, int>> panes);
/// Creates a section that hides `content` until `title` is clicked.
[[nodiscard]] QLayout* createCollapsibleSection(const QString& title, QWidget* content);

/// Sets the style sheet `role` of `widget` and returns `widget`.
template <typename Widget>
Widget* setRole(Widget* widget, const char* role)
{
    widget->setProperty("role", role);
    return widget;
}

/// Sets `name` as the accessible name and tool tip of a `widget` without a visible label. Returns `widget`.
template <typename Widget>
Widget* setAccessibleLabel(Widget* widget, const QString& name)
{
    widget->setAccessibleName(name);
    widget->setToolTip(name);
    return widget;
}

/// Creates a plain-text label. `text` is never parsed as markup, so it may contain user input.
[[nodiscard]] QLabel* createLabel(const QString& text = {}, const char* role = "");
[[nodiscard]] QLabel* createWrappedLabel(const QString& text = {}, const char* role = "");
/// Creates a centered placeholder label for an empty panel. `text` names the next step.
[[nodiscard]] QLabel* createHintLabel(const QString& text = {});
/// Escapes `text` so that a tool tip does not parse user input as markup.
[[nodiscard]] QString escapeToolTip(const QString& text);

/// Formats `fraction` (0 to 1) as a percentage with one decimal.
[[nodiscard]] QString formatPercent(double fraction);

[[nodiscard]] QTabBar* createTabBar(const QString& name, const QStringList& titles);
[[nodiscard]] QToolButton* createToolButton(QAction* action);
/// Creates a text button whose text, tool tip and enabled state mirror `action`.
[[nodiscard]] QPushButton* createPushButton(QAction* action, const char* role = "");
[[nodiscard]] QSpinBox* createSpinBox(const QString& name, int minimum, int maximum, int value);
[[nodiscard]] QLineEdit* createTextField(const QString& name, const QString& placeholder = {});
[[nodiscard]] QLineEdit* createPasswordField(const QString& name);
/// Creates a combo box whose width does not depend on its longest item.
[[nodiscard]] QComboBox* createNarrowComboBox(const QString& name);
/// Creates Save and Cancel buttons that accept and reject `dialog`.
[[nodiscard]] QDialogButtonBox* createDialogButtons(QDialog* dialog);
/// Shows `question` in a modal dialog before an irreversible operation. Returns true if the user confirms.
[[nodiscard]] bool requestConfirmation(QWidget* parent, const QString& question);
/// Shows the first few `warnings` in `label` and all of them in its tool tip. Hides `label` if `warnings` is empty.
void showWarnings(QLabel& label, QStringList warnings);
/// Creates an action whose `shortcut` is active while `owner` is visible.
QAction* createAction(QWidget* owner, const QString& text, const QKeySequence& shortcut = {},
                      const QString& iconName = {});

/// A label that elides its text to the available width.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const char* role = "");
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace spatter::ui
