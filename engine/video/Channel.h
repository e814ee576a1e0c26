#pragma once

#include <QString>

#include <algorithm>
#include <optional>
#include <ranges>

/// A channel is one of several videos at one path: a TIFF channel, a video stream, a dataset, or a series of files in a
/// directory. The user's selection is stored in the sidecar VIDEO.channel, counted from 1.
namespace spatter::channel {

constexpr int maxChannelCount = 4096;

/// Returns the zero-based index that the user has selected for `videoPath`, if any.
[[nodiscard]] std::optional<int> readSelection(const QString& videoPath);
/// Stores the zero-based `index`. std::nullopt restores the default channel.
void writeSelection(const QString& videoPath, std::optional<int> index);

/// Throws if `channelCount` is below 1 or exceeds `maxChannelCount`.
void validateCount(double channelCount);

/// Returns `requestedIndex` if `channels` has it. The default is the first channel whose `getSize` is over half of the
/// largest, which skips previews but not a camera that stopped a few frames early.
template <typename Channels, typename GetSize>
[[nodiscard]] int selectIndex(const Channels& channels, std::optional<int> requestedIndex, GetSize getSize)
{
    if (requestedIndex && *requestedIndex < std::ssize(channels))
        return *requestedIndex;
    const auto sizes = channels | std::views::transform(getSize);
    const auto maxSize = std::ranges::max(sizes);
    const auto found =
        std::ranges::find_if(sizes, [maxSize](auto size) { return size >= maxSize || 2 * size > maxSize; });
    return static_cast<int>(std::ranges::distance(sizes.begin(), found));
}

} // namespace spatter::channel
