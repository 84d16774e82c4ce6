#include "core/formats/json_limits.hpp"

#include <vector>

#include "core/formats/json.hpp"
#include "core/model/grid.hpp"

namespace longmaze {
namespace {

/// Counts what the parser meets, and builds nothing.
class JsonScreen final : public nlohmann::json_sax<Json> {
 public:
  bool null() override { return count_value(); }
  bool boolean(bool /*value*/) override { return count_value(); }
  bool number_integer(number_integer_t /*value*/) override { return count_value(); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return count_value(); }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return count_value(); }
  bool string(string_t& /*value*/) override { return count_value(); }
  bool binary(binary_t& /*value*/) override { return count_value(); }
  bool start_object(std::size_t /*size*/) override { return open(true); }
  bool start_array(std::size_t /*size*/) override { return open(false); }
  bool end_object() override { return end_array(); }
  bool end_array() override {
    open_.pop_back();
    return true;
  }
  bool key(string_t& name) override {
    open_.back().holds_board = name == "grid" || name == "terrain" || name == "profits";
    return true;
  }
  /// It is for `parse_json` to report.
  bool parse_error(std::size_t /*place*/, const std::string& /*token*/,
                   const Json::exception& /*error*/) override {
    return false;
  }

 private:
  static constexpr int most_values = 17'000'000;  // one plain layer of the largest board
  static constexpr int most_containers = 4'000'000;
  static constexpr int most_objects = 100'000;  // the parser's time grows with the square of these two
  static constexpr int most_keys = 1000;

  struct Container {
    bool is_object = false;
    bool holds_board = false;  // the item at hand is a board, or a part of one
    int items = 0;
  };

  bool open(bool is_object) {
    count_value();
    open_.push_back({is_object, !is_object && open_.back().holds_board});
    if (open_.size() > deepest_json + 1)
      throw InputError("the JSON is nested more than {} deep", deepest_json);
    if (is_object && ++objects_ > most_objects)
      throw InputError("the JSON has over {} objects", most_objects);
    if (++containers_ > most_containers) throw InputError("the JSON has over {} lists", most_containers);
    return true;
  }

  bool count_value() {
    Container& inner = open_.back();
    ++inner.items;
    if (inner.is_object && inner.items > most_keys)
      throw InputError("a JSON object has over {} keys", most_keys);
    if (inner.holds_board && inner.items > largest_side)
      throw InputError("the board is larger than the limit of {0}x{0}", largest_side);
    if (++values_ > most_values)
      throw InputError("the JSON has over {} values; in Tiled, set the tile layer format to Base64 (zlib)",
                       most_values);
    return true;
  }

  std::vector<Container> open_ = {{.holds_board = true}};
  int values_ = 0;
  int containers_ = 0;
  int objects_ = 0;
};

}  // namespace

void require_json_within_limits(std::string_view text) {
  JsonScreen screen;
  Json::sax_parse(text, &screen, Json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
}

}  // namespace longmaze
