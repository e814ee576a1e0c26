#include "app/playback/PlayerErrors.h"

#include "app/common/ErrorRegistry.h"
#include "app/playback/VideoPlayer.h"

namespace spatter {

void trackPlayerErrors(ErrorRegistry& registry, VideoPlayer& player)
{
    QObject::connect(&player, &VideoPlayer::errorOccurred, &registry,
                     [&registry, &player](const QString& message) { registry.reportError(&player, message); });
    const auto removePlayerErrors = [&registry, &player] { registry.removeErrors(&player); };
    QObject::connect(&player.getOpenRunner(), &TaskRunner::started, &registry, removePlayerErrors);
    QObject::connect(&player, &VideoPlayer::closed, &registry, removePlayerErrors);
}

} // namespace spatter
