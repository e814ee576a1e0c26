#pragma once

#include <QCborValue>
#include <QString>

#include <opencv2/core/types.hpp>

#include <vector>

namespace spatter {

/// Holds the parts and masks that the user has drawn on the camera image, in frame pixels.
struct RegionSet {
    struct Part {
        QString name;
        cv::Rect area;

        bool operator==(const Part&) const = default;
    };

    static constexpr int maxPartCount = 256;

    std::vector<Part> parts; ///< Lasing outside these is assigned to parts by its position.
    std::vector<cv::Rect> maskedAreas;

    [[nodiscard]] QCborValue toCbor() const;
    [[nodiscard]] static RegionSet fromCbor(const QCborValue& value);
    bool operator==(const RegionSet&) const = default;
};

/// Returns the first name in the sequence A, B … Z, AA … that is not in `usedNames`.
[[nodiscard]] QString findUnusedPartName(const QStringList& usedNames);

} // namespace spatter
