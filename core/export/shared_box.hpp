#pragma once

#include "core/formats/read.hpp"

namespace longmaze {

/// People share boxes with '#' for every wall. Shown as rocks, those could not be moved on a page, so this
/// makes them walls. It leaves a box alone that has rules, a budget or a 'W'.
void loosen_shared_box(Document& document);

}  // namespace longmaze
