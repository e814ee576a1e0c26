#include "engine/measure/Blobs.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace spatter {
namespace {

/// Returns the blob index of each of `runs`. Blobs are numbered in the order of their first runs.
std::vector<int> labelRuns(const std::vector<PixelRun>& runs)
{
    std::vector<int> parent(runs.size());
    std::ranges::iota(parent, 0);
    const auto findRoot = [&parent](int runIndex) {
        while (parent[runIndex] != runIndex)
            runIndex = parent[runIndex] = parent[parent[runIndex]];
        return runIndex;
    };

    int previousRowIndex = 0;
    for (int index = 0; index < std::ssize(runs); ++index) {
        const PixelRun& run = runs[index];
        while (runs[previousRowIndex].y < run.y - 1 ||
               (runs[previousRowIndex].y < run.y && runs[previousRowIndex].end < run.begin))
            ++previousRowIndex;
        int root = index;
        for (int otherIndex = previousRowIndex; runs[otherIndex].y < run.y && runs[otherIndex].begin <= run.end;
             ++otherIndex) {
            const int otherRoot = findRoot(otherIndex);
            parent[std::max(root, otherRoot)] = std::min(root, otherRoot);
            root = std::min(root, otherRoot);
        }
    }
    // A parent precedes its children, so it already holds the blob index.
    int blobCount = 0;
    for (int index = 0; index < std::ssize(runs); ++index) {
        const bool isRoot = parent[index] == index;
        parent[index] = isRoot ? blobCount : parent[parent[index]];
        blobCount += isRoot ? 1 : 0;
    }
    return parent;
}

Blob createBlob(std::span<const PixelRun> runs)
{
    int areaPx = 0;
    std::int64_t doubledXSum = 0;
    std::int64_t ySum = 0;
    for (const PixelRun& run : runs) {
        areaPx += run.getLength();
        doubledXSum += std::int64_t{run.begin + run.end - 1} * run.getLength();
        ySum += std::int64_t{run.y} * run.getLength();
    }
    return {runs, computeRunBounds(runs), areaPx,
            cv::Point2d(static_cast<double>(doubledXSum) / 2, static_cast<double>(ySum)) / areaPx};
}

/// Copies `runs` to `sortedRuns` in the stable order of `getKey(runIndex)`, which is below `keyCount`. Returns the end
/// index of each key's runs.
std::vector<int> sortRunsByKey(const std::vector<PixelRun>& runs, int keyCount, const auto& getKey,
                               std::vector<PixelRun>& sortedRuns)
{
    std::vector<int> nextIndices(keyCount);
    for (std::size_t index = 0; index < runs.size(); ++index)
        ++nextIndices[getKey(index)];
    std::exclusive_scan(nextIndices.begin(), nextIndices.end(), nextIndices.begin(), 0);
    sortedRuns.resize(runs.size());
    for (std::size_t index = 0; index < runs.size(); ++index)
        sortedRuns[nextIndices[getKey(index)]++] = runs[index];
    return nextIndices;
}

} // namespace

void Blob::drawMask(cv::Mat& mask, cv::Point origin) const
{
    for (const PixelRun& run : runs) {
        const cv::Rect clippedRun =
            (cv::Rect(run.begin, run.y, run.getLength(), 1) - origin) & cv::Rect({}, mask.size());
        std::fill_n(mask.ptr<std::uint8_t>(clippedRun.y, clippedRun.x), clippedRun.width, 255);
    }
}

double Blob::computeMean(const cv::Mat& image) const
{
    double sum = 0;
    forEachPixel<std::uint8_t>(image, [&sum](int value) { sum += value; });
    return sum / areaPx;
}

cv::Rect computeRunBounds(std::span<const PixelRun> runs)
{
    int left = runs.front().begin;
    int right = runs.front().end;
    for (const PixelRun& run : runs) {
        left = std::min(left, run.begin);
        right = std::max(right, run.end);
    }
    return {left, runs.front().y, right - left, runs.back().y + 1 - runs.front().y};
}

void sortRuns(std::vector<PixelRun>& runs)
{
    if (runs.empty())
        return;
    const std::vector<PixelRun> unsortedRuns = std::exchange(runs, {});
    const auto getRow = [&](std::size_t index) { return unsortedRuns[index].y; };
    int rowBegin = 0;
    for (const int rowEnd :
         sortRunsByKey(unsortedRuns, std::ranges::max(unsortedRuns, {}, &PixelRun::y).y + 1, getRow, runs)) {
        if (rowEnd - rowBegin > 1)
            std::ranges::sort(runs.begin() + rowBegin, runs.begin() + rowEnd, {}, &PixelRun::begin);
        rowBegin = rowEnd;
    }
}

Blobs::Blobs(const std::vector<PixelRun>& runs)
{
    if (runs.empty())
        return;
    const std::vector<int> labels = labelRuns(runs);
    const int blobCount = std::ranges::max(labels) + 1;
    m_blobs.reserve(blobCount);
    int blobBegin = 0;
    for (const int blobEnd : sortRunsByKey(runs, blobCount, [&](std::size_t index) { return labels[index]; }, m_runs)) {
        m_blobs.push_back(createBlob(std::span(m_runs).subspan(blobBegin, blobEnd - blobBegin)));
        blobBegin = blobEnd;
    }
}

Blobs::Blobs(const cv::Mat& image, double threshold)
    : Blobs(ThresholdMap(cv::Mat(image.size(), CV_8U, threshold)).findBrightRuns(image))
{
}

const Blob* Blobs::findLargest() const
{
    return m_blobs.empty() ? nullptr : &*std::ranges::max_element(m_blobs, {}, &Blob::areaPx);
}

} // namespace spatter
