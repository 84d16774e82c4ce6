#include "apps/cli/height_report.hpp"

#include <fmt/format.h>

#include <span>

#include "core/formats/json.hpp"

namespace longmaze {
namespace {

/// The c for which floor((gain * w + c) / period) gives the scores, if there is one.
std::optional<int> closed_form_offset(const Formula& formula, const std::vector<int>& scores) {
  int lowest = INT32_MIN;
  int highest = INT32_MAX;
  for (int width = formula.first_width; width < formula.first_width + formula.period; ++width) {
    const int exact = scores[width - 1] * formula.period - formula.gain * width;
    lowest = std::max(lowest, exact);
    highest = std::min(highest, exact + formula.period - 1);
  }
  return lowest <= highest ? std::optional(lowest) : std::nullopt;
}

std::string formula_text(const Formula& formula, const std::vector<int>& scores) {
  std::string text = fmt::format("score(w + {}) = score(w) + {}", formula.period, formula.gain);
  if (const std::optional<int> offset = closed_form_offset(formula, scores)) {
    const std::string sum = fmt::format("{}w {} {}", formula.gain == 1 ? "" : std::to_string(formula.gain),
                                        *offset < 0 ? '-' : '+', std::abs(*offset));
    text += ", so score(w) = " +
            (formula.period == 1 ? sum : fmt::format("floor(({}) / {})", sum, formula.period)) + ",";
  }
  return text + fmt::format(" for every width w >= {}", formula.first_width);
}

}  // namespace

Json height_json(int height, const HeightReport& report, double seconds) {
  Json json = json_header("longmaze-height", 1);
  json.update({{"height", height},
               {"proven", report.proven},
               {"period", nullptr},
               {"gain", nullptr},
               {"first_width", nullptr},
               {"formula", nullptr}});
  if (const std::optional<Formula>& formula = report.formula) {
    json.update({{"period", formula->period},
                 {"gain", formula->gain},
                 {"first_width", formula->first_width},
                 {"formula", formula_text(*formula, report.scores)}});
  }
  json.update({{"scores", report.scores},
               {"states", report.states},
               {"evaluations", report.evaluations},
               {"seconds", seconds}});
  return json;
}

std::string height_text(int height, const HeightReport& report) {
  const auto scores_up_to = [&](std::size_t width) {
    return fmt::format("Scores for widths 1 to {}: {}\n", width,
                       fmt::join(std::span(report.scores).first(width), " "));
  };
  if (!report.formula)
    return fmt::format("Height {}: no period shows yet.\n{}", height, scores_up_to(report.scores.size()));
  const Formula& formula = *report.formula;
  return fmt::format("Height {}: {}.\n{}\n{}", height, formula_text(formula, report.scores),
                     report.proven
                         ? fmt::format("Proven. The least period is {}, and the first width is {}.",
                                       formula.period, formula.first_width)
                         : fmt::format("Conjectured: it holds up to width {}, but no certificate has closed.",
                                       report.scores.size()),
                     scores_up_to(formula.first_width + formula.period - 1));
}

}  // namespace longmaze
