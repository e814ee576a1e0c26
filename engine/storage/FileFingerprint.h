#pragma once

#include "engine/core/FingerprintMatch.h"
#include "engine/core/TaskContext.h"

#include <QStringList>

/// A fingerprint identifies a video's files by content, independently of their paths. A sampled fingerprint hashes the
/// file sizes and evenly spaced blocks, so different files can collide. A full fingerprint appends a hash of every
/// byte. Compare fingerprints with `isSameContent()`. These functions throw if a file cannot be read.
namespace spatter {

/// The maximum data size that is hashed in full while a video is being opened.
constexpr qint64 maxEagerHashBytes = qint64{1} << 30;

[[nodiscard]] bool isFullFingerprint(const QByteArray& fingerprint);
/// Returns the sampled part of any fingerprint.
[[nodiscard]] QByteArray toSampledFingerprint(const QByteArray& fingerprint);

/// Takes constant time for any file size. Version 1 projects store these fingerprints.
[[nodiscard]] QByteArray computeSampledFingerprint(const QStringList& files);
/// Reads every byte of `files`, unless the result for their current state is cached.
[[nodiscard]] QByteArray computeFullFingerprint(const QStringList& files, const TaskContext& task);
/// Returns the full fingerprint if the files hold at most `maxEagerHashBytes` of data, else the sampled one.
[[nodiscard]] QByteArray computeFingerprint(const QStringList& files, const TaskContext& task = {});
/// Like computeFingerprint(), but returns the full fingerprint of larger files too if the cache holds it.
[[nodiscard]] QByteArray findLongestFingerprint(const QStringList& files, const TaskContext& task = {});

} // namespace spatter
