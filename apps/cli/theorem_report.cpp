#include "apps/cli/theorem_report.hpp"

#include "core/formats/json.hpp"

namespace longmaze {
namespace {

std::string seed_reach(const Seed& seed) {
  if (seed.growth == Growth::none) return format_size(seed.size);
  return fmt::format("({} + 6i)x({} + 6{})", seed.size.width, seed.size.height,
                     seed.growth == Growth::apart ? 'j' : 'i');
}

}  // namespace

Json theorem_json(const TheoremReport& report, double seconds) {
  Json json = json_header("longmaze-theorem", 1);
  json.update({{"proven", report.holds()},
               {"bounds", Json::array()},
               {"seeds", Json::array()},
               {"seconds", seconds}});
  for (const ClassFinding& boxes : report.classes)
    json["bounds"].push_back(
        {{"smallest", format_size(boxes.smallest)}, {"constant", or_null(boxes.constant)}});
  for (const SeedFinding& finding : report.seeds) {
    json["seeds"].push_back({{"size", format_size(finding.seed->size)},
                             {"reaches", seed_reach(*finding.seed)},
                             {"constant", finding.constant},
                             {"grows", finding.grows},
                             {"meets_bound", finding.is_best}});
  }
  return json;
}

std::string theorem_text(const TheoremReport& report) {
  std::string text = "No w x h box scores more than (2wh - 2w - 2h + c) / 3. For all i, j >= 0:\n";
  for (const ClassFinding& boxes : report.classes) {
    text += fmt::format("  {:21}{}\n", seed_reach({.size = boxes.smallest, .growth = Growth::apart}),
                        boxes.constant ? fmt::format("c = {}", *boxes.constant) : "FAILED: no bound");
  }
  text += "These boxes have a layout that meets their bound:\n";
  for (const SeedFinding& finding : report.seeds) {
    const std::string_view fault = !finding.grows     ? "  FAILED: its growth"
                                   : !finding.is_best ? "  FAILED: its bound"
                                                      : "";
    text += fmt::format("  {:21}c = {}{}\n", seed_reach(*finding.seed), finding.constant, fault);
  }
  return text + (report.holds()
                     ? fmt::format("The theorem holds, and settles every square from {0}x{0} on.\n",
                                   first_theorem_square)
                     : "The theorem is NOT confirmed.\n");
}

}  // namespace longmaze
