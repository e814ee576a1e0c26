#pragma once

#include "engine/core/FrameRange.h"
#include "engine/stats/Distributions.h"

#include <QStringList>

#include <cstdint>
#include <optional>
#include <vector>

namespace spatter {

/// A fraction of correctly classified windows, with its 95% interval.
struct Score {
    double value = 0;
    Interval interval;
};

/// A model's predictions on labeled windows, and their metrics.
class Evaluation {
public:
    /// Consecutive windows of one clip and laser with the same predicted class.
    struct PredictionRun {
        int clip = 0;
        FrameRange frames; ///< the windows' last frames
        int actual = 0;
        int predicted = 0;
        std::int64_t windowCount = 0;
        int laser = 1;
    };

    Evaluation() = default;
    explicit Evaluation(QStringList classes, std::vector<PredictionRun> runs = {});

    /// Adds the window that ends at `frame`. The windows of one clip and laser must be added together, in order.
    void addPrediction(int clip, FrameIndex frame, int actual, int predicted, int laser = 1);

    [[nodiscard]] const QStringList& getClasses() const { return m_classes; }
    [[nodiscard]] const std::vector<PredictionRun>& getRuns() const { return m_runs; }
    [[nodiscard]] bool isEmpty() const { return m_runs.empty(); }
    [[nodiscard]] std::int64_t computeWindowCount() const;
    /// Returns the window counts by actual class (row) and predicted class (column).
    [[nodiscard]] std::vector<std::vector<std::int64_t>> computeConfusionMatrix() const;
    [[nodiscard]] double computeAccuracy() const;
    /// Returns the 95% interval, with the clip as the replicate. It spans 0 to 1 for a single clip.
    [[nodiscard]] Interval computeAccuracyInterval() const;
    /// Returns the mean recall of the classes that occur, with an interval like that of the accuracy.
    [[nodiscard]] Score computeBalancedAccuracy() const;
    /// Returns true if the balanced accuracy exceeds that of `other`, on the same clips, by more than one standard
    /// error of the difference.
    [[nodiscard]] bool isSignificantlyBetterThan(const Evaluation& other) const;
    /// Returns `std::nullopt` if `classIndex` was never predicted.
    [[nodiscard]] std::optional<double> computePrecision(int classIndex) const;
    /// Returns `std::nullopt` if `classIndex` never occurs.
    [[nodiscard]] std::optional<double> computeRecall(int classIndex) const;

private:
    QStringList m_classes;
    std::vector<PredictionRun> m_runs;
};

} // namespace spatter
