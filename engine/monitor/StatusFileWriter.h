#pragma once

#include "engine/anomaly/BuildHistory.h"
#include "engine/journal/FrameChunkStore.h"
#include "engine/monitor/LiveStatus.h"

#include <QDeadlineTimer>
#include <QDir>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace spatter {

/// Keeps the status file, the status page and a recent image current in a build's directory. It replaces each
/// atomically on a dedicated thread, and only with new content, so they go out of date if the evaluation hangs.
class StatusFileWriter {
public:
    explicit StatusFileWriter(const QString& directory);
    ~StatusFileWriter() = default;
    Q_DISABLE_COPY_MOVE(StatusFileWriter)

    /// Offers the `image` of the frame at `timeS`. One with lasing is preferred.
    void offerImage(const DeferredImage& image, double timeS, bool isLaserOn);
    /// Writes the files that are due. Must be called several times per second.
    void updateFiles(const BuildHistory& history, LiveStatus liveStatus);
    /// Writes the final files, and waits for them. Nothing may be written afterwards.
    void finishWriting(const BuildHistory& history, const LiveStatus& liveStatus);
    /// Returns the error of the latest write, or an empty string if it succeeded.
    [[nodiscard]] QString getLastError() const;

private:
    struct Image {
        DeferredImage loadJpeg;
        double timeS = -1;
        bool isLaserOn = false;
    };

    /// Runs on the writing thread.
    using ContentLoader = std::function<QByteArray()>;

    void enqueueFile(const char* fileName, ContentLoader loadContent);
    void runWriteLoop(const std::stop_token& stopToken);

    QDir m_directory;
    Image m_nextImage;
    double m_imageTimeS = -1;
    std::size_t m_logSize = 0; ///< At the time of the latest page.
    QDeadlineTimer m_statusDeadline;
    QDeadlineTimer m_imageDeadline;
    QDeadlineTimer m_pageDeadline;

    mutable std::mutex m_mutex;
    std::condition_variable_any m_queueChanged;
    std::map<QString, ContentLoader> m_pendingFiles;
    QString m_lastError;
    std::jthread m_thread;
};

/// Rewrites the status page of the build in `directory` after an entry has been added to it. Does nothing unless the
/// build has stopped and has a page.
void refreshStatusPage(const BuildHistory& history, const QString& directory);

} // namespace spatter
