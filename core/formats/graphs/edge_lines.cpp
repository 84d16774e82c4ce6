// The formats with an edge on each line.
#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>
#include <map>
#include <utility>

#include "core/formats/encoding.hpp"
#include "core/formats/graphs/graphs.hpp"
#include "core/formats/graphs/network_builder.hpp"
#include "core/support/error.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

using Words = std::vector<std::string>;

Words words_of(std::string_view line, const char* separators) {
  Words words;
  boost::split(words, line, boost::is_any_of(separators));
  std::erase(words, "");
  return words;
}

/// Calls `read` with each line that is not blank, until that returns false.
template <class Read>
void for_each_written_line(std::string_view text, Read read) {
  for (int number = 1; !text.empty(); ++number) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    const std::string_view line = trim(text.substr(0, end));
    text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
    if (!line.empty() && !at_place(fmt::format("line {}", number), [&] { return read(line); })) return;
  }
}

double edge_cost(std::string_view text) {
  const std::optional<double> cost = to_number(trim(text));
  if (!cost) throw InputError("'{}' is no cost; write A B, or A B COST with a number", printable(text));
  return *cost;
}

/// In what Python prints of an edge's attributes.
double cost_among(std::string_view attributes) {
  if (!attributes.ends_with('}')) throw InputError("the '{{' is not closed");
  for (const std::string_view key : {"'weight':", "'cost':", "'length':"}) {
    const std::size_t at = attributes.find(key);
    if (at == std::string_view::npos) continue;
    const std::string_view rest = attributes.substr(at + key.size());
    return edge_cost(rest.substr(0, rest.find_first_of(",}")));
  }
  return 1;
}

}  // namespace

Network read_edge_list(std::string_view text) {
  NetworkBuilder builder;
  bool is_first = true;
  for_each_written_line(text, [&](std::string_view line) {
    line = trim(line.substr(0, line.starts_with('%') ? 0 : line.find('#')));
    const std::size_t brace = std::min(line.find('{'), line.size());
    const Words words = words_of(line.substr(0, brace), " \t,;");
    if (line.empty()) return true;
    if (line.find_first_of("(\"") < brace)
      throw InputError(
          "a name in brackets or quotes is not read; name each vertex by one word, or use GraphML");
    if (words.size() < 2 || words.size() > (brace < line.size() ? 2 : 3))
      throw InputError("expected A B or A B COST, not {}", counted(std::ssize(words), "field"));
    const std::string heading = lower_case(words[0] + ' ' + words[1]);
    if (std::exchange(is_first, false) && (heading == "source target" || heading == "from to")) return true;
    builder.join(words[0], words[1],
                 words.size() == 3     ? edge_cost(words[2])
                 : brace < line.size() ? cost_among(line.substr(brace))
                                       : 1);
    return true;
  });
  return builder.finish();
}

bool is_dimacs(std::string_view text) {
  bool has_problem_line = false;
  for_each_written_line(text.substr(0, 100'000), [&](std::string_view line) {
    const Words words = words_of(line.substr(0, 100), " \t");
    has_problem_line = words.size() == 4 && words[0] == "p" && words[1].size() > 1 && to_number(words[2]) &&
                       to_number(words[3]);
    return words[0] == "c";
  });
  return has_problem_line;
}

Network read_dimacs(std::string_view text) {
  NetworkBuilder builder;
  std::int64_t vertices = 0;
  std::int64_t stated = 0;
  std::int64_t edges = 0;
  std::map<std::pair<std::string, std::string>, double> arcs;
  for_each_written_line(text, [&](std::string_view line) {
    const Words words = words_of(line, " \t");
    if (words[0] == "c") return true;
    if (words[0] == "p" && vertices == 0) {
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
