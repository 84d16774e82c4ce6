// Fresh random layouts, each climbed to a plateau.
#include "search/local/hill_climb.hpp"
#include "search/strategies/registry.hpp"

namespace longmaze {
namespace {

class Restart final : public HillClimb {
 public:
  using HillClimb::HillClimb;

 private:
  Stage leave_plateau() override {
    start_afresh();
    return climbing_stage();
  }
};

}  // namespace

StrategyKind restart_kind() {
  return {"restart", "fresh random layouts, each climbed", HillClimb::parameters(), make_chain<Restart>};
}

}  // namespace longmaze
