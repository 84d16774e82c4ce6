#include "search/run/ledger.hpp"

#include "core/formats/json.hpp"
#include "search/run/seal.hpp"

namespace longmaze {

Ledger Ledger::from_json(const Json& list) {
  Ledger ledger;
  for (const Json& part : list)
    ledger.add(json_line(member(part, "settings")),
               {integer_at(part, "evaluations"), number_at(part, "seconds")});
  return ledger;
}

Json Ledger::to_json() const {
  Json list = Json::array();
  for (const auto& [course, work] : parts_)
    list.push_back(
        {{"evaluations", work.evaluations}, {"seconds", work.seconds}, {"settings", parse_json(course)}});
  return list;
}

Work Ledger::total() const {
  Work sum;
  for (const auto& [course, work] : parts_)
    sum = {sum.evaluations + work.evaluations, sum.seconds + work.seconds};
  return sum;
}

bool Ledger::add(const std::string& course, Work work) {
  const auto [listed, is_new] = parts_.try_emplace(course, work);
  if (work.evaluations > listed->second.evaluations) listed->second = work;
  return !is_new;
}

bool Ledger::add(const Ledger& other) {
  bool repeats = false;
  for (const auto& [course, work] : other.parts_) repeats |= add(course, work);
  return repeats;
}

std::string Ledger::sequel() const { return json_line({{"after_merging", digest(json_line(to_json()))}}); }

}  // namespace longmaze
