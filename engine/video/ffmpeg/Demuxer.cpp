#include "engine/video/ffmpeg/Demuxer.h"

#include "engine/core/Error.h"
#include "engine/video/BinaryFileReader.h"
#include "engine/video/ffmpeg/VideoStreams.h"

extern "C" {
#include <libavutil/opt.h>
}

#include <QFileInfo>

#include <mutex>
#include <string_view>
#include <utility>

namespace spatter {

Demuxer::Demuxer(QString path, std::optional<int> channelIndex)
    : m_path(std::move(path)), m_channelIndex(channelIndex.value_or(-1))
{
    static std::once_flag logLevelFlag;
    std::call_once(logLevelFlag, av_log_set_level, AV_LOG_QUIET);
    openInput();
}

void Demuxer::openInput()
{
    m_isReopenRequired = true;
    openContainer();
    const std::vector<const AVStream*> streams = findVideoStreams(*m_container);
    if (streams.empty())
        throw Error(m_path, Error::tr("The file contains no video stream."));
    const bool isSelectionRequired = m_channelIndex < 0 || m_channelIndex >= std::ssize(streams);
    if (isSelectionRequired)
        m_channelIndex = streams.size() > 1 ? selectMainStream(*m_container, streams) : 0;
    m_streamIndex = streams[m_channelIndex]->index;
    if (isSelectionRequired && streams.size() > 1) {
        throwOnReadError(0);
        openContainer();
    }
    for (unsigned streamIndex = 0; streamIndex < m_container->nb_streams; ++streamIndex)
        if (std::cmp_not_equal(streamIndex, m_streamIndex))
            m_container->streams[streamIndex]->discard = AVDISCARD_ALL;
    m_nextPacketIndex = 0;
    m_hasPendingPacket = false;
    m_isReopenRequired = false;
}

void Demuxer::openContainer()
{
    // Restrict FFmpeg to the local file: neither its content nor its name may cause network access or pattern
    // expansion.
    AVDictionary* options = nullptr;
    av_dict_set(&options, "protocol_whitelist", "file", 0);
    av_dict_set(&options, "pattern_type", "none", 0);
    AVFormatContext* formatContext = nullptr;
    const QByteArray url = "file:" + QFileInfo(m_path).absoluteFilePath().toUtf8();
    const int result = avformat_open_input(&formatContext, url.constData(), nullptr, &options);
    av_dict_free(&options);
    if (result == AVERROR(ENOENT) || result == AVERROR(EACCES) || result == AVERROR(EMFILE))
        throw Error(m_path, formatReadError(qt_error_string(AVUNERROR(result))));
    if (formatContext == nullptr)
        throw Error(m_path, Error::tr("The file is not a supported video or image. If it is a recording, it may have "
                                      "been truncated before its index was written."));
    m_container.reset(formatContext);

    // Probing decodes frames, so it is limited to streams without a header or timestamps.
    if ((m_container->ctx_flags & AVFMTCTX_NOHEADER) != 0 || (m_container->iformat->flags & AVFMT_NOTIMESTAMPS) != 0)
        avformat_find_stream_info(m_container.get(), nullptr);
    throwOnReadError(0);
}

void Demuxer::throwOnReadError(int result)
{
    // After an I/O error, a demuxer may report the end of the file, return part of a packet or skip to a later one.
    // Only the I/O context distinguishes that from malformed content. An image's demuxer has none, and parses nothing.
    const AVIOContext* file = m_container->pb;
    const int error = file == nullptr || result == AVERROR(ENOMEM) ? result : file->error;
    if (error >= 0 || error == AVERROR_EOF)
        return;
    m_isReopenRequired = true;
    throw Error(m_path, formatReadError(qt_error_string(AVUNERROR(error))));
}

QStringList Demuxer::getChannelNames() const
{
    QStringList names;
    for (const AVStream* video : findVideoStreams(*m_container))
        names << formatStreamName(*video);
    return names.size() > 1 ? names : QStringList();
}

bool Demuxer::isStillImage() const
{
    // The `_pipe` formats also read concatenated images. In a photo, the later ones are previews or depth maps.
    const std::string_view format = m_container->iformat->name;
    return format == "image2" ||
           (format.ends_with("_pipe") && av_match_ext(m_container->url, "jpg,jpeg,jpe,jfif,mpo,png,webp") != 0);
}

bool Demuxer::hasTimestamps() const
{
    // A format that takes its rate as an option has none of its own. MPEG-4 has times in the bitstream.
    const AVInputFormat& format = *m_container->iformat;
    const bool hasRateOption =
        format.priv_class != nullptr && av_opt_find(m_container->priv_data, "framerate", nullptr, 0, 0) != nullptr;
    return (format.flags & AVFMT_NOTIMESTAMPS) == 0 &&
           (!hasRateOption || getStream().codecpar->codec_id == AV_CODEC_ID_MPEG4);
}

bool Demuxer::hasFullIndex() const
{
    const std::string_view format = m_container->iformat->name;
    const int entryCount = avformat_index_get_entries_count(&getStream());
    return (format == "avi" || format.starts_with("mov")) && entryCount > 0 && entryCount == getStream().nb_frames;
}

bool Demuxer::readStreamPacket()
{
    do {
        av_packet_unref(m_packet.get());
        const int result = av_read_frame(m_container.get(), m_packet.get());
        throwOnReadError(result);
        if (result < 0)
            return false;
    } while (m_packet->stream_index != m_streamIndex || m_packet->size == 0);
    return true;
}

AVPacket* Demuxer::readNextPacket()
{
    if (!std::exchange(m_hasPendingPacket, false) && !readStreamPacket())
        return nullptr;
    ++m_nextPacketIndex;
    return m_packet.get();
}

const AVPacket* Demuxer::peekPacket()
{
    m_hasPendingPacket = m_hasPendingPacket || readStreamPacket();
    return m_hasPendingPacket ? m_packet.get() : nullptr;
}

void Demuxer::seekToLocator(std::int64_t packetIndex, const PacketLocator& locator)
{
    if (m_isReopenRequired)
        openInput();
    if (packetIndex == m_nextPacketIndex)
        return;
    if (seekToPacket(locator)) {
        m_nextPacketIndex = packetIndex;
        m_hasPendingPacket = true;
        return;
    }
    openInput();
    while (m_nextPacketIndex < packetIndex && readNextPacket() != nullptr) {
    }
}

bool Demuxer::seekToPacket(const PacketLocator& locator)
{
    const bool isByteSeek = (m_container->iformat->flags & AVFMT_TS_DISCONT) != 0 || !hasTimestamps();
    const std::int64_t timestamp = locator.pts != AV_NOPTS_VALUE ? locator.pts : locator.dts;
    if (isStillImage() || (isByteSeek ? locator.byteOffset < 0 : timestamp == AV_NOPTS_VALUE))
        return false;
    if (av_seek_frame(m_container.get(), m_streamIndex, isByteSeek ? locator.byteOffset : timestamp,
                      isByteSeek ? AVSEEK_FLAG_BYTE : AVSEEK_FLAG_BACKWARD) < 0)
        return false;

    while (readStreamPacket()) {
        const bool isTargetReached =
            locator.byteOffset >= 0 ? m_packet->pos >= locator.byteOffset : m_packet->dts >= locator.dts;
        if (isTargetReached)
            return m_packet->size == locator.sizeBytes &&
                   (locator.byteOffset >= 0 ? m_packet->pos == locator.byteOffset : m_packet->dts == locator.dts);
    }
    return false;
}

} // namespace spatter
