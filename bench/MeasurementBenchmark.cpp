#include "bench/MeasurementBenchmark.h"

#include "bench/Timing.h"
#include "engine/features/SlidingFeatureWindow.h"
#include "engine/measure/FrameMeasurer.h"
#include "engine/measure/HeatedZoneDetection.h"
#include "engine/measure/SegmentDetector.h"
#include "engine/pipeline/VideoCalibration.h"
#include "engine/stats/RipleyK.h"
#include "engine/storage/MeasurementCodec.h"
#include "engine/video/simulation/SimulatedVideoSource.h"

#include <opencv2/imgproc.hpp>
#include <print>

namespace spatter::bench {
namespace {

template <typename Item, typename Function>
Workload createBatchWorkload(const std::vector<Item>& items, Function function)
{
    return [&items, function] {
        for (const Item& item : items)
            static_cast<void>(function(item));
    };
}

void benchmarkSegmentDetection(const std::string& stage, const std::vector<cv::Mat>& images)
{
    SegmentDetector detector;
    const cv::Ptr<cv::LineSegmentDetector> baselineDetector = cv::createLineSegmentDetector();
    cv::Mat lines;
    runBenchmark(stage, images.size(),
                 createBatchWorkload(images, [&](const cv::Mat& image) { return detector.detectSegments(image); }),
                 createBatchWorkload(images, [&](const cv::Mat& image) { baselineDetector->detect(image, lines); }));
}

void findZoneWithOpenCv(const cv::Mat& pixels, double level)
{
    cv::Mat mask;
    cv::erode(pixels > level, mask, {});
    const cv::Rect bounds = cv::boundingRect(mask);
    cv::Mat distance;
    cv::distanceTransform(bounds.empty() ? mask : mask(bounds), distance, cv::DIST_L2, cv::DIST_MASK_5);
}

/// Prints the measurement time per frame, the ratio of frame size to stored measurement size, and the percentage of
/// laser-on frames, after applying `modifyFrame` to each frame.
void benchmarkImagingCondition(
    const std::string& name, const SimulationConfig& config,
    const std::function<void(Frame&)>& modifyFrame = [](Frame&) {})
{
    SimulatedVideoSource simulator(config);
    std::vector<Frame> frames(24);
    for (FrameIndex index = 0; index < std::ssize(frames); ++index)
        modifyFrame(frames[index] = simulator.readFrame(10 * index));
    const Calibration calibration = calibrateFrames(frames, simulator.getInfo().fps, {});
    const FrameMeasurer measurer(calibration.backgroundModel, calibration.profile);
    std::vector<Measurement> measurements(frames.size());
    const double ms = measureMinTimeMs([&] {
        std::ranges::transform(frames, measurements.begin(),
                               [&](const Frame& frame) { return measurer.measureFrame(frame); });
    });
    const cv::Mat& pixels = frames.front().pixels;
    std::print("{:<44}{:>10.3f}{:>12}{:>9}\n", name, ms / static_cast<double>(measurements.size()),
               pixels.total() * pixels.elemSize() * measurements.size() / encodeMeasurements(measurements).size(),
               100 * std::ranges::count(measurements, true, &Measurement::isLaserOn) / std::ssize(measurements));
}

void benchmarkImagingConditions()
{
    for (const SimulationConfig::Camera camera :
         {SimulationConfig::Camera::Consumer, SimulationConfig::Camera::HighSpeed}) {
        std::print("\n{:<44}{:>10}{:>12}{:>9}\n",
                   SimulationConfig::cameraNames.getName(camera).toStdString() + " camera", "ms/frame",
                   "stored 1 :", "% lasing");
        benchmarkImagingCondition("nominal", {camera});
        benchmarkImagingCondition("dim: a fifth of the light", {camera},
                                  [](Frame& frame) { frame.pixels = frame.pixels / 5; });
        benchmarkImagingCondition("dense: 400 J/mm3", {camera, {400}});
        benchmarkImagingCondition("noise of 12 gray levels", {.camera = camera, .ambientLevel = 40, .noiseSigma = 12});
        benchmarkImagingCondition("16 bits", {camera}, [](Frame& frame) {
            frame.pixels.convertTo(frame.pixels, CV_16U, 257);
            frame.bitDepth = 16;
        });
        benchmarkImagingCondition("twice the width and height", {camera},
                                  [](Frame& frame) { cv::resize(frame.pixels, frame.pixels, {}, 2, 2); });
    }
}

} // namespace

void benchmarkStages(VideoSource& source)
{
    const VideoInfo& info = source.getInfo();
    const TaskContext singleThreadContext{.threadCount = 1};
    const Calibration calibration = calibrateVideo(source, singleThreadContext);
    const MeasurementProfile& profile = calibration.profile;
    const FrameMeasurer measurer(calibration.backgroundModel, profile);
    printHeading(std::format("{} ({} x {}, {})", info.path.toStdString(), info.size.width, info.size.height,
                             measurementMethodNames.getName(profile.method).toStdString()),
                 "OpenCV");

    std::vector<Frame> frames(std::min<FrameIndex>(info.frameCount, 40));
    runBenchmark("calibration, once for each video", 1,
                 [&] { static_cast<void>(calibrateVideo(source, singleThreadContext)); });
    runBenchmark(info.isSimulated ? "simulating a frame" : "reading a frame", frames.size(), [&] {
        for (FrameIndex index = 0; index < std::ssize(frames); ++index)
            frames[index] = source.readFrame(index);
    });

    const BlobDetector blobDetector =
        BlobDetector::createAboveBackground(calibration.backgroundModel, profile.levels.threshold);
    const double level = (profile.levels.threshold + cv::mean(calibration.backgroundModel.background)[0] / 255) *
                         computeFullScale(calibration.backgroundModel.bitDepth);
    std::array<cv::Mat, 3> outputs;
    runBenchmark(
        "threshold and blobs", frames.size(),
        createBatchWorkload(frames, [&](const Frame& frame) { return blobDetector.detectBlobs(frame.pixels); }),
        createBatchWorkload(frames, [&](const Frame& frame) {
            return cv::connectedComponentsWithStats(frame.pixels > level, outputs[0], outputs[1], outputs[2]);
        }));
    runBenchmark(
        "threshold and heated zone", frames.size(),
        createBatchWorkload(frames,
                            [&](const Frame& frame) {
                                return findHeatedZone(blobDetector.detectBlobs(frame.pixels), info.size).has_value();
                            }),
        createBatchWorkload(frames, [&](const Frame& frame) { findZoneWithOpenCv(frame.pixels, level); }));

    std::vector<Measurement> laserOnMeasurements;
    std::vector<cv::Mat> regions;
    for (const Frame& frame : frames) {
        if (const Measurement measurement = measurer.measureFrame(frame); measurement.isLaserOn()) {
            laserOnMeasurements.push_back(measurement);
            regions.push_back(toEightBits(frame.pixels(profile.computeRegionAround(measurement.getZone().center)),
                                          calibration.backgroundModel.bitDepth));
        }
    }
    if (!laserOnMeasurements.empty()) {
        if (profile.method == MeasurementMethod::Streaks)
            benchmarkSegmentDetection("segments", regions);
        runBenchmark("K", laserOnMeasurements.size(),
                     createBatchWorkload(laserOnMeasurements, [&](const Measurement& measurement) {
                         return computeRipleyK(measurement.collectCentroids(), KSettings::createForFrame(info.size));
                     }));
        SlidingFeatureWindow featureWindow({getPaperFeatureKind(profile.method)}, profile, info.fps);
        runBenchmark("sliding window and its features", laserOnMeasurements.size(),
                     createBatchWorkload(laserOnMeasurements, [&](const Measurement& measurement) {
                         featureWindow.addFrame(measurement);
                         return featureWindow.computeFeatures();
                     }));
    }
    runBenchmark("a whole measurement", frames.size(),
                 createBatchWorkload(frames, [&](const Frame& frame) { return measurer.measureFrame(frame); }));
}

void benchmarkMeasurement()
{
    for (const SimulationConfig::Camera camera :
         {SimulationConfig::Camera::Consumer, SimulationConfig::Camera::HighSpeed}) {
        SimulatedVideoSource simulator({.camera = camera}, "Simulator");
        benchmarkStages(simulator);
    }

    benchmarkImagingConditions();

    printHeading("Bright, busy frames (1052 x 640)", "OpenCV");
    cv::RNG random(1);
    cv::Mat noise(640, 1052, CV_8U);
    random.fill(noise, cv::RNG::UNIFORM, 0, 256);
    benchmarkSegmentDetection("segments in pure noise", {noise});

    cv::Mat texture;
    cv::GaussianBlur(noise, texture, {}, 4);
    cv::normalize(texture, texture, 0, 255, cv::NORM_MINMAX);
    benchmarkSegmentDetection("segments in a smooth texture", {texture});

    cv::Mat lines(noise.size(), CV_8U, 128);
    const auto generateRandomPoint = [&] {
        return cv::Point(random.uniform(0, lines.cols), random.uniform(0, lines.rows));
    };
    for (int line = 0; line < 400; ++line)
        cv::line(lines, generateRandomPoint(), generateRandomPoint(), random.uniform(0, 256), 3, cv::LINE_AA);
    benchmarkSegmentDetection("segments among 400 crossing lines", {lines});
}

} // namespace spatter::bench
