#include "core/formats/packed/workbook.hpp"

#include <zip.h>

#include <algorithm>
#include <charconv>
#include <cstring>
#include <iomanip>
#include <sstream>
#include <utility>

#include "core/formats/drawn/lines.hpp"
#include "core/formats/packed/packed.hpp"
#include "core/formats/parts.hpp"
#include "core/support/error.hpp"

namespace longmaze {
namespace {

constexpr std::size_t most_unpacked = std::size_t{64} << 20;

template <class Named>
void drop_prefix(Named named) {
  if (const char* colon = std::strchr(named.name(), ':')) named.set_name(std::string(colon + 1).c_str());
}

}  // namespace

XmlArchive::XmlArchive(std::string_view bytes) {
  zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
  zip_t* archive = source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr;
  if (archive == nullptr) {
    zip_source_free(source);
    throw InputError("the workbook is damaged, or cut short; save it again, or as CSV");
  }
  archive_.reset(archive, zip_discard);
}

bool XmlArchive::has(const std::string& name) const {
  return zip_name_locate(archive_.get(), name.c_str(), 0) >= 0;
}

pugi::xml_node XmlArchive::root_of(const std::string& name) {
  zip_stat_t entry;
  if (zip_stat(archive_.get(), name.c_str(), 0, &entry) != 0) return {};
  if (entry.size > most_unpacked - unpacked_)
    throw InputError("the workbook unpacks to over {} MB; save the sheet as CSV", most_unpacked >> 20);
  unpacked_ += entry.size;
  std::string text(entry.size, '\0');
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen(archive_.get(), name.c_str(), 0),
                                                               zip_fclose);
  pugi::xml_document& document = documents_[name];
  char beyond = 0;  // to read on to the end checks the sum
  if (!file || std::cmp_not_equal(zip_fread(file.get(), text.data(), text.size()), text.size()) ||
      zip_fread(file.get(), &beyond, 1) != 0 || !document.load_buffer(text.data(), text.size()))
    throw InputError("the workbook is damaged or locked; save it again, or as CSV");
  document.find_node([](const pugi::xml_node& node) {
    drop_prefix(node);
    for (const pugi::xml_attribute& attribute : node.attributes()) drop_prefix(attribute);
    return false;
  });
  return document.document_element();
}

void Worksheet::fill(std::int64_t row, std::int64_t column, std::int64_t rows, std::int64_t columns,
                     const std::string& text) {
  if (text.empty() || rows < 1 || columns < 1) return;
  if (row < 0 || column < 0) throw InputError("the workbook is damaged: a cell has no place");
  require_grid_within_limits(row + rows, column + columns);
  bytes_ += rows * columns * (std::ssize(text) + 1);
  if (bytes_ > std::int64_t{most_unpacked})
    throw InputError("the sheet holds over {} MB; save it as CSV", most_unpacked >> 20);
  rows_.resize(std::max<std::size_t>(rows_.size(), row + rows));
  for (std::vector<std::string>& cells : std::span(rows_).subspan(row, rows)) {
    const std::size_t end = std::max<std::size_t>(cells.size(), column + columns);
    bytes_ += 4 * static_cast<std::int64_t>(end - cells.size());
    cells.resize(end);
    std::fill_n(cells.begin() + column, columns, text);
  }
}

void Worksheet::merge(std::int64_t row, std::int64_t column, std::int64_t rows, std::int64_t columns) {
  if (row < 0 || column < 0 || row >= std::ssize(rows_) || column >= std::ssize(rows_[row])) return;
  const std::string text = rows_[row][column];
  if (!has_word(text) || text == "black" || text.starts_with('#')) fill(row, column, rows, columns, text);
}

std::string Worksheet::text() const {
  std::size_t width = 0;
  for (const std::vector<std::string>& cells : rows_) width = std::max(width, cells.size());
  std::ostringstream text;
  for (std::vector<std::string> cells : rows_) {
    cells.resize(width);
    for (std::string& cell : cells) {
      std::ranges::replace_if(
          cell, [](char byte) { return byte == '\n' || byte == '\r' || byte == '\t'; }, ' ');
      cell.find('"') == std::string::npos ? text << cell : text << std::quoted(cell, '"', '"');
      text << (&cell == &cells.back() ? '\n' : '\t');
    }
  }
  return text.str();
}

std::string text_inside(const pugi::xml_node& element) {
  std::string text;
  element.find_node([&](const pugi::xml_node& node) {
    text += node.value();
    return false;
  });
  return text;
}

std::string fill_key(std::string_view colour) {
  std::uint32_t rgb = 0;
  const char* end = colour.data() + colour.size();
  if (colour.size() < 6 || std::from_chars(end - 6, end, rgb, 16).ptr != end) return "";
  return colour_key(rgb) == "white" ? "" : colour_key(rgb);
}

std::string workbook_text(std::string_view bytes, const ReadOptions& options) {
  XmlArchive archive(bytes);
  if (!archive.has("xl/workbook.xml") && !archive.has("content.xml"))
    throw InputError("this zip archive is no .xlsx or .ods workbook; unpack it");
  NamedSheets sheets = (archive.has("content.xml") ? ods_sheets : xlsx_sheets)(archive, options.part);
  if (options.part.empty() &&
      std::ranges::count_if(sheets, [](const auto& one) { return !one.second.empty(); }) == 1)
    std::erase_if(sheets, [](const auto& one) { return one.second.empty(); });
  std::vector<std::string> names(sheets.size());
  std::ranges::transform(sheets, names.begin(), &NamedSheets::value_type::first);
  return sheets[chosen_part(names, "sheet", options)].second.text();
}

}  // namespace longmaze
