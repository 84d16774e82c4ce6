// Which part of the board is in sight, and how large. Pixels are those of the page.
import { Lattice } from './lattice.js';

export class Camera {
  constructor() {
    /** The room for row and column labels. */
    this.gutter = 22;
    this.lattice = new Lattice({ width: 1, height: 1, grid: 'square', wrap: [] });
    this.width = this.height = 100;
    /** A cell's size, and where the board's corner lies. */
    this.side = 1;
    this.left = this.top = 0;
    this.zoomed = false;
  }

  /** The cell size that shows the whole board. */
  fitting() {
    const [across, down] = this.lattice.extent;
    const room = Math.min((this.width - this.gutter - 6) / across, (this.height - this.gutter - 6) / down);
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
    this.left = placed(this.left, this.lattice.extent[0], this.width);
    this.top = placed(this.top, this.lattice.extent[1], this.height);
  }

  /**
   * What lies under the point stays there.
   * @param {number} factor
   * @param {number[]} point
   */
  zoom(factor, [x, y] = [this.width / 2, this.height / 2]) {
    const side = Math.min(Math.max(this.side * factor, this.fitting()), 80);
    this.left = x - ((x - this.left) * side) / this.side;
    this.top = y - ((y - this.top) * side) / this.side;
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

  /** @param {number[]} point Of the lattice. */
  pixel([x, y]) {
    return [this.left + x * this.side, this.top + y * this.side];
  }

  /** @param {number[]} pixel */
  point([x, y]) {
    return [(x - this.left) / this.side, (y - this.top) / this.side];
  }

  /** @param {number} cell */
  centre(cell) {
    return this.pixel(this.lattice.centre(cell));
  }

  /** @param {number} cell @param {number} [scale] */
  corners(cell, scale = 1) {
    const [x, y] = this.centre(cell);
    return this.lattice
      .corners(cell)
      .map(([right, down]) => [x + right * scale * this.side, y + down * scale * this.side]);
  }

  /** @param {number[]} pixel */
  isOnBoard(pixel) {
    const { extent, isThin } = this.lattice;
    const slack = isThin ? 0.2 : 0;
    return (
      Math.min(...pixel) >= this.gutter - slack * this.side &&
      this.point(pixel).every((at, axis) => at >= -slack && at <= extent[axis] + slack)
    );
  }

  /** The first column and row in sight, then the last. */
  sight() {
    return [
      [-this.side, -this.side],
      [this.width + this.side, this.height + this.side],
    ].flatMap((corner) => this.lattice.near(this.point(corner)));
  }
}
