#pragma once

#include "engine/core/CategoricalPalette.h"
#include "engine/ml/TrainedModel.h"
#include "engine/video/VideoSource.h"
#include "widgets/Theme.h"

#include <QMap>

namespace spatter {

/// A model with its display name, class colors and class notes.
struct ModelPresentation {
    std::shared_ptr<const TrainedModel> model; ///< null for none
    QString name;
    QMap<QString, QColor> colors; ///< by class name; other classes get a palette color by index
    QMap<QString, QString> notes; ///< by class name: the expected effect on the part

    [[nodiscard]] bool isCompatibleWith(const VideoInfo& video) const
    {
        return model && model->checkCompatibility(video.size, video.isSimulated).isEmpty();
    }

    [[nodiscard]] QColor getClassColor(int classIndex) const
    {
        const int paletteIndex =
            model->spec.kind == ModelKind::OneClass ? 3 + classIndex : classIndex; // green and vermilion
        return colors.value(model->classes[classIndex], getCategoricalRgb(paletteIndex));
    }
};

} // namespace spatter
