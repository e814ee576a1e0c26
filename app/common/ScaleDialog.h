#pragma once

#include "engine/core/Clip.h"
#include "widgets/TaskRunner.h"

#include <QDialog>

#include <opencv2/core/mat.hpp>

class QLabel;
class QLineEdit;

namespace spatter {

class VideoView;

/// Sets the scale in millimeters per pixel from typed input, two clicked points or a chessboard image.
class ScaleDialog : public QDialog {
    Q_OBJECT

public:
    /// Initially displays the middle frame of `clip`.
    ScaleDialog(const Clip& clip, cv::Size frameSize, std::optional<double> mmPerPx, QWidget* parent);
    /// Initially displays `pixels`.
    ScaleDialog(const cv::Mat& pixels, std::optional<double> mmPerPx, QWidget* parent);

    /// Returns `std::nullopt` if the field is empty, which selects pixel units.
    [[nodiscard]] std::optional<double> getMmPerPx() const;
    void accept() override;

private:
    enum class CalibrationMode { TwoPoints, Chessboard };

    ScaleDialog(cv::Size frameSize, std::optional<double> mmPerPx, QWidget* parent);

    void showImage(const cv::Mat& image);
    void loadImage(const QString& path, FrameIndex frameIndex, CalibrationMode mode);
    void addPoint(QPointF position);
    void setMeasuredLength(std::vector<cv::Point2f> points, double lengthPx, const QString& message);
    void updateScale();

    cv::Size m_frameSize;
    cv::Mat m_image;
    std::vector<cv::Point2f> m_points;
    double m_lengthPx = 0;
    VideoView* m_view;
    QLabel* m_message;
    QLineEdit* m_lengthEdit;
    QLineEdit* m_scaleEdit;
    TaskRunner m_loader{TaskRunner::Priority::Interactive};
};

} // namespace spatter
