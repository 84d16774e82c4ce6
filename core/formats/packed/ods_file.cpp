// OpenDocument spreadsheets: OASIS OpenDocument 1.3, part 3, section 9.
#include <array>

#include "core/formats/packed/workbook.hpp"

namespace longmaze {
namespace {

using OdsFills = std::map<std::string, std::string>;  // by style

std::int64_t count_at(const pugi::xml_node& element, const char* name) {
  return std::max(element.attribute(name).as_int(1), 1);
}

std::string ods_text(const pugi::xml_node& cell, const OdsFills& fills) {
  std::string text = cell.attribute("value").value();
  for (const pugi::xml_node& paragraph : cell.children("p"))
    text += cell.attribute("value") ? "" : text_inside(paragraph);
  if (cell.attribute("boolean-value")) return cell.attribute("boolean-value").value();
  const auto fill = fills.find(cell.attribute("style-name").value());
  return text.empty() && fill != fills.end() ? fill->second : text;
}

Worksheet ods_sheet(const pugi::xml_node& table, const OdsFills& fills) {
  Worksheet sheet;
  std::vector<std::array<std::int64_t, 4>> merged;
  std::int64_t row = 0;
  table.find_node([&](const pugi::xml_node& line) {  // rows may lie in groups
    if (line.name() != std::string_view("table-row")) return false;
    const std::int64_t rows = count_at(line, "number-rows-repeated");
    for (std::int64_t column = 0; const pugi::xml_node& cell : line.children()) {
      const std::int64_t columns = count_at(cell, "number-columns-repeated");
      sheet.fill(row, column, rows, columns, ods_text(cell, fills));
      if (cell.attribute("number-rows-spanned") || cell.attribute("number-columns-spanned"))
        merged.push_back(
            {row, column, count_at(cell, "number-rows-spanned"), count_at(cell, "number-columns-spanned")});
      column += columns;
    }
    row += rows;
    return false;
  });
  for (const auto& [top, left, rows, columns] : merged) sheet.merge(top, left, rows, columns);
  return sheet;
}

}  // namespace

NamedSheets ods_sheets(XmlArchive& archive, const std::string& part) {
  const pugi::xml_node content = archive.root_of("content.xml");
  OdsFills fills;
  for (const pugi::xml_node& styles :
       {archive.root_of("styles.xml").child("styles"), content.child("automatic-styles")}) {
    for (const pugi::xml_node& style : styles.children("style")) {
      const pugi::xml_attribute colour = style.child("table-cell-properties").attribute("background-color");
      const std::string key =
          colour ? fill_key(colour.value()) : fills[style.attribute("parent-style-name").value()];
      fills[style.attribute("name").value()] = key;
    }
  }
  NamedSheets sheets;
  for (const pugi::xml_node& table : content.child("body").child("spreadsheet").children("table")) {
    Worksheet& sheet = sheets.emplace_back(table.attribute("name").value(), Worksheet()).second;
    if (is_wanted_sheet(part, sheets)) sheet = ods_sheet(table, fills);
  }
  return sheets;
}

}  // namespace longmaze
