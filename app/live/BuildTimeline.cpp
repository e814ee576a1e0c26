#include "app/live/BuildTimeline.h"

#include "app/live/BuildDocument.h"
#include "engine/core/CategoricalPalette.h"
#include "widgets/timeline/SpanLane.h"
#include "widgets/timeline/StateLane.h"
#include "widgets/timeline/TimeSeriesLane.h"

#include <QKeyEvent>
#include <QTimer>

namespace spatter {

BuildTimeline::BuildTimeline(BuildDocument& build) : m_build(build)
{
    setAccessibleName(tr("Build timeline"));
    connect(this, &Timeline::scrubbed, this, &BuildTimeline::selectSample);
    connect(&build, &BuildDocument::buildReset, this, &BuildTimeline::rebuildLanes);
    connect(&build, &BuildDocument::updateAppended, this, &BuildTimeline::appendNewSamples);
}

void BuildTimeline::rebuildLanes()
{
    const BuildHistory& history = m_build.getHistory();
    removeLanes();
    addLane(m_stateLane = new StateLane(tr("State"), 18, StateLane::Style::Band));
    addLane(m_quantityLane = new TimeSeriesLane(tr("Spatter"), 70, &Theme::secondaryAccent));
    m_classLane = nullptr;
    m_energyLane = nullptr;
    if (!history.metadata.classes.isEmpty())
        addLane(m_classLane = new SpanLane(tr("Class"), 16));
    m_sampleCount = 0;
    m_selectedSample.reset();
    setVideo(0, TimelineSample::samplesPerSecond);
    appendNewSamples();
}

void BuildTimeline::appendNewSamples()
{
    const BuildHistory& history = m_build.getHistory();
    if (m_sampleCount == std::ssize(history.timelineSamples))
        return;
    const QStringList& classes = history.metadata.classes;
    const QSignalBlocker signalBlocker(m_quantityLane); // The timeline is redrawn once, after the loop.
    // A long build is added over several turns of the event loop.
    constexpr FrameIndex maxBatchSampleCount = 100'000;
    const FrameIndex endIndex =
        std::min<FrameIndex>(std::ssize(history.timelineSamples), m_sampleCount + maxBatchSampleCount);
    if (endIndex < std::ssize(history.timelineSamples))
        QTimer::singleShot(1, this, &BuildTimeline::appendNewSamples);
    for (; m_sampleCount < endIndex; ++m_sampleCount) {
        const TimelineSample& sample = history.timelineSamples[m_sampleCount];
        m_stateLane->setState(m_sampleCount, sample.state);
        if (!std::isnan(sample.spatterQuantity))
            m_quantityLane->setValue(m_sampleCount, sample.spatterQuantity);
        if (sample.modelClass >= 0 && sample.modelClass < classes.size())
            m_classLane->appendFrame(
                m_sampleCount, classes[sample.modelClass],
                m_classColors.value(classes[sample.modelClass], getCategoricalRgb(sample.modelClass)));
        if (!std::isnan(sample.energyDensity) && m_energyLane == nullptr)
            addLane(m_energyLane = new TimeSeriesLane(tr("Energy (J/mm³)"), 26, &Theme::accent));
        if (!std::isnan(sample.energyDensity))
            m_energyLane->setValue(m_sampleCount, sample.energyDensity);
    }
    extendToFrameCount(m_sampleCount);
    if (!m_selectedSample && getAxis().mapFrameToX(m_sampleCount - 1) < getAxis().left + getAxis().width)
        setPlayhead(m_sampleCount - 1);
}

void BuildTimeline::scrollToEnd()
{
    m_selectedSample.reset();
    setPlayhead(std::max<FrameIndex>(m_sampleCount - 1, 0));
}

void BuildTimeline::selectSample(FrameIndex sampleIndex)
{
    if (std::exchange(m_selectedSample, sampleIndex) == sampleIndex)
        return;
    setPlayhead(sampleIndex);
    emit timeSelected(static_cast<double>(sampleIndex) / TimelineSample::samplesPerSecond);
}

void BuildTimeline::keyPressEvent(QKeyEvent* event)
{
    if (m_sampleCount == 0 || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)) {
        event->ignore();
        return;
    }
    const FrameIndex step =
        std::max<FrameIndex>(std::llround(getAxis().frameSpan / 50), 1) * (event->key() == Qt::Key_Left ? -1 : 1);
    selectSample(std::clamp<FrameIndex>(m_selectedSample.value_or(m_sampleCount) + step, 0, m_sampleCount - 1));
}

} // namespace spatter
