#pragma once

#include "engine/core/Exposure.h"
#include "engine/project/Labels.h"

#include <set>

/// Operations that preserve the invariants of `Labels`: no overlapping ranges, no dangling ids and no duplicate class
/// names. An operation that would violate them throws.
namespace spatter::labeling {

/// The class of exposures that are not labeled yet. A `ClipSet` omits them, unless it has no other clips.
constexpr const char* unsortedClassName = "Unsorted";

/// The column that marks a label as checked by the user, which keeps it out of the review queue.
constexpr const char* confirmedColumn = "confirmed";

/// Assigns `labelClass` to `frames`, or excludes them if it is `std::nullopt`. Overlapping ranges are trimmed, and the
/// new range inherits the columns of the one at its midpoint, except those that describe its old class.
void assignLabel(Labels& labels, Id recordingId, FrameRange frames, std::optional<Id> labelClass);
/// Like `assignLabel()` for all frames of `range`, in logarithmic time.
void relabelRange(Labels& labels, Id range, std::optional<Id> labelClass);
void confirmLabel(Labels& labels, Id range);
[[nodiscard]] bool isLabelConfirmed(const LabelRange& range);
/// Removes the labels of `frames`.
void eraseLabels(Labels& labels, Id recordingId, FrameRange frames);
/// Splits `range` in two, with `frame` as the first frame of the second.
void splitRange(Labels& labels, Id range, FrameIndex frame);
void setRangeFrames(Labels& labels, const std::map<Id, FrameRange>& framesByRange);
/// Returns the maximal interval around `frame` that belongs to no range.
[[nodiscard]] FrameRange findUnlabeledRange(const Labels& labels, Id recordingId, FrameIndex frame);

/// Creates a range with a layer and specimen for each of `exposures`. Overlapping ranges keep their class and columns,
/// and are clipped to the exposure; an exposure without any gets the class `unsortedClassName`. Labels between
/// exposures are removed.
void splitIntoExposures(Labels& labels, Id recordingId, const std::vector<Exposure>& exposures);

/// Returns a class with the next unused color, without adding it to `labels`.
[[nodiscard]] LabelClass createClass(const Labels& labels, const QString& name);
/// Adds or replaces the class `id`.
void setClass(Labels& labels, Id id, const LabelClass& labelClass);
/// Removes the class `id` and its ranges.
void removeClass(Labels& labels, Id id);

/// Adds `entries`, and returns the id of each by its path. A recording whose content is already present is not added
/// again, and a changed file at a known path keeps its labels.
std::map<QString, Id> addRecordings(Labels& labels, const std::vector<RecordingEntry>& entries);
/// Removes the recordings `ids` and their ranges.
void removeRecordings(Labels& labels, const std::set<Id>& ids);

/// Adds `clips` with their recordings and classes, overwriting existing labels. A new class takes the process
/// parameters, `good` and `quality` that are common to its clips.
void addClips(Labels& labels, const std::vector<Clip>& clips, const std::map<QString, RecordingEntry>& entryByPath);

} // namespace spatter::labeling
