#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "search/run/run.hpp"

namespace longmaze {

/// The best layout that we have for an empty box with 4 moves.
struct Record {
  Size size;
  Result result;
  std::string command;  // that made it
};

Json record_to_json(const Record& record);

/// A folder with one file for each box. Searches and proofs never read it.
class RecordBook {
 public:
  explicit RecordBook(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// Small boxes first. Throws InputError if there is no such folder.
  std::vector<std::filesystem::path> files() const;

  std::filesystem::path file_of(Size size) const;

  /// Re-scores the layout, and throws InputError if anything that the file states does not hold.
  static Record read(const std::filesystem::path& file);

  std::optional<Record> find(Size size) const;
  void write(const Record& record) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace longmaze
