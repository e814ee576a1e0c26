#include "engine/pipeline/ClipFingerprints.h"
#include "engine/project/LabelOperations.h"
#include "engine/project/Project.h"
#include "engine/project/RecordingCatalog.h"
#include "engine/project/RecordingImport.h"
#include "engine/project/Relinking.h"
#include "engine/storage/FileFingerprint.h"
#include "tests/support/TestVideos.h"
#include "tests/support/Testing.h"

#include <QDir>

#include <random>

using namespace spatter;
using namespace spatter::test;

namespace {

/// Writes a sparse file of zeros with `distinctByte` at an offset that the sampled fingerprint does not read.
QString writeSampleCollision(const QString& name, char distinctByte, qint64 sizeBytes = 4 << 20)
{
    QFile file(writeTemporaryFile(name, QByteArray(100, 0) + distinctByte));
    if (!file.resize(sizeBytes))
        throw Error(name, file.errorString());
    return file.fileName();
}

/// Returns labels with a sampled fingerprint of `path`, as stored by version 1 and for recordings above
/// `maxEagerHashBytes`.
Labels createSampledLabels(const QString& path)
{
    return {.recordings = {{1, {path, computeSampledFingerprint({path})}}}};
}

void moveFile(const QString& source, const QString& target)
{
    QDir().mkpath(QFileInfo(getTemporaryPath(target)).path());
    if (!QFile::rename(getTemporaryPath(source), getTemporaryPath(target)))
        throw Error(source, "It cannot be moved.");
}

class RecordingIdentityTest : public QObject {
    Q_OBJECT

private slots:
    void distinguishesSampleCollisionsFromCopies()
    {
        const qint64 sizeBytes = qint64{100} << 30;
        const QStringList paths{writeSampleCollision("a.avi", 1, sizeBytes),
                                writeSampleCollision("b.avi", 2, sizeBytes),
                                writeSampleCollision("copy.avi", 1, sizeBytes)};
        QCOMPARE(computeSampledFingerprint({paths[0]}), computeSampledFingerprint({paths[1]}));
        Labels labels;
        RecordingImport::fromPaths(paths, {}).addToLabels(labels);
        QCOMPARE(labels.recordings.size(), 2);
        QCOMPARE(labels.recordings.at(2).path, paths[1]);
    }

    void hashesSparseAndDenseFilesEqually()
    {
        const QString sparse = writeSampleCollision("sparse.avi", 1);
        QCOMPARE(computeFingerprint({writeTemporaryFile("dense.avi", readFileContent(sparse))}),
                 computeFingerprint({sparse}));
    }

    void hashesCollidingSamplesInFull()
    {
        std::map<QString, QByteArray> fingerprints;
        for (const QString& path :
             {writeSampleCollision("c.avi", 1), writeSampleCollision("d.avi", 2), writeTemporaryFile("e.avi", "other")})
            fingerprints[path] = computeSampledFingerprint({path});
        resolveFingerprintCollisions(fingerprints, {});
        QVERIFY(!isSameContent(fingerprints.at(getTemporaryPath("c.avi")), fingerprints.at(getTemporaryPath("d.avi"))));
        QVERIFY(!isFullFingerprint(fingerprints.at(getTemporaryPath("e.avi"))));
    }

    void detectsOverwrittenRecording()
    {
        Labels labels;
        RecordingImport::fromPaths({writeSampleCollision("changed.avi", 1)}, {}).addToLabels(labels);
        QCOMPARE(checkRecordingFile(labels.recordings.at(1), {}), "");
        writeSampleCollision("changed.avi", 2);
        VERIFY_CONTAINS(checkRecordingFile(labels.recordings.at(1), {}), "has changed");
    }

    void addsAndRelinksRecordingsWithCollidingSamples()
    {
        const Labels original = createSampledLabels(writeSampleCollision("pair/old.avi", 1));
        const QStringList paths{writeSampleCollision("pair/new.avi", 2), writeSampleCollision("copy-of-old.avi", 1)};
        Project(getTemporaryPath("pair.spatter"), Project::Access::Create).modifyLabels([&](Labels& labels) {
            labels = original;
            RecordingImport::fromPaths(paths, {}, labels.recordings).addToLabels(labels);
        });
        moveFile("pair/old.avi", "swapped/new.avi");
        moveFile("pair/new.avi", "swapped/old.avi");

        const Labels labels = Project(getTemporaryPath("pair.spatter"), Project::Access::Read).getLabels();
        QCOMPARE(labels.recordings.size(), 2);
        QCOMPARE(labels.recordings.at(1).fingerprint, original.recordings.at(1).fingerprint);
        const std::map<Id, QString> movedPaths = findMovedRecordings(labels, getTemporaryPath("swapped"), {});
        QCOMPARE(movedPaths.at(1), getTemporaryPath("swapped/new.avi"));
        QCOMPARE(movedPaths.at(2), getTemporaryPath("swapped/old.avi"));
    }

    void relinksSampledRecordingUnlessAmbiguous()
    {
        const Labels labels = createSampledLabels(writeSampleCollision("lost.avi", 1));
        moveFile("lost.avi", "found/renamed.avi");
        QCOMPARE(findMovedRecordings(labels, getTemporaryPath("found"), {}).at(1),
                 getTemporaryPath("found/renamed.avi"));

        writeSampleCollision("found/another.avi", 2);
        QString warning;
        QVERIFY(findMovedRecordings(labels, getTemporaryPath("found"),
                                    {.onWarning = [&](const QString& text) { warning = text; }})
                    .empty());
        VERIFY_CONTAINS(warning, "could be this recording");

        moveFile("found/renamed.avi", "found/lost.avi");
        QCOMPARE(findMovedRecordings(labels, getTemporaryPath("found"), {}).at(1), getTemporaryPath("found/lost.avi"));
    }

    void rejectsSampleCollisionWhenRelinkingFullFingerprint()
    {
        Labels labels = createSampledLabels(writeSampleCollision("completed.avi", 1));
        setFullFingerprints(labels, computeMissingFingerprints(labels, HashScope::AllFiles, {}));
        QVERIFY(QFile::remove(getTemporaryPath("completed.avi")));
        writeSampleCollision("wrong/completed.avi", 2);
        QVERIFY(findMovedRecordings(labels, getTemporaryPath("wrong"), {}).empty());
    }

    void rejectsVersion1LabelsOfRenumberedVideoUntilConfirmed()
    {
        const QString image = encodeVideo("image.png", {cv::Mat(32, 32, CV_8U, 9)}, "-c:v png");
        for (const int number : {1, 2, 3, 5, 6, 7})
            writeTemporaryFile(QString("gap/frame%1.png").arg(number), readFileContent(image));
        const QString path = getTemporaryPath("gap.spatter");
        const auto addVideo = [](Labels& labels) {
            RecordingImport::fromPaths({getTemporaryPath("gap")}, {}, labels.recordings).addToLabels(labels);
        };
        const auto findCatalogErrors = [&] {
            return RecordingCatalog::fromLabels(Project(path, Project::Access::Read).getLabels(), {}, {}).errors;
        };
        Project(path, Project::Access::Create).modifyLabels([&](Labels& labels) {
            addVideo(labels);
            labeling::assignLabel(labels, 1, {3, 5}, {});
        });
        QVERIFY(findCatalogErrors().empty());

        SqliteDatabase(path).executeScript("DELETE FROM settings");
        VERIFY_CONTAINS(findCatalogErrors().at(1), "numbered differently");
        Project(path, Project::Access::Write).modifyLabels(addVideo);
        QVERIFY(findCatalogErrors().empty());
        QCOMPARE(Project(path, Project::Access::Read).getLabels().ranges.size(), 1);
    }

    void overwritesExistingRangesWithAddedClips()
    {
        const RecordingEntry entry{"/a.avi", "a"};
        std::mt19937 random(1);
        Labels imported;
        std::map<FrameIndex, QString> expected;
        for (int iteration = 0; iteration < 50; ++iteration) {
            std::vector<Clip> clips;
            for (FrameIndex first = random() % 20; first < 200; first = clips.back().frames.last + 1 + random() % 20)
                clips.push_back(
                    {entry.path, QString::number(random() % 9), {first, first + static_cast<int>(random() % 30)}});
            std::ranges::shuffle(clips, random);
            labeling::addClips(imported, clips, {{entry.path, entry}});
            for (const Clip& clip : clips)
                for (FrameIndex frame = clip.frames.first; frame <= clip.frames.last; ++frame)
                    expected[frame] = clip.label;

            std::map<FrameIndex, QString> actual;
            for (const Clip& clip : imported.createClips())
                for (FrameIndex frame = clip.frames.first; frame <= clip.frames.last; ++frame)
                    QVERIFY(actual.emplace(frame, clip.label).second);
            QVERIFY(actual == expected);
        }
    }
};

} // namespace

SPATTER_TEST_MAIN(RecordingIdentityTest)
#include "RecordingIdentityTest.moc"
