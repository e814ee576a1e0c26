#include "engine/video/VideoEncoder.h"

#include "engine/core/Error.h"
#include "engine/video/ffmpeg/FfmpegHandles.h"

#include <QFile>

#include <opencv2/imgproc.hpp>

extern "C" {
#include <libavutil/imgutils.h>
#include <libavutil/opt.h>
}

#include <array>

namespace spatter {

class VideoEncoder::Implementation {
public:
    explicit Implementation(const QString& path) : m_file(path)
    {
        if (!m_file.open(QIODevice::WriteOnly | QIODevice::NewOnly))
            throw Error(path, m_file.errorString());
        m_file.close();
    }

    ~Implementation()
    {
        if (m_container != nullptr)
            avio_closep(&m_container->pb);
        avformat_free_context(m_container);
        if (!m_isComplete)
            m_file.remove();
    }
    Q_DISABLE_COPY_MOVE(Implementation)

    void writeHeader(cv::Size size, double fps)
    {
        av_log_set_level(AV_LOG_QUIET);
        const AVCodec* codec = avcodec_find_encoder_by_name("libx264");
        validateResult(codec != nullptr ? 0 : AVERROR_ENCODER_NOT_FOUND);
        m_encoder.reset(avcodec_alloc_context3(codec));
        m_encoder->width = size.width;
        m_encoder->height = size.height;
        m_encoder->pix_fmt = AV_PIX_FMT_YUV420P;
        m_encoder->colorspace = AVCOL_SPC_SMPTE170M; // that of OpenCV's conversion
        m_encoder->color_range = AVCOL_RANGE_MPEG;
        m_encoder->framerate = av_d2q(fps, 100'000);
        m_encoder->time_base = av_inv_q(m_encoder->framerate);
        m_encoder->flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
        av_opt_set(m_encoder->priv_data, "preset", "veryfast", 0);
        av_opt_set(m_encoder->priv_data, "crf", "18", 0);
        validateResult(avcodec_open2(m_encoder.get(), codec, nullptr));

        validateResult(avformat_alloc_output_context2(&m_container, nullptr, "mp4", nullptr));
        AVStream* stream = avformat_new_stream(m_container, nullptr);
        stream->time_base = m_encoder->time_base;
        validateResult(avcodec_parameters_from_context(stream->codecpar, m_encoder.get()));
        // The prefix keeps FFmpeg from reading a name with a colon as a network address.
        validateResult(
            avio_open(&m_container->pb, ("file:" + QFile::encodeName(m_file.fileName())).constData(), AVIO_FLAG_WRITE));
        validateResult(avformat_write_header(m_container, nullptr));
    }

    void addImage(const cv::Mat& pixels)
    {
        cv::Mat planes;
        cv::cvtColor(pixels, planes, cv::COLOR_BGRA2YUV_I420);
        const std::unique_ptr<AVFrame, ffmpeg::Deleter<av_frame_free>> image(av_frame_alloc());
        image->format = m_encoder->pix_fmt;
        image->width = pixels.cols;
        image->height = pixels.rows;
        image->pts = m_imageCount++;
        validateResult(av_image_fill_arrays(image->data, image->linesize, planes.data, m_encoder->pix_fmt, pixels.cols,
                                            pixels.rows, 1));
        encodeImage(image.get());
    }

    void finish()
    {
        encodeImage(nullptr);
        validateResult(av_write_trailer(m_container));
        validateResult(avio_closep(&m_container->pb));
        m_isComplete = true;
    }

private:
    /// A null `image` flushes the encoder.
    void encodeImage(const AVFrame* image)
    {
        validateResult(avcodec_send_frame(m_encoder.get(), image));
        const ffmpeg::PacketPtr packet(av_packet_alloc());
        for (int result = avcodec_receive_packet(m_encoder.get(), packet.get());
             result != AVERROR(EAGAIN) && result != AVERROR_EOF;
             result = avcodec_receive_packet(m_encoder.get(), packet.get())) {
            validateResult(result);
            packet->duration = 1;
            av_packet_rescale_ts(packet.get(), m_encoder->time_base, m_container->streams[0]->time_base);
            validateResult(av_interleaved_write_frame(m_container, packet.get()));
        }
    }

    void validateResult(int result) const
    {
        if (result >= 0)
            return;
        std::array<char, AV_ERROR_MAX_STRING_SIZE> cause{};
        av_strerror(result, cause.data(), cause.size());
        throw Error(m_file.fileName(), Error::tr("The video cannot be written: %1.").arg(cause.data()));
    }

    QFile m_file;
    ffmpeg::CodecContextPtr m_encoder;
    AVFormatContext* m_container = nullptr;
    std::int64_t m_imageCount = 0;
    bool m_isComplete = false;
};

VideoEncoder::VideoEncoder(const OutputFile& file, cv::Size size, double fps)
{
    file.validatePath();
    m_implementation = std::make_unique<Implementation>(file.getPath());
    m_implementation->writeHeader(size, fps);
}

VideoEncoder::~VideoEncoder() = default;

void VideoEncoder::addImage(const cv::Mat& pixels)
{
    m_implementation->addImage(pixels);
}

void VideoEncoder::finish()
{
    m_implementation->finish();
}

} // namespace spatter
