#pragma once

#include "search/chain/strategy.hpp"
#include "search/copies/copy.hpp"

namespace longmaze {

/// A layout of the original as one of the copy, if it is legal there without a change to its walls.
std::optional<Layout> carried_over(const Copy& copy, Layout layout);

/// Brings layouts from a problem's copies, and scores them under its own rules. The problem must outlive it.
class Carrier {
 public:
  explicit Carrier(const Problem& problem) : problem_(problem) {}

  /// It is `blocked` if the layout breaks a rule.
  Scored scored(Layout layout) const;
  Scored carried_back(const Copy& copy, const Scored& found) const;

 private:
  const Problem& problem_;
  mutable std::unique_ptr<Scorer> scorer_;  // made when it is first needed
};

}  // namespace longmaze
