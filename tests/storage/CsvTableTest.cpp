#include "engine/core/CsvWriter.h"
#include "engine/storage/ClipTable.h"
#include "engine/storage/PointTable.h"
#include "tests/support/Testing.h"

#include <QStringEncoder>

#include <sys/resource.h>

using namespace spatter;
using namespace spatter::test;

namespace {

std::vector<cv::Point2d> parsePoints(const QByteArray& text)
{
    return readPointTable(writeTemporaryFile("points.csv", text), {-10, -10, 5000, 5000});
}

std::vector<Clip> parseClips(const QByteArray& text)
{
    writeTemporaryFile("videos/a.mp4", "x");
    writeTemporaryFile("videos/b ü.mp4", "x");
    return readClipTable(writeTemporaryFile("clips.csv", text));
}

class CsvTableTest : public QObject {
    Q_OBJECT

private slots:
    void parsesCommonCsvDialects_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto addRow = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        addRow("clean", "x,y\n1.5,2\n3.125,-4.25\n");
        addRow("semicolons and decimal commas", "x;y\r\n1,5;2\r\n3,125;-4,25");
        addRow("tabs, capitals and spaces", " X \tY\tnote\n1.5\t 2\t\n3.125\t-4.25\t\n");
        addRow("quoted decimal commas", "\"x\",\"y\"\n\"1,5\",2\n\"3,125\",\"-4,25\"\n");
        addRow("title and empty rows", "Run 4, left window\n\nx,y\n\n1.5,2\n,\n3.125,-4.25\n,,\n");
        addRow("byte-order mark and other order", "\xef\xbb\xbfy,x\n2,1.5\n-4.25,3.125\n");
        addRow("UTF-16", QStringEncoder(QStringEncoder::Utf16LE,
                                        QStringEncoder::Flag::WriteBom)(QString("x\ty\r\n1.5\t2\r\n3.125\t-4.25\r\n")));
    }

    void parsesCommonCsvDialects()
    {
        QFETCH(QByteArray, text);
        QVERIFY(parsePoints(text) == std::vector<cv::Point2d>({{1.5, 2}, {3.125, -4.25}}));
    }

    void reportsRowAndColumnInErrors()
    {
        const auto captureParseError = [](const QByteArray& text) {
            return captureErrorMessage([&] { parsePoints(text); });
        };
        VERIFY_CONTAINS(captureParseError("x,y\r\n\r\n1,2\r\n3,four\r\n"),
                        "points.csv: Row 4, column \"y\": \"four\" is not a number");
        VERIFY_CONTAINS(captureParseError("x,y\n1,\n"), "Row 2, column \"y\": The cell is empty");
        VERIFY_CONTAINS(captureParseError("x,y\n1,nan\n"), "not a number");
        VERIFY_CONTAINS(captureParseError("x,y\n1,9999\n"), "outside the bounds");
        VERIFY_CONTAINS(captureParseError("x,y\n1,5,2,5\n"), "Row 2 has more cells");
        VERIFY_CONTAINS(captureParseError("x,y\n\"1,234\",2\n"), "thousands separator");
        VERIFY_CONTAINS(captureParseError("x;y\n1.234;2\n5,5;2\n"), "thousands separator");
        VERIFY_CONTAINS(captureParseError("a,b\n1,2\n"), "No header row contains the columns x, y");
        VERIFY_CONTAINS(captureParseError("\na;b\n1;2\n"), "The first row is: a;b");
        VERIFY_CONTAINS(captureParseError("x,y\n" + QByteArray("1,2\n").repeated(500'001)), "the limit is 500000");
        VERIFY_CONTAINS(captureParseError("x,y,X\n1,2,3\n"), "Two columns");
        VERIFY_CONTAINS(captureParseError("x,y,n\xf6te\n1,2,3\n"), "not UTF-8");
    }

    void resolvesVideosRelativeToTable()
    {
        const std::vector<Clip> clips = parseClips("Video;Label;First frame;Last-Frame;Energy density;Note\n"
                                                   "videos\\a.mp4;Good;10;20;72,7;\n"
                                                   "C:\\Users\\lab\\videos\\b ü.mp4;good;;;;sooty\n");
        QVERIFY(clips.at(0) ==
                Clip({getTemporaryPath("videos/a.mp4"), "Good", {10, 20}, {{"energy_density", "72.7"}}}));
        QVERIFY(clips.at(1) ==
                Clip({getTemporaryPath("videos/b ü.mp4"), "Good", {0, Clip::endOfVideo}, {{"note", "sooty"}}}));
    }

    void rejectsInvalidClips()
    {
        const auto captureParseError = [](const QByteArray& rows) {
            return captureErrorMessage([&] { parseClips("video,label,first_frame,last_frame\n" + rows); });
        };
        VERIFY_CONTAINS(captureParseError(""), "no clips");
        VERIFY_CONTAINS(captureParseError("c.mp4,a,,"), "There is no video \"c.mp4\"");
        VERIFY_CONTAINS(captureParseError("videos/a.mp4,,,"), "column \"label\"");
        VERIFY_CONTAINS(captureParseError("videos/a.mp4,a,9,3"), "before the first");
        VERIFY_CONTAINS(captureParseError("videos/a.mp4,a,1.000,"), "not an integer");
        VERIFY_CONTAINS(captureParseError("videos/a.mp4,a,0,9\nvideos/../videos/a.mp4,b,9,20"),
                        "Row 3, column \"video\": These frames are also");
    }

    void keepsRowsAfterStrayQuote_data()
    {
        QTest::addColumn<QByteArray>("note");
        for (const char* note : {"\"new powder", "\"new\" powder", "5\" nozzle", "\"a\" or b", "\""})
            QTest::newRow(note) << QByteArray(note);
    }

    void keepsRowsAfterStrayQuote()
    {
        QFETCH(QByteArray, note);
        const std::vector<Clip> clips =
            parseClips("video,label,note\nvideos/a.mp4,a," + note + "\nvideos/b ü.mp4,b,\"c, d\"\n");
        QCOMPARE(clips.size(), 2);
        QCOMPARE(clips[0].columns["note"], note);
        QCOMPARE(clips[1].columns["note"], "c, d");
        QCOMPARE(parsePoints("x,y,note\n1,2," + note + "\n3,4,\n5,6,ok\n").size(), 3);
    }

    void rejectsAmbiguousQuotes()
    {
        VERIFY_CONTAINS(captureErrorMessage([] { parsePoints("x,y,note\n1,2,\"new\n3,4\n5,6,nozzle 5\"\n7,8,\n"); }),
                        "points.csv: A quote in row 2 is closed only in a later row");
        VERIFY_CONTAINS(
            captureErrorMessage([] { parseClips("video,label,note\nvideos/a.mp4,a,\"new\nvideos/b ü.mp4,b,5\"\n"); }),
            "A quote in row 2");
        VERIFY_CONTAINS(captureErrorMessage([] { parseClips("video,label,note\nvideos/a.mp4,\"a, b\" c,\n"); }),
                        "Row 2 has more cells");
        VERIFY_CONTAINS(captureErrorMessage([] { parseClips("video,label\nvideos/a.mp4,\"a\n"); }),
                        "Row 2, column \"label\": The quote");
        QCOMPARE(parsePoints("x,y,note\n1,2,\"damp,\nthen dried, sieved, mixed\"\n3,4,\n").size(), 2);
    }

    void parsesLocalizedBooleansInGoodColumn()
    {
        const auto parseGoodLabels = [](const QByteArray& first, const QByteArray& second) {
            return findGoodLabels(
                parseClips("video;label;good\nvideos/a.mp4;a;" + first + "\nvideos/b ü.mp4;a;" + second));
        };
        for (const char* text : {"1", "1.0", "1,00", "TRUE", "WAHR", "Ja", "是", "x", "✓"}) {
            QCOMPARE(parseGoodLabels(text, "yes"), QStringList{"a"});
            QCOMPARE(parseGoodLabels(text, ""), QStringList{"a"});
        }
        for (const char* text : {"0", "0.0", "FALSCH", "nein", "否", "False"})
            QCOMPARE(parseGoodLabels(text, "yes"), QStringList());
        for (const char* text : {"maybe", "2", "0.5"})
            VERIFY_CONTAINS(captureErrorMessage([&] { parseGoodLabels("1", text); }), "Row 3, column \"good\"");
    }

    void findsVideosInAnotherCaseOrNormalForm()
    {
        const QString decomposedPath =
            writeTemporaryFile(QString("Maße/Prüfung.avi").normalized(QString::NormalizationForm_D), "x");
        QCOMPARE(parseClips("video,label\nMaße/Prüfung.avi,a\n").at(0).videoPath, decomposedPath);
        QCOMPARE(parseClips("video,label\nD:\\lab\\maße\\PRÜFUNG.AVI,a\n").at(0).videoPath, decomposedPath);
        const QString lowerCasePath = writeTemporaryFile("twins/clip.avi", "x");
        writeTemporaryFile("twins/CLIP.avi", "y");
        QCOMPARE(parseClips("video,label\nTwins/clip.avi,a\n").at(0).videoPath, lowerCasePath);
        VERIFY_CONTAINS(captureErrorMessage([] { parseClips("video,label\ntwins/Clip.avi,a\n"); }), "could be");
    }

    void rejectsOversizedTablesWithinBoundedMemory()
    {
        const auto getPeakMegabytes = [] {
            rusage usage{};
            getrusage(RUSAGE_SELF, &usage);
            return usage.ru_maxrss / 1024;
        };
        const QString oversizedPath = writeTemporaryFile("tall.csv", "x,y\n" + QByteArray("1,2\n").repeated(15 << 20));
        const long initialPeakMegabytes = getPeakMegabytes();
        VERIFY_CONTAINS(captureErrorMessage([&] { static_cast<void>(readPointTable(oversizedPath, {0, 0, 9, 9})); }),
                        "the limit is 500000");
        QCOMPARE_LT(getPeakMegabytes() - initialPeakMegabytes, 1500); // 200 without a sanitizer
        VERIFY_CONTAINS(captureErrorMessage([] { parsePoints("x,y\n1,2" + QByteArray(20'000, ',')); }),
                        "limit of 16384");
    }

    void escapesFormulasAndRoundTripsText()
    {
        QCOMPARE(formatCsvCell("=SUM(A1)"), "'=SUM(A1)");
        QCOMPARE(formatCsvCell("-1.5"), "-1.5");
        std::vector<Clip> clips = parseClips("video,label\nvideos/a.mp4,x\n");
        for (const char* label : {"=1+1", "'@home", "a,\"b\";c", "two\nlines", "-20% power"}) {
            clips.front().label = clips.front().columns["note"] = label;
            QVERIFY(parseClips(formatClipTable(clips, getTemporaryPath("clips.csv"))) == clips);
        }
    }
};

} // namespace

SPATTER_TEST_MAIN(CsvTableTest)
#include "CsvTableTest.moc"
