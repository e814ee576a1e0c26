#include "engine/camera/CameraVideoSource.h"

#include "engine/camera/CameraAddress.h"

#include <QDateTime>
#include <QDeadlineTimer>

#include <cmath>

namespace spatter {
namespace {

using namespace std::chrono_literals;

constexpr double maxQueueBytes = 160e6;
constexpr double maxQueueDurationS = 2;

/// Closes a camera whose format has changed, so that it can be configured and its rate is measured again.
struct FormatError : Error {
    using Error::Error;
};

QString formatVideoMode(cv::Size size, int bitDepth, double fps)
{
    return Error::tr("%1 × %2 px, %3 bits, %4 fps").arg(size.width).arg(size.height).arg(bitDepth).arg(fps, 0, 'f', 1);
}

} // namespace

CameraVideoSource::CameraVideoSource(CameraSettings settings, double startTimeS)
    : m_settings(std::move(settings)), m_startS(startTimeS), m_startMs(QDateTime::currentMSecsSinceEpoch()),
      m_lastTimeS(startTimeS)
{
    m_clock.start();
    m_thread = std::jthread([this](const std::stop_token& stopToken) { runConnectionLoop(stopToken); });
}

CameraVideoSource::~CameraVideoSource() = default;

void CameraVideoSource::runConnectionLoop(const std::stop_token& stopToken)
{
    while (!stopToken.stop_requested()) {
        std::unique_lock lock(m_mutex, std::defer_lock);
        try {
            receiveFrames(*openCamera(m_settings, stopToken), stopToken);
            lock.lock();
            m_hasEnded = true;
            m_status.isFatalError = !m_status.camera;
            if (m_status.isFatalError)
                m_status.errorMessage =
                    Error(redactAddress(m_settings.address), Error::tr("The file contains no complete frame.")).what();
            m_stateChanged.notify_all();
            return;
        } catch (const std::exception& error) {
            lock.lock();
            m_status.errorMessage = error.what();
            m_status.hasFormatChanged = dynamic_cast<const FormatError*>(&error) != nullptr;
            m_status.isFatalError = !m_status.camera && !CameraAddress::fromString(m_settings.address).canReconnect();
            m_stateChanged.notify_all();
        }
        lock.unlock();
        for (const QDeadlineTimer retryDelay(1s); !retryDelay.hasExpired() && !stopToken.stop_requested();)
            std::this_thread::sleep_for(20ms);
    }
}

void CameraVideoSource::receiveFrames(Camera& camera, const std::stop_token& stopToken)
{
    const double fps = camera.getInfo().fps;
    const bool isStream = CameraAddress::fromString(m_settings.address).kind == CameraAddress::Kind::Stream;
    bool isClockSynchronized = false;

    for (std::optional<Camera::CapturedFrame> capturedFrame;
         !stopToken.stop_requested() && (capturedFrame = camera.grabFrame());) {
        isClockSynchronized = !detectSuspend() && !capturedFrame->hasNewFormat && isClockSynchronized;
        if (!isClockSynchronized) {
            const Frame firstFrame = capturedFrame->frame();
            if (firstFrame.pixels.empty())
                continue;
            if (!acceptFormat(camera.getInfo(), firstFrame)) {
                if (isStream && hasSameRate(camera.getInfo()))
                    continue; // a stream can be reconfigured while it is open
                throw FormatError(getStatus().errorMessage);
            }
        }
        while (m_settings.playback.speed > 1 && isQueueFull() && !stopToken.stop_requested())
            std::this_thread::sleep_for(2ms);
        enqueueFrame(std::move(*capturedFrame), fps, std::exchange(isClockSynchronized, true));
    }
}

void CameraVideoSource::enqueueFrame(Camera::CapturedFrame capturedFrame, double fps, bool isClockSynchronized)
{
    const std::scoped_lock lock(m_mutex);
    double& offsetS = m_status.clockOffsetS;
    // The empty frames of a stall already account for some of the missed frames.
    FrameIndex indexStep = m_isStalled ? 1 : 1 + capturedFrame.missedCount;
    const double expectedS = m_lastTimeS + static_cast<double>(indexStep) / fps;
    // A camera's clock may reset, stop or jump ahead.
    const double timeS = capturedFrame.timeS + offsetS;
    const bool needsOffset = !isClockSynchronized || timeS <= m_lastTimeS || timeS > getCurrentTimeS() + 10;
    if (needsOffset)
        offsetS = (isClockSynchronized ? expectedS : std::max(getCurrentTimeS(), expectedS)) - capturedFrame.timeS;
    if (needsOffset || m_isStalled)
        indexStep = std::max<FrameIndex>(std::llround((capturedFrame.timeS + offsetS - m_lastTimeS) * fps), 1);
    m_status.errorMessage.clear();
    m_status.hasFormatChanged = false;
    m_status.receivedCount += 1;
    if (m_subsamplingEndS && capturedFrame.timeS + offsetS > *m_subsamplingEndS)
        m_stride.reset();
    if (!m_stride)
        m_status.droppedCount += capturedFrame.missedCount + (m_queue.size() < m_queueCapacity ? 0 : 1);
    QueuedFrame queuedFrame = stampFrame(std::move(capturedFrame.frame), indexStep, capturedFrame.timeS + offsetS);
    if (m_queue.size() < m_queueCapacity && queuedFrame.index % m_stride.value_or(1) == 0) {
        m_queue.push_back(std::move(queuedFrame));
        m_stateChanged.notify_one();
    }
}

bool CameraVideoSource::isQueueFull() const
{
    const std::scoped_lock lock(m_mutex);
    // Subsampled frames are not evaluated, so a recording must not run ahead of a slow calibration.
    return m_queue.size() >= (m_stride ? 1 : m_queueCapacity);
}

bool CameraVideoSource::detectSuspend()
{
    constexpr double maxSuspendS = 7 * 24 * 3600; // a larger difference is a correction of the wall clock
    const double wallClockLeadS =
        static_cast<double>(QDateTime::currentMSecsSinceEpoch() - m_startMs - m_clock.elapsed()) / 1000;
    const bool wasSuspended = wallClockLeadS > m_suspendedS + 5 && wallClockLeadS < m_suspendedS + maxSuspendS;
    if (wasSuspended)
        m_suspendedS = wallClockLeadS;
    return wasSuspended;
}

bool CameraVideoSource::hasSameRate(const CameraInfo& camera) const
{
    return std::abs(camera.fps / *getInfo().fps - 1) <= 0.25;
}

bool CameraVideoSource::acceptFormat(const CameraInfo& camera, const Frame& firstFrame)
{
    const std::scoped_lock lock(m_mutex);
    const QString name = redactAddress(m_settings.address);
    if (!m_status.camera) {
        setInfo({name, firstFrame.pixels.size(), std::numeric_limits<FrameIndex>::max() / 2, camera.fps,
                 firstFrame.bitDepth, camera.isSimulated});
        const auto frameBytes = static_cast<double>(firstFrame.pixels.total() * firstFrame.pixels.elemSize());
        m_queueCapacity = static_cast<std::size_t>(
            std::max(std::min(maxQueueBytes / frameBytes, maxQueueDurationS * camera.fps), 4.0));
        m_lastIndex = std::llround(m_lastTimeS * camera.fps) - 1;
    } else if (firstFrame.pixels.size() != getInfo().size || firstFrame.bitDepth != getInfo().bitDepth ||
               !hasSameRate(camera)) {
        m_status.errorMessage =
            Error(name, Error::tr("The camera now sends %1; expected %2. Restore these settings.")
                            .arg(formatVideoMode(firstFrame.pixels.size(), firstFrame.bitDepth, camera.fps),
                                 formatVideoMode(getInfo().size, getInfo().bitDepth, *getInfo().fps)))
                .what();
        m_status.hasFormatChanged = true;
        return false;
    }
    m_status.camera = camera;
    m_status.camera->size = getInfo().size;
    m_stateChanged.notify_all();
    return true;
}

CameraVideoSource::QueuedFrame CameraVideoSource::stampFrame(PendingFrame frame, FrameIndex indexStep, double timeS)
{
    m_lastIndex += indexStep;
    m_lastTimeS = timeS;
    return {std::move(frame), m_lastIndex, timeS};
}

bool CameraVideoSource::waitForCamera()
{
    std::unique_lock lock(m_mutex);
    m_stateChanged.wait_for(lock, 100ms, [this] { return m_status.camera || m_status.isFatalError; });
    return m_status.camera.has_value();
}

CameraVideoSource::ConnectionStatus CameraVideoSource::getStatus() const
{
    const std::scoped_lock lock(m_mutex);
    return m_status;
}

void CameraVideoSource::startSubsampling(int stride)
{
    const std::scoped_lock lock(m_mutex);
    m_stride = stride;
    m_subsamplingEndS.reset();
}

double CameraVideoSource::requeueFrames(const std::deque<Frame>& frames)
{
    const std::scoped_lock lock(m_mutex);
    for (const Frame& frame : frames)
        m_requeuedFrames.push_back({[frame] { return frame; }, frame.index, *frame.timeS});
    std::ranges::move(std::exchange(m_queue, {}), std::back_inserter(m_requeuedFrames));
    // An upper estimate, since the image of each such frame is encoded too.
    constexpr double processingSPerPixel = 4e-9;
    const double backlogS = processingSPerPixel * getInfo().size.area() * static_cast<double>(m_requeuedFrames.size());
    if (m_stride > 1 && backlogS > static_cast<double>(m_queueCapacity) / *getInfo().fps)
        m_subsamplingEndS = m_lastTimeS + backlogS;
    else
        m_stride.reset();
    return m_subsamplingEndS.value_or(m_lastTimeS);
}

PendingFrame CameraVideoSource::createPendingFrame(FrameIndex /*index*/)
{
    std::unique_lock lock(m_mutex);
    const double fps = *getInfo().fps;
    // A stream may stall briefly and then deliver its buffered frames.
    const std::chrono::duration<double> stallTimeout(std::max(m_isStalled ? 0.25 : 1, 3 / fps));
    std::deque<QueuedFrame>& queue = m_requeuedFrames.empty() ? m_queue : m_requeuedFrames;
    m_isStalled = !m_stateChanged.wait_for(lock, stallTimeout, [&] { return !queue.empty() || m_hasEnded; });
    QueuedFrame nextFrame{[] { return Frame(); }, endOfStreamIndex};
    if (m_isStalled) {
        const auto indexStep = static_cast<FrameIndex>(stallTimeout.count() * fps);
        nextFrame = stampFrame(
            nextFrame.frame, indexStep,
            std::max(m_lastTimeS + 1 / fps, std::min(m_lastTimeS + stallTimeout.count(), getCurrentTimeS())));
    } else if (!queue.empty()) {
        nextFrame = std::move(queue.front());
        queue.pop_front();
    }
    const bool isCounted = !m_isStalled && !m_stride && nextFrame.index != endOfStreamIndex;
    return [nextFrame = std::move(nextFrame), isCounted, this] {
        Frame frame = nextFrame.frame();
        if (frame.pixels.size() != getInfo().size || frame.bitDepth != getInfo().bitDepth)
            frame = {};
        if (isCounted && frame.pixels.empty()) {
            const std::scoped_lock statusLock(m_mutex);
            ++m_status.droppedCount;
        }
        frame.index = nextFrame.index;
        frame.timeS = nextFrame.timeS;
        return frame;
    };
}

} // namespace spatter
