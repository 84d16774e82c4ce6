#pragma once

#include <cstdint>
#include <span>

namespace longmaze {

/// Fields of distances have a length that is a multiple of this.
inline constexpr int band_block = 32;

/// Writes the index of each distance from `lowest` to below `limit`, in order, and returns their number.
using BandKernel = int (*)(std::span<const std::int32_t> field, std::int32_t lowest, std::int32_t limit,
                           int* indices);

BandKernel band_kernel();

}  // namespace longmaze
