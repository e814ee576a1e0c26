#include "bench/TrainingBenchmark.h"

#include "bench/Simulations.h"
#include "bench/Timing.h"
#include "engine/core/FileIo.h"
#include "engine/ml/FeatureAttribution.h"
#include "engine/training/ParameterSweep.h"
#include "engine/training/TrainingPipeline.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

#include <opencv2/core.hpp>
#include <print>

namespace spatter::bench {
namespace {

/// Returns clips for five energy densities and five layers starting at `firstLayer`, with 200 windows each.
std::vector<Clip> simulateFiveLayers(int firstLayer)
{
    return createSimulatedClips({.framesPerLayer = 212, .firstLayer = firstLayer}, {33, 40.8, 55.6, 72.7, 166.7}, 5);
}

LabeledSamples toLabeledSamples(const Dataset& dataset)
{
    const QStringList labels = collectLabels(dataset.clips);
    LabeledSamples samples{dataset.rows, {}, static_cast<int>(labels.size())};
    for (const SampleOrigin& origin : dataset.origins)
        samples.classes.push_back(static_cast<int>(labels.indexOf(dataset.clips[origin.clip].label)));
    return samples;
}

QString writeSamples(const LabeledSamples& samples, const QString& path)
{
    cv::Mat table;
    cv::hconcat(samples.rows, cv::Mat_<float>(cv::Mat(samples.classes)), table);
    writeFile(path, {table.ptr<char>(), static_cast<qsizetype>(table.total() * sizeof(float))});
    return path;
}

struct FitResult {
    double milliseconds = 0;
    double accuracy = 0;
};

FitResult fitWithScikitLearn(ModelKind kind, const QStringList& files, int featureCount)
{
    const std::vector<double> numbers =
        runBaselineScript("/usr/bin/python3", "fit_scikit_learn.py",
                          QStringList{modelKindNames.getName(kind), QString::number(featureCount)} + files);
    return {numbers.at(0), numbers.at(1)};
}

double computeAccuracy(const Classifier& classifier, const LabeledSamples& samples)
{
    const std::vector<Prediction> predictions =
        SoftmaxCalibration().computePredictions(classifier.computeScores(samples.rows));
    double correctCount = 0;
    for (std::size_t row = 0; row < predictions.size(); ++row)
        correctCount += predictions[row].classIndex == samples.classes[row] ? 1 : 0;
    return correctCount / static_cast<double>(predictions.size());
}

void benchmarkPrediction(const TrainedModel& model, const ClipSet& clipSet)
{
    std::vector<Measurement> frames;
    CachedMeasurements video(clipSet.clips.back().videoPath, {});
    video.forEachMeasurement(clipSet.profile, video.getInfo().getFrameRange(), {},
                             [&](const Measurement& measurement) { frames.push_back(measurement); });
    SlidingFeatureWindow featureWindow(model.features, model.profile, video.getInfo().fps);
    std::vector<float> features;
    runBenchmark("  its features, for one more frame", frames.size(), [&] {
        for (const Measurement& frame : frames)
            if (featureWindow.addFrame(frame))
                features = featureWindow.computeFeatures();
    });
    const auto benchmarkRepeatedCalls = [](const std::string& stage, const Workload& workload) {
        runBenchmark(stage, 1000, [&] {
            for (int repeat = 0; repeat < 1000; ++repeat)
                workload();
        });
    };
    benchmarkRepeatedCalls("  its prediction, with novelty and energy",
                           [&] { static_cast<void>(model.predictClass(features)); });
    benchmarkRepeatedCalls("  its feature attribution",
                           [&] { static_cast<void>(FeatureAttribution::computeForWindow(model, features)); });
}

} // namespace

void benchmarkTraining()
{
    const std::vector<Clip> clips = simulateFiveLayers(1);
    const ClipSet clipSet{clips, computeSharedProfile(clips, {})};
    const LabeledSamples trainingSamples = toLabeledSamples(collectWindows(clipSet, {}, {}));
    const LabeledSamples testSamples =
        toLabeledSamples(collectWindows({simulateFiveLayers(6), clipSet.profile}, {}, {}));
    const QTemporaryDir directory;
    const QStringList files{writeSamples(trainingSamples, directory.filePath("training")),
                            writeSamples(testSamples, directory.filePath("test"))};

    printHeading(std::format("Training on {} x {}, {} threads", trainingSamples.rows.rows, trainingSamples.rows.cols,
                             getCoreCount()),
                 "sklearn");
    double baselineSvmMs = 0;
    for (const ModelKind kind : {ModelKind::Forest, ModelKind::LinearSvm, ModelKind::RbfSvm}) {
        const std::string name = modelKindNames.getName(kind).toStdString();
        const std::array specs{ModelSpec::createDefault(kind)};
        std::unique_ptr<Classifier> classifier;
        const double fitMs = measureMinTimeMs(
            [&] { classifier = std::move(Classifier::fitClassifiers(trainingSamples, specs, {}).front()); });
        const FitResult baselineFit = fitWithScikitLearn(kind, files, trainingSamples.rows.cols);
        printRow(std::format("{}: accuracy {:.1f}%, sklearn {:.1f}%", name,
                             100 * computeAccuracy(*classifier, testSamples), 100 * baselineFit.accuracy),
                 fitMs, baselineFit.milliseconds);
        const double subsampledFitMs = measureMinTimeMs([&] {
            classifier = std::move(
                Classifier::fitClassifiers(trainingSamples.subsampleRows(trainingSamples.rows.rows / 3), specs, {})
                    .front());
        });
        printRow(std::format("  on every third row, as train does: {:.1f}%",
                             100 * computeAccuracy(*classifier, testSamples)),
                 subsampledFitMs, baselineFit.milliseconds);
        runBenchmark("  one prediction", 100, [&] {
            for (int row = 0; row < 100; ++row)
                static_cast<void>(classifier->computeScores(testSamples.rows.row(row)));
        });
        baselineSvmMs = baselineFit.milliseconds;
    }
    TrainedModel model;
    printRow("default retrain, against one svm-rbf fit",
             measureMinTimeMs([&] { model = trainModel(clipSet, {}, {}, {}).first; }), baselineSvmMs);
    benchmarkPrediction(model, clipSet);
}

void benchmarkSweep()
{
    const std::vector<Clip> clips = simulateFiveLayers(1);
    const ClipSet clipSet{clips, computeSharedProfile(clips, {})};
    const QTemporaryDir directory;
    std::map<ModelKind, std::pair<double, double>> totalsMs;
    for (const FeatureSettings& features : ParameterSweep::createFeatureGrid({}, MeasurementMethod::Streaks)) {
        const LabeledSamples samples = toLabeledSamples(collectWindows(clipSet, features, {})).subsampleRows(2000);
        for (const ModelKind kind : ParameterSweep::modelKinds) {
            const std::vector<ModelSpec> grid = ModelSpec::createSearchGrid(kind);
            QStringList arguments{modelKindNames.getName(kind), QString::number(samples.rows.cols),
                                  writeSamples(samples, directory.filePath("rows"))};
            for (const ModelSpec& spec : grid)
                arguments << QString("%1,%2,%3").arg(spec.cost).arg(spec.gammaFactor).arg(spec.splitFeatureFactor);
            QElapsedTimer timer;
            timer.start();
            static_cast<void>(Classifier::fitClassifiers(samples, grid, {}));
            totalsMs[kind].first += static_cast<double>(timer.elapsed());
            totalsMs[kind].second += runBaselineScript("/usr/bin/python3", "search_scikit_learn.py", arguments).at(0);
        }
    }
    printHeading("The sweep's grid searches, on 2,000 rows", "sklearn");
    for (const auto& [kind, ms] : totalsMs)
        printRow(modelKindNames.getName(kind).toStdString(), ms.first, ms.second);
}

} // namespace spatter::bench
