// Every two things that must be told apart differ in lightness or shape, not only in hue.
#pragma once

#include <algorithm>
#include <array>

#include "core/pictures/canvas.hpp"

namespace longmaze::palette {

inline constexpr Colour paper = 0xffffff;
inline constexpr Colour ink = 0x10151c;
inline constexpr Colour wall = 0x39424f;
inline constexpr Colour rock = 0x14171c;
inline constexpr Colour rock_cross = 0x6b7480;
inline constexpr Colour unreached = 0xe4e4e4;
inline constexpr Colour outline = 0x66717e;
inline constexpr Colour route = 0xb33000;
inline constexpr Colour start = 0x005a9c;
inline constexpr Colour goal = route;
inline constexpr Colour waypoint = 0x5b2a86;
inline constexpr Colour teleport = 0x00614a;

/// From near to far it only gets darker, and stays light enough for dark digits.
inline constexpr std::array<Colour, 4> heat_stops = {0xfffbd1, 0xc4e8b4, 0x7cc8cc, 0x6c9be0};
inline constexpr int heat_shades = 96;

constexpr Colour heat(std::int64_t distance, int farthest) {
  constexpr int span = heat_shades / (heat_stops.size() - 1);
  const int shade = static_cast<int>(distance * heat_shades / std::max(farthest, 1));
  const int stop = std::min<int>(shade / span, heat_stops.size() - 2);
  const Colour share = shade - stop * span;
  Colour colour = 0;
  for (const int shift : {0, 8, 16}) {
    const Colour near = heat_stops[stop] >> shift & 0xff;
    const Colour far = heat_stops[stop + 1] >> shift & 0xff;
    colour |= (near * (span - share) + far * share) / span << shift;
  }
  return colour;
}

}  // namespace longmaze::palette
