// Mazes in files that are no text. Each reader checks the limits before it unpacks anything.
#pragma once

#include <string_view>

#include "core/formats/grid_text.hpp"
#include "core/formats/read_options.hpp"

namespace longmaze {

/// PNG, PBM, PGM or PPM, with a pixel or a square block of pixels for each cell.
bool is_picture_file(std::string_view bytes);
GridRows read_picture(std::string_view bytes, const ReadOptions& options, Notes& notes);

/// NumPy's .npy: numpy.org/doc/stable/reference/generated/numpy.lib.format.html.
inline bool is_npy_file(std::string_view bytes) { return bytes.starts_with("\x93NUMPY"); }
GridRows read_npy(std::string_view bytes, const ReadOptions& options, Notes& notes);

/// .xlsx or .ods. The text is that of one sheet with tabs between its cells, and a line for each row.
inline bool is_zip_file(std::string_view bytes) { return bytes.starts_with("PK\3\4"); }
std::string workbook_text(std::string_view bytes, const ReadOptions& options);

/// Black or white for what is nearly so.
std::uint32_t plain_colour(std::uint32_t rgb);

/// How --legend calls a colour: "black", "white" or "#2ca02c".
std::string colour_key(std::uint32_t rgb);

}  // namespace longmaze
