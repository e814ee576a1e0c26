#include "app/common/PlateDialog.h"
#include "app/common/RigDialog.h"
#include "app/common/RigPreview.h"
#include "app/monitor/MonitorWorkspace.h"
#include "app/playback/AnnotatedExportDialog.h"
#include "engine/monitor/SourceRig.h"
#include "engine/pipeline/RigFile.h"
#include "tests/support/ChamberVideo.h"
#include "tests/support/ChildProcess.h"
#include "tests/support/CommandLine.h"
#include "tests/support/GuiActions.h"
#include "tests/support/TestVideos.h"
#include "widgets/video/RegionEditor.h"

#include <QLineEdit>
#include <QMenu>
#include <QSettings>
#include <QSignalSpy>
#include <QSlider>
#include <QSpinBox>
#include <QTableWidget>
#include <QToolButton>

#include <opencv2/imgproc.hpp>

#include <filesystem>

using namespace spatter;
using namespace spatter::test;

namespace {

/// Writes a video at 50 fps with a moving zone, and a drop that lands at 150, 120 in frame 20 and then shrinks.
QString writeLandingVideo()
{
    std::vector<cv::Mat> frames;
    for (int index = 0; index < 100; ++index) {
        cv::Mat& frame = frames.emplace_back(ChamberVideo::frameSize, CV_8U, cv::Scalar(10));
        cv::circle(frame, {20 + 2 * index, 50}, 12, 255, cv::FILLED);
        const int remainingFrameCount = std::max(20 - index, 0);
        if (index >= 14 && index < 36)
            cv::circle(frame, cv::Point(150, 120) - remainingFrameCount * cv::Point(8, 5),
                       std::min(4, (39 - index) / 4), 255, cv::FILLED);
    }
    return encodeVideo("landing.avi", frames);
}

class RigEditorTest : public QObject {
    Q_OBJECT

    std::unique_ptr<MainWindow> m_window;

    [[nodiscard]] RigDialog& getDialog() const { return *findWidget<RigDialog>(*m_window); }
    [[nodiscard]] RigPreview& getPreview() const { return *findWidget<RigPreview>(getDialog()); }

    /// Returns the spatter count of the preview, once it is measured.
    [[nodiscard]] std::size_t countPreviewSpatters() const
    {
        waitUntilIdle(*m_window);
        if (!waitUntil([this] { return !getPreview().isBusy(); }))
            throw Error("The preview was not measured within the timeout.");
        return getPreview().getOverlayScene().measurement.spatters.size();
    }

    void dragOverPreview(cv::Rect area) const
    {
        const QTransform toView = getPreview().getFrameToViewTransform();
        dragMouse(findWidget<RegionEditor>(getDialog()), toView.map(QPointF(area.x, area.y)),
                  toView.map(QPointF(area.br().x - 1, area.br().y - 1)));
    }

    void selectRigMenuItem(const QString& text) const
    {
        QMenu* menu = findWidget<QToolButton>(*m_window, "Camera rig")->menu();
        menu->popup({});
        const QList<QAction*> actions = menu->actions();
        const auto action = std::ranges::find(actions, text, &QAction::text);
        QVERIFY(action != actions.end());
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*action).center());
        waitUntilIdle(*m_window);
    }

private slots:
    void init()
    {
        QSettings().clear();
        m_window = showMainWindow();
    }

    void cleanup() { m_window.reset(); }

    void editsRigOfRecordingForWindowAndCommands()
    {
        const QString video = ChamberVideo().write("lone");
        dropFiles(*m_window, {video});
        waitUntilIdle(*m_window);
        pressKey(*m_window, Qt::Key_K, Qt::ControlModifier);
        QTest::keyClick(findWidget<QSlider>(getDialog(), "Frame"), Qt::Key_Home);
        QCOMPARE(countPreviewSpatters(), 7U); // with the lamp

        clickButton(getDialog(), "Binary image");
        const auto countLampPixels = [this] {
            return cv::countNonZero(getPreview().getDisplayedFrame().pixels(ChamberVideo::blinkingLampArea));
        };
        QCOMPARE(countPreviewSpatters(), 7U);
        QVERIFY(countLampPixels() > 0 && countLampPixels() < 60);
        dragOverPreview(ChamberVideo::blinkingLampArea);
        QCOMPARE(countPreviewSpatters(), 6U);
        QCOMPARE(countLampPixels(), 0);

        clickTab(getDialog(), "What to draw", 1);
        QCOMPARE(getPreview().getOverlayScene().ignoredRects.size(), 1U);
        dragOverPreview({ChamberVideo::highlightPosition, cv::Size(1, 1)});
        QVERIFY(getPreview().getOverlayScene().ignoredRects.empty());
        QTest::keyClick(findWidget<RegionEditor>(getDialog()), Qt::Key_Delete);
        QCOMPARE(getPreview().getOverlayScene().ignoredRects.size(), 1U);

        clickTab(getDialog(), "What to draw", 2);
        dragOverPreview({0, 0, 240, 40});
        QCOMPARE(countPreviewSpatters(), 0U);
        clickButton(getDialog(), "Remove the selected region");
        // A higher threshold shrinks the spatters, and their saturated centers remain.
        enterText(findWidget<QDoubleSpinBox>(getDialog()), "0.2");
        QCOMPARE(countPreviewSpatters(), 6U);
        const int whitePixelCount = cv::countNonZero(getPreview().getDisplayedFrame().pixels);
        enterText(findWidget<QDoubleSpinBox>(getDialog()), "0.99");
        QCOMPARE(countPreviewSpatters(), 6U);
        QCOMPARE_LT(cv::countNonZero(getPreview().getDisplayedFrame().pixels), whitePixelCount - 6);
        clickButton(getDialog(), "Auto");
        enterText(findWidget<QSpinBox>(getDialog(), "Minimum spatter area"), "60");
        QCOMPARE(countPreviewSpatters(), 0U);
        enterText(findWidget<QSpinBox>(getDialog(), "Minimum spatter area"), "2");
        QCOMPARE(countPreviewSpatters(), 6U);

        enterText(findWidget<QLineEdit>(getDialog(), "Rig name"), "Left window");
        enterText(findWidget<QLineEdit>(getDialog(), "Scale (mm per pixel)"), "wide");
        clickButton(getDialog(), "Save");
        VERIFY_CONTAINS(getVisibleText(getDialog()), "The scale must be a number");
        enterText(findWidget<QLineEdit>(getDialog(), "Scale (mm per pixel)"), "0.25");
        clickButton(getDialog(), "Save");
        waitUntilIdle(*m_window);

        const CameraRig expectedRig{{},
                                    "Left window",
                                    ChamberVideo::frameSize,
                                    {.masks = {ChamberVideo::blinkingLampArea}, .minSpatterAreaPx = 2},
                                    0.25};
        CameraRig savedRig = rigFile::loadRig(video + ".rig");
        savedRig.id = {};
        QVERIFY(savedRig == expectedRig);
        QCOMPARE(m_window->getMonitorWorkspace().getPlayer().getFrameResult()->measurement.spatters.size(), 6U);
        QCOMPARE(runCli({"points", video}).parseCsvRows().at(1).at(2), "6");
    }

    void calibratesPlateByClicking()
    {
        const QString video = ChamberVideo().write("clicked");
        dropFiles(*m_window, {video});
        waitUntilIdle(*m_window);
        pressKey(*m_window, Qt::Key_K, Qt::ControlModifier);
        clickButton(getDialog(), "Calibrate…");
        auto* dialog = findWidget<PlateDialog>(getDialog());
        auto* view = findWidget<VideoView>(*dialog);
        auto* table = findWidget<QTableWidget>(*dialog);
        const auto addPoint = [&](QPointF positionPx, const QStringList& coordinatesMm) {
            QTest::mouseClick(view, Qt::LeftButton, {}, view->getFrameToViewTransform().map(positionPx).toPoint());
            for (const QString& coordinate : coordinatesMm) {
                enterText(findWidget<QLineEdit>(*table), coordinate);
                QCoreApplication::processEvents(); // Qt commits a cell in a queued call.
            }
        };
        // Y runs down the image, which is a mirrored view.
        addPoint({20, 10}, {"0", "0"});
        addPoint({220, 10}, {"50", "0"});
        addPoint({220, 170}, {"50", "40"});
        clickButton(*dialog, "Apply");
        VERIFY_CONTAINS(getVisibleText(*dialog), "at least 4 points");
        addPoint({20, 170}, {"0", "40"});
        VERIFY_CONTAINS(getVisibleText(*dialog), "are mirrored");
        QVERIFY(!view->getOverlayScene().plate);
        clickButton(*dialog, "The view is mirrored");
        QVERIFY(view->getOverlayScene().findVisiblePlate() != nullptr);
        addPoint({120, 90}, {"25", "21"});
        VERIFY_CONTAINS(getVisibleText(*dialog), "Residual: 0.");
        VERIFY_NEAR(table->item(4, 4)->text().chopped(3).toDouble(), 0.7, 0.15);
        clickButton(*dialog, "Remove the selected point");
        clickButton(*dialog, "Apply");
        VERIFY_CONTAINS(getVisibleText(getDialog()), "Calibrated with 4 points");
        clickButton(getDialog(), "Save");
        waitUntilIdle(*m_window);

        const PlateMapping plate = rigFile::loadRig(video + ".rig").plate.value();
        VERIFY_NEAR(cv::norm(plate.mapToPlate({60, 130}).value() - cv::Point2d(10, 30)), 0, 0.1);
        const OverlayScene& scene = findWidget<VideoView>(*m_window)->getOverlayScene();
        QVERIFY(scene.findVisiblePlate() != nullptr);
        clickButton(*m_window, "Grid");
        QVERIFY(scene.findVisiblePlate() == nullptr);
    }

    void loadsPlateTableForProjectAndExportsLanding()
    {
        ProjectDocument& document = m_window->getDocument();
        QVERIFY(document.openProject(getTemporaryPath("plate.spatter"), Project::Access::Create));
        const QString video = writeLandingVideo();
        pressKey(*m_window, Qt::Key_2, Qt::ControlModifier);
        dropFiles(*m_window, {video});
        waitUntilIdle(*m_window);
        clickRow(*m_window, "Recordings", 0);
        selectRigMenuItem("Edit the camera rig…");
        clickButton(getDialog(), "Calibrate…");
        acceptNextFileDialog(
            writeTemporaryFile("plate.csv", "x,y,x_mm,y_mm\n0,180,0,0\n240,180,60,0\n240,0,60,45\n0,0,0,45\n"));
        clickButton(getDialog(), "Load a table…");
        clickButton(getDialog(), "Apply");
        clickButton(getDialog(), "Save");
        waitUntilIdle(*m_window);

        const QList<QStringList> rows = runCli({"landings", video, "--rig", document.getPath()}).parseCsvRows();
        QCOMPARE(rows.size(), 2);
        QCOMPARE(rows.at(1).at(0), "20");
        QCOMPARE(rows.at(1).mid(7), QStringList({"37.500", "15.000"}));
        const OverlayScene& scene = findWidget<VideoView>(*m_window)->getOverlayScene();
        QCOMPARE(scene.landings.size(), 1U);
        VERIFY_NEAR(scene.mmPerPx.value(), 0.25, 1e-9);

        clickButton(*m_window, "Export with overlays…");
        auto* dialog = findWidget<AnnotatedExportDialog>(*m_window);
        const QSignalSpy acceptances(dialog, &QDialog::accepted);
        QTest::keyClick(findWidget<QSpinBox>(*dialog, "First frame"), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(findWidget<QSpinBox>(*dialog, "First frame"), "22");
        acceptNextFileDialog(getTemporaryPath("landing.png"));
        clickButton(*dialog, "Export…");
        QVERIFY(waitUntil([&] { return !acceptances.isEmpty(); }));
        // Only the diamond is yellow-green; its right corner is 9 px outside the drop's radius of 4 frame pixels.
        const QColor cornerColor =
            QImage(getTemporaryPath("landing.png")).pixelColor(4 * (150 + 4) + 2 + 8, 4 * 120 + 2);
        VERIFY_NEAR(cornerColor.hue(), getOverlayColor(Overlay::Landings).hue(), 5);
    }

    void exportsStagesAndCentroids()
    {
        QVERIFY(m_window->getDocument().openProject(getTemporaryPath("stages.spatter"), Project::Access::Create));
        pressKey(*m_window, Qt::Key_2, Qt::ControlModifier);
        dropFiles(*m_window, {writeLandingVideo()});
        waitUntilIdle(*m_window);
        clickRow(*m_window, "Recordings", 0);
        const auto exportImage = [this](const QString& format, const QString& fileName) {
            clickButton(*m_window, "Export with overlays…");
            auto* dialog = findWidget<AnnotatedExportDialog>(*m_window);
            const QSignalSpy acceptances(dialog, &QDialog::accepted);
            selectComboBoxItem(*dialog, "Format", format);
            QTest::keyClick(findWidget<QSpinBox>(*dialog, "First frame"), Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(findWidget<QSpinBox>(*dialog, "First frame"), "22");
            acceptNextFileDialog(getTemporaryPath(fileName));
            clickButton(*dialog, "Export…");
            return waitUntil([&] { return !acceptances.isEmpty(); }) ? QImage(getTemporaryPath(fileName)) : QImage();
        };
        // Images are enlarged four times, and panels are 16 px apart.
        const auto getZonePosition = [](int frame) { return QPoint(4 * (20 + 2 * frame) + 2, 4 * 50 + 2); };
        const QPoint dropPosition(4 * 150 + 2, 4 * 120 + 2);

        const QImage stages = exportImage("Stages of the segmentation (PNG)", "stages.png");
        QCOMPARE(stages.width(), 3 * 960 + 2 * 16);
        const QImage binaryImage = stages.copy(960 + 16, 0, 960, 720);
        QCOMPARE(binaryImage.pixelColor(getZonePosition(22)), Qt::white);
        QCOMPARE(binaryImage.pixelColor(dropPosition), Qt::white);
        QCOMPARE(binaryImage.pixelColor(getZonePosition(0)), Qt::black);

        const QImage centroids = exportImage("Centroids of many frames (PNG)", "centroids.png");
        for (const QPoint position : {getZonePosition(22), getZonePosition(99), dropPosition})
            QVERIFY(!qIsGray(centroids.pixel(position)));
        QCOMPARE(centroids.pixelColor(getZonePosition(10)), Qt::black); // before the first frame
    }

    void editsAndMovesRigsOfProject()
    {
        ProjectDocument& document = m_window->getDocument();
        QVERIFY(document.openProject(getTemporaryPath("rigs.spatter"), Project::Access::Create));
        const QString frontVideo = ChamberVideo().write("front");
        const QString sideVideo = ChamberVideo{.seed = 2, .rotationDeg = 20}.write("side");
        pressKey(*m_window, Qt::Key_2, Qt::ControlModifier);
        dropFiles(*m_window, {frontVideo, sideVideo});
        waitUntilIdle(*m_window);
        const auto getRig = [&document](const QString& video) { return document.findVideoRig(video).value(); };
        QVERIFY(getRig(frontVideo).id != getRig(sideVideo).id);

        clickRow(*m_window, "Recordings", 0);
        selectRigMenuItem("Edit the camera rig…");
        QCOMPARE(countPreviewSpatters(), 7U);
        dragOverPreview(ChamberVideo::blinkingLampArea);
        enterText(findWidget<QLineEdit>(getDialog(), "Rig name"), "Front");
        clickButton(getDialog(), "Save");
        waitUntilIdle(*m_window);
        QCOMPARE(findWidget<VideoView>(*m_window)->getOverlayScene().measurement.spatters.size(), 6U);
        QVERIFY(getRig(sideVideo).settings.masks.empty());
        QVERIFY(!QFile::exists(frontVideo + ".rig"));

        clickRow(*m_window, "Recordings", 1);
        selectRigMenuItem("Move to Front");
        QCOMPARE(getRig(sideVideo).name, "Front");
        QCOMPARE(runCli({"points", sideVideo, "--rig", document.getPath()}).parseCsvRows().at(1).at(2), "6");
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
        pressKeys(*m_window, {Qt::CTRL | Qt::Key_Z});
        QCOMPARE(getRig(sideVideo).name, "240 × 180 (2)");
    }

    void savesRigOfLiveSource()
    {
        QSettings().setValue("watchPlan", MonitorConfig{.camera = {.address = "simulator:highspeed"},
                                                        .detection = {.regions = {.maskedAreas = {{0, 0, 30, 30}}}}}
                                              .toCbor()
                                              .toCbor());
        pressKey(*m_window, Qt::Key_L, Qt::ControlModifier);
        QVERIFY(waitUntil([this] {
            QCoreApplication::processEvents(); // The preview restarts with the mask from the earlier configuration.
            return findWidget<QAbstractButton>(*m_window, "Camera rig…")->isEnabled();
        }));
        clickButton(*m_window, "Camera rig…");
        QVERIFY(waitUntil([this] { return !getPreview().getDisplayedFrame().pixels.empty(); }));
        dragOverPreview({100, 100, 50, 50});
        clickButton(getDialog(), "Save");
        QCOMPARE(loadSourceRig("simulator:highspeed").value().settings.masks.size(), 2U);
        QVERIFY(!loadSourceRig("simulator:consumer"));
    }

    void refitsVersion1Model()
    {
        std::filesystem::copy(QFINDTESTDATA("../formats/version1").toStdString(),
                              getTemporaryPath("version1").toStdString(), std::filesystem::copy_options::recursive);
        m_window->openFiles({getTemporaryPath("version1/project.spatter")});
        waitUntilIdle(*m_window);
        pressKeys(*m_window, {Qt::CTRL | Qt::Key_3});
        const ModelManager& models = m_window->getModelManager();
        QVERIFY(models.getActiveModel().model->profile.hasPaperDefinitions() && !models.isStale(1));
        clickButton(*m_window, "Refit");
        waitUntilIdle(*m_window);
        QCOMPARE(models.getActiveVersion(), 2);
        QVERIFY(!models.getActiveModel().model->profile.hasPaperDefinitions() && !models.isStale(2));
        QVERIFY(!getVisibleText(*m_window).contains("Refit trains it again"));
    }

    void emitsEditedOnlyForChanges()
    {
        VideoView view;
        auto* editor = new RegionEditor(&view);
        editor->setFrameSize({160, 100});
        editor->setTool(RegionEditor::Tool::Mask);
        editor->setRigSettings({.masks = {{0, 0, 10, 10}}});
        const QSignalSpy edits(editor, &RegionEditor::edited);
        // Nothing is selected; the mask is selected; it is at the border.
        for (const Qt::Key key : {Qt::Key_Delete, Qt::Key_PageDown, Qt::Key_Left})
            QTest::keyClick(editor, key);
        QCOMPARE(edits.size(), 0);
        QTest::keyClick(editor, Qt::Key_Right);
        QCOMPARE(edits.size(), 1);
        QTest::keyClick(editor, Qt::Key_Delete);
        QCOMPARE(edits.size(), 2);
    }
};

} // namespace

SPATTER_TEST_MAIN(RigEditorTest)
#include "RigEditorTest.moc"
