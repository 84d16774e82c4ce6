#include "search/report/chart.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/formats/escape.hpp"

namespace longmaze {
namespace {

constexpr double plot_top = 48, plot_bottom = 340;

/// Okabe and Ito's colours, which colour-blind readers can tell apart.
constexpr std::array series_colours = {"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                       "#e69f00", "#56b4e9", "#000000"};
constexpr std::array series_dashes = {"none", "8 4", "2 3", "10 3 2 3"};

const char* series_colour(int series) { return series_colours[series % series_colours.size()]; }

std::string series_stroke(int series) {
  return fmt::format(R"(fill="none" stroke="{}" stroke-width="2.2" stroke-dasharray="{}")",
                     series_colour(series), series_dashes[series % series_dashes.size()]);
}

double share_of(const Axis& axis, double value) {
  value = std::clamp(value, axis.low, axis.high);
  return axis.is_logarithmic ? std::log(value / axis.low) / std::log(axis.high / axis.low)
                             : (value - axis.low) / (axis.high - axis.low);
}

std::vector<double> ticks_of(const Axis& axis, bool sparse = false) {
  std::vector<double> ticks;
  if (axis.label == nullptr) return ticks;
  if (axis.is_logarithmic) {
    for (int power = -9; power < 19; ++power) {
      for (const int factor : {1, 3}) {
        const double tick = factor * std::pow(10, power);
        if (tick >= axis.low && tick <= axis.high &&
            (factor == 1 || axis.high < (sparse ? 50 : 1e4) * axis.low))
          ticks.push_back(tick);
      }
    }
    return ticks;
  }
  const double rough = (axis.high - axis.low) / (sparse ? 4 : 6);
  const double power = std::pow(10, std::floor(std::log10(rough)));
  const double step = power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : rough > power ? 2 : 1);
  for (long index = std::lround(std::ceil(axis.low / step));
       static_cast<double>(index) * step <= axis.high + step / 1e6; ++index) {
    ticks.push_back(static_cast<double>(index) * step);
  }
  return ticks;
}

/// Lines of about so many bytes, broken at a space where there is one and never inside a character.
std::vector<std::string> wrapped(std::string text, std::size_t width) {
  std::vector<std::string> lines;
  while (text.size() > width) {
    std::size_t end = text.rfind(' ', width);
    if (end == 0 || end == std::string::npos) end = width;
    while (end > 1 && (text[end] & 0xc0) == 0x80) --end;
    lines.push_back(text.substr(0, end));
    text.erase(0, end + (text[end] == ' ' ? 1 : 0));
  }
  lines.push_back(text);
  return lines;
}

}  // namespace

Chart::Chart(const std::string& title, Axis across, Axis up, const std::vector<std::string>& series,
             ChartWidth width)
    : across_(std::move(across)),
      up_(std::move(up)),
      left_(width == ChartWidth::narrow ? 72 : 84),
      right_(static_cast<int>(width) - 24) {
  const bool narrow = width == ChartWidth::narrow;
  const double text_left = narrow ? 4 : left_;
  const double legend_top = plot_bottom + 68;
  std::vector<std::pair<int, std::string>> legend;  // lines, the first of each name with its series
  for (int index = 0; index < std::ssize(series); ++index) {
    for (int first = index; const std::string& line : wrapped(series[index], narrow ? 36 : 72))
      legend.emplace_back(std::exchange(first, -1), line);
  }
  body_ = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{1}" height="{0}" viewBox="0 0 {1} {0}" role="img" )"
      R"(font-family="sans-serif" font-size="13"><rect width="{1}" height="{0}" fill="white"/>)",
      legend_top + 20 * static_cast<double>(legend.size()), static_cast<int>(width));
  const auto add_rule = [&](double x1, double y1, double x2, double y2, const std::string& style) {
    body_ += fmt::format(R"(<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}" {}/>)", x1, y1, x2, y2, style);
  };
  const std::string centred = R"(text-anchor="middle")";
  const std::vector<std::string> heading = wrapped(title, narrow ? 40 : 70);
  const std::string bold = fmt::format(R"(font-size="{}" font-weight="bold")", narrow ? 13 : 15);
  add_text(text_left, heading.size() == 1 ? 26 : 16, bold, heading.front());
  if (heading.size() > 1) add_text(text_left, 33, bold, heading[1] + (heading.size() > 2 ? "…" : ""));
  add_text((left_ + right_) / 2, plot_bottom + 42, centred, across_.title);
  add_text(-(plot_top + plot_bottom) / 2, narrow ? 13 : 18, centred + " transform=\"rotate(-90)\"",
           up_.title);
  for (const double tick : ticks_of(across_, narrow)) {
    add_rule(x_of(tick), plot_top, x_of(tick), plot_bottom, R"(stroke="#e4e4e4")");
    add_label(tick, across_.label(tick));
  }
  for (const double tick : ticks_of(up_)) {
    add_rule(left_, y_of(tick), right_, y_of(tick), R"(stroke="#e4e4e4")");
    add_text(left_ - 8, y_of(tick) + 4, R"(text-anchor="end")", up_.label(tick));
  }
  add_rule(left_, plot_top, left_, plot_bottom, R"(stroke="#555")");
  add_rule(left_, plot_bottom, right_, plot_bottom, R"(stroke="#555")");
  for (double y = legend_top; const auto& [index, line] : legend) {
    if (index >= 0) add_rule(text_left, y - 4, text_left + 36, y - 4, series_stroke(index));
    add_text(text_left + 44, std::exchange(y, y + 20), "", line);
  }
}

double Chart::x_of(double value) const { return left_ + share_of(across_, value) * (right_ - left_); }
double Chart::y_of(double value) const {
  return plot_bottom - share_of(up_, value) * (plot_bottom - plot_top);
}

std::string Chart::coordinates(const std::vector<Point>& points) const {
  std::string text;
  for (const Point& point : points) text += fmt::format("{:.1f},{:.1f} ", x_of(point.x), y_of(point.y));
  return text;
}

void Chart::add_text(double x, double y, const std::string& style, const std::string& text) {
  body_ += fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" {}>{}</text>\n", x, y, style, escape_markup(text));
}

void Chart::add_label(double x, const std::string& text) {
  add_text(x_of(x), plot_bottom + 18, R"(text-anchor="middle")", text);
}

void Chart::add_line(int series, const std::vector<Point>& points) {
  body_ += fmt::format("<polyline points=\"{}\" {}/>\n", coordinates(points), series_stroke(series));
}

void Chart::add_area(int series, const std::vector<Point>& outline) {
  body_ += fmt::format("<polygon points=\"{}\" fill=\"{}\" opacity=\"0.18\"/>\n", coordinates(outline),
                       series_colour(series));
}

void Chart::add_dot(int series, Point centre, double radius) {
  body_ += fmt::format("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"{:.1f}\" fill=\"{}\" opacity=\"0.7\"/>\n",
                       x_of(centre.x), y_of(centre.y), radius, series_colour(series));
}

}  // namespace longmaze
