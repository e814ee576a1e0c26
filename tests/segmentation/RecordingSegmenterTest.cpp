#include "engine/segmentation/RecordingSegmenter.h"
#include "tests/support/Testing.h"

using namespace spatter;
using namespace spatter::test;

namespace {

/// A synthetic build at 1000 fps, with its expected exposures.
struct SyntheticBuild {
    RecordingSegmenter segmenter{1000, 0.06};
    std::vector<Exposure> expectedExposures;
    FrameIndex frameIndex = 0;

    void addFrame(std::vector<HeatedZone> zones = {})
    {
        segmenter.addMeasurement({frameIndex, static_cast<double>(frameIndex) / 1000, std::move(zones)});
        ++frameIndex;
    }

    [[nodiscard]] static HeatedZone createZone(float left, int frame)
    {
        return {{left + static_cast<float>(frame % 30), 50}, 8};
    }

    /// Adds 200 frames that sweep 30 pixels from `left`, with a scan jump in the middle, and then a gap.
    void addExposure(int layer, int part, float left, FrameIndex gapFrameCount)
    {
        expectedExposures.push_back({{frameIndex, frameIndex + 199}, layer, part});
        for (int frame = 0; frame < 200; ++frame)
            addFrame(frame < 80 || frame > 120 ? std::vector{createZone(left, frame)} : std::vector<HeatedZone>());
        addGap(gapFrameCount);
    }

    void addGap(FrameIndex frameCount)
    {
        while (frameCount-- > 0)
            addFrame();
    }
};

class RecordingSegmenterTest : public QObject {
    Q_OBJECT

private slots:
    void splitsLayersAtLongGapsDespitePauseAndSkippedPart()
    {
        SyntheticBuild build;
        for (int layer = 1; layer <= 6; ++layer) {
            for (int part = layer == 4 ? 2 : 1; part <= 3; ++part)
                build.addExposure(layer, part, 70.0F * static_cast<float>(part), part < 3 ? 100 + 10 * layer : 4000);
            build.addGap(layer == 2 ? 60'000 : 0);
        }
        QVERIFY(build.segmenter.computeExposures() == build.expectedExposures);
    }

    void startsLayerAtRevisitedPartIfGapsAreEqual()
    {
        SyntheticBuild build;
        for (int index = 0; index < 6; ++index)
            build.addExposure(index / 2 + 1, index % 2 + 1, index % 2 == 0 ? 0 : 100, 500);
        QVERIFY(build.segmenter.computeExposures() == build.expectedExposures);
    }

    void numbersPartsInOrderForCoaxialCamera()
    {
        for (const int delayFrameCount : {100, 1200}) {
            SyntheticBuild build;
            for (int index = 0; index < 9; ++index)
                build.addExposure(index / 3 + 1, index % 3 + 1, 0, index % 3 < 2 ? delayFrameCount : 5000);
            build.addFrame({{{300, 300}, 8}}); // A false detection.
            QVERIFY(build.segmenter.computeExposures() == build.expectedExposures);
        }
    }

    void countsLayersOfTimeCompressedRecording()
    {
        SyntheticBuild build;
        for (int layer = 1; layer <= 3; ++layer)
            build.addExposure(layer, 1, 0, 100);
        QVERIFY(build.segmenter.computeExposures() == build.expectedExposures);
    }

    void treatsAnyDarkFrameAsGapWithoutFrameRate()
    {
        RecordingSegmenter segmenter(std::nullopt, 0.06);
        for (int frame = 0; frame < 100; ++frame)
            segmenter.addMeasurement(
                {.frame = frame,
                 .zones = frame == 50 ? std::vector<HeatedZone>() : std::vector{SyntheticBuild::createZone(0, frame)}});
        QVERIFY(segmenter.computeExposures() == (std::vector<Exposure>{{{0, 49}, 1, 1}, {{51, 99}, 2, 1}}));
    }

    void joinsSimultaneousPartsOnlyInDisjointExposures()
    {
        SyntheticBuild build;
        for (int frame = 0; frame < 300; ++frame)
            build.addFrame({SyntheticBuild::createZone(0, frame), SyntheticBuild::createZone(100, frame)});
        build.addGap(2000);
        build.addExposure(2, 1, 0, 0);
        build.addExposure(2, 2, 100, 0);
        std::vector<Exposure> expected = build.expectedExposures;
        expected.insert(expected.begin(), {{0, 299}, 1, 0});
        QVERIFY(build.segmenter.computeDisjointExposures() == expected);
        expected.front().part = 2;
        expected.insert(expected.begin(), {{0, 299}, 1, 1});
        QVERIFY(build.segmenter.computeExposures() == expected);
    }
};

} // namespace

SPATTER_TEST_MAIN(RecordingSegmenterTest)
#include "RecordingSegmenterTest.moc"
