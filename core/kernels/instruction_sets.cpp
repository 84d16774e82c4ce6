#include "core/kernels/instruction_sets.hpp"

#include "core/kernels/targets.hpp"
// After targets.hpp:
#include <hwy/targets.h>

namespace longmaze {
namespace {

const std::vector<std::int64_t>& runnable_targets() {
  static const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
  return targets;
}

}  // namespace

std::vector<std::string> instruction_sets() {
  std::vector<std::string> names;
  for (const std::int64_t target : runnable_targets()) names.emplace_back(hwy::TargetName(target));
  return names;
}

void use_instruction_set(const std::string& name) {
  std::int64_t chosen = 0;
  for (const std::int64_t target : runnable_targets()) {
    if (name == hwy::TargetName(target)) chosen = target;
  }
  hwy::SetSupportedTargetsForTest(chosen);
}

}  // namespace longmaze
