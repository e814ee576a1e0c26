#include "engine/ml/MatrixOperations.h"

#include "engine/core/Error.h"

#include <QCborValue>
#include <QtEndian>

#include <cblas.h>
#include <opencv2/core.hpp>
#include <sys/mman.h>

#include <memory>
#include <mutex>

namespace spatter {
namespace {

constexpr qsizetype floatBytes = sizeof(float);

void multiplyTransposed(const cv::Mat& a, const cv::Mat& b, cv::Mat product)
{
    // With OpenBLAS multithreading, rounding would depend on the thread count.
    static std::once_flag initializationFlag;
    std::call_once(initializationFlag, openblas_set_num_threads, 1);
    const auto getStride = [](const cv::Mat& matrix) { return static_cast<int>(matrix.step1()); };
    if (a.rows == 1)
        cblas_sgemv(CblasRowMajor, CblasNoTrans, b.rows, b.cols, 1, b.ptr<float>(), getStride(b), a.ptr<float>(), 1, 0,
                    product.ptr<float>(), 1);
    else
        cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasTrans, a.rows, b.rows, a.cols, 1, a.ptr<float>(), getStride(a),
                    b.ptr<float>(), getStride(b), 0, product.ptr<float>(), getStride(product));
}

} // namespace

cv::Mat allocateMatrix(int rowCount, int columnCount)
{
    constexpr std::size_t hugePageBytes = 2 << 20;
    cv::Mat matrix(rowCount, columnCount, CV_32F);
    void* start = matrix.data;
    std::size_t byteCount = matrix.total() * sizeof(float);
    if (byteCount > 2 * hugePageBytes && std::align(hugePageBytes, hugePageBytes, start, byteCount) != nullptr)
        madvise(start, byteCount - byteCount % hugePageBytes, MADV_HUGEPAGE);
    return matrix;
}

cv::Mat removeZeroColumns(const cv::Mat& matrix)
{
    if (matrix.empty())
        return matrix;
    std::vector<float> absoluteSums(matrix.cols);
    for (int row = 0; row < matrix.rows; ++row)
        std::ranges::transform(absoluteSums, std::span(matrix.ptr<float>(row), absoluteSums.size()),
                               absoluteSums.begin(), [](float sum, float value) { return sum + std::abs(value); });
    std::vector<int> nonzeroColumns{0};
    for (int column = 1; column < matrix.cols; ++column)
        if (absoluteSums[column] > 0)
            nonzeroColumns.push_back(column);
    if (std::ssize(nonzeroColumns) == matrix.cols)
        return matrix;
    cv::Mat compacted = allocateMatrix(matrix.rows, static_cast<int>(nonzeroColumns.size()));
    for (int row = 0; row < matrix.rows; ++row)
        std::ranges::transform(nonzeroColumns, compacted.ptr<float>(row),
                               [values = matrix.ptr<float>(row)](int column) { return values[column]; });
    return compacted;
}

cv::Mat computeDotProducts(const cv::Mat& a, const cv::Mat& b)
{
    cv::Mat product = allocateMatrix(a.rows, b.rows);
    product = 0;
    multiplyTransposed(a, b, product);
    return product;
}

cv::Mat computeGramMatrix(const cv::Mat& allColumns, const TaskContext& task)
{
    const cv::Mat rows = removeZeroColumns(allColumns);
    constexpr int bandRows = 256;
    cv::Mat gram = allocateMatrix(rows.rows, rows.rows);
    const int bandCount = (rows.rows + bandRows - 1) / bandRows;
    runParallelFor(bandCount, task, [&](std::size_t reverseBandIndex) {
        const int top = (bandCount - 1 - static_cast<int>(reverseBandIndex)) * bandRows;
        const cv::Range band(top, std::min(top + bandRows, rows.rows));
        const cv::Range upToDiagonal(0, band.end);
        multiplyTransposed(rows.rowRange(band), rows.rowRange(upToDiagonal), gram(band, upToDiagonal));
        for (int left = 0; left < top; left += bandRows)
            cv::transpose(gram(band, {left, left + bandRows}), gram({left, left + bandRows}, band));
    });
    return gram;
}

cv::Mat selectRows(const cv::Mat& matrix, std::span<const int> rows)
{
    cv::Mat selected = allocateMatrix(static_cast<int>(rows.size()), matrix.cols);
    for (int row = 0; row < selected.rows; ++row)
        std::copy_n(matrix.ptr<float>(rows[row]), matrix.cols, selected.ptr<float>(row));
    return selected;
}

cv::Mat centerRows(const cv::Mat& rows, const cv::Mat& center)
{
    cv::Mat offsets(rows.size(), CV_32F);
    for (int row = 0; row < rows.rows; ++row)
        std::transform(rows.ptr<float>(row), rows.ptr<float>(row) + rows.cols, center.ptr<float>(),
                       offsets.ptr<float>(row), std::minus());
    return offsets;
}

QCborValue encodeMatrix(const cv::Mat& matrix)
{
    CV_Assert(matrix.isContinuous() && matrix.type() == CV_32F);
    const auto elementCount = static_cast<qsizetype>(matrix.total());
    QByteArray bytes(elementCount * floatBytes, Qt::Uninitialized);
    qToLittleEndian<float>(matrix.data, elementCount, bytes.data());
    return bytes;
}

cv::Mat decodeMatrix(const QCborValue& value, int columnCount, std::optional<int> rowCount)
{
    const QByteArray bytes = value.toByteArray();
    const qsizetype rowBytes = columnCount * floatBytes;
    if (bytes.isEmpty() || rowBytes <= 0 || bytes.size() % rowBytes != 0)
        throw Error(Error::tr("Invalid matrix size: %1 bytes; expected a positive multiple of %2 bytes.")
                        .arg(bytes.size())
                        .arg(rowBytes));
    if (rowCount && bytes.size() != *rowCount * rowBytes)
        throw Error(
            Error::tr("Invalid matrix row count: %1; expected %2.").arg(bytes.size() / rowBytes).arg(*rowCount));
    cv::Mat matrix(static_cast<int>(bytes.size() / rowBytes), columnCount, CV_32F);
    qFromLittleEndian<float>(bytes.constData(), static_cast<qsizetype>(matrix.total()), matrix.data);
    return matrix;
}

Standardizer Standardizer::fitRows(const cv::Mat& rows)
{
    std::vector<double> sums(rows.cols);
    std::vector<double> squares(rows.cols);
    const auto* origin = rows.ptr<float>();
    for (int row = 0; row < rows.rows; ++row) {
        const auto* values = rows.ptr<float>(row);
        for (int column = 0; column < rows.cols; ++column) {
            const double offset = values[column] - origin[column];
            sums[column] += offset;
            squares[column] += offset * offset;
        }
    }
    Standardizer standardizer{cv::Mat(1, rows.cols, CV_32F), cv::Mat(1, rows.cols, CV_32F)};
    for (int column = 0; column < rows.cols; ++column) {
        const double offset = sums[column] / rows.rows;
        const double variance = squares[column] / rows.rows - offset * offset;
        standardizer.mean.at<float>(column) = static_cast<float>(origin[column] + offset);
        standardizer.gain.at<float>(column) = variance > 1e-12 ? static_cast<float>(1 / std::sqrt(variance)) : 1;
    }
    return standardizer;
}

cv::Mat Standardizer::standardizeRows(const cv::Mat& rows) const
{
    cv::Mat scaled = allocateMatrix(rows.rows, rows.cols);
    const auto* means = mean.ptr<float>();
    const auto* gains = gain.ptr<float>();
    for (int row = 0; row < rows.rows; ++row) {
        const auto* in = rows.ptr<float>(row);
        auto* out = scaled.ptr<float>(row);
        for (int column = 0; column < rows.cols; ++column)
            out[column] = (in[column] - means[column]) * gains[column];
    }
    return scaled;
}

} // namespace spatter
