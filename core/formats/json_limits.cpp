#include "core/formats/json_limits.hpp"

#include <algorithm>
#include <charconv>
#include <vector>

#include "core/formats/json.hpp"
#include "core/model/grid.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

class JsonScreen {
 public:
  explicit JsonScreen(std::string_view text) : text_(text) {}

  void run() {
    for (; at_ < text_.size(); ++at_) {
      switch (text_[at_]) {
        case '"': pass_string(); break;
        case '/': pass_comment(); break;
        case ':': pass_key(); break;
        case ',': count_value(); break;
        case '{':
        case '[': open(text_[at_] == '{'); break;
        case '}':
        case ']':
          if (open_.size() > 1) open_.pop_back();
          break;
        default: break;
      }
    }
  }

 private:
  static constexpr int most_values = 17'000'000;  // one plain layer of the largest board
  static constexpr int most_containers = 4'000'000;
  static constexpr int most_objects = 100'000;  // the parser's time grows with the square of these two
  static constexpr int most_keys = 1000;

  struct Container {
    bool object = false;
    bool board = false;  // its items are a board's rows, or a row's squares
    int items = 1;
    std::string_view key;
  };

  [[noreturn]] static void refuse_board() {
    throw InputError("the board is larger than the limit of {0}x{0}", largest_side);
  }

  void open(bool object) {
    const Container& outer = open_.back();
    const bool board = outer.board || outer.key == "grid" || outer.key == "terrain" ||
                       outer.key == "profits" || open_.size() == 1;
    open_.push_back({object, board && !object});
    if (open_.size() > deepest_json + 1)
      throw InputError("the JSON is nested more than {} deep", deepest_json);
    if (object && ++objects_ > most_objects) throw InputError("the JSON has over {} objects", most_objects);
    if (++containers_ > most_containers) throw InputError("the JSON has over {} lists", most_containers);
  }

  void count_value() {
    Container& inner = open_.back();
    ++inner.items;
    if (inner.board && inner.items > largest_side) refuse_board();
    if (inner.object && inner.items > most_keys)
      throw InputError("a JSON object has over {} keys", most_keys);
    if (++values_ > most_values) {
      throw InputError("the JSON has over {} values; in Tiled, set the tile layer format to Base64 (zlib)",
                       most_values);
    }
  }

  void pass_string() {
    const std::size_t first = ++at_;
    while (at_ < text_.size() && text_[at_] != '"') at_ += text_[at_] == '\\' ? 2 : 1;
    last_string_ = text_.substr(first, at_ - first);
    if (open_.back().board && last_string_.size() > largest_side) refuse_board();
  }

  void pass_comment() {
    const std::string_view end = text_.substr(at_, 2) == "/*" ? "*/" : "\n";
    at_ = std::min(text_.find(end, at_ + 2), text_.size()) + end.size() - 1;
  }

  void pass_key() {
    open_.back().key = last_string_;
    if (open_.size() != 2 || (last_string_ != "width" && last_string_ != "height")) return;
    const std::string_view value = trim(text_.substr(at_ + 1, 30));
    long long side = 0;
    std::from_chars(value.data(), value.data() + value.size(), side);
    if (side > largest_side) refuse_board();
  }

  std::string_view text_;
  std::size_t at_ = 0;
  std::string_view last_string_;
  std::vector<Container> open_ = {{}};
  int values_ = 0;
  int containers_ = 0;
  int objects_ = 0;
};

}  // namespace

void require_json_within_limits(std::string_view text) { JsonScreen(text).run(); }

}  // namespace longmaze
