// A chain declares each field of its state once, and that one declaration both saves and loads it.
#pragma once

#include <concepts>
#include <functional>
#include <memory>

#include <limits>
#include "search/chain/strategy.hpp"

namespace longmaze {

/// Each `field` writes its value under the key, or reads it from there. Reading throws an InputError that
/// names the key if the value is missing, of another type or out of range.
class Archive {
 public:
  using Declare = std::function<void(Archive&)>;

  static Json save(const Problem& problem, const Declare& declare);
  static void load(const Problem& problem, const Json& state, const Declare& declare);

  bool is_loading() const { return in_ != nullptr; }

  template <std::signed_integral Integer>
  void field(const char* key, Integer& value, std::int64_t lowest = 0,
             std::int64_t highest = std::numeric_limits<Integer>::max() / 4) {
    value = static_cast<Integer>(integer(key, value, lowest, highest));
  }
  void field(const char* key, bool& value);
  /// It must not be negative.
  void field(const char* key, double& value);
  /// The reference scorer confirms it.
  void field(const char* key, Scored& value);
  /// One that a walk has stood on, which may be blocked or over the budget.
  void field(const char* key, Layout& value);
  /// Cells of the board.
  void field(const char* key, Cells& value);
  void field(const char* key, Strategy& chain);

  /// Fields under one key.
  void group(const char* key, const Declare& declare);

  template <class Item, class DeclareItem>
  void list(const char* key, std::vector<Item>& items, DeclareItem declare) {
    items.resize(length(key, items.size()));
    for (std::size_t index = 0; index < items.size(); ++index)
      item(key, index, [&](Archive& inner) { declare(inner, items[index]); });
  }
  /// Of layouts that have a score.
  void list(const char* key, std::vector<Scored>& items);

 private:
  Archive(const Problem& problem, const Json* in, Json* out) : problem_(problem), in_(in), out_(out) {}

  std::int64_t integer(const char* key, std::int64_t value, std::int64_t lowest, std::int64_t highest);
  std::size_t length(const char* key, std::size_t count);
  void item(const char* key, std::size_t index, const Declare& declare);

  const Problem& problem_;
  const Json* in_;
  Json* out_;
};

/// A chain whose state is a list of fields.
class ArchivedStrategy : public Strategy {
 public:
  Json save() const final;
  void load(const Json& state) final;

 protected:
  explicit ArchivedStrategy(const Problem& problem) : problem_(problem) {}

  /// While saving, it changes nothing.
  virtual void declare(Archive& archive) = 0;

  const Problem& problem_;
};

}  // namespace longmaze
