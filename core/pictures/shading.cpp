#include "core/pictures/shading.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/pictures/palette.hpp"

namespace longmaze {

Shading::Shading(const Scene& scene, const CellValues& values)
    : scene_(scene),
      values_(values),
      mode_(!values.empty()           ? Mode::values
            : !scene.weights.empty()  ? Mode::weights
            : scene.shows_distances() ? Mode::distances
                                      : Mode::passes),
      unit_(static_cast<double>(scene.maze.problem.unit())) {
  for (const std::optional<Score>& value : values) {
    most_ = std::max(most_, steps(value.value_or(0)));
    largest_loss_ = std::max(largest_loss_, -steps(value.value_or(0)));
  }
  if (mode_ == Mode::distances) most_ = steps(scene.farthest);
  if (mode_ == Mode::passes) most_ = std::ranges::max(scene.passes);
  for (std::size_t cell = 0; mode_ == Mode::weights && cell < scene.weights.size(); ++cell) {
    if (scene.passes[cell] > 0) most_ = std::max(most_, scene.weights[cell]);
  }
}

Colour Shading::fill(Cell cell) const {
  const auto shade = [](const palette::Scale& scale, double part, double whole) {
    return palette::shade(scale, whole > 0 ? part / whole : 0);
  };
  if (scene_.cells[cell] == '#') return palette::rock;
  const double value = values_.empty() ? 0 : steps(values_[cell].value_or(0));
  if (value < 0)
    return shade(scene_.is_tower(cell) ? palette::keystones : palette::losses, -value, largest_loss_);
  if (scene_.is_tower(cell)) {
    const Badge* look = scene_.look_at(cell);
    return look != nullptr ? look->colour : scene_.cells[cell] == 'W' ? palette::wall : palette::kept;
  }
  switch (mode_) {
    case Mode::values:
      return value > 0       ? shade(palette::gains, value, most_)
             : values_[cell] ? palette::ground
                             : palette::unreached;
    case Mode::weights:
      return scene_.passes[cell] > 0 ? shade(palette::damage, scene_.weights[cell], most_) : palette::ground;
    case Mode::passes:
      return palette::passes[std::min<std::size_t>(scene_.passes[cell], palette::passes.size() - 1)];
    case Mode::distances: break;
  }
  return scene_.field.reaches(cell) ? shade(palette::heat, steps(scene_.field.distance(cell)), most_)
                                    : palette::unreached;
}

std::string Shading::number(Cell cell) const {
  switch (mode_) {
    case Mode::values: {
      const long value = std::lround(steps(values_[cell].value_or(0)));
      return value != 0 ? fmt::format("{:+}", value) : "";
    }
    case Mode::weights:
      return scene_.passes[cell] * scene_.weights[cell] > 0
                 ? fmt::format("{}", std::round(scene_.weights[cell] * 10) / 10)
                 : "";
    case Mode::passes: return scene_.passes[cell] > 1 ? std::to_string(scene_.passes[cell]) : "";
    case Mode::distances: break;
  }
  return scene_.field.reaches(cell) ? std::to_string(std::lround(steps(scene_.field.distance(cell)))) : "";
}

std::size_t Shading::digits() const {
  const std::size_t longest = std::to_string(std::lround(std::max(most_, largest_loss_))).size();
  return mode_ == Mode::values ? longest + 1 : mode_ == Mode::distances ? longest : 6;
}

std::vector<Shading::Scale> Shading::key() const {
  const auto all = [](const palette::Scale& scale) { return std::vector(scale.begin(), scale.end()); };
  switch (mode_) {
    case Mode::values:
      return {{all(palette::gains), "a wall here gains"},
              {all(palette::losses), "a wall here loses"},
              {all(palette::keystones), "its removal loses"},
              {{palette::unreached}, "a wall here blocks, or cannot stand"}};
    case Mode::weights:
      return {{all(palette::damage),
               fmt::format("{} of a step, up to {}", scene_.weighs(), format_steps(most_))}};
    case Mode::distances:
      return {{all(palette::heat), fmt::format("0 to {} from the start", format_steps(most_))}};
    case Mode::passes: break;
  }
  if (most_ < 2) return {};
  const std::span shades =
      std::span(palette::passes).subspan(1, std::min<std::size_t>(most_, palette::passes.size() - 1));
  return {{{shades.begin(), shades.end()}, fmt::format("passed 1 to {} times", most_)}};
}

}  // namespace longmaze
