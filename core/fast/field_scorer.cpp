#include "core/fast/field_scorer.hpp"

#include "core/fast/field_damage.hpp"

namespace longmaze {
namespace {

template <class Steps>
std::unique_ptr<Scorer> field_scorer_on(const Problem& problem, Steps steps, const LegTable& table) {
  if (traits_of(problem).has(Trait::fire))
    return std::make_unique<FieldFireScorer<Steps>>(problem, std::move(steps), table);
  return std::make_unique<FieldScorer<Steps>>(problem, std::move(steps), table);
}

template <Moves Rule>
std::unique_ptr<Scorer> diagonal_field_scorer(const Problem& problem, const CostScale& scale,
                                              const LegTable& table) {
  using Plain = SquareSteps<Rule, false>;
  if (scale.straight == scale.diagonal && !traits_of(problem).has(Trait::fire))
    return std::make_unique<FieldScorer<Plain>>(problem, Plain(problem.size, scale), table);
  return field_scorer_on(problem, SquareSteps<Rule, true>(problem.size, scale), table);
}

std::unique_ptr<Scorer> table_field_scorer(const Problem& problem, const LegTable& table) {
  const Graph graph = graph_of(problem);
  if (std::ranges::any_of(graph.all(), [](const Arc& arc) { return arc.cost != 1 || arc.sides_needed > 0; }))
    return nullptr;
  std::size_t ways = 0;
  for (Node node = 0; node < graph.size(); ++node) ways = std::max(ways, graph[node].size());
  if (ways <= 6) return field_scorer_on(problem, TableSteps<6>(graph), table);
  return ways <= 8 ? field_scorer_on(problem, TableSteps<8>(graph), table) : nullptr;
}

}  // namespace

std::unique_ptr<Scorer> make_field_scorer(const Problem& problem) {
  const Traits traits = traits_of(problem);
  if (!traits.within(field_traits) || problem.diagonal_cost < 1) return nullptr;
  const CostScale scale(problem);
  const std::optional<LegTable> table = LegTable::of(problem);
  if (!table || scale.diagonal * (problem.size.cells() + 2) >= FieldBoard<TableSteps<6>>::far) return nullptr;
  if (traits.has(Trait::board)) return table_field_scorer(problem, *table);
  switch (problem.moves) {
    case Moves::four:
      return field_scorer_on(problem, SquareSteps<Moves::four, false>(problem.size, scale), *table);
    case Moves::eight: return diagonal_field_scorer<Moves::eight>(problem, scale, *table);
    case Moves::eight_without_squeezing:
      return diagonal_field_scorer<Moves::eight_without_squeezing>(problem, scale, *table);
    default: return diagonal_field_scorer<Moves::eight_without_corner_cutting>(problem, scale, *table);
  }
}

}  // namespace longmaze
