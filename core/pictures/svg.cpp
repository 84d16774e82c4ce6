#include "core/pictures/svg.hpp"

#include <fmt/format.h>

#include "core/formats/escape.hpp"
#include "core/pictures/palette.hpp"
#include "core/pictures/picture.hpp"

namespace longmaze {
namespace {

class SvgCanvas final : public Canvas {
 public:
  void squares(Point corner, Size size, int side, const std::vector<Colour>& colours) override {
    std::map<Colour, std::string> runs;
    for (Cell first = 0, end = 1; first < size.cells(); first = end++) {
      while (size.column(end) > 0 && colours[end] == colours[first]) ++end;
      runs[colours[first]] +=
          fmt::format("M{0} {1}h{2}v1h-{2}z", size.column(first), size.row(first), end - first);
    }
    add(R"svg(<g transform="translate({:g} {:g}) scale({})" shape-rendering="crispEdges">)svg", corner.x,
        corner.y, side);
    for (const auto& [colour, outline] : runs) add(R"(<path fill="#{:06x}" d="{}"/>)", colour, outline);
    add("</g>");
  }

  void line(std::span<const Point> points, double width, Colour colour) override {
    std::string outline;
    for (const Point point : points)
      outline += fmt::format("{}{:.5g} {:.5g}", outline.empty() ? 'M' : 'L', point.x, point.y);
    add(R"(<path stroke="#{:06x}" stroke-width="{:.3g}" d="{}"/>)", colour, width, outline);
  }

  void disc(Point centre, double radius, Colour colour) override {
    add(R"(<circle cx="{:g}" cy="{:g}" r="{:.3g}" fill="#{:06x}"/>)", centre.x, centre.y, radius, colour);
  }

  void text(Point centre, double size, std::string_view text, Colour colour) override {
    // Not every viewer knows dominant-baseline, so the baseline is set half a digit below the centre.
    add(R"(<text x="{:g}" y="{:.5g}" font-size="{:.3g}" fill="#{:06x}">{}</text>)", centre.x,
        centre.y + 0.36 * size, size, colour, escape_markup(text));
  }

  template <class... Values>
  void add(fmt::format_string<Values...> element, Values&&... values) {
    fmt::format_to(std::back_inserter(markup_), element, std::forward<Values>(values)...);
    markup_ += '\n';
  }

  std::string take() { return std::move(markup_); }

 private:
  std::string markup_;
};

}  // namespace

std::string maze_svg(const Maze& maze, const PictureOptions& options) {
  const Picture picture(maze, options);
  SvgCanvas canvas;
  canvas.add(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img" )"
      R"(fill="none" stroke-linecap="round" stroke-linejoin="round" text-anchor="middle" )"
      R"(font-family="Helvetica, Arial, sans-serif">)",
      picture.width(), picture.height());
  canvas.add("<title>{}</title>", escape_markup(picture_title(maze, picture.verdict(), options)));
  canvas.add(R"(<rect width="100%" height="100%" fill="#{:06x}"/>)", palette::paper);
  picture.draw(canvas);
  canvas.add("</svg>");
  return canvas.take();
}

}  // namespace longmaze
