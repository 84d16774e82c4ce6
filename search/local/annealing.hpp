#pragma once

#include "search/local/local_search.hpp"
#include "search/support/portable_math.hpp"

namespace longmaze {

/// What `anneal`, `race`, `evolve` and `cull` share. A cycle cools one layout, or a population, in stages of
/// equal length, at temperatures that are multiples of the highest melting point that has been met.
class Annealing : public LocalSearch {
 protected:
  struct Cycle {
    std::int64_t stages;
    std::int64_t evaluations;
  };

  Annealing(const ChainSetup& setup, std::unique_ptr<Landscape> landscape)
      : LocalSearch(setup, std::move(landscape)), config_(setup.config), first_cycle_(setup.first_cycle) {}
  explicit Annealing(const ChainSetup& setup)
      : LocalSearch(setup), config_(setup.config), first_cycle_(setup.first_cycle) {}

  /// The present one.
  virtual Cycle cycle() const = 0;
  /// In melting points, when that share of the cycle is over.
  virtual double heat(double progress) const = 0;
  /// Called when a cycle is over. It moves the walk to where the next begins.
  virtual void next_cycle() = 0;
  /// Called before each stage.
  virtual void prepare_stage() {}

  void declare(Archive& archive) override {
    LocalSearch::declare(archive);
    archive.field("stage", stage_);
    archive.field("scale", scale_);
  }

  double number(const std::string& name) const { return config_.get<double>(name); }
  /// From the parameter of that name down to `cold`.
  double cooling(const char* from, double progress) const {
    return geometric_between(number(from), number("cold"), progress);
  }
  /// So many cycles after the first, by the parameters `cycle` and `growth`.
  std::int64_t grown_length(std::int64_t cycles) const {
    const double factor =
        portable_exp(std::min(static_cast<double>(cycles) * portable_log(number("growth")), 30.0));
    const double first = first_cycle_ ? static_cast<double>(*first_cycle_)
                                      : number("cycle") * static_cast<double>(free_cells());
    return static_cast<std::int64_t>(std::min(first * factor, 1e15));
  }
  virtual double melting_point() { return std::max(scale_, landscape().melting_point()); }

  Tuning config_;
  std::optional<std::int64_t> first_cycle_;
  std::int64_t stage_ = 0;  // those begun in this cycle
  double scale_ = 0;

 private:
  Stage next_stage() final {
    if (stage_ >= cycle().stages) {
      next_cycle();
      stage_ = 0;
    }
    prepare_stage();
    scale_ = melting_point();
    const auto [stages, evaluations] = cycle();
    return {evaluations / stages + 1,
            scale_ * heat(static_cast<double>(stage_++) / static_cast<double>(stages - 1))};
  }
};

}  // namespace longmaze
