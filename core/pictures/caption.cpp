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
constexpr std::size_t most_listed = 16;

/// A little more than most words take, since an SVG's font is the viewer's.
double text_width(std::string_view text, double size) {
  return 0.56 * size * static_cast<double>(text.size());
}

}  // namespace

Caption::Caption(const Scene& scene, const Shading& shading, const PictureOptions& options, int round,
                 int width)
    : width_(width) {
  const Problem& problem = scene.maze.problem;
  const Verdict& verdict = scene.verdict;
  score_ = verdict.score ? "Score " + format_score(problem, *verdict.score) : "No score";
  if (round > 0) score_ = fmt::format("Round {} of {}: {}", round, options.rounds.size(), score_);
  next_ = {text_width(score_, score_size) + 22, caption_line / 2.0};
  add({Swatch::none, {}, scene.towers_in_words()});
  for (const auto& [colours, meaning] : shading.key()) add({Swatch::tiles, colours, meaning});
  end_line();
  add_rounds(problem, options.rounds, round);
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
  for (const Share& share : std::span(scene.shares).first(std::min(scene.shares.size(), most_listed)))
    add({Swatch::none, {}, fmt::format("{}: {}", share.name, share.score)});
  if (scene.shares.size() > most_listed)
    add({Swatch::none, {}, fmt::format("and {} more", scene.shares.size() - most_listed)});
  end_line();
}

void Caption::add_rounds(const Problem& problem, const std::vector<Round>& rounds, int round) {
  if (rounds.empty()) return;
  if (round > 0) {
    add({Swatch::tiles, {palette::fresh}, "build now (bright frame)"});
    add({Swatch::none, {}, "earlier towers are pale, and show their round"});
    return;
  }
  add({Swatch::none, {}, "each tower shows its round; the scores after each:"});
  for (std::size_t index = 0; index < std::min(rounds.size(), 4 * most_listed); ++index) {
    const std::optional<Score> score = rounds[index].score;
    add({Swatch::none,
         {},
         fmt::format("{}: {}", index + 1, score ? format_score(problem, *score) : "blocked")});
  }
  if (rounds.size() > 4 * most_listed) add({Swatch::none, {}, "…"});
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
