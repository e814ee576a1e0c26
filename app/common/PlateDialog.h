#pragma once

#include "app/common/CalibrationImage.h"
#include "engine/core/PlateMapping.h"
#include "widgets/TaskRunner.h"

#include <QDialog>

class QCheckBox;
class QLabel;

namespace spatter {

class PlatePointTable;

/// Calibrates the mapping to the build plate from points that the user clicks on a frame, or from a table. It deletes
/// itself when it is closed.
class PlateDialog : public QDialog {
    Q_OBJECT

public:
    PlateDialog(const cv::Mat& pixels, const std::optional<PlateMapping>& plate, QWidget* parent);

    /// Returns `std::nullopt` if the user has removed all points.
    [[nodiscard]] const std::optional<PlateMapping>& getPlate() const { return m_plate; }
    void accept() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class PointView;

    [[nodiscard]] QLayout* createImageRow();
    [[nodiscard]] QLayout* createPointRow();
    void showImage(const CalibrationImage& image);
    void setPlate(const std::optional<PlateMapping>& plate);
    void selectOrAddPoint(QPointF positionPx);
    void updatePlate();
    void showStatus(const QString& text, bool isError);

    CalibrationImage m_image;
    std::optional<PlateMapping> m_plate;
    PlatePointTable* m_table;
    PointView* m_view;
    QCheckBox* m_mirroredCheckBox;
    QLabel* m_statusLabel;
    QLabel* m_errorLabel;
    TaskRunner m_loader{TaskRunner::Priority::Interactive};
};

} // namespace spatter
