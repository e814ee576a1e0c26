#include "app/live/SimulatorBar.h"
#include "tests/support/GuiActions.h"

#include <QSlider>

using namespace spatter;
using namespace spatter::test;

namespace {

class SimulatorBarTest : public QObject {
    Q_OBJECT

private slots:
    void injectsFaultsIntoProductionMachine()
    {
        const CameraSettings camera{"simulator:production"};
        SimulatorBar bar;
        bar.setCamera(camera);
        VERIFY_CONTAINS(getVisibleText(bar), "100%");
        QTest::keyClick(findWidget<QSlider>(bar, "Simulated energy density"), Qt::Key_PageDown);
        QTest::keyClick(findWidget<QSlider>(bar, "Simulated gas flow"), Qt::Key_Home);
        selectComboBoxItem(bar, "Scope of the simulated energy and gas flow", "One laser");
        QCOMPARE(camera.simulatorControls->energyDensity.load(), 63);
        QCOMPARE(camera.simulatorControls->gasFlowFactor.load(), 0.2);
        QCOMPARE(camera.simulatorControls->scope.load(), SimulatorControls::Scope::Laser);

        bar.setCamera({"simulator:highspeed"});
        VERIFY_CONTAINS(getVisibleText(bar), "73 J/mm³");
        QVERIFY(!getVisibleText(bar).contains("Gas flow"));
    }
};

} // namespace

SPATTER_TEST_MAIN(SimulatorBarTest)
#include "SimulatorBarTest.moc"
