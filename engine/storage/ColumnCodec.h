#pragma once

#include <QCborMap>
#include <QtEndian>

#include <bit>
#include <cmath>
#include <functional>
#include <limits>
#include <optional>
#include <ranges>
#include <vector>

// Records are stored as a zstd-compressed CBOR map from column names to little-endian typed arrays (RFC 8746). One
// function template lists a record's columns with `mapRows`, `mapList` and `mapColumn`, and serves both ColumnWriter
// and ColumnReader. A missing column leaves its field at the default, and an unknown column is ignored.
namespace spatter {
namespace columns {

/// Maps the type of a field to the arithmetic type of its column.
template <typename Field>
struct Storage {
    using Type = Field;
};
template <typename Field>
    requires std::is_enum_v<Field>
struct Storage<Field> {
    using Type = std::underlying_type_t<Field>;
};
template <>
struct Storage<bool> {
    using Type = std::uint8_t;
};
/// `std::nullopt` is stored as NaN.
template <>
struct Storage<std::optional<double>> {
    using Type = double;
};

/// Returns the RFC 8746 tag of a little-endian array of `Stored`.
template <typename Stored>
consteval QCborTag computeTag()
{
    const int width = std::countr_zero(sizeof(Stored));
    if (std::is_floating_point_v<Stored>)
        return QCborTag(83 + width);
    return QCborTag(64 + (std::is_signed_v<Stored> ? 8 : 0) + (width > 0 ? 4 + width : 0));
}

/// Returns the field of `row` at the path of pointers to data members or of accessor functions.
template <typename Row, typename... Path>
auto& getField(Row& row, auto step, Path... path)
{
    if constexpr (sizeof...(path) == 0)
        return std::invoke(step, row);
    else
        return getField(std::invoke(step, row), path...);
}

template <typename Rows, typename... Path>
using FieldType = std::remove_cvref_t<decltype(getField(*std::declval<Rows&>().begin(), std::declval<Path>()...))>;

} // namespace columns

class ColumnWriter {
public:
    template <typename Row>
    void mapRows(const std::vector<Row>& rows)
    {
        m_columns[QLatin1String("rows")] = qint64{std::ssize(rows)};
    }

    /// Stores the length of each row's `list` in the column `name`. Returns the elements of all lists, in order.
    template <typename Rows, typename List>
    auto mapList(const char* name, const Rows& rows, List list)
    {
        std::vector<std::uint32_t> lengths;
        lengths.reserve(rows.size());
        for (const auto& row : rows)
            lengths.push_back(static_cast<std::uint32_t>((row.*list).size()));
        addColumn(name, lengths);
        return rows | std::views::transform(list) | std::views::join;
    }

    template <typename Rows, typename... Path>
    void mapColumn(const char* name, Rows& rows, Path... path)
    {
        using Field = columns::FieldType<Rows, Path...>;
        using Stored = columns::Storage<Field>::Type;
        std::vector<Stored> values;
        for (const auto& row : rows) {
            const Field& field = columns::getField(row, path...);
            if constexpr (std::is_same_v<Field, std::optional<double>>)
                values.push_back(field.value_or(std::numeric_limits<double>::quiet_NaN()));
            else
                values.push_back(static_cast<Stored>(field));
        }
        addColumn(name, values);
    }

    [[nodiscard]] QByteArray compressColumns() const;

private:
    template <typename Stored>
    void addColumn(const char* name, const std::vector<Stored>& values)
    {
        QByteArray bytes(std::ssize(values) * qsizetype{sizeof(Stored)}, Qt::Uninitialized);
        if (!values.empty())
            qToLittleEndian<Stored>(values.data(), std::ssize(values), bytes.data());
        m_columns[QLatin1String(name)] = QCborValue(columns::computeTag<Stored>(), bytes);
    }

    QCborMap m_columns;
};

class ColumnReader {
public:
    /// `uncompressed` is a result of `decompressRecords`.
    explicit ColumnReader(const QByteArray& uncompressed);

    template <typename Row>
    void mapRows(std::vector<Row>& rows)
    {
        rows.resize(allocateRows(m_columns.value(QLatin1String("rows")).toInteger(-1)));
    }

    template <typename Rows, typename List>
    auto mapList(const char* name, Rows& rows, List list)
    {
        for (auto&& [row, length] : std::views::zip(rows, readColumn<std::uint32_t>(name, std::ssize(rows))))
            (row.*list).resize(allocateRows(length));
        return rows | std::views::transform(list) | std::views::join;
    }

    template <typename Rows, typename... Path>
    void mapColumn(const char* name, Rows& rows, Path... path)
    {
        using Field = columns::FieldType<Rows, Path...>;
        auto row = rows.begin();
        for (const auto value : readColumn<typename columns::Storage<Field>::Type>(name, std::ranges::distance(rows))) {
            Field& field = columns::getField(*row, path...);
            if constexpr (std::is_same_v<Field, std::optional<double>>)
                field = std::isnan(value) ? Field() : value;
            else
                field = static_cast<Field>(value);
            ++row;
        }
    }

    /// Returns false if the CBOR, a row count, or the type or length of a column, was invalid.
    [[nodiscard]] bool isValid() const { return m_isValid; }

private:
    template <typename Stored>
    std::vector<Stored> readColumn(const char* name, qsizetype rowCount)
    {
        const QByteArray bytes = readBytes(name, columns::computeTag<Stored>(), rowCount * qsizetype{sizeof(Stored)});
        std::vector<Stored> values(bytes.size() / sizeof(Stored));
        if (!bytes.isNull() && !values.empty())
            qFromLittleEndian<Stored>(bytes.constData(), std::ssize(values), values.data());
        return values;
    }

    /// Returns no bytes for a missing or invalid column.
    QByteArray readBytes(const char* name, QCborTag expectedTag, qsizetype expectedByteCount);
    /// Returns `rowCount`, or 0 if the input is too short to contain that many more rows.
    std::size_t allocateRows(qint64 rowCount);

    QCborMap m_columns;
    qint64 m_remainingRowCount;
    bool m_isValid = true;
};

/// Returns the content of a zstd frame, or no bytes if it is truncated or damaged.
[[nodiscard]] QByteArray decompressRecords(const QByteArray& compressed);

} // namespace spatter
