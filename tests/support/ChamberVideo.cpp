#include "tests/support/ChamberVideo.h"

#include "tests/support/TestVideos.h"

#include <opencv2/imgproc.hpp>

namespace spatter::test {
namespace {

cv::Mat1f renderChamber(const ChamberVideo& video)
{
    cv::Mat1f chamber(ChamberVideo::frameSize, 15);
    cv::fillConvexPoly(chamber, std::vector<cv::Point>{{55, 50}, {190, 55}, {215, 160}, {30, 150}}, 45);
    cv::line(chamber, {20, 38}, {185, 42}, 70, 4);
    cv::line(chamber, {12, 60}, {12, 165}, 70, 4);
    chamber(cv::Rect(video.partPosition - cv::Point(14, 10), cv::Size(28, 20))) = 70;
    cv::Mat1d transform = cv::getRotationMatrix2D(cv::Point2f(ChamberVideo::frameSize / 2), video.rotationDeg, 1);
    transform(0, 2) += video.shiftPx.x;
    transform(1, 2) += video.shiftPx.y;
    cv::warpAffine(chamber.clone(), chamber, transform, chamber.size(), cv::INTER_LINEAR, cv::BORDER_REPLICATE);
    chamber.convertTo(chamber, CV_32F, video.lightGain, 3);
    return chamber;
}

} // namespace

QString ChamberVideo::write(const QString& name) const
{
    const cv::Mat1f chamber = renderChamber(*this);
    cv::RNG random(seed);
    std::vector<cv::Mat> frames(frameCount);
    for (int index = 0; index < frameCount; ++index) {
        const cv::Point zoneCenter = partPosition + cv::Point(random.uniform(-25, 26), random.uniform(-20, 21));
        cv::Mat1f light(frameSize, 0);
        cv::circle(light, zoneCenter, cvRound(zoneRadiusPx), 500, cv::FILLED);
        cv::circle(light, highlightPosition, 2, 400, cv::FILLED);
        if (index % 5 == 0)
            cv::circle(light, (blinkingLampArea.tl() + blinkingLampArea.br()) / 2, 2, 300, cv::FILLED);
        for (std::vector<cv::Point> spatters; std::ssize(spatters) < spatterCount;) {
            const cv::Point position(random.uniform(24, 230), random.uniform(50, 172));
            if (cv::norm(position - zoneCenter) > zoneRadiusPx + 18 &&
                std::ranges::none_of(spatters, [&](cv::Point other) { return cv::norm(position - other) < 12; })) {
                spatters.push_back(position);
                cv::circle(light, position, 1, 420, cv::FILLED);
            }
        }
        cv::GaussianBlur(light, light, {}, 0.8);
        cv::Mat1f noise(frameSize);
        random.fill(noise, cv::RNG::NORMAL, 0, noiseSigma);
        cv::Mat(chamber + light + noise).convertTo(frames[index], CV_8U);
    }
    return encodeVideo(name + ".avi", frames, "-c:v rawvideo", 1000);
}

} // namespace spatter::test
