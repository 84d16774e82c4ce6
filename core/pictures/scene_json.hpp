// Scenes and colours as the board of a page takes them. page/board/painter.js gives their types.
#pragma once

#include "core/formats/json_fwd.hpp"
#include "core/pictures/picture_options.hpp"
#include "core/pictures/scene.hpp"

namespace longmaze {

Json scene_json(const Scene& scene, const PictureOptions& options = {});
Json values_json(const Problem& problem, const CellValues& values);
Json palette_json();

}  // namespace longmaze
