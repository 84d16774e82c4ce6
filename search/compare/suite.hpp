#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/problem.hpp"

namespace longmaze {

struct SuiteProblem {
  std::string name;
  Problem problem;
  std::optional<double> best_known;  // in steps
};

/// Reads a suite file. Its maps are found from its folder. Throws InputError, naming the entry.
std::vector<SuiteProblem> read_suite(const std::string& path);

}  // namespace longmaze
