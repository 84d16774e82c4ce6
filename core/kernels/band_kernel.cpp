#include "core/kernels/band_kernel.hpp"

#include <bit>

#include "core/kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/band_kernel.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h:
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace longmaze::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

int collect_band(std::span<const std::int32_t> field, std::int32_t lowest, std::int32_t limit, int* indices) {
  const hn::CappedTag<std::int32_t, 8> lanes;
  constexpr int width = static_cast<int>(hn::MaxLanes(lanes));
  // Moving the band to the bottom of the range takes one comparison in place of two.
  const auto shift = hn::Set(lanes, static_cast<std::int32_t>(0x80000000U - lowest));
  const auto top = hn::Set(lanes, INT32_MIN + (limit - lowest));
  int count = 0;
  for (int block = 0; block < std::ssize(field); block += band_block) {
    const auto shifted = [&](int part) HWY_ATTR { return hn::LoadU(lanes, &field[block + part]) + shift; };
    auto least = shifted(0);
    LONGMAZE_UNROLL
    for (int part = width; part < band_block; part += width) least = hn::Min(least, shifted(part));
    if (hn::AllFalse(lanes, least < top)) continue;
    std::uint32_t found = 0;
    LONGMAZE_UNROLL
    for (int part = 0; part < band_block; part += width) {
      std::uint8_t bits[8];
      hn::StoreMaskBits(lanes, shifted(part) < top, bits);
      found |= std::uint32_t{bits[0]} << part;
    }
    for (; found != 0; found &= found - 1) indices[count++] = block + std::countr_zero(found);
  }
  return count;
}

BandKernel choose_band_kernel() { return collect_band; }

}  // namespace longmaze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace longmaze {

HWY_EXPORT(choose_band_kernel);

BandKernel band_kernel() { return HWY_DYNAMIC_DISPATCH(choose_band_kernel)(); }

}  // namespace longmaze
#endif
