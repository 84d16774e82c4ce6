#include "search/exact/relaxed_sweep.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <cmath>

#include "search/support/threads.hpp"

namespace longmaze {
namespace {

constexpr TileRow dead_row = [] {
  TileRow row{};
  row.lanes.fill(most_walls);
  return row;
}();

/// The carries that can follow an upper word of that class.
std::vector<Carry> carries_after(int upper_class) {
  if (upper_class / 2 == vacant) return {Carry::under_wall};
  return {Carry::closed, upper_class / 2 == barred ? Carry::link : Carry::corner};
}

int lower_class_for(int ends, int upper_class, Carry carry = Carry::under_wall) {
  return (ends + upper_class + (carry >= Carry::link ? 1 : 0)) % 2;
}

std::array<std::uint8_t, 4> costs_of(Need need) {
  const auto only_if = [](bool allowed, std::uint8_t cost) { return allowed ? cost : most_walls; };
  return {only_if(need != Need::end, 1), only_if(need == Need::any, 0), only_if(need != Need::wall, 0),
          most_walls};
}

}  // namespace

WallTable::WallTable(std::size_t rows) {
  const std::size_t page = rows > (1 << 16) ? std::size_t{2} << 20 : sizeof(TileRow);
  const std::size_t bytes = (rows * sizeof(TileRow) / page + 1) * page;
  rows_.reset(static_cast<TileRow*>(std::aligned_alloc(page, bytes)));
  if (!rows_) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
  if (page > sizeof(TileRow)) ::madvise(rows_.get(), bytes, MADV_HUGEPAGE);
#endif
}

std::pair<double, double> RelaxedSweep::estimate_bytes(int height) {
  const auto words = [](int rows, int classes) {
    return 1.21 * std::pow(2.592, std::min(rows, 100)) + classes * 63;
  };
  const double lower_words = words(height - height / 2, 2);
  const double table = 1.5 * words(height / 2, 6) * lower_words;
  return {table, 1.62 * table + 4000 * lower_words};
}

RelaxedSweep::RelaxedSweep(int height) : upper_(height / 2, true), lower_(height - height / 2, false) {
  std::size_t middle_rows = 0;
  for (int ends = 0; ends < 3; ++ends) {
    for (int upper_class = 0; upper_class < upper_.classes(); ++upper_class) {
      const std::size_t uppers = upper_.members(upper_class).size();
      const auto lowers = [&](Carry carry) {
        return lower_.members(lower_class_for(ends, upper_class, carry)).size();
      };
      table_blocks_[ends][upper_class] = {table_rows_, lowers(Carry::under_wall)};
      table_rows_ += uppers * lowers(Carry::under_wall) / tile_lanes;
      for (const Carry carry : carries_after(upper_class)) {
        middle_blocks_[ends][upper_class][static_cast<int>(carry)] = {middle_rows, uppers};
        middle_rows += uppers * lowers(carry) / tile_lanes;
      }
    }
  }
  middle_ = WallTable(middle_rows);
  for (int upper_class = 0; upper_class < upper_.classes(); ++upper_class) add_lower_pass(upper_class);
  for (int lower_class = 0; lower_class < lower_.classes(); ++lower_class) add_upper_pass(lower_class);
}

void RelaxedSweep::add_lower_pass(int upper_class) {
  std::vector<HalfState> states;
  std::vector<std::pair<Block, std::size_t>> results;
  for (int ends = 0; ends < 3; ++ends) {
    for (const Carry carry : carries_after(upper_class)) {
      const std::vector<int>& words = lower_.members(lower_class_for(ends, upper_class, carry));
      for (const int word : words) states.push_back({word, carry, ends});
      results.emplace_back(middle_blocks_[ends][upper_class][static_cast<int>(carry)], words.size());
    }
  }
  Pass pass = {
      true, upper_.members(upper_class).size() / tile_lanes, {states, lower_.rows(), true}, {}, results};
  for (const HalfState& state : pass.program.last_states) {
    const HalfWords::Rank rank = lower_.rank(state.word);
    const Block& block = table_blocks_[state.ends][upper_class];
    const bool alive = rank.word_class == lower_class_for(state.ends, upper_class);
    pass.sources.push_back({block.start + rank.index, alive ? block.rows : 0});
  }
  passes_.push_back(std::move(pass));
}

void RelaxedSweep::add_upper_pass(int lower_class) {
  std::vector<HalfState> states;
  std::vector<std::pair<Block, std::size_t>> results;
  for (int ends = 0; ends < 3; ++ends) {
    for (int upper_class = 0; upper_class < upper_.classes(); ++upper_class) {
      if (lower_class_for(ends, upper_class) != lower_class) continue;
      for (const int word : upper_.members(upper_class)) states.push_back({word, Carry::under_wall, ends});
      results.emplace_back(table_blocks_[ends][upper_class], upper_.members(upper_class).size());
    }
  }
  Pass pass = {
      false, lower_.members(lower_class).size() / tile_lanes, {states, upper_.rows(), false}, {}, results};
  for (const HalfState& state : pass.program.last_states) {
    const HalfWords::Rank rank = state.word < 0 ? HalfWords::Rank() : upper_.rank(state.word);
    const bool alive =
        rank.word_class >= 0 && lower_class_for(state.ends, rank.word_class, state.carry) == lower_class;
    const Block block =
        alive ? middle_blocks_[state.ends][rank.word_class][static_cast<int>(state.carry)] : Block();
    pass.sources.push_back({block.start + rank.index, block.rows});
  }
  passes_.push_back(std::move(pass));
}

void RelaxedSweep::fill_last_table(WallTable& table) const {
  table.base = table.least = 0;
  std::fill_n(table.rows(), table_rows_, dead_row);
  const auto without_links = [](const HalfWords& words) {
    std::vector<HalfWords::Rank> ranks;
    for (int bars = 0; bars < 1 << words.rows(); ++bars) {
      int word = 0;
      for (int row = 0; row < words.rows(); ++row) word = 3 * word + (bars >> row & 1);
      ranks.push_back(words.rank(word));
    }
    return ranks;
  };
  const std::vector<HalfWords::Rank> lowers = without_links(lower_);
  for (const HalfWords::Rank& upper : without_links(upper_)) {
    for (const HalfWords::Rank& lower : lowers) {
      table.rows()[table_blocks_[2][upper.word_class].row_of(lower.index, upper.index)]
          .lanes[upper.index % tile_lanes] = 0;
    }
  }
}

int RelaxedSweep::fewest_walls(const WallTable& table, const ColumnFrontier& frontier) const {
  const auto rank_of = [&](const HalfWords& words, int first_row) {
    int word = 0;
    for (int row = words.rows() - 1; row >= 0; --row)
      word = 3 * word + std::min<int>(frontier[row_slot(first_row + row)], 2);
    return words.rank(word);
  };
  const HalfWords::Rank upper = rank_of(upper_, 0);
  const HalfWords::Rank lower = rank_of(lower_, upper_.rows());
  if (upper.word_class < 0 || lower.word_class < 0) return largest_side * tallest_proof;
  const Block& block = table_blocks_[frontier.ends()][upper.word_class];
  return table.base + table.rows()[block.row_of(lower.index, upper.index)].lanes[upper.index % tile_lanes];
}

void RelaxedSweep::begin_column(std::vector<Need> needs, const WallTable& after, WallTable& before) {
  needs_ = std::move(needs);
  after_ = &after;
  before_ = &before;
  lowered_ = after.least;
  before.base = after.base + lowered_;
  before.least = most_walls;
  next_pass_ = next_tile_ = 0;
}

bool RelaxedSweep::advance_column() {
  // Tiles of one half are independent, also across its passes.
  std::vector<std::pair<const Pass*, std::size_t>> tiles;
  const bool is_lower = passes_[next_pass_].is_lower;
  while (next_pass_ < passes_.size() && passes_[next_pass_].is_lower == is_lower && tiles.size() < 32) {
    const Pass& pass = passes_[next_pass_];
    if (next_tile_ == pass.tiles) {
      ++next_pass_;
      next_tile_ = 0;
      continue;
    }
    tiles.emplace_back(&pass, next_tile_++);
    work_ += static_cast<std::int64_t>(pass.program.most_states * (pass.program.edges.size() + 2));
  }
  std::vector<std::uint8_t> least(tiles.size() + 1, most_walls);
  parallel_for(static_cast<int>(tiles.size()),
               [&](int index) { least[index] = run_tile(*tiles[index].first, tiles[index].second); });
  if (!is_lower) before_->least = std::min(before_->least, std::ranges::min(least));
  return next_pass_ < passes_.size();
}

std::uint8_t RelaxedSweep::run_tile(const Pass& pass, std::size_t tile) const {
  thread_local std::vector<TileRow> after, before;
  after.resize(std::max(after.size(), pass.program.most_states));
  before.resize(after.size());

  const TileRow* source = (pass.is_lower ? *after_ : middle_).rows();
  for (std::size_t state = 0; state < pass.sources.size(); ++state) {
    const Block& row = pass.sources[state];
    after[state] = row.rows == 0 ? dead_row : source[row.start + tile * row.rows];
  }
  for (int row = static_cast<int>(pass.program.edges.size()) - 1; row >= 0; --row) {
    min_plus(pass.program.edges[row], costs_of(needs_[row + (pass.is_lower ? upper_.rows() : 0)]),
             after.data(), before.data());
    after.swap(before);
  }
  TileRow* target = (pass.is_lower ? middle_ : *before_).rows();
  const TileRow* next = after.data();
  std::uint8_t least = most_walls;
  for (const auto& [block, count] : pass.results) {
    for (std::size_t column = 0; column < count; column += tile_lanes, next += tile_lanes) {
      TileRow* square = target + block.row_of(tile * tile_lanes, column);
      least = std::min(least, transpose_tile(next, square, pass.is_lower ? lowered_ : 0));
    }
  }
  return least;
}

}  // namespace longmaze
