#include "engine/camera/CameraStatusText.h"

#include "engine/core/Error.h"

#include <QLocale>

namespace spatter {

QString formatCameraStatus(const CameraVideoSource::ConnectionStatus& cameraStatus)
{
    if (!cameraStatus.camera)
        return {};
    const QString rate = QLocale().toString(cameraStatus.camera->fps, 'g', cameraStatus.camera->fps < 1000 ? 4 : 7);
    return cameraStatus.droppedCount == 0
               ? Error::tr("%1 fps, none dropped").arg(rate)
               : Error::tr("%1 fps, %2 dropped").arg(rate, QLocale().toString(qint64{cameraStatus.droppedCount}));
}

} // namespace spatter
