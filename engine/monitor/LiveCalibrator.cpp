#include "engine/monitor/LiveCalibrator.h"

#include "engine/calibrate/FrameDetection.h"

namespace spatter {
namespace {

constexpr std::size_t calibrationSampleSize = 16;
constexpr double sampleIntervalS = 0.11;
constexpr std::size_t minLasingSampleCount = 4;
/// Light that lasts longer than this is the chamber's own.
constexpr double maxExternalLightS = 20;
constexpr std::size_t maxBufferedBytes = 400'000'000;

} // namespace

std::optional<Calibration> LiveCalibrator::addFrame(const Frame& frame, const TaskContext& task)
{
    // Copying releases a camera's or a decoder's buffer, including its color planes.
    m_bufferedFrames.push_back(
        {frame.bufferOwner ? frame.pixels.clone() : frame.pixels, frame.bitDepth, frame.index, frame.timeS});
    updateSample();
    if (m_bufferedFrames.size() * frame.pixels.total() * frame.pixels.elemSize() > maxBufferedBytes)
        m_bufferedFrames.pop_front();
    if (m_sample.size() < calibrationSampleSize)
        return std::nullopt;

    std::vector<Frame> sample = m_sample;
    sample.insert(sample.end(), m_previousLasingFrames.begin(), m_previousLasingFrames.end());
    Calibration calibration = calibrateFrames(sample, m_fps, task);
    MeasurementProfile profile = calibration.profile;
    profile.levels.zoneThreshold = profile.levels.zoneThreshold.value_or(saturatedZoneThreshold);
    m_measurer.emplace(calibration.backgroundModel, profile);
    if (std::erase_if(m_sample, std::bind_front(&LiveCalibrator::isExternallyLit, this)) > 0)
        return std::nullopt;
    if (!m_isLasingRequired || (calibration.hasLasing() && calibration.otsuLevels.size() >= minLasingSampleCount))
        return calibration;
    startNextRound(calibration.backgroundModel, task);
    return std::nullopt;
}

void LiveCalibrator::updateSample()
{
    const Frame& frame = m_bufferedFrames.back();
    if (*frame.timeS < m_lastCandidateS + sampleIntervalS)
        return;
    m_lastCandidateS = *frame.timeS;
    if (*frame.timeS > m_lastSampleS + maxExternalLightS) {
        m_measurer.reset();
        m_sample.clear();
    }
    if (isExternallyLit(frame))
        return;
    m_sample.push_back(frame);
    m_lastSampleS = *frame.timeS;
}

bool LiveCalibrator::isExternallyLit(const Frame& frame) const
{
    return m_measurer && m_measurer->measureFrame(frame).isExternallyLit;
}

void LiveCalibrator::startNextRound(const BackgroundModel& backgroundModel, const TaskContext& task)
{
    const auto roundStart = std::ranges::lower_bound(m_bufferedFrames, m_sample.front().index, {}, &Frame::index);
    std::vector<Frame> unlitFrames(roundStart, m_bufferedFrames.end());
    std::erase_if(unlitFrames, std::bind_front(&LiveCalibrator::isExternallyLit, this));
    const std::vector<Frame> lasingFrames = selectLasingFrames(unlitFrames, backgroundModel, task);
    std::erase_if(m_bufferedFrames,
                  [&](const Frame& frame) { return lasingFrames.empty() || frame.index < lasingFrames.front().index; });
    m_sample.clear();
    // An exposure may be too short for one sample to contain enough of its frames.
    m_previousLasingFrames.clear();
    const std::size_t sampleCount = std::min(lasingFrames.size(), minLasingSampleCount + 1);
    for (std::size_t index = 0; index < sampleCount; ++index)
        m_previousLasingFrames.push_back(lasingFrames[index * lasingFrames.size() / sampleCount]);
}

} // namespace spatter
