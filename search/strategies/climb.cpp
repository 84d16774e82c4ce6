// Hill climbing with sideways moves. A plateau is left by a short, hot walk from the best layout.
#include "search/local/hill_climb.hpp"
#include "search/strategies/registry.hpp"

namespace longmaze {
namespace {

class Climb final : public HillClimb {
 public:
  explicit Climb(const ChainSetup& setup) : HillClimb(setup), kick_(setup.config.get<int>("kick")) {}

 private:
  Stage leave_plateau() override {
    if (kick_ == 0) return climbing_stage();
    if (best_score() != blocked) go_to(best().layout);
    return {kick_ * free_cells(), 4 * landscape().melting_point()};
  }

  int kick_;
};

}  // namespace

StrategyKind climb_kind() {
  std::vector<Parameter> parameters = HillClimb::parameters();
  parameters.push_back(
      {"kick", 10, 0, 1e6, "evaluations of the walk that leaves a plateau, for each cell; 0 for none"});
  return {"climb", "hill climbing with sideways moves", parameters, make_chain<Climb>};
}

}  // namespace longmaze
