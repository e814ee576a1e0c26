#include "app/annotation/AnnotatedExport.h"

#include "app/annotation/FrameOverlays.h"
#include "engine/core/Error.h"
#include "engine/core/OutputFile.h"
#include "engine/measure/FrameMeasurer.h"
#include "engine/pipeline/CachedMeasurements.h"
#include "engine/tracking/LandingDetector.h"
#include "engine/tracking/LaserTracker.h"
#include "engine/video/VideoEncoder.h"
#include "widgets/Theme.h"
#include "widgets/video/FramePainting.h"
#include "widgets/video/PlateOverlay.h"

#include <QBuffer>
#include <QPainter>

namespace spatter {
namespace {

/// Returns the landings that can be visible in `frames`.
std::vector<Landing> findLandingsAround(CachedMeasurements& video, const MeasurementProfile& profile, FrameRange frames,
                                        const TaskContext& task)
{
    // The margin covers the time for which a drop glows and then stays marked.
    const FrameIndex marginFrameCount = std::max(cvRound(4 * video.getInfo().fps.value_or(0)), 200);
    const FrameRange range{std::max<FrameIndex>(frames.first - marginFrameCount, 0),
                           std::min(frames.last + marginFrameCount / 2, video.getInfo().frameCount - 1)};
    LandingDetector detector;
    std::vector<Landing> landings;
    video.forEachMeasurement(profile, range, task, [&](const Measurement& measurement) {
        landings.append_range(detector.addMeasurement(measurement));
    });
    landings.append_range(detector.finish());
    return landings;
}

/// Paints a bar of a round length at the bottom right of `area`. `unitsPerPx` refers to the painter's pixels.
void paintScaleBar(QPainter& painter, QRect area, double unitsPerPx, const QString& unit)
{
    const double length = roundUpToScaleStep(0.08 * area.width() * unitsPerPx);
    QRectF bar(0, 0, length / unitsPerPx, 4);
    bar.moveBottomRight(area.bottomRight() - QPoint(19, 15));
    const QRectF background = bar.adjusted(-10, -painter.fontMetrics().height() - 6, 10, 7);
    painter.setPen(Qt::NoPen);
    painter.setBrush(applyAlpha(Qt::black, 0.7));
    painter.drawRoundedRect(background, 4, 4);
    painter.fillRect(bar, Qt::white);
    painter.setPen(Qt::white);
    painter.drawText(background.adjusted(0, 3, 0, 0), Qt::AlignHCenter | Qt::AlignTop,
                     QString::number(length) + ' ' + unit);
}

QString formatFrameCaption(const FrameResult& result, std::optional<double> fps)
{
    QStringList parts{QString("Frame %1").arg(result.frame.index)};
    // The decimals resolve one frame.
    if (result.frame.timeS && fps)
        parts << QString::number(*result.frame.timeS, 'f', std::max(cvCeil(std::log10(*fps)), 1)) + " s";
    if (result.prediction)
        parts << (result.prediction->isNovel ? "Out of distribution"
                                             : result.settings.model->classes[result.prediction->classIndex]);
    return parts.join(" · ");
}

/// Renders the frames of one export. Their text is in English, like that of all files.
class AnnotatedFrameRenderer {
public:
    AnnotatedFrameRenderer(AnnotatedExport settings, CachedMeasurements& video, FrameRange frames,
                           const TaskContext& task)
        : m_settings(std::move(settings)), m_info(video.getInfo()),
          m_bitDepth(video.getCalibration(task.createSubtask(0, 0)).backgroundModel.bitDepth),
          m_inspector(video.getSource(task.createSubtask(0, 0)),
                      video.getCalibration(task.createSubtask(0, 0)).backgroundModel)
    {
        if (frames.first < 0 || frames.first > frames.last || frames.last >= m_info.frameCount)
            throw Error(m_info.path, AnnotatedExport::tr("The frames %1 to %2 are no range within 0 to %3.")
                                         .arg(frames.first)
                                         .arg(frames.last)
                                         .arg(m_info.frameCount - 1));
        const MeasurementProfile& profile = m_settings.inspection.profile;
        m_lasers = {std::make_shared<const LaserLayout>(video.getLaserLayout(profile, task.createSubtask(0, 0.3))),
                    m_settings.laser};
        validateLaserNumber(m_info.path, m_lasers.laser, m_lasers.getLaserCount());
        if (m_settings.scene.enabledOverlays.testFlag(Overlay::Landings))
            m_settings.scene.landings = findLandingsAround(video, profile, frames, task.createSubtask(0.3, 1));

        // A small frame is enlarged by a whole factor, so that lines and text stay finer than the spatters.
        constexpr double minSidePx = 960;
        constexpr double maxSidePx = 3840;
        const double sidePx = std::max(m_info.size.width, m_info.size.height);
        m_zoom = std::min(std::ceil(minSidePx / sidePx), maxSidePx / sidePx);
    }

    /// Both sides are even, as H.264 requires.
    [[nodiscard]] cv::Size computeImageSize() const
    {
        return {2 * cvCeil(m_zoom * m_info.size.width / 2), 2 * cvCeil(m_zoom * m_info.size.height / 2)};
    }

    [[nodiscard]] QImage renderFrame(FrameIndex frame, const TaskContext& task)
    {
        return renderResult(m_inspector.inspectFrame(frame, m_settings.inspection, task, m_lasers));
    }

    /// Returns the plain frame, its binary image and the frame with its overlays, side by side.
    [[nodiscard]] QImage renderStages(FrameIndex frame, const BackgroundModel& backgroundModel, const TaskContext& task)
    {
        constexpr int gapPx = 16;
        const FrameResult result = m_inspector.inspectFrame(frame, m_settings.inspection, task, m_lasers);
        const cv::Mat binaryImage =
            FrameMeasurer(backgroundModel, result.settings.profile).computeBinaryImage(result.frame);
        const std::array panels{renderImage(result.frame.pixels, m_bitDepth, "Original"),
                                renderImage(binaryImage, 8, "Zones and spatters"), renderResult(result)};
        const int pitchPx = panels[0].width() + gapPx;
        QImage image(3 * pitchPx - gapPx, panels[0].height(), QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        for (const auto& [index, panel] : std::views::enumerate(panels))
            painter.drawImage(static_cast<int>(index) * pitchPx, 0, panel);
        painter.end();
        return image;
    }

    /// Returns a dot for each spatter and zone of `frames`, of all lasers.
    [[nodiscard]] QImage renderCentroids(CachedMeasurements& video, FrameRange frames, const TaskContext& task) const
    {
        return renderImage({}, 8, QString("Frames %1–%2").arg(frames.first).arg(frames.last), [&](QPainter& painter) {
            const auto paintDot = [&](cv::Point2f position, Overlay overlay) {
                painter.setBrush(applyAlpha(getOverlayColor(overlay), 0.6));
                painter.drawEllipse(QPointF(position.x, position.y), 1.6 / m_zoom, 1.6 / m_zoom);
            };
            painter.setPen(Qt::NoPen);
            video.forEachMeasurement(m_settings.inspection.profile, frames, task, [&](const Measurement& measurement) {
                for (const auto& spatter : measurement.spatters)
                    paintDot(spatter.centroid, Overlay::Centroids);
                for (const HeatedZone& zone : measurement.zones)
                    paintDot(zone.center, Overlay::Zone);
            });
        });
    }

private:
    [[nodiscard]] QImage renderResult(const FrameResult& result)
    {
        OverlayScene& scene = m_settings.scene;
        scene.measurement = result.frameMeasurement;
        scene.profile = result.settings.profile;
        scene.cells = extractCellValues(result);
        scene.highlightedCell.reset();
        scene.lasers = createLaserOverlay(result);
        scene.trails = result.trails;
        scene.contributions = extractContributions(result);
        return renderImage(result.frame.pixels, m_bitDepth, formatFrameCaption(result, m_info.fps),
                           [&](QPainter& painter) { scene.paintOverlays(painter, m_zoom); });
    }

    /// `pixels` may be empty. `paintOverlays` gets a painter in frame coordinates.
    [[nodiscard]] QImage renderImage(const cv::Mat& pixels, int bitDepth, const QString& caption,
                                     const std::function<void(QPainter&)>& paintOverlays = {}) const
    {
        const OverlayScene& scene = m_settings.scene;
        QImage image(computeImageSize().width, computeImageSize().height, QImage::Format_RGB32);
        image.fill(Qt::black);
        QPainter painter(&image);
        if (!pixels.empty()) {
            const QSize size = (m_zoom * QSize(m_info.size.width, m_info.size.height)).expandedTo({1, 1});
            painter.drawImage(0, 0, createDisplayImage(pixels, bitDepth, size, m_settings.isBrightened));
        }
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(createInterfaceFont(std::max(std::max(image.width(), image.height()) / 75, 13)));
        painter.setTransform(QTransform::fromScale(m_zoom, m_zoom).translate(0.5, 0.5));
        if (paintOverlays)
            paintOverlays(painter);
        painter.resetTransform();

        paintBadge(painter, image.rect(), Qt::AlignBottom | Qt::AlignLeft, caption, Qt::white);
        paintScaleBar(painter, image.rect(), scene.mmPerPx.value_or(1) / m_zoom, scene.mmPerPx ? "mm" : "px");
        if (m_info.isSimulated)
            paintBadge(painter, image.rect(), Qt::AlignTop | Qt::AlignLeft, "SIMULATED", Theme::getDark().warning);
        painter.end();
        return image;
    }

    AnnotatedExport m_settings;
    VideoInfo m_info;
    int m_bitDepth;
    FrameInspector m_inspector;
    LaserSelection m_lasers;
    double m_zoom = 1;
};

} // namespace

void AnnotatedExport::writeImage(CachedMeasurements& video, ImageKind kind, FrameRange frames, const QString& path,
                                 const TaskContext& task) const
{
    const OutputFile file(path, OutputKind::Png, {video.getInfo().path});
    AnnotatedExport settings = *this;
    if (kind == ImageKind::Centroids)
        settings.scene.enabledOverlays = {}; // It draws none, so no landings have to be found.
    else
        frames.last = frames.first;
    AnnotatedFrameRenderer renderer(std::move(settings), video, frames, task);
    QBuffer buffer;
    if (kind == ImageKind::Frame)
        renderer.renderFrame(frames.first, task).save(&buffer, "PNG");
    else if (kind == ImageKind::Stages)
        renderer.renderStages(frames.first, video.getCalibration(task).backgroundModel, task).save(&buffer, "PNG");
    else
        renderer.renderCentroids(video, frames, task).save(&buffer, "PNG");
    file.writeContent(buffer.data());
}

void AnnotatedExport::writeVideo(CachedMeasurements& video, FrameRange frames, double fps, const QString& path,
                                 const TaskContext& task) const
{
    constexpr double preparationFraction = 0.2;
    const OutputFile file(path, OutputKind::Video, {video.getInfo().path});
    AnnotatedFrameRenderer renderer(*this, video, frames, task.createSubtask(0, preparationFraction));
    VideoEncoder encoder(file, renderer.computeImageSize(), fps);
    const TaskContext encodingTask = task.createSubtask(preparationFraction, 1);
    for (FrameIndex frame = frames.first; frame <= frames.last; ++frame) {
        QImage image = renderer.renderFrame(frame, task.createSilentCopy());
        encoder.addImage({renderer.computeImageSize(), CV_8UC4, image.bits()});
        encodingTask.reportProgress(static_cast<double>(frame - frames.first + 1) /
                                    static_cast<double>(frames.getFrameCount()));
    }
    encoder.finish();
}

} // namespace spatter
