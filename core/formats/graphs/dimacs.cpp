#include <map>
#include <utility>

#include "core/formats/graphs/edge_lines.hpp"
#include "core/formats/graphs/graphs.hpp"
#include "core/formats/graphs/network_builder.hpp"
#include "core/support/quantities.hpp"

namespace longmaze {
namespace {

bool is_dimacs_comment(const Line& line) {
  return line.text.substr(0, line.text.find_first_of(" \t")) == "c";
}

}  // namespace

bool is_dimacs(std::string_view text) {
  bool has_problem_line = false;
  for_each_written_line(text.substr(0, 100'000), [&](const Line& line) {
    const Fields words = fields_of({line.number, line.text.substr(0, 100)}, Separator::space);
    has_problem_line = words.size() == 4 && words[0] == "p" && words[1].size() > 1 && to_number(words[2]) &&
                       to_number(words[3]);
    return is_dimacs_comment(line);
  });
  return has_problem_line;
}

Network read_dimacs(std::string_view text) {
  NetworkBuilder builder;
  std::int64_t vertices = 0;
  std::int64_t stated = 0;
  std::int64_t edges = 0;
  std::map<std::pair<std::string, std::string>, double> arcs;
  for_each_written_line(text, [&](const Line& line) {
    if (is_dimacs_comment(line)) return true;
    const Fields words = fields_of(line, Separator::space);
    if (words[0] == "p" && words.size() == 4 && vertices == 0) {
      vertices = at_place("the vertices", [&] { return parse_integer(words[2], 1, most_vertices); });
      stated = at_place("the edges", [&] { return parse_integer(words[3], 0, most_edges); });
      for (int vertex = 1; vertex <= vertices; ++vertex) builder.vertex(std::to_string(vertex));
      return true;
    }
    if ((words[0] != "e" && words[0] != "a") || words.size() < 3 || words.size() > 4)
      throw InputError("expected 'e A B' or 'a A B COST'");
    const auto name = [&](int word) { return std::to_string(parse_integer(words[word], 1, vertices)); };
    const double cost = words.size() == 4 ? edge_cost(words[3]) : 1;
    builder.join(name(1), name(2), cost);
    if (words[0] == "a") {
      double& least = arcs.try_emplace({name(1), name(2)}, cost).first->second;
      least = std::min(least, cost);
    }
    ++edges;
    return true;
  });
  // Some writers count each edge in both directions.
  if (edges < stated && 2 * edges != stated)
    throw InputError("the problem line states {} edges, but the file ends after {}", stated, edges);
  for (const auto& [ends, cost] : arcs) {
    const auto reverse = arcs.find({ends.second, ends.first});
    if (reverse == arcs.end() || reverse->second != cost)
      throw InputError("the arc from {} to {} has no reverse of the same cost; graphs are undirected",
                       ends.first, ends.second);
  }
  return builder.finish();
}

}  // namespace longmaze
