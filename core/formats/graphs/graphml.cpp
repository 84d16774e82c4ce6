#include <algorithm>
#include <pugixml.hpp>

#include "core/formats/encoding.hpp"
#include "core/formats/graphs/edge_lines.hpp"
#include "core/formats/graphs/graphs.hpp"
#include "core/formats/graphs/network_builder.hpp"
#include "core/support/error.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

/// The keys that give an edge's cost. networkx declares one for whole numbers and one for others.
std::vector<pugi::xml_node> cost_keys(const pugi::xml_node& root, Notes& notes) {
  std::vector<pugi::xml_node> keys;
  for (const std::string_view wanted : cost_names) {
    for (const pugi::xml_node key : root.children("key")) {
      const std::string_view owner = key.attribute("for").as_string("all");
      const std::string name = lower_case(key.attribute("attr.name").as_string(key.attribute("id").value()));
      if ((owner == "edge" || owner == "all") && name == wanted) keys.push_back(key);
    }
    if (keys.empty()) continue;
    notes.push_back(fmt::format("each edge costs its '{}'", wanted));
    return keys;
  }
  for (const pugi::xml_node key : root.children("key")) {
    const std::string type = key.attribute("attr.type").value();
    if (key.attribute("for").value() == std::string_view("edge") && type != "string" && type != "boolean" &&
        !type.empty())
      note_unread_edge_value(key.attribute("attr.name").value(), notes);
  }
  return keys;
}

double graphml_cost(const pugi::xml_node& edge, const std::vector<pugi::xml_node>& keys) {
  pugi::xml_node given;
  for (const pugi::xml_node& key : keys) {
    const pugi::xml_node data = edge.find_child_by_attribute("data", "key", key.attribute("id").value());
    if (!data.empty() || given.empty()) given = data.empty() ? key.child("default") : data;
  }
  return given.empty() ? 1 : edge_cost(given.text().get());
}

}  // namespace

Network read_graphml(std::string_view text, Notes& notes) {
  pugi::xml_document document;
  const pugi::xml_parse_result parsed =
      document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  const auto line_at = [&](std::ptrdiff_t offset) {
    return fmt::format("line {}", 1 + std::ranges::count(text.substr(0, offset), '\n'));
  };
  if (!parsed) throw InputError("{}: {}", line_at(parsed.offset), parsed.description());
  const pugi::xml_node root = document.child("graphml");
  const pugi::xml_node graph = root.child("graph");
  if (graph.empty() || !graph.next_sibling("graph").empty()) throw InputError("GraphML must hold one graph");
  const std::vector<pugi::xml_node> keys = cost_keys(root, notes);
  const bool is_directed = std::string_view(graph.attribute("edgedefault").value()) == "directed";
  NetworkBuilder builder;
  const auto for_each = [&](const char* name, auto read) {
    for (const pugi::xml_node element : graph.children(name)) {
      try {
        read(element);
      } catch (const InputError& error) {
        throw InputError("{}: {}", line_at(element.offset_debug()), error.what());
      }
    }
  };
  for_each("hyperedge", [](const pugi::xml_node&) { throw InputError("hyperedges are not read"); });
  for_each("node", [&](const pugi::xml_node& node) {
    if (!node.child("graph").empty()) throw InputError("a graph within a node is not read; ungroup it");
    if (node.attribute("id").empty()) throw InputError("the node has no id");
    builder.vertex(node.attribute("id").value());
  });
  for_each("edge", [&](const pugi::xml_node& edge) {
    if (edge.attribute("directed").as_bool(is_directed))
      throw InputError("the edge is directed, but walkers go both ways; save the graph as undirected");
    for (const char* end : {"source", "target"}) {
      if (!builder.has(edge.attribute(end).value()))
        throw InputError("the edge's {} '{}' is no node", end, printable(edge.attribute(end).value()));
    }
    builder.join(edge.attribute("source").value(), edge.attribute("target").value(),
                 graphml_cost(edge, keys));
  });
  return builder.finish();
}

}  // namespace longmaze
