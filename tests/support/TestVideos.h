#pragma once

#include "engine/core/Clip.h"
#include "engine/video/simulation/SimulationConfig.h"

#include <opencv2/core/mat.hpp>

namespace spatter::test {

/// Encodes the 8-bit gray `frames` to the temporary file `name` with ffmpeg and its output `options`. Returns the path.
QString encodeVideo(const QString& name, const std::vector<cv::Mat>& frames, const QString& options = "-c:v rawvideo",
                    int fps = 50);

/// Writes `simulation` to the temporary file `name` plus the simulation suffix, and returns the path.
QString writeSimulation(const QString& name, const SimulationConfig& simulation);
[[nodiscard]] SimulationConfig createHighSpeedSimulation(std::vector<double> layerEnergies, int framesPerLayer,
                                                         int gapFrameCount = 0, std::uint32_t seed = 1);
/// Returns one high-speed clip per energy density and layer, labeled "E" followed by the energy density.
[[nodiscard]] std::vector<Clip> createHighSpeedClips(const std::vector<double>& energies, int layerCount,
                                                     int frameCount, int firstLayer = 1);

[[nodiscard]] bool isSameImage(const cv::Mat& a, const cv::Mat& b);

} // namespace spatter::test
