#pragma once

#include "engine/core/EnumNames.h"

#include <cstdint>
#include <vector>

class QJsonObject;

namespace spatter {

/// The parameters of a simulated video. Saved as a JSON file, it can be opened like any video.
struct SimulationConfig {
    enum class Camera {
        Consumer,  ///< 1920 x 1080 at 50 fps and 1/125 s: streaks
        HighSpeed, ///< 640 x 512 at 1000 fps and 1/8000 s: dots
    };

    Camera camera = Camera::Consumer;
    std::vector<double> layerEnergies{72.7}; ///< J/mm³, one for each layer
    int framesPerLayer = 250;                ///< with the laser on
    int gapFrameCount = 0;                   ///< with the laser off, after each layer
    int firstLayer = 1;                      ///< Sets the scan direction, which rotates 67° per layer.
    std::uint32_t seed = 1;
    double ambientLevel = 5; ///< The chamber's ambient light, in gray levels.
    double noiseSigma = 1;   ///< The SD of the sensor noise, in gray levels.

    static constexpr EnumNames<Camera, 2> cameraNames{{"consumer", "highspeed"}};
    static constexpr const char* fileSuffix = ".spattersim";

    void validateFields() const;
    /// Keys that are absent from `overrides` keep their defaults.
    [[nodiscard]] static SimulationConfig fromJson(const QJsonObject& overrides);
    [[nodiscard]] QByteArray toJson() const;
};

} // namespace spatter
