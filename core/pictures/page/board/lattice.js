// Where the cells of a board lie. Neighbours are 1 apart, and the board's corner is at 0, 0.

const HEX_RISE = Math.sqrt(3) / 2;
const HEX_RADIUS = 1 / Math.sqrt(3);
const THIN_LINE = 0.2;

/** @type {(value: number, most: number) => number} */
const within = (value, most) => Math.min(Math.max(value, 0), most);

/** @typedef {'any'|'rooms'|'lines'} Aim What a pointer means on a thin-walled board. */

export class Lattice {
  /** @param {Pick<import('./scene.js').Scene, 'width'|'height'|'grid'|'wrap'>} scene */
  constructor({ width, height, grid, wrap }) {
    this.columns = width;
    this.rows = height;
    this.wrap = wrap;
    this.isHex = grid === 'hex';
    /** Its rooms lie at odd rows and columns, with the lines and their posts between them. */
    this.isThin = grid === 'thin';
    /** From one column and row to the next, and the middle of the first cell. */
    this.pitch = this.isThin ? [0.5, 0.5] : [1, this.isHex ? HEX_RISE : 1];
    this.origin = this.isThin ? [THIN_LINE / 2, THIN_LINE / 2] : [0.5, this.isHex ? HEX_RADIUS : 0.5];
    this.extent = [width, height].map((cells, axis) => (cells - 1) * this.pitch[axis] + 2 * this.origin[axis]);
    if (this.isHex && height > 1) this.extent[0] += 0.5;
    /** After so many columns and rows a joined edge comes round. */
    this.period = [width, height].map((cells) => (this.isThin ? cells - 1 : cells));
    /** The offset across each side of `corners`. On hex cells a row down is also half a cell to the right. */
    this.sides = this.isHex
      ? [
          [-1, 1],
          [0, 1],
          [1, 0],
          [1, -1],
          [0, -1],
          [-1, 0],
        ]
      : [
          [-1, 0],
          [0, 1],
          [1, 0],
          [0, -1],
        ];
  }

  /**
   * Its column and row.
   * @param {number} cell
   */
  position(cell) {
    return [cell % this.columns, Math.floor(cell / this.columns)];
  }

  /**
   * The cell there, counting on round the joined edges; -1 beyond the others.
   * @param {number[]} position
   */
  at(position) {
    const [column, row] = position.map((place, axis) =>
      this.wrap[axis] ? ((place % this.period[axis]) + this.period[axis]) % this.period[axis] : place,
    );
    return column < 0 || row < 0 || column >= this.columns || row >= this.rows ? -1 : row * this.columns + column;
  }

  /** @param {number} cell @param {number[]} offset In rows and columns. */
  offset(cell, [rows, columns]) {
    const [column, row] = this.position(cell);
    return this.at([column + columns + (this.isHex ? ((row + rows) >> 1) - (row >> 1) : 0), row + rows]);
  }

  /** @param {number[]} offset */
  span([rows, columns]) {
    return [(columns + (this.isHex ? rows / 2 : 0)) * this.pitch[0], rows * this.pitch[1]];
  }

  /** @param {number} cell */
  centre(cell) {
    const [column, row] = this.position(cell);
    const indent = this.isHex ? (row % 2) / 2 : 0;
    return [this.origin[0] + column * this.pitch[0] + indent, this.origin[1] + row * this.pitch[1]];
  }

  /**
   * The way from one centre to another, over a joined edge if that is shorter.
   * @param {number} from
   * @param {number} to
   */
  step(from, to) {
    const start = this.centre(from);
    return this.centre(to).map((end, axis) => {
      const [way, round] = [end - start[axis], this.period[axis] * this.pitch[axis]];
      return this.wrap[axis] && Math.abs(way) > Math.max(round / 2, 1.001) ? way - Math.sign(way) * round : way;
    });
  }

  /** @param {number[]} cells */
  middle(cells) {
    const steps = cells.map((cell) => this.step(cells[0], cell));
    return this.centre(cells[0]).map(
      (at, axis) => at + steps.reduce((sum, step) => sum + step[axis], 0) / cells.length,
    );
  }

  /**
   * Clockwise, from the cell's centre.
   * @param {number} cell
   */
  corners(cell) {
    const rim = HEX_RADIUS / 2;
    if (this.isHex)
      return [
        [0, -2 * rim],
        [0.5, -rim],
        [0.5, rim],
        [0, 2 * rim],
        [-0.5, rim],
        [-0.5, -rim],
      ];
    const [x, y] = this.position(cell).map((place) => (!this.isThin ? 1 : place % 2 ? 1 - THIN_LINE : THIN_LINE) / 2);
    return [
      [-x, -y],
      [x, -y],
      [x, y],
      [-x, y],
    ];
  }

  /**
   * Whether a walker could stand there.
   * @param {number} cell
   */
  isRoom(cell) {
    return !this.isThin || this.position(cell).every((place) => place % 2 === 1);
  }

  /**
   * The column and row that are about there.
   * @param {number[]} point
   */
  near(point) {
    return [this.columns, this.rows].map((cells, axis) =>
      within(Math.round((point[axis] - this.origin[axis]) / this.pitch[axis]), cells - 1),
    );
  }

  /** @param {number[]} point @param {Aim} aim */
  nearest(point, aim) {
    const [column, row] = this.near(point);
    let [best, least] = [row * this.columns + column, Infinity];
    for (let index = 0; index < 9; ++index) {
      const place = [
        within(column + (index % 3) - 1, this.columns - 1),
        within(row + Math.floor(index / 3) - 1, this.rows - 1),
      ];
      const odd = (place[0] % 2) + (place[1] % 2);
      if (this.isThin && !(aim === 'lines' ? odd === 1 : aim === 'rooms' ? odd === 2 : odd > 0)) continue;
      const [x, y] = this.centre(place[1] * this.columns + place[0]);
      const distance = Math.hypot(x - point[0], y - point[1]);
      if (distance < least) [best, least] = [this.at(place), distance];
    }
    return best;
  }

  /**
   * As the program's messages call it.
   * @param {number} cell
   */
  name(cell) {
    const [column, row] = this.position(cell);
    if (!this.isThin) return `row ${row}, column ${column}`;
    const part = ['the corner of ', 'the line above ', 'the line left of ', ''][(row % 2) * 2 + (column % 2)];
    return `${part}row ${row >> 1}, column ${column >> 1}`;
  }
}
