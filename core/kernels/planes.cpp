#include "core/kernels/planes.hpp"

namespace longmaze {

std::optional<PlaneGeometry> PlaneGeometry::fit(Size size) {
  for (const int planes : plane_counts) {
    for (const bool transposed : {false, true}) {
      const Size stored = transposed ? Size{size.height, size.width} : size;
      const int row_shift = (stored.width + planes - 1) / planes;
      const int stride = row_shift * planes + 1;
      if (row_shift >= 63 || (stored.height - 1) * stride + stored.width > 64 * planes) continue;

      PlaneGeometry geometry;
      geometry.planes_ = planes;
      geometry.row_shift_ = row_shift;
      geometry.transposed_ = transposed;
      for (Cell cell = 0; cell < size.cells(); ++cell) {
        const int position = transposed ? size.column(cell) * stride + size.row(cell)
                                        : size.row(cell) * stride + size.column(cell);
        geometry.spots_.push_back(
            {static_cast<std::uint8_t>(position % planes), static_cast<std::uint8_t>(position / planes)});
      }
      return geometry;
    }
  }
  return std::nullopt;
}

Planes PlaneGeometry::pack(const CellFlags& flags) const {
  Planes board{};
  for (Cell cell = 0; cell < std::ssize(flags); ++cell) {
    if (flags[cell]) flip(board, cell);
  }
  return board;
}

Planes PlaneGeometry::pack(const Cells& cells) const {
  Planes board{};
  for (const Cell cell : cells) flip(board, cell);
  return board;
}

}  // namespace longmaze
