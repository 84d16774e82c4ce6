#include "search/local/hill_climb.hpp"

namespace longmaze {

HillClimb::HillClimb(const ChainSetup& setup)
    : LocalSearch(setup), plateau_(setup.config.get<int>("plateau") * free_cells()) {}

std::vector<Parameter> HillClimb::parameters() {
  return {{"plateau", 200, 1, 1e9,
           "evaluations without a gain that end a climb, for each cell that takes a wall"},
          moves_parameter()};
}

LocalSearch::Stage HillClimb::next_stage() {
  const bool gained = landscape().standing().value > height_;
  height_ = gained ? landscape().standing().value : nowhere;
  return gained ? climbing_stage() : leave_plateau();
}

void HillClimb::declare(Archive& archive) {
  LocalSearch::declare(archive);
  archive.field("height", height_, nowhere, INT64_MAX);
}

}  // namespace longmaze
