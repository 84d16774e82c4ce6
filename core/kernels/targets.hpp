// The instruction sets that kernels are compiled for. A kernel's file includes this before Highway.
#pragma once

// Scalable vectors cannot be kept in arrays, and the others would add build time for little gain.
#define HWY_DISABLED_TARGETS \
  (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

// Loops over planes must unroll fully for a board to live in registers. With a sanitizer's checks in each
// copy, that would take minutes to compile.
#ifdef __SANITIZE_ADDRESS__
#define LONGMAZE_UNROLL
#else
#define LONGMAZE_UNROLL _Pragma("GCC unroll 16")
#endif
