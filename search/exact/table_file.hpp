#pragma once

#include <filesystem>
#include <fstream>
#include <map>

#include "search/exact/columns.hpp"
#include "search/exact/relaxed_sweep.hpp"

namespace longmaze {

/// The side file of a long proof: finished wall tables, appended one after another. Each carries a checksum
/// and the board's fingerprint, so one that is cut, damaged or foreign is simply computed again.
class TableFile {
 public:
  TableFile(std::filesystem::path path, const Columns& columns, std::size_t table_rows);

  /// The same for equal boards; names a side file.
  static std::uint64_t fingerprint(const SnakeBoard& board);

  std::size_t size() const { return offsets_.size(); }
  bool has(int column) const { return offsets_.contains(column); }

  /// The first stored column from `column` on; INT_MAX if there is none.
  int first_from(int column) const;

  /// Returns false, and forgets the column, if its table is damaged.
  bool read(int column, WallTable& table);

  /// Throws ResourceError if the write fails.
  void append(int column, const WallTable& table);

 private:
  struct Header {
    std::uint64_t fingerprint, column, base, least, checksum;
  };

  std::uint64_t checksum(const Header& header, const WallTable& table) const;

  std::filesystem::path path_;
  std::uint64_t fingerprint_;
  std::streamsize table_bytes_;
  std::map<int, std::streamoff> offsets_;
  std::streamoff end_ = 0;
};

}  // namespace longmaze
