#include "search/local/hill_climb.hpp"

#include "core/formats/json.hpp"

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

Json HillClimb::save() const {
  Json state = LocalSearch::save();
  state["height"] = height_ == nowhere ? Json() : Json(height_);
  return state;
}

void HillClimb::load(const Json& state) {
  LocalSearch::load(state);
  height_ = has_value(state, "height") ? integer_at(state, "height", INT64_MIN) : nowhere;
}

}  // namespace longmaze
