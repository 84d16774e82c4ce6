// Every two things that must be told apart differ in lightness, shape or place, not only in hue.
#pragma once

#include <algorithm>
#include <array>

#include "core/pictures/canvas.hpp"

namespace longmaze::palette {

inline constexpr Colour paper = 0xffffff;
inline constexpr Colour ink = 0x10151c;
inline constexpr Colour ground = 0xfcfbf7;
inline constexpr Colour unreached = 0xe4e4e4;
inline constexpr Colour wall = 0x465163;
inline constexpr Colour kept = 0x6b5640;
inline constexpr Colour seam = 0xaeb7c4;  // between two towers
inline constexpr Colour rock = 0x14171c;
inline constexpr Colour outline = 0x66717e;
inline constexpr Colour costly = 0xb08a4a;
inline constexpr Colour fire = 0xe0431a;
inline constexpr Colour route = 0xb33000;
inline constexpr Colour start = 0x005a9c;
inline constexpr Colour goal = route;
inline constexpr Colour waypoint = 0x5b2a86;
inline constexpr Colour teleport = 0x00614a;
inline constexpr Colour fresh = 0xffb300;  // the frame of this round's towers

/// For the entries that shoot, those that only slow, and the others. All are dark enough for a light label.
inline constexpr std::array<std::array<Colour, 4>, 3> entries = {{{0xb3261e, 0x7b2fb0, 0xa85400, 0xa8246e},
                                                                  {0x0b6fb8, 0x00767f, 0x3949ab, 0x1b5e7b},
                                                                  {0x55652a, 0x2e6b4f, 0x7a6420, 0x5e5470}}};

/// Legs often share a corridor, so each runs beside the cells' centres. The offsets, in cells, stand as
/// queens do that cannot take each other: no two legs cover one another in any of the eight directions.
struct LegStyle {
  Colour colour;
  Point offset;
};
inline constexpr std::array<LegStyle, 7> legs = {{{route, {0, 0}},
                                                  {0x1668c8, {.088, .176}},
                                                  {0x128a43, {-.088, -.176}},
                                                  {0x8d3bc4, {.176, -.264}},
                                                  {0xd98300, {-.176, .264}},
                                                  {0x0097a7, {.264, -.088}},
                                                  {0xd6338a, {-.264, .088}}}};

/// For cells that are passed never, once, twice, and so on.
inline constexpr std::array<Colour, 6> passes = {ground, 0xfaf6e3, 0xfaf0cb, 0xfae9b3, 0xf9e19f, 0xf8d88c};

/// Each scale only gets darker, and stays light enough for dark digits.
using Scale = std::array<Colour, 4>;
inline constexpr Scale heat = {0xfbec96, 0xbce4a8, 0x7cc8cc, 0x6c9be0};
inline constexpr Scale damage = {0xfff8e1, 0xffdf9e, 0xfdb67e, 0xf58a78};
inline constexpr Scale gains = {0xe9f6e4, 0xbce5b8, 0x86cf94, 0x4db47c};
inline constexpr Scale losses = {0xfff0dc, 0xfdd3a0, 0xfbb06b, 0xf28a45};
/// For towers, by what their loss would cost. It stays dark enough for light digits.
inline constexpr Scale keystones = {wall, 0x6c4a5c, 0x93403f, 0xb83214};
inline constexpr int shades = 96;

/// `share` runs from 0 to 1.
constexpr Colour shade(const Scale& scale, double share) {
  constexpr int span = shades / 3;
  const int step = static_cast<int>(share * shades);
  const int stop = std::min(step / span, 2);
  const Colour weight = step - stop * span;
  Colour colour = 0;
  for (const int shift : {0, 8, 16}) {
    const Colour near = scale[stop] >> shift & 0xff;
    const Colour far = scale[stop + 1] >> shift & 0xff;
    colour |= (near * (span - weight) + far * weight) / span << shift;
  }
  return colour;
}

}  // namespace longmaze::palette
