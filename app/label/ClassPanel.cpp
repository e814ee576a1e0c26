#include "app/label/ClassPanel.h"

#include "app/label/ClassDialog.h"
#include "app/project/ProjectDocument.h"
#include "engine/project/ClassColors.h"
#include "widgets/Icon.h"
#include "widgets/Theme.h"
#include "widgets/WidgetFactory.h"

#include <QAction>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace spatter {

ClassPanel::ClassPanel(ProjectDocument& document)
    : m_document(document), m_scrollArea(new QScrollArea),
      m_recolorAction(ui::createAction(this, tr("Colour the classes by energy density"), {}, "levels"))
{
    ui::setRole(this, "card");
    m_scrollArea->setWidgetResizable(true);
    m_scrollArea->setFocusPolicy(Qt::NoFocus);
    m_scrollArea->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QAction* addClassAction = ui::createAction(this, tr("New class"), Qt::Key_C, "add");
    connect(addClassAction, &QAction::triggered, this, [this] { editClass(std::nullopt); });
    connect(m_recolorAction, &QAction::triggered, this, [&document] {
        document.editLabels(tr("colour classes"), [](Labels& labels) { assignColorsByEnergyDensity(labels.classes); });
    });
    setLayout(ui::createColumn(
        {ui::createHeadingRow(ui::createLabel(tr("Classes")), {m_recolorAction, addClassAction}), m_scrollArea}, 2));
    layout()->setContentsMargins(6, 6, 6, 6);
    setMinimumWidth(220);
    connect(&document, &ProjectDocument::labelsChanged, this, &ClassPanel::rebuildRows);
}

void ClassPanel::editClass(std::optional<Id> id)
{
    (new ClassDialog(m_document, id, this))->open();
}

QLayout* ClassPanel::createClassRow(std::optional<Id> id, int key)
{
    const LabelClass labelClass =
        id ? m_document.getLabels().classes.at(*id) : LabelClass{tr("Exclude"), Theme::getDark().faint.rgb()};
    auto* applyButton =
        ui::setRole(new QPushButton(createSwatchIcon({QColor(labelClass.rgb)}),
                                    QString(labelClass.name).replace('&', "&&") + (labelClass.isGood ? " ✓" : "")),
                    "item");
    applyButton->setAccessibleName(labelClass.name);
    applyButton->setFocusPolicy(Qt::TabFocus);
    applyButton->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    applyButton->setToolTip(ui::escapeToolTip(
        (labelClass.quality + '\n' + tr("A class's key labels the marked frames, or else the range at the playhead."))
            .trimmed()));
    connect(applyButton, &QPushButton::clicked, this, [this, id] { emit classSelected(id); });

    const std::optional<double> energy = labelClass.process.computeEnergyDensity();
    QLabel* keyLabel = ui::createLabel(key <= 9 ? QString::number(key) : QString(), "muted");
    keyLabel->setFixedWidth(10);
    QBoxLayout* row = ui::createRow(
        {4, keyLabel, ui::StretchItem{applyButton},
         ui::createLabel(energy ? tr("%1 J/mm³").arg(locale().toString(*energy, 'f', 0)) : QString(), "muted")},
        2);
    if (id) {
        QAction* editAction = ui::createAction(applyButton, tr("Edit class %1").arg(key), {}, "edit");
        connect(editAction, &QAction::triggered, this, [this, id] { editClass(id); });
        row->addWidget(ui::createToolButton(editAction));
    }
    return row;
}

void ClassPanel::rebuildRows()
{
    const std::map<Id, LabelClass>& classes = m_document.getLabels().classes;
    if (std::exchange(m_displayedClasses, classes) == classes)
        return;
    QBoxLayout* rows = ui::createColumn({}, 0);
    for (const auto& [id, labelClass] : classes)
        rows->addLayout(createClassRow(id, rows->count() + 1));
    rows->addLayout(createClassRow(std::nullopt, 0));
    if (classes.empty())
        rows->addWidget(ui::createHintLabel(tr("Press C to add a class, or drop a table that names the classes.")));
    m_scrollArea->setWidget(ui::createContainer(rows));
    constexpr int maxHeightPx = 290; // a taller list scrolls, to leave space for the review panel
    m_scrollArea->setFixedHeight(std::min(classes.empty() ? maxHeightPx / 2 : rows->sizeHint().height(), maxHeightPx));

    std::map<Id, LabelClass> recoloredClasses = classes;
    assignColorsByEnergyDensity(recoloredClasses);
    m_recolorAction->setEnabled(recoloredClasses != classes);
}

} // namespace spatter
