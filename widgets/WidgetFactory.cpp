#include "widgets/WidgetFactory.h"

#include "widgets/Icon.h"
#include "widgets/WrappedLabel.h"

#include <QAction>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMessageBox>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>
#include <QSplitter>
#include <QTabBar>
#include <QTextDocument>
#include <QToolButton>

namespace spatter::ui {
namespace {

struct LayoutInserter {
    QBoxLayout& layout;
    int stretchFactor = 0;

    void operator()(QWidget* widget) const { layout.addWidget(widget, stretchFactor); }
    void operator()(QLayout* childLayout) const { layout.addLayout(childLayout, stretchFactor); }
    void operator()(Stretch /*stretch*/) const { layout.addStretch(1); }
    void operator()(const StretchItem& stretchItem) const
    {
        std::visit(LayoutInserter{layout, stretchItem.stretchFactor}, stretchItem.item);
    }
    void operator()(int space) const { layout.addSpacing(space); }
};

QBoxLayout* createBoxLayout(QBoxLayout::Direction direction, std::initializer_list<LayoutItem> items, int spacing)
{
    auto* layout = new QBoxLayout(direction);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (const LayoutItem& item : items)
        std::visit(LayoutInserter{*layout}, item);
    return layout;
}

} // namespace

QBoxLayout* createRow(std::initializer_list<LayoutItem> items, int spacing)
{
    return createBoxLayout(QBoxLayout::LeftToRight, items, spacing);
}

QBoxLayout* createColumn(std::initializer_list<LayoutItem> items, int spacing)
{
    return createBoxLayout(QBoxLayout::TopToBottom, items, spacing);
}

QWidget* createContainer(QLayout* content, int margin)
{
    auto* frame = new QFrame;
    content->setContentsMargins(margin, margin, margin, margin);
    frame->setLayout(content);
    return frame;
}

QFormLayout* createForm()
{
    auto* form = new QFormLayout;
    form->setContentsMargins({});
    form->setSpacing(defaultSpacing);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

QFormLayout* createForm(const QList<QWidget*>& fields)
{
    QFormLayout* form = createForm();
    for (QWidget* field : fields)
        form->addRow(field->accessibleName(), field);
    return form;
}

void alignFormLabels(const QWidget& parent)
{
    QList<QWidget*> labels;
    int maxWidth = 0;
    for (const QFormLayout* form : parent.findChildren<QFormLayout*>()) {
        for (int row = 0; row < form->rowCount(); ++row) {
            if (QLayoutItem* item = form->itemAt(row, QFormLayout::LabelRole)) {
                labels << item->widget();
                maxWidth = std::max(maxWidth, item->widget()->sizeHint().width());
            }
        }
    }
    for (QWidget* label : labels)
        label->setMinimumWidth(maxWidth);
}

QWidget* createCard(QLayout* content, int margin)
{
    return setRole(createContainer(content, margin), "card");
}

QLayout* createHeadingRow(QLabel* heading, const QList<QAction*>& actions)
{
    heading->setMinimumHeight(30); // same height with and without buttons
    QBoxLayout* row = createRow({4, StretchItem{setRole(heading, "heading")}}, 0);
    for (QAction* action : actions)
        row->addWidget(createToolButton(action));
    return row;
}

QSplitter* createSplitter(std::initializer_list<std::pair<QWidget*, int>> panes)
{
    auto* splitter = new QSplitter;
    splitter->setHandleWidth(defaultSpacing);
    splitter->setChildrenCollapsible(false);
    QList<int> sizes;
    for (const auto& [widget, relativeWidth] : panes) {
        splitter->addWidget(widget);
        sizes << 100 * relativeWidth; // exceeds any window width, so only the ratios matter
    }
    splitter->setSizes(sizes);
    return splitter;
}

QLayout* createCollapsibleSection(const QString& title, QWidget* content)
{
    auto* toggleButton = setRole(new QPushButton(createThemedIcon("unfold"), title), "item");
    toggleButton->setFocusPolicy(Qt::TabFocus);
    content->hide();
    QObject::connect(toggleButton, &QPushButton::clicked, content, [toggleButton, content] {
        content->setVisible(content->isHidden());
        toggleButton->setIcon(createThemedIcon(content->isHidden() ? "unfold" : "fold"));
    });
    return createColumn({toggleButton, content}, 4);
}

QLabel* createLabel(const QString& text, const char* role)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    return setRole(label, role);
}

QLabel* createWrappedLabel(const QString& text, const char* role)
{
    auto* label = new WrappedLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return setRole(label, role);
}

QLabel* createHintLabel(const QString& text)
{
    QLabel* label = createWrappedLabel(text, "muted");
    label->setAlignment(Qt::AlignCenter);
    label->setMargin(defaultSpacing);
    return label;
}

QString escapeToolTip(const QString& text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpacePre);
}

QString formatPercent(double fraction)
{
    return QLocale().toString(100 * fraction, 'f', 1) + QLocale().percent();
}

QTabBar* createTabBar(const QString& name, const QStringList& titles)
{
    auto* tabBar = new QTabBar;
    tabBar->setAccessibleName(name);
    tabBar->setUsesScrollButtons(false);
    for (const QString& title : titles)
        tabBar->addTab(title);
    return tabBar;
}

QToolButton* createToolButton(QAction* action)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setIconSize({18, 18});
    button->setFocusPolicy(Qt::TabFocus);
    return action->isCheckable() ? setRole(button, "toggle") : button;
}

QPushButton* createPushButton(QAction* action, const char* role)
{
    auto* button = new QPushButton;
    const auto syncWithAction = [button, action] {
        button->setText(action->text());
        button->setToolTip(action->toolTip());
        button->setEnabled(action->isEnabled());
    };
    syncWithAction();
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(action, &QAction::changed, button, syncWithAction);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return setRole(button, role);
}

QSpinBox* createSpinBox(const QString& name, int minimum, int maximum, int value)
{
    auto* spinBox = new QSpinBox;
    spinBox->setRange(minimum, maximum);
    spinBox->setValue(value);
    spinBox->setKeyboardTracking(false);
    return setAccessibleLabel(spinBox, name);
}

QLineEdit* createTextField(const QString& name, const QString& placeholder)
{
    auto* lineEdit = new QLineEdit;
    lineEdit->setPlaceholderText(placeholder);
    return setAccessibleLabel(lineEdit, name);
}

QLineEdit* createPasswordField(const QString& name)
{
    QLineEdit* lineEdit = createTextField(name, QCoreApplication::translate("WidgetFactory", "Password"));
    lineEdit->setEchoMode(QLineEdit::Password);
    return lineEdit;
}

QComboBox* createNarrowComboBox(const QString& name)
{
    auto* comboBox = new QComboBox;
    comboBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    comboBox->setMinimumContentsLength(6);
    return setAccessibleLabel(comboBox, name);
}

QDialogButtonBox* createDialogButtons(QDialog* dialog)
{
    auto* buttonBox = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    setRole(buttonBox->button(QDialogButtonBox::Save), "primary");
    QObject::connect(buttonBox, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttonBox, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return buttonBox;
}

bool requestConfirmation(QWidget* parent, const QString& question)
{
    QMessageBox messageBox(QMessageBox::NoIcon, parent->window()->windowTitle(), question,
                           QMessageBox::Yes | QMessageBox::Cancel, parent);
    messageBox.setTextFormat(Qt::PlainText);
    messageBox.setDefaultButton(QMessageBox::Cancel);
    return messageBox.exec() == QMessageBox::Yes;
}

void showWarnings(QLabel& label, QStringList warnings)
{
    constexpr int maxWarningCount = 4;
    constexpr int maxWarningLength = 300;
    label.setVisible(!warnings.isEmpty());
    label.setToolTip(warnings.isEmpty() ? QString()
                                        : Qt::convertFromPlainText(warnings.join("\n\n"), Qt::WhiteSpaceNormal));
    label.setAccessibleDescription(warnings.join('\n'));
    if (warnings.size() > maxWarningCount)
        warnings = warnings.first(maxWarningCount - 1)
                   << QLabel::tr("There are %1 more warnings; hover here to read them.")
                          .arg(warnings.size() - maxWarningCount + 1);
    for (QString& warning : warnings)
        if (warning.size() > maxWarningLength)
            warning = warning.left(maxWarningLength) + "…";
    label.setText(warnings.join('\n'));
}

QAction* createAction(QWidget* owner, const QString& text, const QKeySequence& shortcut, const QString& iconName)
{
    auto* action = new QAction(iconName.isEmpty() ? QIcon() : createThemedIcon(iconName), text, owner);
    action->setShortcut(shortcut);
    action->setIconVisibleInMenu(false);
    if (!shortcut.isEmpty())
        action->setToolTip(QString("%1 (%2)").arg(action->iconText(), shortcut.toString(QKeySequence::NativeText)));
    owner->addAction(action);
    return action;
}

ElidedLabel::ElidedLabel(const char* role)
{
    setTextFormat(Qt::PlainText);
    setRole(this, role);
}

QSize ElidedLabel::minimumSizeHint() const
{
    return {std::min(sizeHint().width(), 40), QLabel::minimumSizeHint().height()};
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/)
{
    const QRect area = contentsRect();
    QPainter(this).drawText(area, static_cast<int>(alignment()),
                            fontMetrics().elidedText(text(), Qt::ElideRight, area.width() + 1));
}

} // namespace spatter::ui
