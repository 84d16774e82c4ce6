// A build order as people and programs read it.
#pragma once

#include <filesystem>
#include <string>

#include "core/analysis/order.hpp"
#include "core/formats/json_fwd.hpp"

namespace longmaze {

std::string order_table(const Maze& maze, const std::vector<Round>& rounds);
Json order_json(const Maze& maze, const std::vector<Round>& rounds);

/// Throws InputError unless a file with that ending can hold an order.
void require_order_format(const std::filesystem::path& path);

void write_order(const Maze& maze, const std::vector<Round>& rounds, const std::filesystem::path& path);

}  // namespace longmaze
