#include "app/setup/CertificateField.h"

#include "app/common/FileDialogs.h"
#include "widgets/WidgetFactory.h"

#include <QAction>
#include <QCoreApplication>
#include <QLineEdit>
#include <QToolButton>

namespace spatter {
namespace {

struct CertificateText {
    Q_DECLARE_TR_FUNCTIONS(CertificateField)
};

} // namespace

QLayout* createCertificateRow(QLineEdit* field)
{
    QAction* browse = ui::createAction(field, CertificateText::tr("Choose a file of certificates"), {}, "open");
    QObject::connect(browse, &QAction::triggered, field, [field, browse] {
        for (const QString& path : dialogs::selectFiles(
                 field, browse->text(), CertificateText::tr("Certificates (*.crt *.pem);;All files (*)")))
            field->setText(path);
    });
    return ui::createRow({field, ui::createToolButton(browse)}, 2);
}

} // namespace spatter
