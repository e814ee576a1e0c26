#include "engine/video/simulation/ProductionCamera.h"

#include <array>

namespace spatter {

ProductionCamera::ProductionCamera(const ProductionConfig& config, cv::Size2d extentMm)
{
    struct Sensor {
        int width;
        int height;
        double fps;
        double exposureTimeS;
    };
    static constexpr std::array<Sensor, 3> sensors{
        {{1920, 1080, 50, 1.0 / 125}, {640, 512, 1000, 1.0 / 8000}, {640, 512, 200, 1.0 / 4000}}};
    const Sensor& sensor = sensors.at(static_cast<std::size_t>(config.camera));
    // Video encoders need even sizes.
    m_frameSize = {2 * cvRound(sensor.width * config.resolutionScale / 2),
                   2 * cvRound(sensor.height * config.resolutionScale / 2)};
    m_fps = config.fps == 0 ? sensor.fps : config.fps;
    m_exposureTimeS = std::min(sensor.exposureTimeS, 1 / m_fps);

    // The margins keep most of the spatter of the outer parts in view.
    constexpr double marginMm = 20;
    m_pxPerMm =
        static_cast<float>(0.9 * std::min(m_frameSize.width / (extentMm.width + 2 * marginMm),
                                          m_frameSize.height / (extentMm.height * elevationSine + 2 * marginMm)));
    m_distanceMm = static_cast<float>(2.5 * (std::max(extentMm.width, extentMm.height) + marginMm));
    m_frameCenter = cv::Point2f(cv::Point(m_frameSize - cv::Size(1, 1))) / 2;
    m_plateCenter = {0.96F * m_frameCenter.x, 1.08F * m_frameCenter.y};
}

} // namespace spatter
