#pragma once

#include <string>
#include <vector>

namespace longmaze {

struct Axis {
  std::string title;
  double low = 0;
  double high = 1;
  bool is_logarithmic = false;
  std::string (*label)(double) = nullptr;  // null: the axis has no ticks
};

/// In pixels. A narrow chart fits a phone without shrinking its text.
enum class ChartWidth { wide = 730, narrow = 360 };

/// An SVG chart with two axes and a legend. Series differ in colour and in dashes.
class Chart {
 public:
  struct Point {
    double x;
    double y;
  };

  Chart(const std::string& title, Axis across, Axis up, const std::vector<std::string>& series,
        ChartWidth width = ChartWidth::wide);

  void add_line(int series, const std::vector<Point>& points);
  void add_area(int series, const std::vector<Point>& outline);
  void add_dot(int series, Point centre, double radius);

  /// Text below the horizontal axis.
  void add_label(double x, const std::string& text);

  std::string svg() const { return body_ + "</svg>\n"; }

 private:
  double x_of(double value) const;
  double y_of(double value) const;
  std::string coordinates(const std::vector<Point>& points) const;
  void add_text(double x, double y, const std::string& style, const std::string& text);

  Axis across_;
  Axis up_;
  double left_;  // of the plot
  double right_;
  std::string body_;
};

}  // namespace longmaze
