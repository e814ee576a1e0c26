#pragma once

#include <QDir>

#include <map>

namespace spatter {

/// Gives the paths of the frame chunks in a build directory. Paths have no suffix, as `FrameChunk` expects.
class FrameChunkPaths {
public:
    /// The duration of a chunk of the continuous recording, which may be exceeded by up to 1 s.
    static constexpr double chunkDurationS = 5;

    explicit FrameChunkPaths(const QString& directory) : m_directory(directory) {}

    [[nodiscard]] QString getAlarmClipPath(int alarmNumber) const
    {
        return m_directory.filePath(QString("alarms/alarm-%1").arg(alarmNumber));
    }
    /// Returns the path of the last normal lasing before alarm `alarmNumber`.
    [[nodiscard]] QString getNormalClipPath(int alarmNumber) const { return getAlarmClipPath(alarmNumber) + "-normal"; }
    [[nodiscard]] QString getChunkPath(double startS) const;
    /// Returns the chunks of the continuous recording, keyed by start time.
    [[nodiscard]] std::map<double, QString> listChunks() const;

    /// Returns the path of the chunk that contains `timeS`, or an empty string.
    [[nodiscard]] QString findChunkAt(double timeS) const;

    [[nodiscard]] static bool hasChunk(const QString& basePath);
    [[nodiscard]] static qint64 readChunkByteCount(const QString& basePath);
    static void removeChunk(const QString& basePath);

private:
    QDir m_directory;
};

} // namespace spatter
