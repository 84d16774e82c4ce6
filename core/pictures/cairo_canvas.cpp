#include "core/pictures/cairo_canvas.hpp"

#include <cairo-pdf.h>
#include <cairo.h>

#include <memory>
#include <numbers>

#include "core/support/error.hpp"

namespace longmaze {
namespace {

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

void require_drawn(cairo_status_t status) {
  if (status != CAIRO_STATUS_SUCCESS)
    throw ResourceError("the picture cannot be made: {}", cairo_status_to_string(status));
}

class CairoCanvas final : public Canvas {
 public:
  CairoCanvas(cairo_surface_t* surface, bool is_clear) : pen_(cairo_create(surface), cairo_destroy) {
    cairo_set_source_rgba(pen(), 1, 1, 1, is_clear ? 0 : 1);
    cairo_paint(pen());
    cairo_set_line_cap(pen(), CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(pen(), CAIRO_LINE_JOIN_ROUND);
    cairo_select_font_face(pen(), "DejaVu Sans", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
    cairo_font_options_t* options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_set_font_options(pen(), options);
    cairo_font_options_destroy(options);
  }

  void squares(Point corner, Size size, int side, const std::vector<Colour>& colours) override {
    cairo_save(pen());
    cairo_set_antialias(pen(), CAIRO_ANTIALIAS_NONE);
    for_each_run(size, colours, [&](Cell first, int length) {
      cairo_rectangle(pen(), corner.x + size.column(first) * side, corner.y + size.row(first) * side,
                      length * side, side);
      dip(colours[first]);
      cairo_fill(pen());
    });
    cairo_restore(pen());
  }

  void line(std::span<const Point> points, double width, Colour colour) override {
    for (const Point point : points) cairo_line_to(pen(), point.x, point.y);
    cairo_set_line_width(pen(), width);
    dip(colour);
    cairo_stroke(pen());
  }

  void polygon(std::span<const Point> corners, Colour colour) override {
    for (const Point point : corners) cairo_line_to(pen(), point.x, point.y);
    dip(colour);
    cairo_fill(pen());
  }

  void disc(Point centre, double radius, Colour colour) override {
    cairo_arc(pen(), centre.x, centre.y, radius, 0, 2 * std::numbers::pi);
    dip(colour);
    cairo_fill(pen());
  }

  void text(Point at, double size, std::string_view text, Colour colour, Anchor anchor) override {
    const std::string terminated(text);
    cairo_set_font_size(pen(), size);
    cairo_text_extents_t extents{};
    if (anchor == Anchor::middle) cairo_text_extents(pen(), terminated.c_str(), &extents);
    cairo_move_to(pen(), at.x - extents.x_advance / 2, at.y + half_digit_height * size);
    dip(colour);
    cairo_show_text(pen(), terminated.c_str());
    cairo_new_path(pen());
  }

  cairo_t* pen() const { return pen_.get(); }

 private:
  void dip(Colour colour) const {
    const auto channel = [&](int shift) { return (colour >> shift & 0xff) / 255.0; };
    cairo_set_source_rgba(pen(), channel(16), channel(8), channel(0), opacity(colour));
  }

  std::unique_ptr<cairo_t, decltype(&cairo_destroy)> pen_;
};

cairo_status_t append_bytes(void* text, const unsigned char* bytes, unsigned length) {
  static_cast<std::string*>(text)->append(bytes, bytes + length);
  return CAIRO_STATUS_SUCCESS;
}

void draw_on(const Surface& surface, const Drawer& draw, bool is_clear = false) {
  CairoCanvas canvas(surface.get(), is_clear);
  draw(canvas);
  require_drawn(cairo_status(canvas.pen()));
}

}  // namespace

std::string drawn_png(Size size, const Drawer& draw, bool is_clear) {
  const Surface surface(cairo_image_surface_create(is_clear ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24,
                                                   size.width, size.height),
                        cairo_surface_destroy);
  draw_on(surface, draw, is_clear);
  std::string bytes;
  require_drawn(cairo_surface_write_to_png_stream(surface.get(), append_bytes, &bytes));
  return bytes;
}

std::string drawn_pdf(int sheets, const std::function<Sheet(int)>& sheet_at) {
  std::string bytes;
  const Surface surface(cairo_pdf_surface_create_for_stream(append_bytes, &bytes, 1, 1),
                        cairo_surface_destroy);
  for (int index = 0; index < sheets; ++index) {
    const auto [size, draw] = sheet_at(index);
    cairo_pdf_surface_set_size(surface.get(), size.width, size.height);
    draw_on(surface, draw);
    cairo_surface_show_page(surface.get());
  }
  cairo_surface_finish(surface.get());
  require_drawn(cairo_surface_status(surface.get()));
  return bytes;
}

}  // namespace longmaze
