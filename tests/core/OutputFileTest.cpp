#include "engine/core/OutputFile.h"
#include "engine/core/VersionedCborFormat.h"
#include "tests/support/Testing.h"

using namespace spatter;
using namespace spatter::test;

namespace {

struct Example {
    QString name;
    std::optional<OutputKind> kind;
    QByteArray content;
};

std::vector<Example> createExamples()
{
    return {{"model", OutputKind::Model, modelFormat.encodeContent({})},
            {"good.spatterref", OutputKind::Reference, referenceFormat.encodeContent({})},
            {"frame.png", OutputKind::Png, "\x89PNG\r\n\x1a\n"},
            {"report.pdf", OutputKind::Pdf, "%PDF-1.4\n"},
            {"figure.svg", OutputKind::Svg, "<?xml version=\"1.0\"?>\n<svg/>"},
            {"report.html", OutputKind::Html, "<!DOCTYPE html>\n<html><svg/></html>"},
            {"clips.csv", OutputKind::Csv, "video,label\n"},
            {"map.nrrd", OutputKind::Volume, "NRRD0004\n# Spatterscope build map.\n"},
            {"scan.nrrd", {}, "NRRD0004\n# A CT scan\n"},
            {"study.spatter", {}, QByteArray("SQLite format 3\0", 16)},
            {"video.spattermodel", {}, QByteArray("RIFF\0\0\0\0AVI ", 12)},
            {"video.csv", {}, QByteArray("\0\0\0 ftypisom", 12)},
            {"header.cih", {}, "#Camera Information Header\n"}};
}

class OutputFileTest : public QObject {
    Q_OBJECT

private slots:
    void overwritesOnlySameKind()
    {
        for (const Example& existing : createExamples()) {
            for (const Example& output : createExamples()) {
                if (!output.kind)
                    continue;
                const QString path = writeTemporaryFile(existing.name, existing.content);
                const QString error = captureErrorMessage([&] { OutputFile(path, *output.kind).writeContent("new"); });
                QCOMPARE(readFileContent(path), existing.kind == output.kind ? "new" : existing.content);
                QCOMPARE(error.contains(existing.name), existing.kind != output.kind);
            }
        }
    }

    void replacesEmptyFile()
    {
        OutputFile(writeTemporaryFile("empty", {}), OutputKind::Model).writeContent("new");
        QCOMPARE(readFileContent(getTemporaryPath("empty")), "new");
    }

    void rejectsVideoOverAnyFile()
    {
        const QString path = writeTemporaryFile("empty.mp4", {});
        VERIFY_CONTAINS(captureErrorMessage([&] { static_cast<void>(OutputFile(path, OutputKind::Video)); }),
                        "never replaces");
    }

    void replacesFileOnlyWithCompleteStream()
    {
        const OutputFile output(writeTemporaryFile("stream.csv", "old"), OutputKind::Csv);
        const auto writePieces = [&output](bool shouldFail) {
            output.writeStream([shouldFail](const ByteAppender& append) {
                append("first,");
                if (shouldFail)
                    throw Error("interrupted");
                append("second");
            });
        };
        QCOMPARE(captureErrorMessage([&] { writePieces(true); }), "interrupted");
        QCOMPARE(readFileContent(output.getPath()), "old");
        writePieces(false);
        QCOMPARE(readFileContent(output.getPath()), "first,second");
    }

    void preservesFileCreatedAfterConstruction()
    {
        const OutputFile output(getTemporaryPath("late"), OutputKind::Model);
        writeTemporaryFile("late", "a recording");
        VERIFY_CONTAINS(captureErrorMessage([&] { output.writeContent("new"); }), "is not replaced");
        QCOMPARE(readFileContent(getTemporaryPath("late")), "a recording");
    }

    void preservesInputBehindSymbolicLink()
    {
        const QString input = writeTemporaryFile("input.png", "\x89PNG");
        QVERIFY(QFile::link(input, getTemporaryPath("link.png")));
        VERIFY_CONTAINS(captureErrorMessage([&] {
                            OutputFile(getTemporaryPath("link.png"), OutputKind::Png, {input}).writeContent("new");
                        }),
                        "also an input");
    }
};

} // namespace

SPATTER_TEST_MAIN(OutputFileTest)
#include "OutputFileTest.moc"
