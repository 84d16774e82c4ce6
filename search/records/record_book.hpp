#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "search/run/run.hpp"

namespace longmaze {

/// The best layout that we have for an empty box, which may be hex or wrapped, a bare graph or a ready
/// problem.
struct Record {
  std::string name;  // "20x10", "10x10-hex", "10x10-wrap-xy", "gem-td", or any name for a graph
  Problem problem;
  Result result;
  std::string command;  // that made it
};

/// The empty box of the problem's size on its board. None unless that has square or hex cells.
std::optional<Problem> bare_box(const Problem& problem);

/// A record's name for a problem that is its own bare box.
std::optional<std::string> box_name(const Problem& problem);

/// Whether it asks for a graph's longest induced path, and nothing else.
bool is_bare_graph(const Problem& problem);

Json record_to_json(const Record& record);

/// A file's `upper_bound`, if it has one. Throws InputError if its `score` is higher.
std::optional<Score> stated_bound(const Problem& problem, const Json& file);

/// A folder with one file for each record. Searches and proofs never read it.
class RecordBook {
 public:
  /// `problems` is the folder of the ready problems.
  explicit RecordBook(std::filesystem::path folder, std::filesystem::path problems = {})
      : folder_(std::move(folder)), problems_(std::move(problems)) {}

  /// Boxes first, and of those the small ones. Throws InputError if there is no such folder.
  std::vector<std::filesystem::path> files() const;

  std::filesystem::path file_of(const std::string& name) const { return folder_ / (name + ".json"); }

  /// The name of the ready problem that this is, if it is one.
  std::optional<std::string> ready_name(const Problem& problem) const;

  /// Re-scores the layout, and throws InputError if the file is at odds with that, with its name or with
  /// itself. Whether its bound is true is for a BoundCheck to say.
  Record read(const std::filesystem::path& file) const;

  std::optional<Record> find_named(const std::string& name) const;
  /// That of a bare box; on a plain board, in either orientation.
  std::optional<Record> find_box(const Problem& problem) const;
  void write(const Record& record) const;

 private:
  std::filesystem::path folder_;
  std::filesystem::path problems_;
};

}  // namespace longmaze
