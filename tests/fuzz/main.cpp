#include <cstdint>

#include "core/support/error.hpp"
#include "tests/fuzz/readers.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    longmaze::FUZZED_READER({reinterpret_cast<const char*>(data), size});
  } catch (const longmaze::InputError&) {
    return 0;
  }
  return 0;
}
