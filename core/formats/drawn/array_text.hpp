// Grids as JSON, Python, numpy and C write them: rows in brackets, or a list of strings.
#pragma once

#include <functional>

#include "core/formats/drawn/lines.hpp"

namespace longmaze {

/// A file's content from the bracket that opens an array on; none if its first lines hold no such bracket.
/// It is not cut into lines, since an array may be one long line or have a line for each value.
std::optional<Line> find_array(std::string_view file, const ReadOptions& options);

struct ArrayRow {
  int line = 0;
  Fields fields;  // without their quotes; the characters of a row that is one string
};

/// Visits the rows of an array. Throws InputError unless it is whole, and has two dimensions within the
/// limits.
void for_each_array_row(const Line& array, Notes& notes, const std::function<void(const ArrayRow&)>& visit);

}  // namespace longmaze
