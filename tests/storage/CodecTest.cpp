#include "engine/storage/ColumnCodec.h"
#include "engine/storage/MeasurementCodec.h"
#include "tests/support/Testing.h"

#include <zstd.h>

using namespace spatter;
using namespace spatter::test;

namespace {

struct Item {
    float weight = 0;

    bool operator==(const Item&) const = default;
};

struct Record {
    std::int16_t id = -7;
    std::optional<double> timeS;
    std::vector<Item> items;

    bool operator==(const Record&) const = default;
};

void mapRecordColumns(auto& codec, auto& records)
{
    codec.mapRows(records);
    codec.mapColumn("id", records, &Record::id);
    codec.mapColumn("time", records, &Record::timeS);
    auto items = codec.mapList("item_count", records, &Record::items);
    codec.mapColumn("weight", items, &Item::weight);
}

const std::vector<Record> expectedRecords{{258, 0.5, {{1}, {-2}}}, {-2, std::nullopt, {}}};

QCborValue createTypedArray(int tag, const QByteArray& hex)
{
    return {QCborTag(tag), QByteArray::fromHex(hex)};
}

/// Returns the columns of `expectedRecords`, with the tags of RFC 8746 for little-endian sint16, binary64, uint32 and
/// binary32.
QCborMap createExpectedColumns()
{
    return {{"rows", 2},
            {"id", createTypedArray(77, "0201 feff")},
            {"time", createTypedArray(86, "000000000000e03f 000000000000f87f")},
            {"item_count", createTypedArray(70, "02000000 00000000")},
            {"weight", createTypedArray(85, "0000803f 000000c0")}};
}

/// Returns `std::nullopt` if the reader rejects `bytes`.
std::optional<std::vector<Record>> readRecords(const QByteArray& bytes)
{
    ColumnReader reader(bytes);
    std::vector<Record> records;
    mapRecordColumns(reader, records);
    return reader.isValid() ? std::optional(records) : std::nullopt;
}

QByteArray compressBytes(const QByteArray& bytes)
{
    QByteArray compressed(static_cast<qsizetype>(ZSTD_compressBound(bytes.size())), '\0');
    return compressed.first(
        static_cast<qsizetype>(ZSTD_compress(compressed.data(), compressed.size(), bytes.data(), bytes.size(), 1)));
}

/// Returns measurements in which every field differs from its default and from the other fields at least once.
std::vector<Measurement> createMeasurements()
{
    return {{.frame = 5'000'000'000,
             .timeS = 0.1,
             .zones = {{{1.5F, 2.5F}, 3, 4, 5, 6, 7}, {{8, 9}, 10, 11, 12, 13, 14}},
             .segments = {{{15, 16}, {17, 18}, 19, 20}},
             .spatters = {{{21, 22}, 23, 24, 25}, {{26, 27}, 28, 29, 30}},
             .rejectedSegments = {{{31, 32}, {33, 34}, 35, 36}},
             .imageQuality = {37, 38, 39, 1, 65535}},
            {.frame = 1, .frameError = FrameError::DecodeFailed},
            {.frame = 2, .timeS = 0, .spatters = {{{40, 41}, 42, 43, 44}}, .isExternallyLit = true}};
}

/// Returns the encoded `createMeasurements()` with `value` as the column `name`. An undefined `value` removes it.
QByteArray encodeWithColumn(const QString& name, const QCborValue& value)
{
    QCborMap columns = QCborValue::fromCbor(decompressRecords(encodeMeasurements(createMeasurements()))).toMap();
    columns.remove(name);
    if (!value.isUndefined())
        columns.insert(name, value);
    return compressBytes(columns.toCborValue().toCbor());
}

class CodecTest : public QObject {
    Q_OBJECT

private slots:
    void writesLittleEndianTypedArrays()
    {
        ColumnWriter writer;
        mapRecordColumns(writer, expectedRecords);
        QCOMPARE(decompressRecords(writer.compressColumns()).toHex(),
                 createExpectedColumns().toCborValue().toCbor().toHex());
    }

    void readsTypedArraysAndIgnoresUnknownColumn()
    {
        QCborMap columns = createExpectedColumns();
        QCOMPARE(readRecords(columns.toCborValue().toCbor()), expectedRecords);
        columns.insert(QString("laser"), createTypedArray(64, "010203"));
        QCOMPARE(readRecords(columns.toCborValue().toCbor()), expectedRecords);
    }

    void keepsDefaultsForMissingColumns()
    {
        QCborMap columns = createExpectedColumns();
        for (const QString name : {"id", "item_count", "weight"})
            columns.remove(name);
        QCOMPARE(readRecords(columns.toCborValue().toCbor()), (std::vector<Record>{{.timeS = 0.5}, {}}));
    }

    void rejectsInvalidColumn_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QCborValue>("value");
        QTest::newRow("unsigned instead of signed") << "id" << createTypedArray(69, "0201 feff");
        QTest::newRow("big-endian") << "id" << createTypedArray(73, "0102 fffe");
        QTest::newRow("no tag") << "id" << QCborValue(QByteArray::fromHex("0201 feff"));
        QTest::newRow("text") << "id" << QCborValue("text");
        QTest::newRow("too short") << "id" << createTypedArray(77, "0201");
        QTest::newRow("too long") << "id" << createTypedArray(77, "0201 feff 0000");
        QTest::newRow("list longer than its column") << "item_count" << createTypedArray(70, "02000000 01000000");
        QTest::newRow("list longer than the input") << "item_count" << createTypedArray(70, "ffffffff 00000000");
        QTest::newRow("negative row count") << "rows" << QCborValue(-1);
        QTest::newRow("more rows than bytes") << "rows" << QCborValue(qint64{1} << 40);
        QTest::newRow("no row count") << "rows" << QCborValue(nullptr);
    }

    void rejectsInvalidColumn()
    {
        QFETCH(QString, name);
        QFETCH(QCborValue, value);
        QCborMap columns = createExpectedColumns();
        columns.insert(name, value);
        QVERIFY(!readRecords(columns.toCborValue().toCbor()));
    }

    void rejectsTruncatedColumns()
    {
        const QByteArray bytes = createExpectedColumns().toCborValue().toCbor();
        for (qsizetype byteCount = 0; byteCount < bytes.size(); ++byteCount)
            QVERIFY2(!readRecords(bytes.first(byteCount)), qPrintable(QString("%1 bytes").arg(byteCount)));
    }

    void roundTripsMeasurements()
    {
        QCOMPARE(decodeMeasurements(encodeMeasurements(createMeasurements())), createMeasurements());
        const std::vector<Measurement> emptyFrames(5000);
        QCOMPARE(decodeMeasurements(encodeMeasurements(emptyFrames)), emptyFrames);
        QVERIFY(decodeMeasurements(encodeMeasurements({})).empty());
    }

    void rejectsTruncatedOrCorruptMeasurements()
    {
        const QByteArray bytes = encodeMeasurements(createMeasurements());
        for (qsizetype index = 0; index < bytes.size(); ++index) {
            QCOMPARE(decodeMeasurements(bytes.first(index)).size(), 0U);
            QByteArray corruptBytes = bytes;
            corruptBytes[index] = static_cast<char>(~bytes[index]);
            const std::vector<Measurement> decoded = decodeMeasurements(corruptBytes);
            QVERIFY2(decoded.empty() || decoded == createMeasurements(), qPrintable(QString("byte %1").arg(index)));
        }
    }

    void decodesMeasurementsOfOtherVersions()
    {
        std::vector<Measurement> expected = createMeasurements();
        QCOMPARE(decodeMeasurements(encodeWithColumn("future", createTypedArray(64, "010203"))), expected);
        expected.front().imageQuality.matchedEdgeFraction = ImageQuality().matchedEdgeFraction;
        QCOMPARE(decodeMeasurements(encodeWithColumn("matched_edges", {})), expected);
    }

    void rejectsMeasurementColumnOfWrongType()
    {
        const QByteArray zeros(24, '0');
        QCOMPARE(decodeMeasurements(encodeWithColumn("sharpness", createTypedArray(85, zeros))).size(), 3U);
        QCOMPARE(decodeMeasurements(encodeWithColumn("sharpness", createTypedArray(78, zeros))).size(), 0U);
    }

    void decodesVersion1RowAndRejectsItsTruncation()
    {
        // The frame, time and error; no zone; one segment; no spatter; the image quality.
        const QByteArray row =
            QByteArray::fromHex("0000000000000007 01 3fe0000000000000 00  00000000"
                                "00000018 0000803f 00000040 00004040 00008040 0000a040 0000c040  00000000"
                                "0000803e 00000000 0000003f 0000403f 0100 3412");
        const Measurement expected{.frame = 7,
                                   .timeS = 0.5,
                                   .segments = {{{1, 2}, {3, 4}, 5, 6}},
                                   .imageQuality = {0.25F, 0.5F, 0.75F, 1, 0x1234}};
        QCOMPARE(decodeMeasurements(compressBytes(row)), std::vector{expected});
        for (qsizetype byteCount = 1; byteCount < row.size(); ++byteCount)
            QCOMPARE(decodeMeasurements(compressBytes(row + row.first(byteCount))).size(), 0U);
    }
};

} // namespace

SPATTER_TEST_MAIN(CodecTest)
#include "CodecTest.moc"
