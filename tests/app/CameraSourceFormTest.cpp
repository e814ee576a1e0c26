#include "app/setup/CameraSourceForm.h"
#include "tests/support/Testing.h"

#include <QLineEdit>

using namespace spatter;
using namespace spatter::test;

namespace {

class CameraSourceFormTest : public QObject {
    Q_OBJECT

private slots:
    void editsCaFileOfStream()
    {
        CameraSourceForm form;
        form.setSettings({.address = "rtsps://127.0.0.1:1/main", .caFile = "/etc/camera"});
        const auto fields = form.findChildren<QLineEdit*>();
        const auto field = std::ranges::find(fields, QString("Stream certificates"), &QLineEdit::accessibleName);
        QVERIFY(field != fields.end() && (*field)->isVisibleTo(&form));
        QTest::keyClicks(*field, ".pem");
        QCOMPARE(form.getSettings().caFile, "/etc/camera.pem");

        form.setSettings({"simulator:consumer"});
        QVERIFY(!(*field)->isVisibleTo(&form));
    }
};

} // namespace

SPATTER_TEST_MAIN(CameraSourceFormTest)
#include "CameraSourceFormTest.moc"
