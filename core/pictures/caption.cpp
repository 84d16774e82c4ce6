#include "core/pictures/caption.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/pictures/marks.hpp"
#include "core/pictures/palette.hpp"

namespace longmaze {
namespace {

constexpr int caption_line = 24;
constexpr int swatch_side = 14;
constexpr double score_size = 18;
constexpr double key_size = 13;

/// A little more than most words take, since an SVG's font is the viewer's.
double text_width(std::string_view text, double size) {
  return 0.56 * size * static_cast<double>(text.size());
}

std::vector<Colour> swatches_of(const palette::Scale& scale) { return {scale.begin(), scale.end()}; }

}  // namespace

Caption::Caption(const Scene& scene, const PictureOptions& options, int width) : width_(width) {
  const Problem& problem = scene.maze.problem;
  const Verdict& verdict = scene.verdict;
  score_ = verdict.score ? "Score " + format_score(problem, *verdict.score) : "No score";
  next_ = {text_width(score_, score_size) + 22, caption_line / 2.0};
  add({Swatch::none, {}, scene.towers_in_words()});
  add_scale(scene, options);
  end_line();
  for (std::size_t index = 0; options.route && verdict.legs.size() > 1 && index < verdict.legs.size();
       ++index) {
    const Leg& leg = verdict.legs[index];
    add({Swatch::dash,
         {palette::legs[index % palette::legs.size()].colour},
         fmt::format("{}: {}", leg.name, format_score(problem, leg.score))});
  }
  end_line();
  for (const auto& [look, meaning] : scene.key)
    add({look.label.empty() ? Swatch::tiles : Swatch::badge, {look.colour}, meaning, look.label});
  end_line();
}

void Caption::add_scale(const Scene& scene, const PictureOptions& options) {
  if (!options.rounds.empty()) add({Swatch::none, {}, "each tower shows its round"});
  if (!options.values.empty()) {
    add({Swatch::tiles, swatches_of(palette::gains), "a wall here gains"});
    add({Swatch::tiles, swatches_of(palette::losses), "a wall here loses"});
    add({Swatch::tiles, swatches_of(palette::keystones), "its removal loses"});
    add({Swatch::tiles, {palette::unreached}, "blocks, or is illegal"});
  } else if (!scene.shows_passes()) {
    add({Swatch::tiles, swatches_of(palette::heat),
         fmt::format("0 to {} from the start", format_score(scene.maze.problem, scene.farthest))});
  } else if (const int most = std::ranges::max(scene.passes); most > 1) {
    const std::span shades = std::span(palette::passes).subspan(1);
    add({Swatch::tiles,
         {shades.begin(), shades.begin() + std::min<std::ptrdiff_t>(most, std::ssize(shades))},
         fmt::format("passed 1 to {} times", most)});
  }
}

double Caption::swatch_width(const Entry& entry) {
  if (entry.swatch == Swatch::none) return 0;
  return 6 + (entry.swatch == Swatch::tiles ? swatch_side * static_cast<double>(entry.colours.size()) : 20);
}

void Caption::add(Entry entry) {
  const double width = swatch_width(entry) + text_width(entry.text, key_size);
  if (next_.x + width > width_) end_line();
  entry.place = {std::floor(next_.x), next_.y};
  next_.x += width + 16;
  entries_.push_back(std::move(entry));
}

void Caption::end_line() {
  if (next_.x > 0) next_ = {0, next_.y + caption_line};
}

int Caption::height() const { return static_cast<int>(next_.y) - caption_line / 2; }

void Caption::draw(Canvas& canvas, Point corner) const {
  canvas.text(corner + Point{0, caption_line / 2.0}, score_size, score_, palette::ink, Anchor::left);
  for (const Entry& entry : entries_) {
    const Point at = corner + entry.place;
    if (entry.swatch == Swatch::dash)
      canvas.line(std::array{at + Point{2, 0}, at + Point{18, 0}}, 4, entry.colours.front());
    if (entry.swatch == Swatch::badge)
      draw_badge(canvas, at + Point{10, 0}, 21, {entry.label, entry.colours.front()});
    if (entry.swatch == Swatch::tiles) {
      const Size row = {static_cast<int>(entry.colours.size()), 1};
      const Point top = at - Point{0, swatch_side / 2.0};
      draw_frame(canvas, top, Point{1.0 * row.width, 1} * swatch_side, 1.5, palette::seam);
      canvas.squares(top, row, swatch_side, entry.colours);
    }
    canvas.text(at + Point{swatch_width(entry), 0}, key_size, entry.text, palette::ink, Anchor::left);
  }
}

}  // namespace longmaze
