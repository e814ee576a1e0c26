#include "tests/support/SlowBuild.h"

#include "engine/monitor/ReferenceTraining.h"
#include "engine/pipeline/ClipProcessing.h"
#include "engine/video/CaptureRate.h"
#include "tests/support/TestVideos.h"
#include "tests/support/Testing.h"

namespace spatter::test {

QString writeSlowBuild(const QString& name, const std::vector<double>& layerEnergies)
{
    QString path = writeSimulation(
        name, createHighSpeedSimulation(layerEnergies, 100, 34, static_cast<std::uint32_t>(name.size())));
    captureRate::writeOverride(path, 100);
    return path;
}

QString writeLongSlowBuild(const QString& name, const std::vector<double>& repeatedEnergies,
                           std::vector<double> firstEnergies)
{
    constexpr std::size_t minLayerCount = 400;
    while (firstEnergies.size() < minLayerCount)
        firstEnergies.append_range(repeatedEnergies);
    return writeSlowBuild(name, firstEnergies);
}

QString getSlowReferencePath()
{
    static const QString path = [] {
        const QString video = writeSlowBuild("good layers", std::vector<double>(28, 70));
        return writeTemporaryFile(
            "good.spatterref",
            trainReference({{video, "good"}}, CachedMeasurements(video, {}).getSuggestedProfile(), {}).toBytes());
    }();
    return path;
}

void setPlaybackSpeed(int speed)
{
    qputenv("SPATTERSCOPE_PLAYBACK_SPEED", QByteArray::number(speed));
}

} // namespace spatter::test
