#include "bench/ReplayBenchmark.h"

#include "engine/journal/BuildDatabase.h"
#include "engine/journal/RecordCodec.h"
#include "engine/monitor/BuildReplay.h"
#include "engine/monitor/MonitorConfig.h"
#include "tests/support/MeasuredProduction.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

#include <print>

namespace spatter::bench {
namespace {

/// A monitored build whose last layers are repeated, since simulating 72 hours takes ten minutes.
class PeriodicBuild {
public:
    PeriodicBuild(const ProductionConfig& config, int initialLayerCount, int periodLayerCount)
        : m_production(config), m_periodLayerCount(periodLayerCount)
    {
        BuildAnalyzer analyzer({}, m_production.getProfile(), m_production.getFps());
        const auto monitorLayers = [&](int firstLayer, int lastLayer) {
            m_production.generateLayers(firstLayer, lastLayer, [&](const Measurement& frame, const ProductionTruth&) {
                analyzer.addMeasurement(frame);
            });
            return analyzer.takeUpdate();
        };
        m_initialUpdate = monitorLayers(1, initialLayerCount);
        const double startS = analyzer.getStatus().timeS;
        m_periodUpdate = monitorLayers(initialLayerCount + 1, initialLayerCount + periodLayerCount);
        m_periodS = std::ceil(analyzer.getStatus().timeS - startS);
    }

    /// Stores the initial layers, and then `periodCount` times the others.
    void writeBuild(const QString& directory, int periodCount) const
    {
        const MeasurementProfile& profile = m_production.getProfile();
        BuildDatabase::createBuild(directory, {.name = "replay", .isSimulated = true, .softwareVersion = "benchmark"});
        const cv::Mat image = cv::Mat::zeros(profile.frameSize, CV_8U);
        BuildDatabase(directory).writeSettings(
            {.config = MonitorConfig().toCbor().toMap(),
             .calibration = Calibration{{.smoothBackground = image, .background = image}, profile}});
        writeUpdate(directory, m_initialUpdate);
        for (int period = 0; period < periodCount; ++period)
            writeUpdate(directory, createPeriodUpdate(period));
    }

private:
    [[nodiscard]] BuildUpdate createPeriodUpdate(int period) const
    {
        const double shiftS = period * m_periodS;
        BuildUpdate update{.windows = m_periodUpdate.windows, .exposures = m_periodUpdate.exposures};
        for (MetricWindow& window : update.windows) {
            window.endS += shiftS;
            window.layer += period * m_periodLayerCount;
        }
        for (ExposureRecord& exposure : update.exposures) {
            exposure.startS += shiftS;
            exposure.endS += shiftS;
            exposure.layer += period * m_periodLayerCount;
        }
        for (const auto& [index, sample] : m_periodUpdate.timelineSamples)
            update.timelineSamples[index + TimelineSample::computeIndex(shiftS)] = sample;
        return update;
    }

    /// Writes one row of windows for each second, as a monitor does, but in a single transaction.
    static void writeUpdate(const QString& directory, BuildUpdate update)
    {
        const std::vector<MetricWindow> windows = std::exchange(update.windows, {});
        BuildDatabase(directory).writeUpdate(update);
        const SqliteDatabase database(directory + '/' + BuildHistory::journalFileName);
        database.runTransaction([&] {
            for (auto first = windows.begin(); first != windows.end();) {
                const auto end = std::find_if(
                    first, windows.end(), [&](const MetricWindow& window) { return window.endS > first->endS + 1; });
                database.executeStatement("INSERT INTO windows (records_zlib, columns_zstd) VALUES (x'', ?)",
                                          {encodeMetricWindows({first, end})});
                first = end;
            }
        });
    }

    test::MeasuredProduction m_production;
    int m_periodLayerCount;
    double m_periodS = 0;
    BuildUpdate m_initialUpdate;
    BuildUpdate m_periodUpdate;
};

void printReplayTime(const PeriodicBuild& build, int periodCount)
{
    const QTemporaryDir directory;
    build.writeBuild(directory.path(), periodCount);
    const std::shared_ptr<const ReferenceModel> reference =
        BuildDatabase(directory.path()).readHistory().getLatestReference();
    const std::clock_t startCpuTime = std::clock();
    QElapsedTimer timer;
    timer.start();
    const BuildHistory history = replayBuild(directory.path(), {.reference = reference}, {});
    std::print("{:5.1f} h, {:5} layers, {:6} exposures, {} alarms: {:5.2f} s, and {:5.2f} s of processor time\n",
               history.getDurationS() / 3600, history.getLastLayer(), history.exposures.size(), history.alarms.size(),
               static_cast<double>(timer.elapsed()) / 1000,
               static_cast<double>(std::clock() - startCpuTime) / CLOCKS_PER_SEC);
}

ProductionConfig createReplayConfig(int partCount, double partSizeMm, int shapePeriodLayerCount)
{
    return {.laserCount = 4,
            .partCount = partCount,
            .layerCount = ProductionFault::maxLayer,
            .partSizeMm = partSizeMm,
            .recoatingS = 12,
            .shapePeriodLayerCount = shapePeriodLayerCount,
            .fps = 50};
}

} // namespace

void benchmarkReplay()
{
    std::print("Replay with another reference, of 40 parts\n");
    const PeriodicBuild build(createReplayConfig(40, 12, 120), 30, 120);
    for (const int periodCount : {9, 92})
        printReplayTime(build, periodCount);
    for (const int partCount : {16, 160}) {
        std::print("Of {} parts\n", partCount);
        printReplayTime(PeriodicBuild(createReplayConfig(partCount, 8, 0), 10, 10), 50);
    }
}

} // namespace spatter::bench
