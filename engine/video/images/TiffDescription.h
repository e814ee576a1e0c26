#pragma once

#include "engine/video/images/StackAxes.h"

#include <optional>

namespace spatter {

/// The pages of a TIFF file that form one video.
struct TiffChannel {
    QString name;
    std::vector<qint64> pageIndices;
    std::vector<double> timesS; ///< for each page, from 0; empty if the pages are evenly spaced
    std::optional<double> fps;
    std::optional<double> pixelAspect; ///< width / height, where it overrides the resolution tags
    int sampleIndex = 0;               ///< within a gray pixel of several samples
};

/// What ImageJ or tifffile has written into the ImageDescription of the first page.
struct TiffDescription {
    bool isImageJ = false;
    double sampleOffset = 0; ///< to add to each stored sample
    std::optional<double> fps;
    StackAxes axes;

    /// `pageSampleCount` is the number of samples in one page. Any other `text` gives the defaults.
    [[nodiscard]] static TiffDescription parseDescription(const QByteArray& text, qint64 pageSampleCount);

    /// Returns the channels of a file with `pageCount` pages. Those of a truncated file may be empty.
    [[nodiscard]] std::vector<TiffChannel> splitPages(qint64 pageCount) const;
};

/// Returns the channels that OME-XML assigns to the `pageCount` pages of the file `fileName`; none for other `text`.
[[nodiscard]] std::vector<TiffChannel> parseOmeChannels(const QByteArray& text, const QString& fileName,
                                                        qint64 pageCount);

/// Returns the seconds in a `unit` such as "ms" or "min", or NaN for an unknown one. The default unit is the second.
[[nodiscard]] double parseTimeUnitS(const QString& unit);

} // namespace spatter
