#include "engine/quality/QualityExport.h"

#include "engine/core/FileIo.h"
#include "engine/core/OutputFile.h"
#include "engine/core/UnknownValue.h"

#include <QtEndian>

#include <format>

namespace spatter {
namespace {

constexpr const char* nrrdSignature = "NRRD000";

/// Relates the slices of a volume, which are evenly spaced, to the layers.
struct SlicePlan {
    double bottom = 0; ///< In the map's unit, as is `thickness`.
    double thickness = 1;
    std::vector<int> layers; ///< For each slice.
};

SlicePlan planSlices(const BuildMap& map, LayerRange layers, std::optional<double> layerThicknessMm)
{
    const bool isMetric = map.getGrid().isMetric();
    const std::optional<HeightRange> heights = map.findHeights(layers);
    if (layerThicknessMm)
        validateRange(Error::tr("The layer thickness in mm"), *layerThicknessMm, 0.001, 10);
    if (!isMetric || layerThicknessMm) {
        const double thickness = isMetric ? *layerThicknessMm : 1;
        return {(layers.first - 1) * thickness, thickness,
                std::views::iota(layers.first, layers.last + 1) | std::ranges::to<std::vector>()};
    }
    if (!heights)
        throw Error(Error::tr("The build has no job file with layers, so the volume needs the layer thickness."));

    // Where the job's thickness varies, a thicker layer fills several slices.
    constexpr double maxSlicesPerLayer = 4;
    std::vector<double> topsMm{heights->bottomMm};
    const double heightMm = heights->topMm - heights->bottomMm;
    double minThicknessMm = heightMm;
    for (int layer = layers.first; layer <= layers.last; ++layer) {
        topsMm.push_back(map.findHeights({layer, layer}).value_or(HeightRange()).topMm);
        minThicknessMm = std::min(minThicknessMm, topsMm.back() - topsMm[topsMm.size() - 2]);
    }
    const double meanThicknessMm = heightMm / layers.getLayerCount();
    validateRange(Error::tr("The layer thickness in mm"), meanThicknessMm, 0.001, 10);
    constexpr double roundingTolerance = 0.05;
    const auto sliceCount = minThicknessMm > (1 - roundingTolerance) * meanThicknessMm
                                ? layers.getLayerCount()
                                : std::lround(heightMm / std::max(minThicknessMm, meanThicknessMm / maxSlicesPerLayer));
    SlicePlan plan{heights->bottomMm, heightMm / static_cast<double>(sliceCount)};
    for (int slice = 0; slice < sliceCount; ++slice) {
        const auto top = std::ranges::lower_bound(topsMm, plan.bottom + (slice + 0.5) * plan.thickness);
        plan.layers.push_back(layers.first - 1 + static_cast<int>(top - topsMm.begin()));
    }
    return plan;
}

/// ParaView reads only the raw encoding. The origin is the center of the first voxel.
QByteArray formatNrrdHeader(const MapGrid& grid, cv::Rect cells, const SlicePlan& plan)
{
    const cv::Point2d origin = grid.toPosition(cells.tl());
    return QByteArray::fromStdString(
        std::format("{0}4\n"
                    "# Spatterscope build map. A voxel is the change of the energy density in percent, or NaN.\n"
                    "type: float\ndimension: 3\nspace dimension: 3\nsizes: {1} {2} {3}\n"
                    "space directions: ({4:.9g},0,0) (0,{4:.9g},0) (0,0,{5:.9g})\n"
                    "kinds: domain domain domain\nendian: little\nencoding: raw\n"
                    "space units: \"{6}\" \"{6}\" \"{7}\"\nspace origin: ({8:.9g},{9:.9g},{10:.9g})\n\n",
                    nrrdSignature, cells.width, cells.height, plan.layers.size(), grid.cellSize, plan.thickness,
                    grid.isMetric() ? "mm" : "pixel", grid.isMetric() ? "mm" : "layer", origin.x, origin.y,
                    plan.bottom + plan.thickness / 2));
}

void validateVolumeSize(const QString& path, qint64 byteCount)
{
    if (const qint64 freeByteCount = queryFreeBytes(path); byteCount > freeByteCount)
        throw Error(
            path, Error::tr("The volume needs %1 MB, but only %2 MB are free. Export one part, or choose another disk.")
                      .arg(byteCount / 1'000'000)
                      .arg(freeByteCount / 1'000'000));
}

} // namespace

void exportVolume(const BuildMap& map, const QString& path, const VolumeOptions& options, const TaskContext& task)
{
    const OutputFile file(path, OutputKind::Volume);
    const SideProjections extent = map.readProjections(options.part, task.createSubtask(0, 0.05));
    if (extent.cells.empty())
        throw Error(options.part.isEmpty() ? Error::tr("This build has no map.")
                                           : Error::tr("The part \"%1\" is not in the map.").arg(options.part));
    const SlicePlan plan = planSlices(map, extent.layers, options.layerThicknessMm);
    const qint64 sliceByteCount = extent.cells.area() * qint64{sizeof(float)};
    validateVolumeSize(path, sliceByteCount * std::ssize(plan.layers));

    file.writeStream([&](const ByteAppender& append) {
        append(formatNrrdHeader(map.getGrid(), extent.cells, plan));
        QByteArray bytes(sliceByteCount, Qt::Uninitialized);
        for (const auto [index, layer] : std::views::enumerate(plan.layers)) {
            task.reportProgress(0.05 + 0.95 * static_cast<double>(index) / static_cast<double>(plan.layers.size()));
            cv::Mat1f slice(extent.cells.size(), unknownValue);
            const LayerImage image = map.readLayer(layer, options.part);
            if (const cv::Rect cells = image.cells & extent.cells; !cells.empty())
                image.energyChanges(cells - image.cells.tl()).convertTo(slice(cells - extent.cells.tl()), CV_32F, 100);
            qToLittleEndian<float>(slice[0], extent.cells.area(), bytes.data());
            append(bytes);
        }
    });
}

} // namespace spatter
