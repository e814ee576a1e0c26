#include "app/cli/Command.h"

#include "app/cli/Console.h"
#include "app/cli/JobOptions.h"
#include "app/cli/LaserOption.h"
#include "app/cli/RigOptions.h"
#include "app/cli/SharedOptions.h"
#include "engine/features/LaserFeatureWindows.h"
#include "engine/pipeline/ShardReader.h"
#include "engine/pipeline/ThresholdCheck.h"
#include "engine/segmentation/RecordingSegmenter.h"
#include "engine/stats/ConvexHull.h"
#include "engine/storage/PointTable.h"
#include "engine/tracking/LandingDetector.h"
#include "engine/tracking/LaserSurvey.h"
#include "engine/tracking/SpatterTracker.h"
#include "engine/tracking/Trajectory.h"

#include <fmt/compile.h>

#include <ranges>

namespace spatter::cli {
namespace {

/// Returns the options that `MeasurementTablePrinter` parses.
QList<QCommandLineOption> createMeasuringOptions()
{
    return createProfileOptions() << QCommandLineOption(
               "levels",
               Command::tr("Measure with the calibration that a comparison reports, not with this video's own."),
               "T,R,Z");
}

/// Calibrates a video and prints its measurements as a CSV table.
class MeasurementTablePrinter {
public:
    MeasurementTablePrinter(const Arguments& arguments, MeasurementMethod method, const TaskContext& task)
        : m_task(task)
    {
        ProfileOverrides overrides = parseProfileOverrides(arguments);
        overrides.method = method;
        m_shardReader = ShardReader(arguments.getPositional(0), task);
        m_source = openVideo(arguments.getPositional(0), task.createSubtask(0, 0.02), m_shardReader.readSavedIndex());
        m_rig = loadVideoRig(arguments, arguments.getPositional(0), getVideoInfo().size);
        m_calibration = m_shardReader.calibrateVideo(*m_source, task.createSubtask(0.02, 0.05));
        if (arguments.hasOption("levels")) {
            const std::vector<double> levels = arguments.parseDoubles("levels", ',', 3);
            m_calibration.profile.levels = {levels[0], levels[1],
                                            levels[2] > 0 ? std::optional(levels[2]) : std::nullopt};
            runWithUsageErrors([this] { m_calibration.profile.validateFields(); });
        }
        m_measurer.emplace(m_calibration.backgroundModel, overrides.applyTo(m_rig.applyTo(m_calibration.profile)));
    }

    [[nodiscard]] const VideoInfo& getVideoInfo() const { return m_source->getInfo(); }
    [[nodiscard]] const CameraRig& getRig() const { return m_rig; }
    [[nodiscard]] const MeasurementProfile& getProfile() const { return m_measurer->getProfile(); }

    [[nodiscard]] bool hasStreaks() const
    {
        return m_calibration.profile.method == MeasurementMethod::Streaks && m_calibration.hasLasing();
    }

    void printTable(const QString& header, const std::function<OrderedCallback(Measurement)>& processMeasurement)
    {
        printOutput(header + '\n');
        measureVideo(processMeasurement);
    }

    /// Prints a table whose rows depend on one frame only, so that `formatRows` can run in parallel. With a `laser`,
    /// `formatRows` receives only that laser's part of each frame.
    void printIndependentRows(const QString& header, std::optional<int> laser,
                              const std::function<std::string(const Measurement&)>& formatRows)
    {
        if (!laser) {
            printTable(header, [&](const Measurement& measurement) {
                return [rows = formatRows(measurement)] { printOutput(rows); };
            });
            return;
        }
        LaserTable table(header, laser);
        trackLasers([&](const LaserFrame& frame) {
            table.beginFrame(frame.getLaserCount());
            printOutput(formatRows(frame.extractLaser(*laser)));
        });
        table.finishStream(getVideoInfo().path, m_task);
    }

    /// Measures the video, and passes each frame to `callback` in order, split by laser.
    void trackLasers(const BufferedLaserTracker::Callback& callback)
    {
        BufferedLaserTracker tracker(getVideoInfo().fps, callback);
        if (getProfile().hasPaperDefinitions())
            tracker.flushFrames(); // There is one zone at most, so no survey is needed.
        measureVideo([&tracker](Measurement measurement) {
            return [&tracker, measurement = std::move(measurement)] { tracker.addMeasurement(measurement); };
        });
        tracker.flushFrames();
    }

private:
    void measureVideo(const std::function<OrderedCallback(Measurement)>& processMeasurement)
    {
        ThresholdCheck thresholdCheck(getProfile());
        m_shardReader.measureFrames(
            *m_source, *m_measurer, m_task.createSubtask(0.05, 1), [&](Measurement measurement) {
                Measurement summary{
                    .frame = measurement.frame, .zones = measurement.zones, .frameError = measurement.frameError};
                return [&thresholdCheck, summary = std::move(summary),
                        orderedCallback = processMeasurement(std::move(measurement))]() mutable {
                    thresholdCheck.addMeasurement(summary);
                    orderedCallback();
                };
            });
        thresholdCheck.warnOfLostZones(*m_source, m_calibration, m_task);
    }

    const TaskContext& m_task;
    ShardReader m_shardReader;
    std::unique_ptr<VideoSource> m_source;
    CameraRig m_rig;
    Calibration m_calibration;
    std::optional<FrameMeasurer> m_measurer;
};

std::string formatStreakSummaryRow(const Measurement& measurement)
{
    const std::string zone = measurement.isLaserOn()
                                 ? fmt::format("{:.2f},{:.2f},{:.2f}", measurement.getZone().center.x,
                                               measurement.getZone().center.y, measurement.getZone().radiusPx)
                                 : ",,";
    return fmt::format("{},{:d},{},{},{:.1f},{:d}\n", measurement.frame, measurement.isLaserOn(), zone,
                       measurement.segments.size(), measurement.computeSegmentLengthPx(), measurement.isExternallyLit);
}

std::string formatSegmentRows(const Measurement& measurement)
{
    std::string rows;
    for (const bool isSpatter : {true, false})
        for (const auto& [from, to, widthPx, brightness] :
             isSpatter ? measurement.segments : measurement.rejectedSegments)
            rows += fmt::format(FMT_COMPILE("{},{:.2f},{:.2f},{:.2f},{:.2f},{:.2f},{:.3f},{:d}\n"), measurement.frame,
                                from.x, from.y, to.x, to.y, widthPx, brightness, isSpatter);
    return rows;
}

void printDescriptors(MeasurementTablePrinter& printer, const FeatureSettings& settings,
                      std::optional<int> selectedLaser, const TaskContext& task)
{
    LaserFeatureWindows featureWindows(settings, printer.getProfile(), printer.getVideoInfo().fps);
    LaserTable table("frame," + featureWindows.getWindow(1).getNames().join(','), selectedLaser);
    printer.trackLasers([&](const LaserFrame& frame) {
        table.beginFrame(frame.getLaserCount());
        frame.forEachLaser(selectedLaser, [&](int laser, const Measurement& measurement) {
            SlidingFeatureWindow& featureWindow = featureWindows.getWindow(laser);
            if (!featureWindow.addFrame(measurement))
                return;
            std::string row = std::to_string(measurement.frame);
            for (const float value : featureWindow.computeFeatures())
                fmt::format_to(std::back_inserter(row), FMT_COMPILE(",{}"), value);
            table.printRow(laser, std::move(row));
        });
    });
    table.finishStream(printer.getVideoInfo().path, task);
}

void runStreaksCommand(const Arguments& arguments, const TaskContext& task)
{
    arguments.validateMutuallyExclusive({"segments", "descriptor"});
    const FeatureSettings settings = parseFeatureSettings(arguments);
    const std::optional<int> laser = parseLaser(arguments);
    MeasurementTablePrinter printer(arguments, MeasurementMethod::Streaks, task);
    if (arguments.hasOption("descriptor"))
        printDescriptors(printer, settings, laser, task);
    else if (arguments.hasOption("segments"))
        printer.printIndependentRows("frame,x1,y1,x2,y2,width,brightness,spatter", laser, formatSegmentRows);
    else
        printer.printIndependentRows("frame,laser_on,zone_x,zone_y,zone_radius,segments,segment_length,externally_lit",
                                     laser, formatStreakSummaryRow);
}

/// Returns the header of the columns that `formatPlateCells` appends.
QString getPlateHeader(const std::optional<PlateMapping>& plate)
{
    return plate ? ",x_mm,y_mm" : "";
}

/// The cells are empty for a position above the plate's horizon.
std::string formatPlateCells(const std::optional<PlateMapping>& plate, cv::Point2f positionPx)
{
    if (!plate)
        return {};
    const std::optional<cv::Point2d> positionMm = plate->mapToPlate(positionPx);
    return positionMm ? fmt::format(FMT_COMPILE(",{:.3f},{:.3f}"), positionMm->x, positionMm->y) : ",,";
}

/// Formats a row for each zone of `frame`, or only for that of `selectedLaser`.
std::string formatZoneRows(const LaserFrame& frame, std::optional<int> selectedLaser,
                           const std::optional<PlateMapping>& plate)
{
    std::string rows;
    for (const auto& [zone, laser] : std::views::zip(frame.measurement.zones, frame.assignment.zoneLasers)) {
        if (laser != selectedLaser.value_or(laser))
            continue;
        const bool hasLaser = laser != noLaser;
        rows += fmt::format(FMT_COMPILE("{},{:.2f},{:.2f},{:.2f},{},{},{:.1f},{:.5f},{:.3f}{}\n"),
                            frame.measurement.frame, zone.center.x, zone.center.y, zone.radiusPx,
                            hasLaser ? frame.laserMeasurements[laser - 1].spatters.size() : 0,
                            hasLaser ? std::to_string(laser) : std::string(), zone.plumeAreaPx, zone.glare,
                            zone.peakBrightness, formatPlateCells(plate, zone.center));
    }
    return rows;
}

void runZonesCommand(const Arguments& arguments, const TaskContext& task)
{
    const std::optional<int> laser = parseLaser(arguments);
    MeasurementTablePrinter printer(arguments, MeasurementMethod::Points, task);
    const std::optional<PlateMapping> plate = selectPlate(arguments, printer.getRig());
    printOutput("frame,x,y,radius,spatters,laser,plume_area,glare,brightness" + getPlateHeader(plate) + '\n');
    int laserCount = 1;
    printer.trackLasers([&](const LaserFrame& frame) {
        laserCount = frame.getLaserCount();
        printOutput(formatZoneRows(frame, laser, plate));
    });
    validateLaserNumber(printer.getVideoInfo().path, laser.value_or(1), laserCount);
}

void runLandingsCommand(const Arguments& arguments, const TaskContext& task)
{
    MeasurementTablePrinter printer(arguments, MeasurementMethod::Points, task);
    const std::optional<PlateMapping> plate = selectPlate(arguments, printer.getRig());
    LandingDetector detector;
    std::vector<Landing> landings;
    printer.printTable("frame,x,y,area,peak,sum,rest_frames" + getPlateHeader(plate), [&](Measurement measurement) {
        return
            [&, measurement = std::move(measurement)] { landings.append_range(detector.addMeasurement(measurement)); };
    });
    landings.append_range(detector.finish());
    std::ranges::stable_sort(landings, {}, &Landing::frame);
    for (const Landing& landing : landings)
        printOutput(fmt::format("{},{:.2f},{:.2f},{},{:.4f},{:.3f},{}{}\n", landing.frame, landing.positionPx.x,
                                landing.positionPx.y, landing.areaPx, landing.peakBrightness,
                                landing.integratedBrightness, landing.restFrameCount,
                                formatPlateCells(plate, landing.positionPx)));
}

std::string formatCentroidRows(const Measurement& measurement)
{
    std::string rows;
    for (const auto& [centroid, areaPx, peak, sum] : measurement.spatters)
        rows += fmt::format(FMT_COMPILE("{},{:.3f},{:.3f},{},{:.4f},{:.3f}\n"), measurement.frame, centroid.x,
                            centroid.y, areaPx, peak, sum);
    return rows;
}

std::string formatPointSummaryRow(const Measurement& measurement, const KSettings& settings)
{
    const std::vector<cv::Point2d> points = measurement.collectCentroids();
    const std::vector<double> k = computeRipleyK(points, settings);
    std::string row = measurement.frameError != FrameError::None
                          ? fmt::format("{},0,,", measurement.frame)
                          : fmt::format("{},{:d},{},{:.2f}", measurement.frame, measurement.isLaserOn(), points.size(),
                                        computeHullArea(points));
    for (const double value : k)
        fmt::format_to(std::back_inserter(row), FMT_COMPILE(",{}"), static_cast<float>(value));
    return row + std::string(settings.stepCount - k.size(), ',') + (measurement.isExternallyLit ? ",1\n" : ",0\n");
}

void runPointsCommand(const Arguments& arguments, const TaskContext& task)
{
    const std::optional<int> laser = parseLaser(arguments);
    MeasurementTablePrinter printer(arguments, MeasurementMethod::Points, task);
    const KSettings settings = parseKSettings(arguments, KSettings::createForFrame(printer.getVideoInfo().size));
    if (arguments.hasOption("centroids")) {
        printer.printIndependentRows("frame,x,y,area,peak,sum", laser, formatCentroidRows);
        return;
    }
    QString header = "frame,laser_on,spatters,hull_area";
    for (int step = 1; step <= settings.stepCount; ++step)
        header += QString(",k_%1").arg(step);
    printer.printIndependentRows(header + ",externally_lit", laser, [&](const Measurement& measurement) {
        return formatPointSummaryRow(measurement, settings);
    });
}

void runExposuresCommand(const Arguments& arguments, const TaskContext& task)
{
    const double maxJumpS = parseMaxJumpS(arguments);
    MeasurementTablePrinter printer(arguments, MeasurementMethod::Points, task);
    const std::optional<MappedJob> job =
        loadJobFromArguments(arguments, selectPlate(arguments, printer.getRig()), task.createSubtask(0, 0));
    RecordingSegmenter segmenter(printer.getVideoInfo().fps, maxJumpS, job, parseFirstLayer(arguments));
    printer.printTable(job ? "layer,specimen,first_frame,last_frame,part" : "layer,specimen,first_frame,last_frame",
                       [&segmenter](Measurement measurement) {
                           return [&segmenter, measurement = std::move(measurement)] {
                               segmenter.addMeasurement(measurement);
                           };
                       });
    const BuildSegmenter finishedSegmenter = segmenter.createFinishedSegmenter();
    for (const auto& [frames, layer, part] : segmenter.computeExposures()) {
        QStringList cells{QString::number(layer), QString::number(part), QString::number(frames.first),
                          QString::number(frames.last)};
        if (job)
            cells << finishedSegmenter.getPartName(part - 1);
        printOutput(formatCsvRow(cells));
    }
    if (const QString warning = finishedSegmenter.computeJobStatus().formatWarning(); !warning.isEmpty())
        task.reportWarning(warning);
}

/// Formats the trajectory of `track` in pixels and frames, and in physical units where `mmPerPx` and `fps` are known.
/// Returns an empty string if `track` yields no trajectory.
std::string formatTrajectoryRow(const Track& track, std::optional<double> mmPerPx, std::optional<double> fps)
{
    const std::optional<Trajectory> trajectory = Trajectory::fromTrack(track);
    if (!trajectory)
        return {};
    const auto formatCell = [](bool isKnown, double value) {
        return isKnown ? fmt::format("{:.5g}", value) : std::string();
    };
    const double diameterPx = computeEquivalentDiameter(trajectory->areaPx);
    return fmt::format("{},{},{},{:.1f},{:.3f},{:.2f},{},{},{},{}", track.getId(), trajectory->frames.first,
                       trajectory->frames.last, trajectory->angleDeg, trajectory->speedPx, diameterPx,
                       trajectory->lifetime,
                       formatCell(mmPerPx && fps, trajectory->speedPx * mmPerPx.value_or(0) * fps.value_or(0) / 1000),
                       formatCell(mmPerPx.has_value(), diameterPx * mmPerPx.value_or(0)),
                       formatCell(fps.has_value(), 1000 * static_cast<double>(trajectory->lifetime) / fps.value_or(1)));
}

void runTrackCommand(const Arguments& arguments, const TaskContext& task)
{
    const bool isTrajectoryOutput = arguments.hasOption("flights");
    const std::optional<double> scaleOverride = parseMmPerPx(arguments);
    const std::optional<int> selectedLaser = parseLaser(arguments);
    MeasurementTablePrinter printer(arguments, MeasurementMethod::Points, task);
    const std::optional<double> scale = scaleOverride ? scaleOverride : printer.getRig().findMmPerPx();
    if (printer.hasStreaks())
        task.reportWarning(Command::tr("%1: The spatters look like streaks. Tracks are valid only if each spatter "
                                       "appears as a point in many frames.")
                               .arg(printer.getVideoInfo().path));
    LaserTable table(isTrajectoryOutput ? "track,first_frame,last_frame,angle_deg,speed_px_per_frame,diameter_px,"
                                          "lifetime_frames,speed_m_s,diameter_mm,lifetime_ms"
                                        : "frame,x,y,track,area",
                     selectedLaser);
    // One tracker serves all lasers, so that track numbers are unique and a track keeps the laser that launched it.
    SpatterTracker tracker(printer.getVideoInfo().fps);
    const auto printTrajectories = [&] {
        for (const Track& track : tracker.getEndedTracks())
            if (std::string row = formatTrajectoryRow(track, scale, printer.getVideoInfo().fps); !row.empty())
                table.printRow(track.getLaser(), std::move(row));
    };
    const auto printSpatters = [&](const Measurement& measurement) {
        for (const auto& [spatter, id, laser] :
             std::views::zip(measurement.spatters, tracker.getTrackIds(), tracker.getTrackLasers()))
            table.printRow(laser, fmt::format(FMT_COMPILE("{},{:.3f},{:.3f},{},{}"), measurement.frame,
                                              spatter.centroid.x, spatter.centroid.y, id, spatter.areaPx));
    };
    printer.trackLasers([&](const LaserFrame& frame) {
        table.beginFrame(frame.getLaserCount());
        tracker.addMeasurement(frame.measurement, frame.assignment);
        isTrajectoryOutput ? printTrajectories() : printSpatters(frame.measurement);
    });
    tracker.endAllTracks();
    if (isTrajectoryOutput)
        printTrajectories();
    table.finishStream(printer.getVideoInfo().path, task);
}

void runKCommand(const Arguments& arguments, const TaskContext& /*task*/)
{
    const std::vector<double> bounds = arguments.parseDoubles("bounds", ',', 4);
    const KSettings settings =
        parseKSettings(arguments, {{bounds[0], bounds[2], bounds[1] - bounds[0], bounds[3] - bounds[2]}});
    const std::vector<double> k = computeRipleyK(readPointTable(arguments.getPositional(0), settings.window), settings);
    if (k.empty())
        throw Error(arguments.getPositional(0), Command::tr("K needs at least two points."));
    printOutput(QString("r,k\n"));
    for (int step = 0; step < settings.stepCount; ++step)
        printOutput(fmt::format("{:.12g},{:.12g}\n", settings.computeDistance(step), k[step]));
}

} // namespace

std::vector<Command> createMeasureCommands()
{
    using Options = QList<QCommandLineOption>;
    return {{"zones",
             {"VIDEO"},
             Command::tr("Print the heated zone of each laser in each frame, with its plume and glare."),
             createMeasuringOptions() << createLaserOption() << createPlateOption(),
             runZonesCommand},
            {"streaks",
             {"VIDEO"},
             Command::tr("Measure the heated zone and the streaks of each frame."),
             Options{{"segments", Command::tr("Print each segment.")},
                     {"descriptor", Command::tr("Print each full window's polar descriptor.")},
                     createLaserOption()} +
                 createFeatureWindowOptions() + createMeasuringOptions(),
             runStreaksCommand},
            {"points",
             {"VIDEO"},
             Command::tr("Measure the count, hull and K curve of each frame's spatters."),
             Options{{"centroids", Command::tr("Print each spatter.")}, createLaserOption()} + createKOptions() +
                 createMeasuringOptions(),
             runPointsCommand},
            {"track",
             {"VIDEO"},
             Command::tr("Track each spatter across the frames of a high-speed video."),
             Options{{"flights", Command::tr("Print each trajectory's angle, speed, size and lifetime.")},
                     createScaleOption(),
                     createLaserOption()} +
                 createMeasuringOptions(),
             runTrackCommand},
            {"landings",
             {"VIDEO"},
             Command::tr("Print each glowing drop that comes to rest on the powder bed."),
             createMeasuringOptions() << createPlateOption(),
             runLandingsCommand},
            {"exposures",
             {"VIDEO"},
             Command::tr("Split a build into its layers and specimens."),
             createMeasuringOptions() << createGapOption() << createPlateOption() << createJobOptions(),
             runExposuresCommand},
            {"k",
             {"POINTS.csv"},
             Command::tr("Print Ripley's K for a table with the columns x and y."),
             Options{{"bounds", Command::tr("The observation window of the points."), "XMIN,XMAX,YMIN,YMAX"}} +
                 createKOptions(),
             runKCommand}};
}

} // namespace spatter::cli
