#include "core/export/graph_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iomanip>
#include <pugixml.hpp>
#include <sstream>

#include "core/pictures/palette.hpp"
#include "core/pictures/scene.hpp"

namespace longmaze {
namespace {

/// How the route uses the graph.
struct RouteMarks {
  explicit RouteMarks(const Scene& scene) : first_steps(scene.cells.size(), -1) {
    for (int step = 0; const Cell cell : scene.verdict.path()) {
      if (first_steps[cell] < 0) first_steps[cell] = step;
      ++step;
    }
    for (const Leg& leg : scene.verdict.legs) {
      for (std::size_t step = 1; step < leg.path.size(); ++step)
        ++passes[std::minmax(leg.path[step - 1], leg.path[step])];
    }
  }

  int passes_of(const GraphEdge& edge) const {
    const auto found = passes.find({edge.from, edge.to});
    return found == passes.end() ? 0 : found->second;
  }

  std::vector<int> first_steps;  // by vertex; -1 off the route
  std::map<std::pair<Cell, Cell>, int> passes;
};

/// Any text as a name or a label.
std::string dot_name(std::string_view name) {
  std::ostringstream text;
  text << std::quoted(name);
  return text.str();
}

}  // namespace

std::string graphml_text(const Maze& maze) {
  const Scene scene(maze);
  const RouteMarks route(scene);
  const auto& [names, edges] = maze.problem.network;
  pugi::xml_document document;
  pugi::xml_node root = document.append_child("graphml");
  root.append_attribute("xmlns") = "http://graphml.graphdrawing.org/xmlns";
  constexpr std::array<std::array<const char*, 3>, 7> keys = {{{"score", "graph", "double"},
                                                               {"removed", "node", "boolean"},
                                                               {"mark", "node", "string"},
                                                               {"entry", "node", "int"},
                                                               {"step", "node", "int"},
                                                               {"weight", "edge", "double"},
                                                               {"route", "edge", "int"}}};
  for (const auto& [name, owner, type] : keys) {
    pugi::xml_node key = root.append_child("key");
    key.append_attribute("id") = name;
    key.append_attribute("for") = owner;
    key.append_attribute("attr.name") = name;
    key.append_attribute("attr.type") = type;
  }
  const auto add = [](pugi::xml_node owner, const char* key, const auto& value) {
    pugi::xml_node data = owner.append_child("data");
    data.append_attribute("key") = key;
    data.text() = fmt::to_string(value).c_str();
  };
  pugi::xml_node graph = root.append_child("graph");
  graph.append_attribute("edgedefault") = "undirected";
  if (scene.verdict.score) add(graph, "score", in_steps(maze.problem, *scene.verdict.score));
  for (Cell cell = 0; cell < std::ssize(names); ++cell) {
    pugi::xml_node node = graph.append_child("node");
    node.append_attribute("id") = names[cell].c_str();
    add(node, "removed", !scene.field.is_open(cell));
    if (scene.badges.contains(cell)) add(node, "mark", scene.badges.at(cell).label);
    if (scene.tower_at(cell) != nullptr) add(node, "entry", scene.tower_at(cell)->entry);
    if (route.first_steps[cell] >= 0) add(node, "step", route.first_steps[cell]);
  }
  for (const GraphEdge& edge : edges) {
    pugi::xml_node line = graph.append_child("edge");
    line.append_attribute("source") = names[edge.from].c_str();
    line.append_attribute("target") = names[edge.to].c_str();
    add(line, "weight", edge.cost);
    add(line, "route", route.passes_of(edge));
  }
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

std::string dot_text(const Maze& maze) {
  const Scene scene(maze);
  const RouteMarks route(scene);
  const Problem& problem = maze.problem;
  const auto& [names, edges] = problem.network;
  const std::string result =
      scene.verdict.score ? "score " + format_score(problem, *scene.verdict.score) : scene.verdict.failure;
  std::string text = fmt::format("graph maze {{\n  label={};\n", dot_name(describe(problem) + ", " + result));
  const auto filled = [](const Badge& look) {
    return fmt::format(R"( [style=filled, fillcolor="#{:06x}", fontcolor=white, xlabel={}])", look.colour,
                       dot_name(look.label));
  };
  for (Cell cell = 0; cell < std::ssize(names); ++cell) {
    text += "  " + dot_name(names[cell]);
    if (!scene.field.is_open(cell)) {
      text += filled(scene.look_at(cell) != nullptr ? *scene.look_at(cell) : Badge{"", palette::wall}) +
              " [shape=box]";
    } else if (scene.badges.contains(cell)) {
      text += filled(scene.badges.at(cell));
    }
    text += ";\n";
  }
  for (const GraphEdge& edge : edges) {
    text += fmt::format("  {} -- {}", dot_name(names[edge.from]), dot_name(names[edge.to]));
    if (edge.cost != 1) text += fmt::format(R"( [label="{}"])", edge.cost);
    if (route.passes_of(edge) > 0) text += fmt::format(R"( [color="#{:06x}", penwidth=3])", palette::route);
    if (!scene.field.is_open(edge.from) || !scene.field.is_open(edge.to))
      text += " [style=dotted, color=gray]";
    text += ";\n";
  }
  return text + "}\n";
}

}  // namespace longmaze
