#include "engine/inspection/FrameInspector.h"

#include "engine/features/SlidingFeatureWindow.h"
#include "engine/inspection/MeasurementHistory.h"
#include "engine/measure/GrayLevels.h"

#include <deque>
#include <utility>

namespace spatter {

/// A feature window that can be positioned to end at any frame.
class FrameInspector::SeekableFeatureWindow {
public:
    SeekableFeatureWindow(std::shared_ptr<MeasurementHistory> history, const FeatureSettings& features,
                          std::optional<double> fps, LaserSelection laserSelection)
        : m_history(std::move(history)), m_laserSelection(std::move(laserSelection)),
          m_featureWindow(features, m_history->getProfile(), fps), m_tracker(fps)
    {
        m_history->setLaserLayout(m_laserSelection.layout);
    }

    [[nodiscard]] const std::shared_ptr<MeasurementHistory>& getHistory() const { return m_history; }
    [[nodiscard]] const SlidingFeatureWindow& getFeatureWindow() const { return m_featureWindow; }
    [[nodiscard]] const LaserSelection& getLaserSelection() const { return m_laserSelection; }
    /// Returns the measurement of the selected laser, which is valid until the history is used again.
    [[nodiscard]] const Measurement& getMeasurement(FrameIndex index) const
    {
        return m_history->getLaserMeasurement(index, m_laserSelection.laser);
    }
    /// Returns the indices of the frames in the window.
    [[nodiscard]] const std::deque<FrameIndex>& getFrameIndices() const { return m_frameIndices; }

    [[nodiscard]] std::vector<Trail> computeTrailsAt(FrameIndex index, const TaskContext& task)
    {
        if (index < m_lastTrackedIndex || index - m_lastTrackedIndex > SpatterTracker::warmUpFrameCount) {
            m_tracker.endAllTracks();
            m_lastTrackedIndex = std::max<FrameIndex>(index - SpatterTracker::warmUpFrameCount, -1);
        }
        for (; m_lastTrackedIndex < index; ++m_lastTrackedIndex) {
            task.throwIfCancelled();
            const LaserFrame frame = m_history->getLaserFrame(m_lastTrackedIndex + 1);
            m_tracker.addMeasurement(frame.measurement, frame.assignment);
        }
        return m_tracker.getTrails();
    }

    void seekTo(FrameIndex index, const TaskContext& task)
    {
        const bool usesTracking = m_featureWindow.getSettings().kind == FeatureKind::Physical &&
                                  m_history->getProfile().method == MeasurementMethod::Points;
        const FrameIndex requiredFrameCount =
            m_featureWindow.getSettings().windowFrameCount + (usesTracking ? SpatterTracker::warmUpFrameCount : 0);
        const std::optional<FrameIndex> previousEndIndex = std::exchange(m_endIndex, std::nullopt);
        if (previousEndIndex && *previousEndIndex <= index && index - *previousEndIndex <= requiredFrameCount)
            pushFrames({*previousEndIndex + 1, index}, task);
        else
            for (FrameIndex lookbackFrameCount = requiredFrameCount;
                 !refillWindow({std::max<FrameIndex>(index - lookbackFrameCount + 1, 0), index}, task);
                 lookbackFrameCount *= 2) {
            }
        m_endIndex = index;
    }

private:
    void pushFrames(FrameRange frames, const TaskContext& task)
    {
        for (FrameIndex index = frames.first; index <= frames.last; ++index) {
            task.throwIfCancelled();
            const Measurement& measurement = getMeasurement(index);
            m_featureWindow.addFrame(measurement);
            if (measurement.isLaserOn())
                m_frameIndices.push_back(index);
            while (std::ssize(m_frameIndices) > m_featureWindow.getFrameCount())
                m_frameIndices.pop_front();
        }
    }

    /// Returns false if frames before `frames` could also belong to the window.
    bool refillWindow(FrameRange frames, const TaskContext& task)
    {
        m_featureWindow.clear();
        pushFrames(frames, task);
        if (m_featureWindow.isFull() || frames.first == 0)
            return true;
        const FrameIndex oldestIndex = m_frameIndices.empty() ? frames.last : m_frameIndices.front();
        const Measurement firstMeasurement = m_history->getMeasurement(frames.first);
        return oldestIndex != frames.first &&
               m_featureWindow.isGap(firstMeasurement.getStamp(), m_history->getMeasurement(oldestIndex).getStamp());
    }

    std::shared_ptr<MeasurementHistory> m_history;
    LaserSelection m_laserSelection;
    SlidingFeatureWindow m_featureWindow;
    std::deque<FrameIndex> m_frameIndices;
    std::optional<FrameIndex> m_endIndex;
    SpatterTracker m_tracker;
    FrameIndex m_lastTrackedIndex = -1; ///< The last frame added to the tracker.
};

FrameInspector::FrameInspector(std::shared_ptr<VideoSource> source, BackgroundModel backgroundModel)
    : m_frameCache(std::move(source)), m_backgroundModel(std::move(backgroundModel))
{
}

FrameInspector::~FrameInspector() = default;

std::shared_ptr<MeasurementHistory> FrameInspector::getOrCreateHistory(const MeasurementProfile& profile)
{
    for (const SeekableFeatureWindow* seekableWindow : {m_displayWindow.get(), m_modelWindow.get()})
        if (seekableWindow != nullptr && seekableWindow->getHistory()->getProfile() == profile)
            return seekableWindow->getHistory();
    return std::make_shared<MeasurementHistory>(m_frameCache, m_backgroundModel, profile);
}

void FrameInspector::configureWindow(std::unique_ptr<SeekableFeatureWindow>& seekableWindow,
                                     const MeasurementProfile& profile, const FeatureSettings& features,
                                     const LaserSelection& laserSelection)
{
    if (!seekableWindow || seekableWindow->getHistory()->getProfile() != profile ||
        seekableWindow->getFeatureWindow().getSettings() != features ||
        seekableWindow->getLaserSelection() != laserSelection)
        seekableWindow = std::make_unique<SeekableFeatureWindow>(getOrCreateHistory(profile), features,
                                                                 m_frameCache.getInfo().fps, laserSelection);
}

bool FrameInspector::isZoneLostToThreshold(const FrameResult& result)
{
    const MeasurementProfile& profile = result.settings.profile;
    if (result.measurement.isLaserOn() || !profile.thresholdOverride)
        return false;
    if (*profile.thresholdOverride <= computeBackgroundLevel(m_backgroundModel))
        return true;
    const MeasurementProfile calibratedProfile{profile.frameSize, MeasurementMethod::Points, profile.levels};
    if (!m_calibratedHistory || m_calibratedHistory->getProfile() != calibratedProfile)
        m_calibratedHistory = std::make_unique<MeasurementHistory>(m_frameCache, m_backgroundModel, calibratedProfile);
    return m_calibratedHistory->getMeasurement(result.frame.index).isLaserOn();
}

FrameResult FrameInspector::inspectFrame(FrameIndex index, const InspectionSettings& settings, const TaskContext& task,
                                         const LaserSelection& laserSelection)
{
    configureWindow(m_displayWindow, settings.profile, settings.features, laserSelection);
    std::vector<Trail> trails = settings.profile.method == MeasurementMethod::Points
                                    ? m_displayWindow->computeTrailsAt(index, task)
                                    : std::vector<Trail>();
    m_displayWindow->seekTo(index, task);
    FrameResult result{settings,
                       m_frameCache.readFrame(index),
                       m_displayWindow->getMeasurement(index),
                       m_displayWindow->getFeatureWindow().getFrameCount(),
                       m_displayWindow->getFeatureWindow().computeFeatures(),
                       KSettings::createForFrame(settings.profile.frameSize)};

    const LaserFrame laserFrame = m_displayWindow->getHistory()->getLaserFrame(index);
    result.frameMeasurement = laserFrame.measurement;
    result.assignment = laserFrame.assignment;
    result.laserSelection = laserSelection;
    result.trails = std::move(trails);
    result.isZoneLostToThreshold = isZoneLostToThreshold(result);

    result.k = computeRipleyK(result.measurement.collectCentroids(), result.kSettings);
    for (const FrameIndex frameIndex : m_displayWindow->getFrameIndices()) {
        const std::vector<double> k =
            computeRipleyK(m_displayWindow->getMeasurement(frameIndex).collectCentroids(), result.kSettings);
        if (result.minK.empty())
            result.minK = result.maxK = k;
        for (std::size_t step = 0; step < k.size(); ++step) {
            result.minK[step] = std::min(result.minK[step], k[step]);
            result.maxK[step] = std::max(result.maxK[step], k[step]);
        }
    }

    // Before the survey, a window could mix the frames of several lasers.
    if (settings.model && (laserSelection.layout || result.frameMeasurement.zones.size() <= 1)) {
        configureWindow(m_modelWindow, settings.model->profile, settings.model->features, laserSelection);
        m_modelWindow->seekTo(index, task);
        result.modelWindowFrameCount = m_modelWindow->getFeatureWindow().getFrameCount();
        if (m_modelWindow->getFeatureWindow().isFull() && m_modelWindow->getFrameIndices().back() == index) {
            const std::vector<float> features = m_modelWindow->getFeatureWindow().computeFeatures();
            result.prediction = settings.model->predictClass(features);
            result.attribution = FeatureAttribution::computeForWindow(*settings.model, features);
        }
    }
    return result;
}

} // namespace spatter
