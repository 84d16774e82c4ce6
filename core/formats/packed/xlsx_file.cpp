// Office Open XML workbooks: ECMA-376, part 1, section 18.
#include <fmt/core.h>

#include <cstdlib>

#include "core/formats/packed/workbook.hpp"

namespace longmaze {
namespace {

/// The row and column, from 0, of "AB12".
std::pair<std::int64_t, std::int64_t> cell_reference(const char* text) {
  std::int64_t column = 0;
  for (; *text >= 'A' && *text <= 'Z' && column < 1'000'000; ++text) column = 26 * column + *text - 'A' + 1;
  return {std::clamp<std::int64_t>(std::strtoll(text, nullptr, 10), 0, 10'000'000) - 1, column - 1};
}

/// By style: the key of its fill. A theme's first two colours are the paper and the ink.
std::vector<std::string> xlsx_fills(const pugi::xml_node& styles) {
  std::vector<std::string> fills;
  for (const pugi::xml_node& fill : styles.child("fills").children("fill")) {
    const pugi::xml_node colour = fill.child("patternFill").child("fgColor");
    const std::string_view pattern = fill.child("patternFill").attribute("patternType").as_string("none");
    const int theme = colour.attribute("tint").as_double() == 0 ? colour.attribute("theme").as_int(-1) : -1;
    fills.push_back((pattern == "none" && !fill.child("gradientFill")) || theme == 0 ? ""
                    : theme == 1                                                     ? "black"
                    : colour.attribute("rgb") ? fill_key(colour.attribute("rgb").value())
                                              : fmt::format("#fill{:02}", fills.size()));
  }
  std::vector<std::string> keys;
  for (const pugi::xml_node& style : styles.child("cellXfs").children("xf")) {
    const std::size_t fill = style.attribute("fillId").as_uint();
    keys.push_back(fill < fills.size() ? fills[fill] : "");
  }
  return keys;
}

Worksheet xlsx_sheet(const pugi::xml_node& root, const std::vector<std::string>& shared,
                     const std::vector<std::string>& fills) {
  const auto entry = [](const std::vector<std::string>& list, std::size_t index) {
    return index < list.size() ? list[index] : "";
  };
  Worksheet sheet;
  std::int64_t row = -1;
  for (const pugi::xml_node& line : root.child("sheetData").children("row")) {
    row = line.attribute("r") ? std::int64_t{line.attribute("r").as_int()} - 1 : row + 1;
    std::int64_t column = -1;
    for (const pugi::xml_node& cell : line.children("c")) {
      column = cell.attribute("r") ? cell_reference(cell.attribute("r").value()).second : column + 1;
      const std::string_view type = cell.attribute("t").value();
      std::string text = type == "s" ? entry(shared, cell.child("v").text().as_uint(UINT32_MAX))
                                     : text_inside(cell.child(type == "inlineStr" ? "is" : "v"));
      if (text.empty() && cell.child("f") && type != "str")
        text = std::string("=") + cell.child_value("f");  // never computed
      sheet.fill(row, column, 1, 1, text.empty() ? entry(fills, cell.attribute("s").as_uint()) : text);
    }
  }
  for (const pugi::xml_node& merged : root.child("mergeCells").children("mergeCell")) {
    const std::string range = merged.attribute("ref").value();
    const auto [top, left] = cell_reference(range.c_str());
    const auto [bottom, right] = cell_reference(range.c_str() + (range.find(':') + 1));
    sheet.merge(top, left, bottom - top + 1, right - left + 1);
  }
  return sheet;
}

}  // namespace

NamedSheets xlsx_sheets(XmlArchive& archive, const std::string& part) {
  std::vector<std::string> shared;
  for (const pugi::xml_node& text : archive.root_of("xl/sharedStrings.xml").children("si"))
    shared.push_back(text_inside(text));
  const std::vector<std::string> fills = xlsx_fills(archive.root_of("xl/styles.xml"));
  std::map<std::string, std::string> targets;
  for (const pugi::xml_node& link : archive.root_of("xl/_rels/workbook.xml.rels").children())
    targets[link.attribute("Id").value()] = link.attribute("Target").value();
  NamedSheets sheets;
  for (const pugi::xml_node& entry : archive.root_of("xl/workbook.xml").child("sheets").children("sheet")) {
    Worksheet& sheet = sheets.emplace_back(entry.attribute("name").value(), Worksheet()).second;
    const std::string& target = targets[entry.attribute("id").value()];
    if (is_wanted_sheet(part, sheets))
      sheet = xlsx_sheet(archive.root_of(target.starts_with('/') ? target.substr(1) : "xl/" + target), shared,
                         fills);
  }
  return sheets;
}

}  // namespace longmaze
