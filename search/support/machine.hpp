#pragma once

#include <cstdint>

namespace longmaze {

/// Half of this machine's memory.
std::int64_t default_proof_memory();

}  // namespace longmaze
