#include "search/generate/maze_stack.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/model/prices.hpp"
#include "core/pictures/picture.hpp"

namespace longmaze {
namespace {

/// An attribute of a picture's outer element.
double svg_measure(const std::string& svg, const std::string& name) {
  return std::stod(svg.substr(svg.find(" " + name + "=\"") + name.size() + 3, 20));
}

}  // namespace

std::string mazes_npy(const Problem& problem, const std::vector<Scored>& mazes) {
  // Version 1.0, with a header that is padded to 128 bytes.
  std::string bytes("\x93NUMPY\x01\x00\x76\x00", 10);
  bytes += fmt::format("{:117}\n",
                       fmt::format("{{'descr': '|b1', 'fortran_order': False, 'shape': ({}, {}, {}), }}",
                                   mazes.size(), problem.size.height, problem.size.width));
  for (const Scored& maze : mazes) {
    for (const std::uint8_t is_open : open_cells(problem, maze.layout)) bytes += static_cast<char>(!is_open);
  }
  return bytes;
}

std::string contact_sheet(const Problem& problem, const std::vector<Scored>& mazes) {
  constexpr double gap = 12, label = 20;
  const int count =
      std::min({static_cast<int>(mazes.size()), most_on_a_sheet, 1 + 500'000 / problem.size.cells()});
  const int across = static_cast<int>(std::ceil(std::sqrt(count)));
  const int cell_size = std::clamp(200 / std::max(problem.size.width, problem.size.height), 2, 24);
  std::string body;
  double width = 0;
  double height = 0;
  for (int index = 0; index < count; ++index) {
    const std::string svg = maze_svg({problem, mazes[index].layout},
                                     {.cell_size = cell_size, .numbers = false, .caption = false});
    width = svg_measure(svg, "width") + gap;
    height = svg_measure(svg, "height") + gap + label;
    const int row = index / across;
    body += fmt::format("<g transform=\"translate({} {})\"><text y=\"-5\">{}: score {}</text>{}</g>\n",
                        gap + index % across * width, gap + label + row * height, index + 1,
                        format_score(problem, mazes[index].score), svg);
  }
  const int rows = (count + across - 1) / across;
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
      R"(font-family="sans-serif" font-size="13"><rect width="{0}" height="{1}" fill="white"/>{2}</svg>)"
      "\n",
      gap + across * width, gap + rows * height, body);
}

}  // namespace longmaze
