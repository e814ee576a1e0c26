#pragma once

#include "engine/core/TaskContext.h"

#include <opencv2/core/mat.hpp>

#include <optional>
#include <span>

class QCborValue;

namespace spatter {

// All of these functions take `CV_32F` matrices with one sample per row.

/// Returns an uninitialized matrix. A large one asks for huge pages, which saves most of the time of its page faults.
[[nodiscard]] cv::Mat allocateMatrix(int rowCount, int columnCount);

/// Keeps the first column in any case. Zero columns do not affect a classifier, and a quarter of the polar cells are
/// outside the region and always zero.
[[nodiscard]] cv::Mat removeZeroColumns(const cv::Mat& matrix);

/// Returns a·bᵀ, computed on the calling thread.
[[nodiscard]] cv::Mat computeDotProducts(const cv::Mat& a, const cv::Mat& b);

/// Returns the dot products of all pairs of rows. The work is split into fixed tiles, so the result is independent of
/// the thread count.
[[nodiscard]] cv::Mat computeGramMatrix(const cv::Mat& allColumns, const TaskContext& task);

[[nodiscard]] cv::Mat selectRows(const cv::Mat& matrix, std::span<const int> rows);

/// Subtracts the first row of `center` from each of `rows`.
[[nodiscard]] cv::Mat centerRows(const cv::Mat& rows, const cv::Mat& center);

[[nodiscard]] QCborValue encodeMatrix(const cv::Mat& matrix);
/// Throws unless `value` is a matrix with `columnCount` columns and, if given, `rowCount` rows.
[[nodiscard]] cv::Mat decodeMatrix(const QCborValue& value, int columnCount, std::optional<int> rowCount = {});

/// Centers each column and scales it to a standard deviation of 1. Constant columns are only centered.
struct Standardizer {
    cv::Mat mean; ///< one row each
    cv::Mat gain;

    [[nodiscard]] static Standardizer fitRows(const cv::Mat& rows);
    [[nodiscard]] cv::Mat standardizeRows(const cv::Mat& rows) const;
};

} // namespace spatter
