#include "search/exact/strip.hpp"

#include <cmath>
#include <numeric>
#include <utility>
#include <variant>

#include "search/sweep/state_set.hpp"

namespace longmaze {

double Strip::estimate_bytes(int height) {
  return 2.2 * std::pow(2.9, std::min(height, 100)) * (height * 90 + 200) + (1 << 20);
}

Strip::Strip(int height, const std::function<bool()>& go_on) : layers_(height) {
  using StripFrontier = Frontier<3>;
  std::vector<StateSet<3, std::monostate>> sets(height);
  std::vector<std::vector<std::pair<std::uint32_t, std::uint32_t>>> arrivals(height,
                                                                             {{complete, 2 * complete}});
  StripFrontier completed;
  completed.add_counts(3, 0);
  for (auto& set : sets) {
    set.insert({}, {});
    set.insert(completed, {});
  }
  // Rows are visited round and round until no state is left unexpanded.
  std::vector<std::uint32_t> expanded(height, 0);
  for (int row = 0, idle = 0; idle < height; row = (row + 1) % height) {
    if (!go_on()) return;
    idle = expanded[row] == sets[row].size() ? idle + 1 : 0;
    const Step step = column_step(row, height);
    for (std::uint32_t& state = expanded[row]; state < sets[row].size(); ++state) {
      if (state == complete) continue;
      const auto arrive = [&](const StripFrontier& next, bool open) {
        arrivals[row].emplace_back(sets[(row + 1) % height].insert(next, {}).first, 2 * state + open);
      };
      for_each_choice(StripFrontier(sets[row][state].frontier), step, arrive,
                      [&] { arrive(completed, true); });
    }
  }
  for (int row = 0; row < height; ++row) {
    Layer& layer = layers_[row];
    layer.first_edge.resize(sets[(row + 1) % height].size() + 1);
    sets[(row + 1) % height] = {};
    for (const auto& [target, edge] : arrivals[row]) ++layer.first_edge[target];
    std::partial_sum(layer.first_edge.begin(), layer.first_edge.end(), layer.first_edge.begin());
    layer.edges.resize(arrivals[row].size());
    for (const auto& [target, edge] : std::exchange(arrivals[row], {}))
      layer.edges[--layer.first_edge[target]] = edge;
  }
}

std::int64_t Strip::work_per_column() const {
  std::int64_t work = 0;
  for (const Layer& layer : layers_) work += std::ssize(layer.first_edge) - 1;
  return work;
}

}  // namespace longmaze
