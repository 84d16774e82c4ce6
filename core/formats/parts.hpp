#pragma once

#include "core/formats/read_options.hpp"

namespace longmaze {

/// Of a file's sheets or levels: the only one, or that which --part names or numbers. Throws InputError, with
/// the choices, otherwise.
std::size_t chosen_part(const std::vector<std::string>& names, std::string_view noun,
                        const ReadOptions& options);

}  // namespace longmaze
