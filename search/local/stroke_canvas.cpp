// Most strokes are short, and a loop over each would be mispredicted at its end. So their cells are first
// listed together.
#include "search/local/stroke_canvas.hpp"

namespace longmaze {

StrokeCanvas::StrokeCanvas(const Problem& problem)
    : problem_(problem), pen_(problem), covers_(problem.size.cells()), flips_(covers_.size() + 1) {
  clear();
}

void StrokeCanvas::clear() {
  for (Cell cell = 0; cell < problem_.size.cells(); ++cell) covers_[cell] = problem_.takes_wall(cell) ? 0 : 1;
  walls_ = 0;
}

void StrokeCanvas::redraw(const std::vector<Stroke>& before, const std::vector<Stroke>& after) {
  const std::size_t shared = std::min(before.size(), after.size());
  changed_.resize(shared);
  std::size_t count = 0;
  for (std::size_t index = 0; index < shared; ++index) {
    changed_[count] = static_cast<int>(index);
    count += before[index] != after[index];
  }
  drawn_.clear();
  wiped_.clear();
  for (const int index : std::span(changed_).first(count)) {
    pen_.draw(after[index], drawn_);
    pen_.draw(before[index], wiped_);
  }
  for (const Stroke& stroke : std::span(after).subspan(shared)) pen_.draw(stroke, drawn_);
  for (const Stroke& stroke : std::span(before).subspan(shared)) pen_.draw(stroke, wiped_);

  // Drawing comes before wiping, so that no flip is listed twice.
  flip_count_ = 0;
  cover<1>(drawn_.cells());
  const int added = flip_count_;
  cover<-1>(wiped_.cells());
  walls_before_ = walls_;
  walls_ += 2 * added - flip_count_;
}

void StrokeCanvas::undo() {
  for (const Cell cell : drawn_.cells()) --covers_[cell];
  for (const Cell cell : wiped_.cells()) ++covers_[cell];
  walls_ = walls_before_;
}

template <int Change>
void StrokeCanvas::cover(std::span<const Cell> cells) {
  int count = flip_count_;
  for (const Cell cell : cells) {
    flips_[count] = cell;
    count += (covers_[cell] += Change) == (Change > 0);
  }
  flip_count_ = count;
}

}  // namespace longmaze
