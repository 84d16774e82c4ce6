// What the readers of the two kinds of workbook share.
#pragma once

#include <map>
#include <memory>
#include <pugixml.hpp>

#include "core/formats/read_options.hpp"

struct zip;

namespace longmaze {

/// A zip archive of XML files. The bytes must outlive it.
class XmlArchive {
 public:
  explicit XmlArchive(std::string_view bytes);

  bool has(const std::string& name) const;
  /// The root, whose elements and attributes have lost their prefixes. It is empty if there is no such file.
  /// Throws InputError if the file is damaged or too large.
  pugi::xml_node root_of(const std::string& name);

 private:
  std::shared_ptr<zip> archive_;
  std::map<std::string, pugi::xml_document> documents_;
  std::size_t unpacked_ = 0;
};

/// The cells that hold something: a value, or else a colour's key.
class Worksheet {
 public:
  /// Rows and columns count from 0. Throws InputError beyond the limits.
  void fill(std::int64_t row, std::int64_t column, std::int64_t rows, std::int64_t columns,
            const std::string& text);
  /// Gives merged cells the value of their first, unless that is a title.
  void merge(std::int64_t row, std::int64_t column, std::int64_t rows, std::int64_t columns);

  bool empty() const { return rows_.empty(); }
  std::string text() const;

 private:
  std::vector<std::vector<std::string>> rows_;
  std::int64_t bytes_ = 0;
};

using NamedSheets = std::vector<std::pair<std::string, Worksheet>>;

/// Only the sheet that `part` names or numbers is filled in, or all if it is empty.
NamedSheets xlsx_sheets(XmlArchive& archive, const std::string& part);
NamedSheets ods_sheets(XmlArchive& archive, const std::string& part);

inline bool is_wanted_sheet(const std::string& part, const NamedSheets& so_far) {
  return part.empty() || part == so_far.back().first || part == std::to_string(so_far.size());
}

/// All text inside an element.
std::string text_inside(const pugi::xml_node& element);

/// The key for "RRGGBB" at the end of a text; none for white.
std::string fill_key(std::string_view colour);

}  // namespace longmaze
