// An entry as it is typed: SHAPE[:COUNT][,KEY=VALUE]...
#pragma once

#include "core/model/board.hpp"

namespace longmaze {

inline constexpr int most_price = 1'000'000'000;
inline constexpr double most_damage = 1'000'000;
inline constexpr double most_slow = 1000;

/// With its turns on that board. Throws InputError, naming the key, if it is malformed or has no meaning.
TowerKind parse_tower_kind(std::string_view text, const Board& board);
std::string format_tower_kind(const TowerKind& kind);

/// Every distinct turn of the shapes that a name stands for.
std::vector<Shape> shapes_named(std::string_view name, const Board& board);

/// The `mark` that an entry's text gives, without checking the rest.
std::optional<char> mark_in(std::string_view text);

}  // namespace longmaze
