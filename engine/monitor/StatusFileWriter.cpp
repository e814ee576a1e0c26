#include "engine/monitor/StatusFileWriter.h"

#include "engine/core/FileIo.h"
#include "engine/notify/StatusPage.h"

#include <QJsonDocument>

namespace spatter {
namespace {

/// The page has no error messages, since they contain paths and host names.
QStringList listPageFaults(const LiveStatus& liveStatus)
{
    QStringList faults;
    if (!liveStatus.storageError.isEmpty())
        faults << "Storage has failed.";
    if (!liveStatus.mqttError.isEmpty())
        faults << "MQTT publishing has failed.";
    if (!liveStatus.webhookError.isEmpty())
        faults << "Notifications are not being delivered.";
    return faults;
}

} // namespace

StatusFileWriter::StatusFileWriter(const QString& directory)
    : m_directory(directory), m_thread([this](const std::stop_token& stopToken) { runWriteLoop(stopToken); })
{
}

void StatusFileWriter::offerImage(const DeferredImage& image, double timeS, bool isLaserOn)
{
    if (isLaserOn || !m_nextImage.isLaserOn)
        m_nextImage = {image, timeS, isLaserOn};
}

void StatusFileWriter::updateFiles(const BuildHistory& history, LiveStatus liveStatus)
{
    using namespace std::chrono_literals;
    if (!m_statusDeadline.hasExpired())
        return;
    m_statusDeadline.setRemainingTime(950ms);
    if (m_imageDeadline.hasExpired() && m_nextImage.loadJpeg) {
        m_imageDeadline.setRemainingTime(1900ms);
        m_imageTimeS = m_nextImage.timeS;
        enqueueFile(LiveStatus::imageFileName, std::exchange(m_nextImage, {}).loadJpeg);
    }
    liveStatus.imageTimeS = m_imageTimeS;
    enqueueFile(LiveStatus::fileName, [json = QJsonDocument(liveStatus.toJson()).toJson()] { return json; });
    if (std::exchange(m_logSize, history.log.size()) != history.log.size() || m_pageDeadline.hasExpired()) {
        m_pageDeadline.setRemainingTime(5s);
        QByteArray page =
            formatStatusPage(history, liveStatus.status, listPageFaults(liveStatus), liveStatus.timestamp);
        enqueueFile(LiveStatus::pageFileName, [page = std::move(page)] { return page; });
    }
}

void StatusFileWriter::finishWriting(const BuildHistory& history, const LiveStatus& liveStatus)
{
    m_statusDeadline = m_pageDeadline = {};
    updateFiles(history, liveStatus);
    m_thread = {};
}

QString StatusFileWriter::getLastError() const
{
    const std::scoped_lock lock(m_mutex);
    return m_lastError;
}

void StatusFileWriter::enqueueFile(const char* fileName, ContentLoader loadContent)
{
    const std::scoped_lock lock(m_mutex);
    m_pendingFiles[m_directory.filePath(fileName)] = std::move(loadContent);
    m_queueChanged.notify_all();
}

void StatusFileWriter::runWriteLoop(const std::stop_token& stopToken)
{
    std::unique_lock lock(m_mutex);
    while (m_queueChanged.wait(lock, stopToken, [this] { return !m_pendingFiles.empty(); })) {
        const std::map<QString, ContentLoader> files = std::exchange(m_pendingFiles, {});
        lock.unlock();
        QString errorMessage;
        for (const auto& [path, loadContent] : files) {
            try {
                writeFile(path, loadContent());
            } catch (const Error& error) {
                errorMessage = error.what();
            }
        }
        lock.lock();
        m_lastError = errorMessage;
    }
}

void refreshStatusPage(const BuildHistory& history, const QString& directory)
{
    const QString path = QDir(directory).filePath(LiveStatus::pageFileName);
    if (history.hasStopped() && QFile::exists(path))
        writeFile(path, formatStatusPage(
                            history, {.unavailableReason = UnavailableReason::Stopped, .layer = history.getLastLayer()},
                            {}, QDateTime::currentDateTimeUtc()));
}

} // namespace spatter
