#include "search/cuts/budget_proof.hpp"

#include <zlib.h>

#include <condition_variable>
#include <mutex>

#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "core/model/towers.hpp"
#include "search/cuts/scope.hpp"
#include "search/support/threads.hpp"

namespace longmaze {
namespace {

/// Throws InputError unless the branch's towers could stand in the problem.
Branch branch_from_json(const Problem& problem, std::int64_t ends, const Json& json) {
  const auto cells_from = [&](const Json& list) {
    const auto is_site = [&](const Json& cell) {
      return cell.is_number_integer() && cell >= 0 && cell < problem.size.cells() &&
             problem.takes_wall(cell.get<Cell>());
    };
    if (!list.is_array() || !std::all_of(list.begin(), list.end(), is_site))
      throw InputError("a branch lists a cell that takes no wall");
    return list.get<Cells>();
  };
  Branch branch = {.ends = integer_at(json, "ends", 0, ends - 1),
                   .spared = cells_from(member(json, "spared")),
                   .share = number_at(json, "share")};
  const TowerCatalogue catalogue(problem);
  for (const Json& cells : array_at(json, "towers")) {
    Tower tower = {cells_from(cells), no_entry};
    if (has_value(json, "entries") && branch.towers.size() < array_at(json, "entries").size() &&
        json["entries"][branch.towers.size()].is_number_integer())
      tower.entry = json["entries"][branch.towers.size()];
    if (problem.entries.size() == 1) tower.entry = 0;
    if (!catalogue.site_of(tower) || std::ssize(branch.towers) == most_towers(problem))
      throw InputError("a branch has a tower that may not be built");
    branch.towers.push_back(tower);
  }
  return branch;
}

}  // namespace

BudgetProof::BudgetProof(const Problem& problem) : problem_(problem), ends_(problem) {
  require_budget_scope(problem);
  skip_needless_ends();
}

void BudgetProof::offer(const Scored& scored) {
  if (scored.score > best_.score) best_ = scored;
}

double BudgetProof::progress() const {
  auto done = static_cast<double>(next_ends_);
  for (const std::list<Branch>* branches : {&waiting_, &busy_}) {
    for (const Branch& branch : *branches) done -= branch.share;
  }
  return std::clamp(done / static_cast<double>(ends_.count()), 0.0, 1.0);
}

void BudgetProof::skip_needless_ends() {
  while (next_ends_ < ends_.count() && !ends_.needs_proof(next_ends_)) ++next_ends_;
}

std::list<Branch>::iterator BudgetProof::take_branch() {
  if (waiting_.empty()) {
    waiting_.push_back({.ends = next_ends_++});
    skip_needless_ends();
  }
  busy_.splice(busy_.begin(), waiting_, waiting_.begin());
  return busy_.begin();
}

void BudgetProof::finish(std::list<Branch>::iterator branch, Exploration exploration) {
  busy_.erase(branch);
  waiting_.insert(waiting_.begin(), std::move_iterator(exploration.rest.begin()),
                  std::move_iterator(exploration.rest.end()));
  work_ += exploration.work;
  offer(exploration.found);
}

// Each step begins without witnesses, so long ones are best. Short ones at first give other threads a branch.
std::int64_t BudgetProof::step_work() const { return std::clamp<std::int64_t>(work_ / 4, 1 << 10, 1 << 16); }

void BudgetProof::step() {
  if (is_done()) return;
  if (!explorer_) explorer_ = make_explorer(problem_, ends_);
  const auto branch = take_branch();
  finish(branch, explorer_->explore(*branch, best_.score, step_work()));
}

void BudgetProof::run(int threads, const std::function<bool()>& goes_on) {
  std::mutex mutex;
  std::condition_variable changed;
  bool stops = false;
  const auto work = [&] {
    const std::unique_ptr<Explorer> explorer = make_explorer(problem_, ends_);
    for (std::unique_lock lock(mutex);; changed.notify_all()) {
      changed.wait(lock,
                   [&] { return stops || is_done() || !waiting_.empty() || next_ends_ < ends_.count(); });
      if (stops || is_done()) return;
      const auto branch = take_branch();
      const Score best = best_.score;
      const std::int64_t portion = step_work();
      lock.unlock();
      Exploration exploration = explorer->explore(*branch, best, portion);
      lock.lock();
      finish(branch, std::move(exploration));
      stops = stops || !goes_on();
    }
  };
  parallel_for(threads, [&](int) {
    try {
      work();
    } catch (...) {
      const std::scoped_lock lock(mutex);
      stops = true;
      changed.notify_all();
      throw;
    }
  });
}

std::string BudgetProof::seal(const Json& state) const {
  const std::string text = json_line(state);
  return fmt::format("{}-{:08x}", problem_fingerprint(problem_),
                     crc32_z(0, reinterpret_cast<const Bytef*>(text.data()), text.size()));
}

Json BudgetProof::save() const {
  Json list = Json::array();
  for (const std::list<Branch>* branches : {&busy_, &waiting_}) {
    for (const Branch& branch : *branches) {
      Json towers = Json::array();
      for (const Tower& tower : branch.towers) towers.push_back(tower.cells);
      list.push_back({{"ends", branch.ends},
                      {"towers", towers},
                      {"entries", entries_json(branch.towers)},
                      {"spared", branch.spared},
                      {"share", branch.share}});
    }
  }
  const Json tree = {{"best", scored_to_json(problem_, best_)},
                     {"work", work_},
                     {"next_ends", next_ends_},
                     {"branches", list}};
  return {{"seal", seal(tree)}, {"tree", tree}};
}

bool BudgetProof::load(const Json& state) {
  const Json& tree = member(state, "tree");
  if (text_at(state, "seal") != seal(tree)) return false;
  std::list<Branch> branches;
  for (const Json& branch : array_at(tree, "branches"))
    branches.push_back(branch_from_json(problem_, ends_.count(), branch));
  const std::int64_t next_ends = integer_at(tree, "next_ends", 0, ends_.count());
  const std::int64_t work = integer_at(tree, "work");
  best_ = scored_from_json(problem_, member(tree, "best"));
  waiting_ = std::move(branches);
  next_ends_ = next_ends;
  work_ = work;
  skip_needless_ends();
  return true;
}

}  // namespace longmaze
