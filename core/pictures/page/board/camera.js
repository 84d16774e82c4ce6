// Which part of the board is in sight, and how large. Pixels are those of the page.
/* exported Camera */

class Camera {
  constructor() {
    /** The room for row and column labels. */
    this.gutter = 22;
    this.columns = this.rows = 1;
    this.width = this.height = 100;
    /** A cell's size, and where the board's corner lies. */
    this.side = 1;
    this.left = this.top = 0;
    this.zoomed = false;
  }

  /** The cell size that shows the whole board. */
  fitting() {
    const room = Math.min((this.width - this.gutter - 6) / this.columns, (this.height - this.gutter - 6) / this.rows);
    return Math.min(64, room >= 12 ? Math.floor(room) : Math.max(room, 0.1));
  }

  /** Centres the board along a side where it fits, and otherwise leaves no gap at its edges. */
  settle() {
    this.side = this.zoomed ? Math.max(this.side, this.fitting()) : this.fitting();
    this.zoomed = this.side > this.fitting() * 1.001;
    /** @type {(corner: number, cells: number, room: number) => number} */
    const placed = (corner, cells, room) => {
      const spare = room - this.gutter - 6 - cells * this.side;
      if (spare >= 0) return this.gutter + Math.floor(spare / 2);
      return Math.min(this.gutter, Math.max(corner, this.gutter + spare));
    };
    this.left = placed(this.left, this.columns, this.width);
    this.top = placed(this.top, this.rows, this.height);
  }

  /**
   * What lies under the point stays there.
   * @param {number} factor
   * @param {number[]} point
   */
  zoom(factor, [x, y] = [this.width / 2, this.height / 2]) {
    const side = Math.min(Math.max(this.side * factor, this.fitting()), 80);
    this.left = x - (x - this.left) * side / this.side;
    this.top = y - (y - this.top) * side / this.side;
    this.side = side;
    this.zoomed = true;
    this.settle();
  }

  /** @param {number} right @param {number} down */
  pan(right, down) {
    this.left += right;
    this.top += down;
    this.settle();
  }

  /**
   * Pans as little as brings the cell into sight.
   * @param {number} cell
   */
  reveal(cell) {
    /** @type {(at: number, room: number) => number} */
    const shift = (at, room) => Math.min(Math.max(at, this.gutter + this.side), room - this.side) - at;
    const [x, y] = this.centre(cell);
    this.pan(shift(x, this.width), shift(y, this.height));
  }

  /**
   * Its column and row.
   * @param {number} cell
   */
  position(cell) {
    return [cell % this.columns, Math.floor(cell / this.columns)];
  }

  /**
   * The cell there, or the nearest one on the board.
   * @param {number} column
   * @param {number} row
   */
  cell(column, row) {
    return Math.min(Math.max(row, 0), this.rows - 1) * this.columns + Math.min(Math.max(column, 0), this.columns - 1);
  }

  /** @param {number} cell */
  centre(cell) {
    const [column, row] = this.position(cell);
    return [this.left + (column + 0.5) * this.side, this.top + (row + 0.5) * this.side];
  }

  /** @param {number[]} point */
  nearestCell([x, y]) {
    return this.cell(Math.floor((x - this.left) / this.side), Math.floor((y - this.top) / this.side));
  }

  /** @param {number[]} point */
  isOnBoard([x, y]) {
    const [centreX, centreY] = this.centre(this.nearestCell([x, y]));
    return Math.max(Math.abs(x - centreX), Math.abs(y - centreY)) <= this.side / 2 && Math.min(x, y) >= this.gutter;
  }

  /** The first column and row in sight, then the last. */
  sight() {
    return [[0, 0], [this.width, this.height]].flatMap((corner) => this.position(this.nearestCell(corner)));
  }

  /**
   * A fast pointer skips cells. These come after `from`, up to `to`.
   * @param {number} from
   * @param {number} to
   */
  cellsBetween(from, to) {
    const [x, y] = this.position(from);
    const [toX, toY] = this.position(to);
    const steps = Math.max(Math.abs(toX - x), Math.abs(toY - y));
    return Array.from({ length: steps }, (_, step) =>
      this.cell(Math.round(x + (toX - x) * (step + 1) / steps), Math.round(y + (toY - y) * (step + 1) / steps)));
  }
}
