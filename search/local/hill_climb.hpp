#pragma once

#include "search/local/local_search.hpp"

namespace longmaze {

/// Takes every move that loses nothing, and leaves it to a strategy what to do on a plateau.
class HillClimb : public LocalSearch {
 public:
  explicit HillClimb(const ChainSetup& setup);

  /// `plateau` and `moves`.
  static std::vector<Parameter> parameters();

 protected:
  void declare(Archive& archive) override;

  /// Called after a whole stage without a gain. Returns the stage that follows.
  virtual Stage leave_plateau() = 0;

  Stage climbing_stage() const { return {plateau_, 0}; }

 private:
  static constexpr Value nowhere = INT64_MIN;

  Stage next_stage() final;

  std::int64_t plateau_;
  Value height_ = nowhere;  // at the start of the stage
};

}  // namespace longmaze
