#include "engine/ml/Training.h"
#include "tests/support/Testing.h"

#include <opencv2/core.hpp>

using namespace spatter;
using namespace spatter::test;

namespace {

constexpr int featureCount = 34;
constexpr int windowsPerClip = 40;

/// Returns two unit normal classes that are 2.83 standard deviations apart, so the best balanced accuracy is 92.1%.
Dataset createDataset(int goodClipCount, int defectClipCount, std::uint64_t seed)
{
    cv::RNG random(seed);
    Dataset dataset{{.frameSize = {64, 64}, .method = MeasurementMethod::Points},
                    {.kind = FeatureKind::Points, .windowFrameCount = 1}};
    dataset.rows.create((goodClipCount + defectClipCount) * windowsPerClip, featureCount, CV_32F);
    random.fill(dataset.rows, cv::RNG::NORMAL, 0, 1);
    dataset.rows(cv::Rect(0, 0, 8, defectClipCount * windowsPerClip)) += 1;
    for (int clip = 0; clip < goodClipCount + defectClipCount; ++clip) {
        dataset.clips.push_back({QString("video%1").arg(clip), clip < defectClipCount ? "defect" : "good"});
        for (int frame = 0; frame < windowsPerClip; ++frame)
            dataset.origins.push_back({clip, frame});
    }
    return dataset;
}

class ClassImbalanceTest : public QObject {
    Q_OBJECT

private slots:
    void preservesRecallAndConfidenceOfRareClass_data()
    {
        QTest::addColumn<ModelKind>("kind");
        for (const ModelKind kind :
             {ModelKind::Forest, ModelKind::LinearSvm, ModelKind::RbfSvm, ModelKind::Discriminant})
            QTest::newRow(qPrintable(modelKindNames.getName(kind))) << kind;
    }

    void preservesRecallAndConfidenceOfRareClass()
    {
        QFETCH(ModelKind, kind);
        const Dataset training = createDataset(60, 3, 1);
        auto [trained, validation] = validateModel(training, {.kind = kind, .foldCount = 3}, {});
        fitFinalModel(training, trained, validation, {});
        const TrainedModel model = TrainedModel::fromBytes(trained.toBytes(), "model");

        const Dataset unseen = createDataset(30, 30, 2);
        Evaluation evaluation(model.classes);
        double meanConfidence = 0;
        for (std::size_t row = 0; const Prediction& prediction : model.predictClass(unseen.rows)) {
            const auto [clip, frame, laser] = unseen.origins[row++];
            evaluation.addPrediction(clip, frame, *model.findClassIndex(unseen.clips[clip].label),
                                     prediction.classIndex);
            meanConfidence += static_cast<double>(prediction.confidence) / unseen.rows.rows;
        }
        qInfo("recall of defect %.3f, of good %.3f; confidence %.3f", *evaluation.computeRecall(0),
              *evaluation.computeRecall(1), meanConfidence);
        QCOMPARE_GT(*evaluation.computeRecall(0), 0.8);
        QCOMPARE_GT(*evaluation.computeRecall(1), 0.8);
        VERIFY_NEAR(meanConfidence, evaluation.computeAccuracy(), 0.07);
    }

    void omitsClassOffsetsForBalancedData()
    {
        QVERIFY(validateModel(createDataset(4, 4, 1), {ModelKind::RbfSvm}, {}).first.calibration.classOffsets.empty());
    }

    void selectsModelByBalancedAccuracy()
    {
        // Clips 0 to 17 are good, and 18 and 19 are defects.
        Evaluation alwaysGood({"good", "defect"});
        Evaluation defectSensitive({"good", "defect"});
        for (int clip = 0; clip < 20; ++clip) {
            const int actual = clip < 18 ? 0 : 1;
            for (int frame = 0; frame < 10; ++frame) {
                alwaysGood.addPrediction(clip, frame, actual, 0);
                defectSensitive.addPrediction(clip, frame, actual, frame < 2 ? 1 : actual);
            }
        }
        QCOMPARE_GT(alwaysGood.computeAccuracy(), defectSensitive.computeAccuracy());
        QVERIFY(defectSensitive.isSignificantlyBetterThan(alwaysGood));
        QVERIFY(!alwaysGood.isSignificantlyBetterThan(defectSensitive));
        QCOMPARE(alwaysGood.computeBalancedAccuracy().value, 0.5);
        QCOMPARE(defectSensitive.computeBalancedAccuracy().value, 0.9);
    }

    void matchesPlainAccuracyForBalancedClips()
    {
        const Evaluation evaluation({"a", "b", "absent"}, {{0, {}, 0, 0, 9},
                                                           {0, {}, 0, 1, 1},
                                                           {1, {}, 0, 0, 10},
                                                           {2, {}, 1, 1, 7},
                                                           {2, {}, 1, 2, 3},
                                                           {3, {}, 1, 1, 10}});
        const Score score = evaluation.computeBalancedAccuracy();
        QCOMPARE(score.value, evaluation.computeAccuracy());
        QCOMPARE(score.interval.low, evaluation.computeAccuracyInterval().low);
    }
};

} // namespace

SPATTER_TEST_MAIN(ClassImbalanceTest)
#include "ClassImbalanceTest.moc"
