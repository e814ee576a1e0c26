// Highway includes this file once per instruction set, which requires a toggling include guard.
#if defined(SPATTER_MASK_BITS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SPATTER_MASK_BITS_INL_H
#undef SPATTER_MASK_BITS_INL_H
#else
#define SPATTER_MASK_BITS_INL_H
#endif

#include <QtEndian>

#include <hwy/highway.h>

#include <array>
#include <cstdint>

HWY_BEFORE_NAMESPACE();
namespace spatter::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Returns one bit for each of up to 64 lanes of `mask`, with the first lane in the lowest bit.
template <typename Tag, typename Mask>
HWY_INLINE std::uint64_t packMaskBits(Tag tag, Mask mask)
{
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(tag, mask, bytes.data());
    return qFromLittleEndian<quint64>(bytes.data());
}

} // namespace spatter::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
