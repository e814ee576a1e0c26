#include "engine/ml/DecisionTree.h"

#include "engine/ml/MatrixOperations.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

namespace spatter {
namespace {

/// This many features of a row fill one cache line, and are compared by the same vector instructions.
constexpr int laneCount = 16;
template <typename Value>
using Lanes = std::array<Value, laneCount>;

/// The varying features of the samples in random groups of `laneCount`. The rows are sorted by class.
struct FeatureBlocks {
    std::vector<int> featureIndices; ///< By block and lane. The last block is filled with repeated features.
    int varyingFeatureCount = 0;
    std::vector<int> classes;
    cv::Mat1f values; ///< A matrix row for each block, with the lanes of each sample in succession.

    explicit FeatureBlocks(const LabeledSamples& samples)
        : featureIndices(findVaryingFeatures(samples.rows)),
          varyingFeatureCount(static_cast<int>(featureIndices.size())), classes(samples.classes)
    {
        cv::RNG random(1);
        for (int index = varyingFeatureCount; index > 1; --index)
            std::swap(featureIndices[index - 1], featureIndices[random.uniform(0, index)]);
        for (std::size_t index = 0; featureIndices.size() % laneCount != 0; ++index)
            featureIndices.push_back(featureIndices[index]);

        std::vector<int> rows(classes.size());
        std::ranges::iota(rows, 0);
        std::ranges::stable_sort(rows, {}, [&](int row) { return samples.classes[row]; });
        std::ranges::sort(classes);
        values = allocateMatrix(static_cast<int>(featureIndices.size()) / laneCount, samples.rows.rows * laneCount);
        for (int row = 0; row < samples.rows.rows; ++row) {
            const auto* features = samples.rows.ptr<float>(rows[row]);
            for (int block = 0; block < values.rows; ++block)
                for (int lane = 0; lane < laneCount; ++lane)
                    values(block, row * laneCount + lane) = features[featureIndices[block * laneCount + lane]];
        }
    }

    [[nodiscard]] const float* getLanes(int block, int row) const { return &values(block, row * laneCount); }

private:
    static std::vector<int> findVaryingFeatures(const cv::Mat& rows)
    {
        std::vector<int> changeCounts(rows.cols);
        const int columnCount = rows.cols;
        const auto* firstRow = rows.ptr<float>();
        for (int row = 1; row < rows.rows; ++row) {
            const auto* features = rows.ptr<float>(row);
            for (int column = 0; column < columnCount; ++column)
                changeCounts[column] += features[column] != firstRow[column] ? 1 : 0;
        }
        return std::views::iota(0, columnCount) |
               std::views::filter([&](int column) { return changeCounts[column] > 0; }) |
               std::ranges::to<std::vector>();
    }
};

class TreeGrower {
public:
    TreeGrower(const FeatureBlocks& blocks, int candidateCount, std::uint64_t seed)
        : m_blocks(blocks), m_candidateCount(candidateCount), m_random(seed), m_blockOrder(blocks.values.rows)
    {
        std::ranges::iota(m_blockOrder, 0);
    }

    [[nodiscard]] DecisionTree growTree()
    {
        struct PendingNode {
            std::span<int> rows;
            std::optional<std::size_t> parentIndex; ///< Set for a right child.
        };
        std::vector<int> sampledRows = sampleRows();
        m_rightRows.resize(sampledRows.size());
        DecisionTree tree;
        for (std::vector<PendingNode> pendingNodes{{sampledRows}}; !pendingNodes.empty();) {
            const auto [rows, parentIndex] = pendingNodes.back();
            pendingNodes.pop_back();
            if (parentIndex)
                tree[*parentIndex].rightChildIndex = static_cast<int>(tree.size());
            groupRowsByClass(rows);
            const Split split = m_rowsByClass.size() > 1 ? findBestSplit(rows) : Split();
            if (split.purity == 0) {
                const int row = std::ranges::max(m_rowsByClass, {}, std::ranges::size).front();
                tree.push_back({.classIndex = m_blocks.classes[row]});
                continue;
            }
            double parentPurity = 0;
            for (const std::span<const int> classRows : m_rowsByClass)
                parentPurity += static_cast<double>(classRows.size() * classRows.size());
            parentPurity /= static_cast<double>(rows.size());
            const auto [leftCount, threshold] = partitionRows(rows, split);
            pendingNodes.push_back({rows.subspan(leftCount), tree.size()});
            pendingNodes.push_back({rows.first(leftCount)});
            tree.push_back({.featureIndex = m_blocks.featureIndices[split.block * laneCount + split.lane],
                            .threshold = threshold,
                            .impurityDecrease = std::max(split.purity - parentPurity, 0.0)});
        }
        return tree;
    }

private:
    struct Split {
        /// The sum over both sides of the squared class counts, each divided by its side's row count. The largest one
        /// has the least Gini impurity. It is 0 if there is no split.
        float purity = 0;
        int block = 0;
        int lane = 0;
        float maxLeftValue = 0;
    };

    /// Samples without replacement. The result is in ascending order, which all later steps preserve.
    std::vector<int> sampleRows()
    {
        constexpr double sampleFraction = 0.66;
        const auto rowCount = static_cast<int>(m_blocks.classes.size());
        std::vector<int> rows(std::max(cvRound(sampleFraction * rowCount), 1));
        for (int row = 0, count = 0; count < std::ssize(rows); ++row)
            if (m_random.uniform(0, rowCount - row) < std::ssize(rows) - count)
                rows[count++] = row;
        return rows;
    }

    void groupRowsByClass(std::span<const int> rows)
    {
        m_rowsByClass.clear();
        const auto getClass = [this](int row) { return m_blocks.classes[row]; };
        while (!rows.empty()) {
            m_rowsByClass.emplace_back(rows.begin(), std::ranges::upper_bound(rows, getClass(rows[0]), {}, getClass));
            rows = rows.subspan(m_rowsByClass.back().size());
        }
    }

    /// Returns the best of `m_candidateCount` random splits that leave neither side empty.
    Split findBestSplit(std::span<const int> rows)
    {
        // A threshold can miss the only feature that varies in a node, so a few blocks are tried a second time.
        constexpr int retryCount = 3;
        const int blockCount = m_blocks.values.rows;
        Split best;
        int remainingCount = blockCount > 0 ? m_candidateCount : 0;
        for (int draw = 0; remainingCount > 0 && draw < blockCount + retryCount; ++draw) {
            const int orderIndex = draw % blockCount;
            std::swap(m_blockOrder[orderIndex], m_blockOrder[m_random.uniform(orderIndex, blockCount)]);
            const int block = m_blockOrder[orderIndex];
            const Lanes<float> thresholds = drawThresholds(block, rows);
            const Lanes<float> purities = computePurities(block, thresholds, static_cast<float>(rows.size()));
            const unsigned firstLane = m_random.next() % laneCount;
            for (unsigned offset = 0; offset < laneCount && remainingCount > 0; ++offset) {
                const unsigned lane = (firstLane + offset) % laneCount;
                remainingCount -= purities[lane] > 0 ? 1 : 0;
                if (purities[lane] > best.purity)
                    best = {purities[lane], block, static_cast<int>(lane), thresholds[lane]};
            }
        }
        return best;
    }

    /// Returns each lane's value in a random one of `rows`. Steps of the golden ratio spread those rows evenly.
    Lanes<float> drawThresholds(int block, std::span<const int> rows)
    {
        constexpr std::uint32_t goldenRatioStep = 0x9E3779B9;
        Lanes<float> thresholds{};
        std::uint32_t fraction = m_random.next();
        for (int lane = 0; lane < laneCount; ++lane, fraction += goldenRatioStep)
            thresholds[lane] = m_blocks.getLanes(block, rows[fraction * rows.size() >> 32U])[lane];
        return thresholds;
    }

    /// Returns `Split::purity` of each lane, or 0 where no value exceeds its threshold.
    [[nodiscard]] Lanes<float> computePurities(int block, Lanes<float> thresholds, float rowCount) const
    {
        Lanes<float> rightTotals{};
        Lanes<float> leftSquares{};
        Lanes<float> rightSquares{};
        for (const std::span<const int> classRows : m_rowsByClass) {
            Lanes<int> rightCounts{};
            for (const int row : classRows) {
                const float* values = m_blocks.getLanes(block, row);
                for (int lane = 0; lane < laneCount; ++lane)
                    rightCounts[lane] += values[lane] > thresholds[lane] ? 1 : 0;
            }
            const auto classRowCount = static_cast<float>(classRows.size());
            for (int lane = 0; lane < laneCount; ++lane) {
                const auto rightCount = static_cast<float>(rightCounts[lane]);
                rightTotals[lane] += rightCount;
                leftSquares[lane] += (classRowCount - rightCount) * (classRowCount - rightCount);
                rightSquares[lane] += rightCount * rightCount;
            }
        }
        // The row of the threshold is on the left. An empty right side gives 0 / 0, which fails the comparison.
        Lanes<float> purities{};
        for (int lane = 0; lane < laneCount; ++lane) {
            const float purity =
                leftSquares[lane] / (rowCount - rightTotals[lane]) + rightSquares[lane] / rightTotals[lane];
            purities[lane] = purity > 0 ? purity : 0;
        }
        return purities;
    }

    /// Moves the left side's rows to the front. Returns their count, and the right side's minimum.
    std::pair<std::size_t, double> partitionRows(std::span<int> rows, const Split& split)
    {
        std::size_t leftCount = 0;
        std::size_t rightCount = 0;
        const auto getValue = [&](int row) { return m_blocks.getLanes(split.block, row)[split.lane]; };
        for (const int row : rows) {
            // Writing to both sides avoids an unpredictable branch.
            const std::size_t rightStep = getValue(row) > split.maxLeftValue ? 1 : 0;
            rows[leftCount] = m_rightRows[rightCount] = row;
            leftCount += 1 - rightStep;
            rightCount += rightStep;
        }
        const std::span rightRows(m_rightRows.data(), rightCount);
        std::ranges::copy(rightRows, rows.subspan(leftCount).begin());
        return {leftCount, std::ranges::min(std::views::transform(rightRows, getValue))};
    }

    const FeatureBlocks& m_blocks;
    int m_candidateCount;
    cv::RNG m_random;
    std::vector<int> m_blockOrder;
    std::vector<std::span<const int>> m_rowsByClass; ///< Of the current node, without its absent classes.
    std::vector<int> m_rightRows;
};

} // namespace

std::vector<DecisionTree> growRandomTrees(const LabeledSamples& samples, const ModelSpec& spec, const TaskContext& task)
{
    const FeatureBlocks blocks(samples);
    const int candidateCount = std::max(cvCeil(spec.splitFeatureFactor * std::sqrt(blocks.varyingFeatureCount)), 1);
    std::vector<DecisionTree> trees(std::max(spec.treeCount, 1));
    runParallelFor(trees.size(), task, [&](std::size_t index) {
        // Consecutive small seeds would give correlated sequences.
        constexpr std::uint64_t seedStep = 0x9E3779B97F4A7C15;
        trees[index] = TreeGrower(blocks, candidateCount, (index + 1) * seedStep).growTree();
    });
    return trees;
}

} // namespace spatter
