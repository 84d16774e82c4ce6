#pragma once

#include <string>
#include <vector>

namespace longmaze {

/// The instruction sets that kernels exist for and this CPU runs, best first. The last is portable code.
std::vector<std::string> instruction_sets();

/// Makes kernels chosen from now on use that set; any other name restores the best. For tests and benchmarks.
void use_instruction_set(const std::string& name);

}  // namespace longmaze
