#include "engine/anomaly/LayerObserver.h"

namespace spatter {
namespace {

// These bound the memory of a layer that never ends. Four lasers at 1,000 fps reach the first after 16 minutes.
constexpr std::size_t maxObservedZoneCount = 4'000'000;
constexpr std::size_t maxObservedLandingCount = 100'000;

bool isGradualImageFault(std::optional<UnavailableReason> reason)
{
    using enum UnavailableReason;
    return reason && std::ranges::contains(std::array{CameraShifted, Defocused, Dimmer, Brighter, SecondZone}, *reason);
}

} // namespace

void applyEvaluation(std::span<ObservedWindow> windows, const AnomalyDetector::Result& result,
                     const std::shared_ptr<const ReferenceModel>& reference)
{
    constexpr double maxDetectionDelayS = 1.5;
    ObservedWindow& newest = windows.back();
    if (isGradualImageFault(result.unavailableReason)) {
        for (ObservedWindow& window : std::views::reverse(windows)) {
            if (window.window.endS < newest.window.endS - maxDetectionDelayS)
                break;
            window.reference = nullptr;
        }
    } else if (result.level) {
        newest.reference = reference;
        newest.level = *result.level;
    }
}

void LayerObserver::addMeasurement(const Measurement& measurement)
{
    const std::vector<Landing> landings = m_landingDetector.addMeasurement(measurement);
    if (m_landings.size() < maxObservedLandingCount)
        m_landings.append_range(landings);
}

std::shared_ptr<const ObservedLayer> LayerObserver::takeRemainingLandings()
{
    m_landings.append_range(std::exchange(m_landingDetector, {}).finish());
    if (m_landings.empty())
        return nullptr;
    return std::make_shared<const ObservedLayer>(ObservedLayer{.landings = std::exchange(m_landings, {})});
}

void LayerObserver::addWindow(ObservedWindow window, const AnomalyDetector::Result* result,
                              const std::shared_ptr<const ReferenceModel>& reference)
{
    if (m_zoneCount >= maxObservedZoneCount)
        return;
    m_zoneCount += window.zones.size();
    window.awaitsReference = result != nullptr && result->unavailableReason == UnavailableReason::Learning;
    m_windows.push_back(std::move(window));
    if (result != nullptr)
        applyEvaluation(m_windows, *result, reference);
}

std::shared_ptr<const ObservedLayer> LayerObserver::takeLayer(const SegmentedLayer& layer,
                                                              std::span<const ExposureRecord> records,
                                                              std::shared_ptr<const ReferenceModel> reference)
{
    ObservedLayer observed{.reference = std::move(reference), .isHatchRedefined = layer.isHatchRedefined};
    std::ranges::remove_copy_if(records, std::back_inserter(observed.exposures), &ExposureRecord::isMissed);
    if (layer.intervals.empty() || observed.exposures.size() != layer.exposures.size())
        return nullptr;
    std::map<int, int> exposureIndexByPart;
    for (const auto [index, exposure] : std::views::enumerate(layer.exposures))
        exposureIndexByPart[exposure.part] = static_cast<int>(index);
    std::map<std::int64_t, const ScanInterval*> intervalById;
    for (const ScanInterval& interval : layer.intervals)
        intervalById[interval.id] = &interval;

    m_zoneCount = 0;
    for (ObservedWindow& window : std::exchange(m_windows, {})) {
        if (const auto entry = intervalById.find(window.intervalId); entry != intervalById.end()) {
            applyIntervalLabels(window.window, *entry->second);
            window.exposureIndex = exposureIndexByPart[entry->second->part];
            observed.windows.push_back(std::move(window));
        } else if (window.intervalId > intervalById.begin()->first) {
            m_zoneCount += window.zones.size();
            m_windows.push_back(std::move(window));
        }
    }
    // The next layer may have begun.
    const double endS = std::ranges::max(observed.exposures, {}, &ExposureRecord::endS).endS;
    const auto nextWindow =
        std::ranges::find_if(m_windows, [endS](const ObservedWindow& window) { return window.window.endS > endS; });
    for (const Landing& landing : std::exchange(m_landings, {})) {
        const bool isInNextLayer = nextWindow != m_windows.end() && landing.timeS >= nextWindow->window.endS;
        (isInNextLayer ? m_landings : observed.landings).push_back(landing);
    }
    return std::make_shared<const ObservedLayer>(std::move(observed));
}

} // namespace spatter
