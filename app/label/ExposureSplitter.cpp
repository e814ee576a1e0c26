#include "app/label/ExposureSplitter.h"

#include "app/project/ProjectDocument.h"
#include "engine/core/LaserOffGap.h"
#include "engine/project/LabelOperations.h"
#include "engine/segmentation/RecordingSegmenter.h"

namespace spatter {

ExposureSplitter::ExposureSplitter(ProjectDocument& document) : m_document(document)
{
    document.getErrorRegistry().trackErrors(m_runner);
    connect(&document, &ProjectDocument::opened, this, [this] {
        m_runner.cancelTasks();
        m_document.getErrorRegistry().removeErrors(&m_runner);
    });
}

void ExposureSplitter::splitRecording(Id recording)
{
    const MeasurementProfile* camera = m_document.getCatalog().findCameraForRecording(recording);
    m_runner.startTask(
        [this, recording, entry = m_document.getLabels().recordings.at(recording),
         cameraProfile = camera != nullptr ? std::optional(*camera) : std::nullopt](const TaskContext& task) {
            CachedMeasurements video(entry.path, task.createSubtask(0, 0));
            RecordingSegmenter segmenter(video.getInfo().fps, defaultMaxJumpS);
            video.forEachMeasurement(
                cameraProfile.value_or(video.getSuggestedProfile()), video.getInfo().getFrameRange(), task,
                [&segmenter](const Measurement& measurement) { segmenter.addMeasurement(measurement); });
            std::vector<Exposure> detectedExposures = segmenter.computeDisjointExposures();
            if (detectedExposures.empty())
                throw Error(entry.path, tr("The laser is never on, so there are no layers to find."));
            return [this, recording, entry, exposures = std::move(detectedExposures)] {
                m_document.editLabels(tr("find layers"), [&](Labels& labels) {
                    if (const auto currentEntry = labels.recordings.find(recording);
                        currentEntry != labels.recordings.end() && currentEntry->second == entry)
                        labeling::splitIntoExposures(labels, recording, exposures);
                });
            };
        });
}

} // namespace spatter
