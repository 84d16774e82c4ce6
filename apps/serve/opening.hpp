// The mazes that the page's Open dialog lists and reads. page/workbench/open.js gives the keys.
#pragma once

#include <string_view>

#include "apps/serve/folder.hpp"
#include "core/formats/json_fwd.hpp"

namespace longmaze {

std::vector<std::string> ready_game_names();

/// The folder's files, and the mazes that were replaced.
Json listing_json(const Folder& folder);

/// The draft of the `game`, `size` or `file` that the request names, or else of `bytes`. If the reader cannot
/// tell what the file means, the answer is its doubt.
Json opened_json(const Folder& folder, const Json& request, std::string_view bytes);

}  // namespace longmaze
