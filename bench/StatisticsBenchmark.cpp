#include "bench/StatisticsBenchmark.h"

#include "app/report/CurveFigures.h"
#include "bench/Simulations.h"
#include "bench/Timing.h"
#include "engine/compare/ComparisonRunner.h"
#include "engine/compare/TrajectoryComparison.h"
#include "engine/core/Limits.h"
#include "engine/pipeline/ClipProcessing.h"
#include "widgets/chart/FigureView.h"

#include <opencv2/core.hpp>
#include <print>

namespace spatter::bench {
namespace {

void benchmarkRipleyK()
{
    printHeading("Ripley's K, 32 steps, one thread", "spatstat");
    for (const int pointCount : {50, 500, 5000}) {
        std::vector<cv::Point2d> points(pointCount);
        cv::RNG(1).fill(points, cv::RNG::UNIFORM, cv::Scalar(0, 0), cv::Scalar(640, 512));
        const int repeatCount = 1 + 2'000'000 / (pointCount * pointCount);
        for (const QString& edge : edgeCorrectionNames.getAllNames()) {
            const KSettings settings{{0, 0, 640, 512}, 256, 32, edgeCorrectionNames.parseName(edge)};
            const double elapsedMs = measureMinTimeMs([&] {
                for (int repeat = 0; repeat < repeatCount; ++repeat)
                    static_cast<void>(computeRipleyK(points, settings));
            });
            printRow(std::format("{} points, {}", pointCount, edge.toStdString()), elapsedMs / repeatCount,
                     runBaselineScript("Rscript", "k_spatstat.R", {QString::number(pointCount), edge}).at(0));
        }
    }
}

void benchmarkTracking(const std::string& stage, const std::vector<Measurement>& frames)
{
    const std::string spatterCountText = std::to_string(frames.back().spatters.size());
    runBenchmark(stage + ", about " + spatterCountText + " spatters", frames.size(), [&] {
        SpatterTracker tracker(std::nullopt);
        for (const Measurement& frame : frames)
            tracker.addMeasurement(frame);
    });
}

void benchmarkTracking(const ClipSet& clipSet)
{
    printHeading("Linking one frame's spatters, one thread", "");
    std::vector<Measurement> frames;
    CachedMeasurements video(clipSet.clips.back().videoPath, {});
    video.forEachMeasurement(clipSet.profile, video.getInfo().getFrameRange(), {},
                             [&](const Measurement& measurement) { frames.push_back(measurement); });
    benchmarkTracking("130 J/mm³", frames);

    frames.resize(20);
    cv::RNG random(1);
    for (Measurement& frame : frames)
        while (frame.spatters.size() < limits::maxBlobsPerFrame)
            frame.spatters.push_back(
                {{random.uniform(0.F, 640.F), random.uniform(0.F, 512.F)}, 9, 1, random.uniform(1.F, 9.F)});
    benchmarkTracking("the worst case", frames);
}

} // namespace

void benchmarkStatistics()
{
    benchmarkRipleyK();
    const std::vector<Clip> clips = createSimulatedClips(
        {.camera = SimulationConfig::Camera::HighSpeed, .framesPerLayer = 1000}, {30, 50, 80, 100, 115, 130}, 18);
    const ClipSet clipSet{clips, computeSharedProfile(clips, {})};
    benchmarkTracking(clipSet);
    printHeading("108 clips of 1,000 frames, in six groups", "");
    ComparisonRunner runner;
    const Comparison comparison = runner.runComparison(clipSet, {}, {});
    runBenchmark("a monotone fit", clips.size(), [&] {
        for (const ClipSummary& summary : *comparison.summaries)
            static_cast<void>(computeMonotoneFit(summary.meanCurve, comparison.grid.maxDistance));
    });
    runBenchmark("from cached measurements to the result", 1,
                 [&] { static_cast<void>(ComparisonRunner().runComparison(clipSet, {}, {})); });
    runBenchmark("the same with the space-time K", 1, [&] {
        static_cast<void>(ComparisonRunner().runComparison(clipSet, {.kOptions = {KOptions::Variant::SpaceTime}}, {}));
    });
    runBenchmark("tracking and comparing trajectories", 1, [&] {
        static_cast<void>(
            TrajectoryComparison::compareTrajectories(comparison, computeTrajectorySummaries(clipSet, {})));
    });
    FigureView view;
    view.resize(1000, 550);
    runBenchmark("regrouping, 9,999 permutations, drawing", 1, [&] {
        view.setFigure(
            CurveFigures(runner.runComparison(clipSet, {.groupBy = column::layer, .replicate = Replicate::Clip}, {}))
                .createGroupMeansFigure(CurveKind::K, BandKind::Confidence));
        view.grab();
    });
}

} // namespace spatter::bench
