#include "search/support/machine.hpp"

#include <unistd.h>

namespace longmaze {

std::int64_t default_proof_memory() { return ::sysconf(_SC_PHYS_PAGES) / 2 * ::sysconf(_SC_PAGESIZE); }

}  // namespace longmaze
