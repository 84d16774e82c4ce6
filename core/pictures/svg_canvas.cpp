#include "core/pictures/svg_canvas.hpp"

#include <fmt/format.h>

#include <map>

#include "core/formats/escape.hpp"

namespace longmaze {
namespace {

/// The attributes that give a `fill` or a `stroke` its colour.
std::string svg_paint(std::string_view part, Colour colour) {
  const std::string solid = fmt::format(R"({}="#{:06x}")", part, colour & 0xffffff);
  return opacity(colour) < 1 ? fmt::format(R"({} opacity="{:.2f}")", solid, opacity(colour)) : solid;
}

std::string svg_path(std::span<const Point> points) {
  std::string path;
  for (const Point point : points)
    path += fmt::format("{}{:.5g} {:.5g}", path.empty() ? 'M' : 'L', point.x, point.y);
  return path;
}

class SvgCanvas final : public Canvas {
 public:
  void squares(Point corner, Size size, int side, const std::vector<Colour>& colours) override {
    std::map<Colour, std::string> runs;
    for_each_run(size, colours, [&](Cell first, int length) {
      runs[colours[first]] +=
          fmt::format("M{0} {1}h{2}v1h-{2}z", size.column(first), size.row(first), length);
    });
    add(R"svg(<g transform="translate({:g} {:g}) scale({})" shape-rendering="crispEdges">)svg", corner.x,
        corner.y, side);
    for (const auto& [colour, outline] : runs)
      add(R"(<path {} d="{}"/>)", svg_paint("fill", colour), outline);
    add("</g>");
  }

  void line(std::span<const Point> points, double width, Colour colour) override {
    add(R"(<path {} stroke-width="{:.3g}" d="{}"/>)", svg_paint("stroke", colour), width, svg_path(points));
  }

  void polygon(std::span<const Point> corners, Colour colour) override {
    add(R"(<path {} d="{}"/>)", svg_paint("fill", colour), svg_path(corners));
  }

  void disc(Point centre, double radius, Colour colour) override {
    add(R"(<circle cx="{:g}" cy="{:g}" r="{:.3g}" {}/>)", centre.x, centre.y, radius,
        svg_paint("fill", colour));
  }

  // Not every viewer knows dominant-baseline, so the baseline is set by hand.
  void text(Point at, double size, std::string_view text, Colour colour, Anchor anchor) override {
    add(R"(<text x="{:g}" y="{:.5g}" font-size="{:.3g}" {}{}>{}</text>)", at.x,
        at.y + half_digit_height * size, size, svg_paint("fill", colour),
        anchor == Anchor::left ? R"( text-anchor="start")" : "", escape_markup(text));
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

std::string drawn_svg(Size size, std::string_view title, const Drawer& draw) {
  SvgCanvas canvas;
  canvas.add(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img" )"
      R"(fill="none" stroke-linecap="round" stroke-linejoin="round" text-anchor="middle" )"
      R"(font-family="Helvetica, Arial, sans-serif">)",
      size.width, size.height);
  canvas.add("<title>{}</title>", escape_markup(title));
  canvas.add(R"(<rect width="100%" height="100%" fill="#ffffff"/>)");
  draw(canvas);
  canvas.add("</svg>");
  return canvas.take();
}

}  // namespace longmaze
