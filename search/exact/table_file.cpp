#include "search/exact/table_file.hpp"

#include <zlib.h>

#include <climits>
#include <system_error>
#include <utility>

#include "core/support/error.hpp"
#include "core/support/random.hpp"

namespace longmaze {

std::uint64_t TableFile::fingerprint(const SnakeBoard& board) {
  constexpr std::uint64_t table_layout_version = 1;
  std::uint64_t hash = derive_seed(table_layout_version, board.size.width);
  for (const Need need : board.needs) hash = derive_seed(hash, static_cast<std::uint64_t>(need));
  return hash;
}

TableFile::TableFile(std::filesystem::path path, const Columns& columns, std::size_t table_rows)
    : path_(std::move(path)),
      fingerprint_(fingerprint(columns.board())),
      table_bytes_(static_cast<std::streamsize>(table_rows * sizeof(TileRow))) {
  std::ifstream file(path_, std::ios::binary | std::ios::ate);
  const std::streamoff length = file.tellg();
  const std::streamoff entry = static_cast<std::streamoff>(sizeof(Header)) + table_bytes_;
  for (Header header{}; end_ + entry <= length; end_ += entry) {
    if (!file.seekg(end_).read(reinterpret_cast<char*>(&header), sizeof header)) break;
    if (header.fingerprint != fingerprint_) break;
    offsets_[static_cast<int>(header.column)] = end_;
  }
}

int TableFile::first_from(int column) const {
  const auto found = offsets_.lower_bound(column);
  return found == offsets_.end() ? INT_MAX : found->first;
}

std::uint64_t TableFile::checksum(const Header& header, const WallTable& table) const {
  const std::uint64_t sum = ::crc32_z(0, table.rows()->lanes.data(), table_bytes_);
  return derive_seed(derive_seed(derive_seed(sum, header.column), header.base), header.least);
}

bool TableFile::read(int column, WallTable& table) {
  std::ifstream file(path_, std::ios::binary);
  Header header{};
  file.seekg(offsets_.at(column)).read(reinterpret_cast<char*>(&header), sizeof header);
  if (!file.read(reinterpret_cast<char*>(table.rows()), table_bytes_) ||
      checksum(header, table) != header.checksum) {
    offsets_.erase(column);
    return false;
  }
  table.base = static_cast<int>(header.base);
  table.least = static_cast<std::uint8_t>(header.least);
  return true;
}

void TableFile::append(int column, const WallTable& table) {
  Header header = {fingerprint_, static_cast<std::uint64_t>(column), static_cast<std::uint64_t>(table.base),
                   table.least, 0};
  header.checksum = checksum(header, table);
  std::error_code ignored;
  std::filesystem::create_directories(path_.parent_path(), ignored);
  std::ofstream file(path_, std::ios::binary | (end_ > 0 ? std::ios::in : std::ios::trunc));
  file.seekp(end_).write(reinterpret_cast<const char*>(&header), sizeof header);
  if (!file.write(reinterpret_cast<const char*>(table.rows()), table_bytes_).flush()) {
    throw ResourceError("{}: cannot be written: {}", path_.string(), std::generic_category().message(errno));
  }
  offsets_[column] = std::exchange(end_, file.tellp());
}

}  // namespace longmaze
