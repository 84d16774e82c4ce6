#include <algorithm>
#include <span>

#include "core/formats/encoding.hpp"
#include "core/formats/graphs/edge_lines.hpp"
#include "core/formats/graphs/graphs.hpp"
#include "core/formats/graphs/network_builder.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

struct EdgeLine {
  int number = 0;
  std::string text;             // with quotes around each tuple, which is a name
  std::string_view attributes;  // as Python prints a dict

  Fields fields(Separator separator) const { return fields_of({number, text}, separator); }
};

/// Such as #DIV/0!, which would pass for a comment.
void refuse_sheet_error(std::string_view rest) {
  const std::string_view word = rest.substr(0, rest.find_first_of(" \t,;"));
  if (word == "#N/A" ||
      (word.size() > 4 && word[1] < 'a' && word[2] < 'a' && (word.back() == '!' || word.back() == '?')))
    throw InputError("'{}' is a spreadsheet's error; mend the cell", excerpt(word));
}

EdgeLine edge_line(const Line& line) {
  EdgeLine edge = {line.number};
  bool is_quoted = false;
  bool is_tuple = false;
  for (std::size_t at = 0; at < line.text.size(); ++at) {
    const char byte = line.text[at];
    const bool begins_field =
        at == 0 || std::string_view(" \t,;").find(line.text[at - 1]) != std::string_view::npos;
    if (!is_quoted && byte == '{') edge.attributes = line.text.substr(at, line.text.rfind('}') + 1 - at);
    if (byte == '#' && begins_field) refuse_sheet_error(line.text.substr(at));
    if (!is_quoted && (byte == '{' || (byte == '#' && begins_field))) break;
    const bool opens = !is_quoted && byte == '(' && begins_field;
    const bool closes = is_tuple && byte == ')';
    edge.text += opens ? "\"(" : closes ? ")\"" : std::string(1, byte);
    is_tuple ^= opens || closes;
    // Within a bare name, a quote is a character like any other.
    is_quoted ^= opens || closes || (byte == '"' && (is_quoted || begins_field || line.text[at - 1] == '"'));
  }
  if (is_quoted) throw InputError("a quote or a bracket is not closed");
  return edge;
}

void for_each_edge_line(std::string_view text, const ReadOptions& options,
                        const std::function<bool(const EdgeLine&)>& read) {
  for_each_written_line(text, [&](const Line& line) {
    if (options.lines && line.number > options.lines->last) return false;
    if (options.lines && line.number < options.lines->first) return true;
    if (line.text.size() > 10'000) throw InputError("longer than the limit of 10,000 bytes for an edge");
    if (line.text.starts_with('%') || line.text.starts_with("```") || line.text.starts_with("sep="))
      return true;
    const EdgeLine edge = edge_line(line);
    return edge.text.find_first_not_of(" \t,;\"") == std::string::npos || read(edge);
  });
}

Separator edge_separator(const std::vector<EdgeLine>& lines) {
  for (const Separator separator : {Separator::tab, Separator::semicolon, Separator::comma}) {
    // Commas in quotes between blanks do not count.
    const auto has_it = [&](const EdgeLine& line) {
      const Fields words = line.fields(Separator::space);
      return line.fields(separator).size() > 1 && !(separator == Separator::comma && words.size() > 1 &&
                                                    line.text.find("\" \"") != std::string::npos);
    };
    if (2 * std::ranges::count_if(lines, has_it) <= std::ssize(lines)) continue;
    const auto fits_blanks = [&](const EdgeLine& line) {
      const Fields words = line.fields(Separator::space);
      const auto is_cut = [&](const std::string& word) {
        return word.starts_with(static_cast<char>(separator)) || word.ends_with(static_cast<char>(separator));
      };
      return std::ranges::none_of(words, is_cut) &&
             (words.size() == 2 || (words.size() == 3 && is_digit(words[2][0])));
    };
    const auto is_same = [&](const EdgeLine& line) {
      return line.fields(separator) == line.fields(Separator::space);
    };
    if (!std::ranges::all_of(lines, fits_blanks)) return separator;
    if (separator == Separator::tab || std::ranges::all_of(lines, is_same)) break;
    throw InputError("line {}: blanks or '{}' may part the fields; add --separator space or --separator {}",
                     lines.front().number, static_cast<char>(separator),
                     separator == Separator::comma ? "comma" : "semicolon");
  }
  return Separator::space;
}

double cost_among(std::string_view attributes, Notes& notes) {
  if (!attributes.ends_with('}')) throw InputError("the '{{' is not closed");
  std::vector<std::pair<std::string, std::string_view>> values;
  for (const std::string_view item : split(attributes.substr(1, attributes.size() - 2), ',')) {
    std::string name = lower_case(trim(item.substr(0, item.find(':'))));
    std::erase_if(name, [](char byte) { return byte == '\'' || byte == '"'; });
    std::string_view value = trim(item.substr(item.find(':') + 1));
    if (value.starts_with("np.") && value.ends_with(')'))  // as numpy prints its numbers
      value = value.substr(0, value.size() - 1).substr(value.find('(') + 1);
    values.emplace_back(name, value);
  }
  for (const std::string_view wanted : cost_names) {
    for (const auto& [name, value] : values) {
      if (name == wanted) return edge_cost(value);
    }
  }
  for (const auto& [name, value] : values) {
    if (to_number(value)) note_unread_edge_value(name, notes);
  }
  return 1;
}

/// Where a line has what. Without a heading that is A B, or A B COST.
struct EdgeColumns {
  std::size_t from = 0;
  std::size_t to = 1;
  std::size_t cost = 2;
  std::size_t count = 3;
};

std::optional<EdgeColumns> columns_headed(Fields names, Notes& notes) {
  for (std::string& name : names) {
    name = lower_case(name);
    std::erase_if(name, [](char byte) { return byte == ' ' || byte == '_'; });
  }
  const auto place_of = [&](std::span<const std::string_view> words) {
    std::size_t place = names.size();
    for (const std::string_view word : words)
      place = place < names.size() ? place : std::ranges::find(names, word) - names.begin();
    return place;
  };
  using Words = std::array<std::string_view, 3>;
  const EdgeColumns columns = {place_of(Words{"source", "from", "src"}),
                               place_of(Words{"target", "to", "dst"}), place_of(cost_names), names.size()};
  if (std::max(columns.from, columns.to) == names.size()) return std::nullopt;
  if (names.size() <= 3 && columns.from + columns.to == 1) {
    if (columns.cost == 3) notes.push_back(fmt::format("each edge costs its '{}'", excerpt(names[2])));
    return EdgeColumns();
  }
  for (std::size_t column = 0; column < names.size() && columns.cost == names.size(); ++column) {
    if (column != columns.from && column != columns.to && !names[column].empty())
      note_unread_edge_value(names[column], notes);
  }
  return columns;
}

/// A title, another heading or the counts of vertices and edges would pass for an edge. The first line's
/// names are the vertices 0 and 1.
void refuse_false_first_edge(const Network& network, int line, Notes& notes) {
  const std::vector<std::string>& names = network.names;
  const auto degree = [&](Cell vertex) {
    return std::ranges::count_if(
        network.edges, [&](const GraphEdge& edge) { return edge.from == vertex || edge.to == vertex; });
  };
  const auto is_number = [](const std::string& name) { return to_number(name).has_value(); };
  if (network.edges.size() < 3 || degree(1) > 1) return;
  const double spare = static_cast<double>(names.size()) - to_number(names[0]).value_or(0);
  const bool may_count = to_number(names[1]) == network.edges.size() - 1 && (spare == 1 || spare == 2);
  const bool is_apart = degree(0) == 1;
  if (may_count ||
      (is_apart && !is_number(names[0]) && std::all_of(names.begin() + 2, names.end(), is_number)))
    throw InputError(
        "line {}: this may be an edge or a heading; begin a heading with #, or name the edges with --lines "
        "FIRST-LAST",
        line);
  if (is_apart)
    notes.push_back(
        fmt::format("line {} was read as an edge, though no other touches it; begin a heading with #", line));
}

/// Spreadsheets and pandas may write the vertex 1 as 1.0 in one of the columns.
void refuse_respelt_numbers(const Network& network, const NetworkBuilder& builder) {
  for (const std::string& name : network.names) {
    std::string number = name;
    std::ranges::replace(number, ',', '.');
    if (number.find_first_of(".+") == std::string::npos || !to_number(number)) continue;
    if (const std::string plain = fmt::format("{:.0f}", *to_number(number));
        to_number(plain) == to_number(number) && builder.has(plain))
      throw InputError("'{}' and '{}' may be one vertex; write each name in one way", excerpt(name), plain);
  }
}

/// Where semicolons part the fields, a point may part thousands.
double cost_in_field(const std::string& field, Separator separator) {
  if (separator == Separator::semicolon && field.size() > 4 && field.find('.') == field.size() - 4 &&
      field[0] != '0')
    throw InputError("the point in '{}' may mark decimals or thousands; remove it, or add a fourth decimal",
                     excerpt(field));
  return edge_cost(field);
}

}  // namespace

Network read_edge_list(std::string_view text, const ReadOptions& options, Notes& notes) {
  std::vector<EdgeLine> head;
  for_each_edge_line(text, options, [&](const EdgeLine& line) {
    head.push_back(line);
    return head.size() < 100;
  });
  if (head.empty()) throw InputError("the file has no edges");
  const Separator separator = options.separator ? *options.separator : edge_separator(head);
  const std::optional<EdgeColumns> headed = columns_headed(head.front().fields(separator), notes);
  const EdgeColumns columns = headed.value_or(EdgeColumns());
  NetworkBuilder builder;
  bool has_costs = false;
  int first_without_cost = 0;
  for_each_edge_line(text, options, [&](const EdgeLine& line) {
    if (headed && line.text == head.front().text) return true;
    Fields fields = line.fields(separator);
    while (!fields.empty() && fields.back().empty()) fields.pop_back();
    if (fields.size() <= std::max(columns.from, columns.to) ||
        fields.size() > (line.attributes.empty() ? columns.count : 2))
      throw InputError(
          "expected {}, not {}; begin other text with #, and put quotes around a name with blanks",
          headed ? "what the heading names" : "A B or A B COST", counted(std::ssize(fields), "field"));
    if (fields[columns.from].empty() || fields[columns.to].empty()) throw InputError("a vertex has no name");
    if (fields.size() > 3 && std::ranges::count(fields, "Directed") > 0)
      throw InputError("the edge is directed, but walkers go both ways; save the graph as undirected");
    double cost = 1;
    if (!line.attributes.empty()) {
      cost = cost_among(line.attributes, notes);
    } else if (columns.cost < fields.size() && !fields[columns.cost].empty()) {
      cost = cost_in_field(fields[columns.cost], separator);
      has_costs = true;
    } else if (first_without_cost == 0) {
      first_without_cost = line.number;
    }
    builder.join(fields[columns.from], fields[columns.to], cost);
    return true;
  });
  if (has_costs && first_without_cost > 0)
    notes.push_back(fmt::format("edges without a cost, as in line {}, cost 1", first_without_cost));
  Network network = builder.finish();
  refuse_respelt_numbers(network, builder);
  if (!headed && !options.lines) refuse_false_first_edge(network, head.front().number, notes);
  return network;
}

bool looks_like_edge_list(std::string_view text) {
  try {
    Notes unused;
    const Network network = read_edge_list(text, {.lines = TextRange{1, 50}}, unused);
    return network.edges.size() > 2 && std::ranges::count(network.names, ".") == 0;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace longmaze
