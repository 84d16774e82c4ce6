// Scenes and colours as the board of a page takes them. page/board/scene.js gives their types.
#pragma once

#include "core/formats/json_fwd.hpp"
#include "core/pictures/picture_options.hpp"
#include "core/pictures/scene.hpp"

namespace longmaze {

Json scene_json(const Scene& scene);
Json tower_json(const ShownTower& tower);
Json rounds_json(const Problem& problem, const std::vector<Round>& rounds);
Json values_json(const Problem& problem, const CellValues& values);
Json palette_json();

}  // namespace longmaze
