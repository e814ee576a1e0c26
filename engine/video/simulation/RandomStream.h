#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>

namespace spatter {

/// A fast random generator whose construction costs no more than a sample, so that each frame or time slot can have its
/// own. The streams of adjacent arguments are uncorrelated.
class RandomStream {
public:
    enum class Purpose : std::uint8_t { Laser, Layer, Part, Zone, Spatter, Drop, Launch, Sensor, Detection };

    /// The seed for properties of the machine, so that a reference from one build applies to builds of other seeds.
    static constexpr std::uint32_t machineSeed = 1;

    RandomStream(std::uint32_t seed, Purpose purpose, std::int64_t index, int subindex = 0)
        : m_state(mixBits(mixBits(std::uint64_t{seed} << 32U | static_cast<std::uint64_t>(purpose) << 24U |
                                  static_cast<std::uint64_t>(subindex)) +
                          static_cast<std::uint64_t>(index)))
    {
    }

    std::uint64_t sampleBits() { return mixBits(m_state += 0x9e3779b97f4a7c15U); }
    /// Returns a value in [0, 1).
    float sampleUniform() { return static_cast<float>(static_cast<int>(sampleBits() >> 40U)) * 0x1p-24F; }
    /// Returns the sum of four uniform values with mean 0 and SD 1, which is bounded by ±3.46.
    float sampleBoundedNormal()
    {
        const std::uint64_t bits = sampleBits();
        const auto sum =
            static_cast<int>((bits & 0xffffU) + (bits >> 16U & 0xffffU) + (bits >> 32U & 0xffffU) + (bits >> 48U));
        return static_cast<float>(sum - 2 * 0xffff) * (std::numbers::sqrt3_v<float> / 0x10000);
    }
    /// Returns a standard normal value with full tails.
    double sampleNormal()
    {
        const double radius = std::sqrt(-2 * std::log(1.0 - sampleUniform()));
        return radius * std::cos(2 * std::numbers::pi * sampleUniform());
    }
    /// Returns a value whose logarithm is normal with SD `sigma`.
    double sampleLogNormal(double sigma) { return std::exp(sigma * sampleNormal()); }

private:
    /// The finalizer of SplitMix64.
    static std::uint64_t mixBits(std::uint64_t bits)
    {
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }

    std::uint64_t m_state;
};

} // namespace spatter
