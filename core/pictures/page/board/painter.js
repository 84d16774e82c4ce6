// Draws a scene as the pictures do. Only the cells in sight cost more than a pixel.
/* global made */
/* exported Painter */

/**
 * @typedef {Record<'paper'|'ink'|'ground'|'unreached'|'wall'|'kept'|'seam'|'rock'|'outline'|'costly'|'fire'|
 *   'start'|'goal'|'waypoint', string> & Record<'heat'|'passes'|'gains'|'losses'|'keystones', string[]> &
 *   {legs: {colour: string, x: number, y: number}[]}} Palette
 * @typedef {Record<'numbers'|'arrows'|'route', boolean>} Shown
 *
 * @typedef {object} Scene As `scene_json` in the program writes it.
 * @property {number} width
 * @property {number} height
 * @property {string} cells `.` open, `_` takes no wall, `~` ice, `#` rock, `W` tower, `K` kept tower.
 * @property {number[][]} towers Those of several cells.
 * @property {{cell: number, label: string, colour: string}[]} badges
 * @property {{name: string, length: string, lane: number, path: number[]}[]} legs
 * @property {number[]|Int32Array} distances From the start; -1 if cut off. None where passes are shown instead.
 * @property {number[]|Int32Array} flow Each cell's next towards the start, or -1.
 * @property {number[]} costly
 * @property {number[]} covered Each cell in a gun's range, once for each gun.
 * @property {{label: string, colour: string, meaning: string}[]} key
 * @property {string} score Empty if there is none.
 * @property {string} detail
 * @property {string} failure
 * @property {(?number)[]} [values] What a flip of each cell is worth.
 * @property {number[]} [rounds] When each cell is built on, or 0.
 */

/** @type {(numbers: Iterable<?number>, sign?: number) => number} */
const largest = (numbers, sign = 1) => {
  let most = 1;
  for (const number of numbers) most = Math.max(most, sign * Number(number));
  return most;
};

class Painter {
  /** @param {Pen} pen @param {Palette} palette @param {Scene} scene */
  constructor(pen, palette, scene) {
    this.pen = pen;
    this.camera = pen.camera;
    this.palette = palette;
    this.scene = scene;
    this.owners = Int32Array.from({ length: scene.cells.length }, (_, cell) => cell);
    for (const tower of scene.towers) tower.forEach((cell) => (this.owners[cell] = tower[0]));
    this.passes = new Int32Array(scene.cells.length);
    for (const { path } of scene.legs) path.slice(1).forEach((cell) => ++this.passes[cell]);
    this.farthest = largest(scene.distances);
    this.largestGain = largest(scene.values || []);
    this.largestLoss = largest(scene.values || [], -1);
    this.costly = new Set(scene.costly);
    this.ground = this.groundImage();
  }

  /** @param {number} cell */
  fill(cell) {
    const { palette, scene } = this;
    const symbol = scene.cells[cell];
    /** @type {(shades: string[], share: number) => string} */
    const shade = (shades, share) => shades[Math.floor(share * (shades.length - 1))];
    if (symbol === '#') return palette.rock;
    const value = Number(scene.values && scene.values[cell]);
    if (value < 0) return shade(symbol === 'W' ? palette.keystones : palette.losses, -value / this.largestLoss);
    if (symbol === 'W' || symbol === 'K') return symbol === 'W' ? palette.wall : palette.kept;
    if (value > 0) return shade(palette.gains, value / this.largestGain);
    if (scene.values) return scene.values[cell] === null ? palette.unreached : palette.ground;
    if (scene.distances.length === 0) return palette.passes[Math.min(this.passes[cell], palette.passes.length - 1)];
    return scene.distances[cell] < 0 ? palette.unreached : shade(palette.heat, scene.distances[cell] / this.farthest);
  }

  /** One pixel for each cell. */
  groundImage() {
    const { width, height } = this.scene;
    const image = new ImageData(width, height);
    const pixels = new DataView(image.data.buffer);
    const parsed = new Map();
    for (let cell = 0; cell < width * height; ++cell) {
      const colour = this.fill(cell);
      if (!parsed.has(colour)) parsed.set(colour, parseInt(`${colour.slice(1)}ff`, 16));
      pixels.setUint32(4 * cell, parsed.get(colour));
    }
    const canvas = made('canvas', { width, height });
    /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d')).putImageData(image, 0, 0);
    return canvas;
  }

  /**
   * The cell's number, and the longest that the board may have.
   * @param {number} cell
   * @returns {[string, number]}
   */
  number(cell) {
    const { values, rounds, distances } = this.scene;
    if (rounds) return [rounds[cell] ? String(rounds[cell]) : '', 2];
    if (values) {
      const value = Math.round(values[cell] || 0);
      const digits = Math.max(this.largestGain, this.largestLoss).toFixed().length;
      return [value ? `${value > 0 ? '+' : '−'}${Math.abs(value)}` : '', digits + 1];
    }
    if (distances.length === 0) return [this.passes[cell] > 1 ? String(this.passes[cell]) : '', 6];
    return [distances[cell] > 0 ? distances[cell].toFixed() : '', this.farthest.toFixed().length];
  }

  /** @param {Shown} shown */
  paint(shown) {
    const { pen, camera: { left, top, side, columns, rows }, scene, palette } = this;
    const [firstColumn, firstRow, lastColumn, lastRow] = this.camera.sight();
    /** @type {number[]} */
    const cells = [];
    for (let row = firstRow; side >= 7 && row <= lastRow; ++row) {
      for (let column = firstColumn; column <= lastColumn; ++column) cells.push(row * columns + column);
    }
    const textSize = side * Math.min(0.42, 1.35 / this.number(0)[1]);
    const numbered = Boolean(shown.numbers || scene.values || scene.rounds) && textSize >= 7.5;
    pen.clear();
    pen.box([left + columns * side / 2, top + rows * side / 2], columns * side + 3, rows * side + 3, palette.outline);
    pen.context.imageSmoothingEnabled = false;
    pen.context.drawImage(this.ground, left, top, columns * side, rows * side);
    if (cells.length > 0) this.paintGrid();
    for (const cell of cells) this.paintTerrain(cell);
    for (const cell of scene.covered) pen.box(this.camera.centre(cell), side, side, `${palette.fire}3d`);
    const band = numbered && !scene.rounds && !scene.values && scene.distances.length > 0;
    if (shown.route) scene.legs.forEach((leg, index) => this.paintLeg(leg.path, index, band));
    for (const cell of cells) {
      if (numbered) this.paintNumber(cell, textSize);
      if (shown.arrows && scene.flow[cell] >= 0) this.paintArrow(cell, numbered);
    }
    // A few badges may outgrow small cells, so that the start and the goal can still be found.
    const size = scene.badges.length <= 20 ? Math.max(side, 19) : side;
    for (const { cell, label, colour } of scene.badges) {
      const centre = this.camera.centre(cell);
      pen.disc(centre, size * 0.49, palette.paper);
      pen.disc(centre, size * 0.43, colour);
      pen.text(centre, label, size * Math.min(0.55, 1.15 / label.length), palette.paper);
    }
    this.paintRulers();
  }

  paintGrid() {
    const { pen, camera: { left, top, side, columns, rows }, palette } = this;
    const [firstColumn, firstRow, lastColumn, lastRow] = this.camera.sight();
    for (let column = firstColumn + 1; column <= lastColumn; ++column) {
      pen.box([left + column * side, top + rows * side / 2], 1, rows * side, `${palette.ink}14`);
    }
    for (let row = firstRow + 1; row <= lastRow; ++row) {
      pen.box([left + columns * side / 2, top + row * side], columns * side, 1, `${palette.ink}14`);
    }
  }

  /** @param {number} cell */
  paintTerrain(cell) {
    const { pen, camera: { side, columns }, scene: { cells }, palette } = this;
    const symbol = cells[cell];
    if (symbol === '.' && !this.costly.has(cell)) return;
    const [x, y] = this.camera.centre(cell);
    /** @type {(colour: string, ...lines: number[][][]) => void} */
    const mark = (colour, ...lines) => {
      const placed = lines.map((line) => line.map(([right, down]) => [x + right * side, y + down * side]));
      pen.lines(placed, Math.max(1, side / 26), colour);
    };
    if (symbol === 'W' || symbol === 'K') {
      /** @type {(other: number) => boolean} */
      const parts = (other) => 'WK'.includes(cells[other]) && this.owners[other] !== this.owners[cell];
      const seam = Math.max(1, side / 18);
      if (cell % columns > 0 && parts(cell - 1)) pen.box([x - side / 2, y], seam, side, palette.seam);
      if (parts(cell - columns)) pen.box([x, y - side / 2], side, seam, palette.seam);
      if (symbol === 'K' && !this.scene.rounds) pen.disc([x, y], side * 0.11, palette.seam);
    } else if (symbol === '#') {
      mark(palette.outline, [[-0.18, -0.18], [0.18, 0.18]], [[-0.18, 0.18], [0.18, -0.18]]);
    } else if (symbol === '~') {
      mark(palette.start, [[0, -0.46], [0.46, 0], [0, 0.46], [-0.46, 0], [0, -0.46]]);
    } else if (this.costly.has(cell)) {
      mark(palette.costly, [[-0.5, 0], [0, -0.5]], [[-0.5, 0.5], [0.5, -0.5]], [[0, 0.5], [0.5, 0]]);
    } else {
      pen.frame([x, y], side * 0.78, 1, `${palette.outline}50`);
    }
  }

  /**
   * Under numbers a lone leg is a pale band.
   * @param {number[]} path
   * @param {number} index
   * @param {boolean} band
   */
  paintLeg(path, index, band) {
    const { pen, camera, camera: { side }, scene } = this;
    const { colour, x: right, y: down } = this.palette.legs[index % this.palette.legs.length];
    const alone = scene.legs.length === 1;
    /** @type {number[][][]} */
    const lines = [[]];
    path.forEach((cell, step) => {
      const [centreX, centreY] = camera.centre(cell);
      const [x, y] = [centreX + right * side, centreY + down * side];
      const line = lines[lines.length - 1];
      if (Math.min(x, y, camera.width - x, camera.height - y) < -2 * side) {
        if (line.length > 0) lines.push([]);
        return;
      }
      const [lastX, lastY] = line[line.length - 1] || [x, y];
      if (Math.hypot(x - lastX, y - lastY) > 1.5 * side) {
        lines.push([[x, y]]); // a teleport's jump
        return;
      }
      line.push([x, y]);
      if (!band && !scene.values && side >= 9 && line.length > 1 && (step + index) % 6 === 3) {
        pen.head([(lastX + 3 * x) / 4, (lastY + 3 * y) / 4], Math.atan2(y - lastY, x - lastX), 4 + side * 0.2, colour);
      }
    });
    const width = band ? side * 0.62 : Math.max(Math.min(1.5, side * 0.6), side * (alone ? 0.13 : 0.07));
    pen.lines(lines, width, band ? `${this.palette.paper}b3` : scene.values ? `${colour}60` : colour);
  }

  /** @param {number} cell @param {number} size */
  paintNumber(cell, size) {
    const { pen, palette, scene } = this;
    const [text] = this.number(cell);
    if (!text) return;
    const [x, y] = this.camera.centre(cell);
    // Legs cross the middle of a cell, so a count of passes stands in its corner.
    const aside = scene.distances.length === 0 && !scene.values && !scene.rounds ? this.camera.side : 0;
    const colour = 'WK'.includes(scene.cells[cell]) ? palette.paper : palette.ink;
    pen.text([x - 0.39 * aside, y - 0.38 * aside], text, size, colour);
  }

  /** @param {number} cell @param {boolean} atEdge Leaves room for a number. */
  paintArrow(cell, atEdge) {
    const [x, y] = this.camera.centre(cell);
    const [toX, toY] = this.camera.centre(this.scene.flow[cell]);
    const share = atEdge ? 0.55 : 0.15;
    this.pen.head([x + (toX - x) * share, y + (toY - y) * share], Math.atan2(toY - y, toX - x),
      this.camera.side * (atEdge ? 0.18 : 0.3), this.palette.ink);
  }

  /** Row and column labels, which stay in sight. */
  paintRulers() {
    const { pen, camera: { left, top, side, gutter, width, height }, palette } = this;
    const [firstColumn, firstRow, lastColumn, lastRow] = this.camera.sight();
    const step = [1, 2, 5, 10, 20, 50, 100].find((cells) => cells * side >= (lastColumn > 99 ? 26 : 18)) || 200;
    pen.context.clearRect(0, 0, width, gutter - 2);
    pen.context.clearRect(0, 0, gutter - 2, height);
    for (let at = 0; at <= Math.max(lastColumn, lastRow); at += step) {
      const [x, y] = [left + (at + 0.5) * side, top + (at + 0.5) * side];
      /** @type {(centre: number[]) => void} */
      const label = (centre) => pen.text(centre, String(at), 10, palette.outline);
      if (at >= firstColumn && at <= lastColumn && x >= gutter) label([x, Math.max(top, gutter) - 11]);
      if (at >= firstRow && at <= lastRow && y >= gutter) label([Math.max(left, gutter) - 12, y]);
    }
  }
}
