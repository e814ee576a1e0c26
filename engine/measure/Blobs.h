#pragma once

#include "engine/measure/BrightRuns.h"

#include <span>
#include <vector>

namespace spatter {

/// An 8-connected component of bright pixels.
struct Blob {
    std::span<const PixelRun> runs; ///< In row order; owned by the containing `Blobs`.
    cv::Rect bounds;
    int areaPx = 0;
    cv::Point2d centroid; ///< unweighted

    /// Sets the blob's pixels to 255 in the 8-bit `mask`, whose top left corner is at `origin`.
    void drawMask(cv::Mat& mask, cv::Point origin = {}) const;

    /// Calls `visit(value)` for each of the blob's pixels in `image`.
    template <typename Pixel, typename Visit>
    void forEachPixel(const cv::Mat& image, Visit&& visit) const
    {
        for (const PixelRun& run : runs)
            for (const Pixel value : std::span(image.ptr<Pixel>(run.y, run.begin), run.getLength()))
                visit(value);
    }

    /// Appends to `selectedRuns` the runs of the blob's pixels for which `isSelected(position)` is true.
    void appendRunsWhere(std::vector<PixelRun>& selectedRuns, const auto& isSelected) const
    {
        for (const PixelRun& run : runs) {
            for (int x = run.begin; x < run.end; ++x) {
                const int begin = x;
                while (x < run.end && isSelected(cv::Point(x, run.y)))
                    ++x;
                if (x > begin)
                    selectedRuns.push_back({run.y, begin, x});
            }
        }
    }

    /// Returns the mean of the blob's pixels in the 8-bit `image`.
    [[nodiscard]] double computeMean(const cv::Mat& image) const;
};

/// Returns the bounding rectangle of `runs`, which must be in row order and not empty.
[[nodiscard]] cv::Rect computeRunBounds(std::span<const PixelRun> runs);

/// Sorts `runs` into the row order that `Blobs` requires.
void sortRuns(std::vector<PixelRun>& runs);

/// The connected components of pixel runs, ordered by first pixel. The cost is proportional to the run count, not to
/// the frame size.
class Blobs {
public:
    explicit Blobs(const std::vector<PixelRun>& runs);
    /// Finds the blobs of the pixels above `threshold` in the 8-bit `image`.
    Blobs(const cv::Mat& image, double threshold);
    ~Blobs() = default;
    Blobs(const Blobs&) = delete;
    Blobs(Blobs&&) = default;
    Blobs& operator=(const Blobs&) = delete;
    Blobs& operator=(Blobs&&) = default;

    [[nodiscard]] auto begin() const { return m_blobs.begin(); }
    [[nodiscard]] auto end() const { return m_blobs.end(); }
    [[nodiscard]] std::size_t size() const { return m_blobs.size(); }
    /// Returns the first blob with the maximum area, or null if there are no blobs.
    [[nodiscard]] const Blob* findLargest() const;

    template <typename Predicate>
    void removeIf(const Predicate& predicate)
    {
        std::erase_if(m_blobs, predicate);
    }

private:
    std::vector<PixelRun> m_runs;
    std::vector<Blob> m_blobs;
};

} // namespace spatter
