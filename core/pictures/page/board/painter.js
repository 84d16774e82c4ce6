// Draws a scene as the pictures do. Only the cells in sight cost more than a pixel.
import { made } from './dom.js';
import { paintGround, paintRulers } from './ground_painter.js';
import { paintLeg } from './route_painter.js';
import { isTower } from './scene.js';
import { Shading } from './shading.js';
import { paintRanges, paintRounds } from './tower_painter.js';

export class Painter {
  /**
   * @param {import('./pen.js').Pen} pen
   * @param {import('./scene.js').Palette} palette
   * @param {import('./scene.js').Scene} scene
   */
  constructor(pen, palette, scene) {
    this.pen = pen;
    this.camera = pen.camera;
    this.palette = palette;
    this.scene = scene;
    this.shading = new Shading(palette, scene);
    this.costly = new Set(scene.costly);
    this.ground = this.groundImage();
  }

  /** @param {number} cell */
  fill(cell) {
    const {
      camera: { lattice },
      scene,
      shading,
    } = this;
    if (!lattice.isThin) return shading.fill(cell);
    // An open line takes its colour from a room beside it.
    const line = lattice.offset(cell, [0, 0]);
    if (lattice.isRoom(cell) || !'._x'.includes(scene.cells[line]) || scene.values) return shading.fill(line);
    const rooms = lattice.sides
      .map((side) => lattice.offset(cell, side))
      .filter((room) => room >= 0 && lattice.isRoom(room));
    const room = rooms.find((one) => !shading.passes[one]) || rooms[0];
    return room === undefined || scene.cells[room] === '#' ? this.palette.ground : shading.fill(room);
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

  /** @param {import('./scene.js').Shown} shown */
  paint(shown) {
    const {
      pen,
      camera: { side, lattice },
      scene,
      palette,
      shading,
    } = this;
    const [firstColumn, firstRow, lastColumn, lastRow] = this.camera.sight();
    /** @type {number[]} */
    const cells = [];
    for (let row = firstRow; side >= (scene.rounds ? 0 : 7) && row <= lastRow; ++row) {
      for (let column = firstColumn; column <= lastColumn; ++column) cells.push(row * lattice.columns + column);
    }
    const textSize = side * Math.min(0.42, 1.35 / shading.digits());
    const numbered = Boolean(scene.values || (shown.numbers && !scene.rounds)) && textSize >= 7.5;
    pen.clear();
    paintGround(this, side >= 7 ? cells : []);
    for (const cell of side >= 7 ? cells : []) this.paintTerrain(cell);
    paintRanges(this);
    if (shown.route) scene.legs.forEach((_, index) => paintLeg(this, index, numbered && shading.mode === 'distances'));
    if (scene.rounds) paintRounds(this, cells, scene.rounds, scene.round || 0);
    for (const cell of side >= 7 ? cells : []) {
      if (numbered && (scene.values || lattice.isRoom(cell))) this.paintNumber(cell, textSize);
      if (shown.arrows && scene.flow[cell] >= 0) this.paintArrow(cell, numbered);
    }
    for (const tower of scene.values ? [] : scene.towers) {
      const { label = '' } = scene.entries[tower.entry || 0] || {};
      const centre = this.camera.pixel(lattice.middle(tower.cells));
      if (label && lattice.isThin) pen.disc(centre, side * 0.22, this.fill(tower.cells[0]));
      if (label)
        pen.text(centre, label, Math.max(side * (lattice.isThin ? 0.3 : 0.6), side >= 8 ? 8 : 0), palette.paper);
    }
    // A few badges may outgrow small cells, so that the start and the goal can still be found.
    const size = Math.max(side * (lattice.isThin ? 0.8 : 1), scene.badges.length <= 20 ? 19 : 0);
    for (const { cell, label, colour } of scene.badges) {
      const centre = this.camera.centre(cell);
      pen.disc(centre, size * 0.49, palette.paper);
      pen.disc(centre, size * 0.43, colour);
      pen.text(centre, label, size * Math.min(0.55, 1.15 / label.length), palette.paper);
    }
    paintRulers(this);
  }

  /**
   * The sides of a cell beyond which lies a cell of another tower or, with `all`, anything but its own.
   * @param {number} cell
   * @param {boolean} all
   */
  seams(cell, all) {
    const {
      camera,
      camera: { lattice },
      scene,
      shading: { owners },
    } = this;
    const corners = camera.corners(cell);
    return lattice.sides.flatMap((offset, index) => {
      const next = lattice.offset(cell, offset);
      const isOwn = owners.has(cell) && owners.get(next) === owners.get(cell);
      return !isOwn && (all || isTower(scene.cells[next]))
        ? [[corners[index], corners[(index + 1) % corners.length]]]
        : [];
    });
  }

  /** @param {number} cell */
  paintTerrain(cell) {
    const {
      pen,
      camera,
      camera: { side, lattice },
      scene,
      palette,
    } = this;
    const symbol = scene.cells[cell];
    if ((symbol === '.' && !this.costly.has(cell)) || (!lattice.isRoom(cell) && symbol !== 'x')) return;
    const [x, y] = camera.centre(cell);
    const scale = lattice.isHex || lattice.isThin ? side * 0.75 : side;
    /** @type {(colour: string, ...lines: number[][][]) => void} */
    const mark = (colour, ...lines) => {
      const placed = lines.map((line) => line.map(([right, down]) => [x + right * scale, y + down * scale]));
      pen.lines(placed, Math.max(1, side / 26), colour);
    };
    if (isTower(symbol)) {
      pen.lines(this.seams(cell, false), Math.max(1, side / 18), palette.seam);
      const aside = this.fill(cell) === palette.kept ? 0 : 0.3 * scale;
      if (symbol === 'K') pen.disc([x + aside, y + aside], side * 0.11, palette.seam);
    } else if (symbol === '#' || symbol === 'x') {
      mark(
        symbol === '#' ? palette.outline : palette.kept,
        [
          [-0.18, -0.18],
          [0.18, 0.18],
        ],
        [
          [-0.18, 0.18],
          [0.18, -0.18],
        ],
      );
    } else if (symbol === '~') {
      mark(palette.start, [
        [0, -0.46],
        [0.46, 0],
        [0, 0.46],
        [-0.46, 0],
        [0, -0.46],
      ]);
    } else if (this.costly.has(cell)) {
      mark(
        palette.costly,
        [
          [-0.5, 0],
          [0, -0.5],
        ],
        [
          [-0.5, 0.5],
          [0.5, -0.5],
        ],
        [
          [0, 0.5],
          [0.5, 0],
        ],
      );
    } else if (!lattice.isThin) {
      pen.outline(camera.corners(cell, 0.78), 1, `${palette.outline}50`);
    }
  }

  /** @param {number} cell @param {number} size */
  paintNumber(cell, size) {
    const { pen, camera, palette, scene, shading } = this;
    const text = shading.number(cell);
    if (!text) return;
    const [x, y] = camera.centre(cell);
    // Legs cross the middle of a cell, so a count stands in its corner.
    const aside = shading.mode === 'passes' || shading.mode === 'weights' ? camera.side : 0;
    const [right, down] = camera.lattice.isHex ? [0, 0.33] : camera.lattice.isThin ? [0.22, 0.26] : [0.3, 0.34];
    pen.text(
      [x - right * aside, y - down * aside],
      text,
      size,
      isTower(scene.cells[cell]) ? palette.paper : palette.ink,
    );
  }

  /** @param {number} cell @param {boolean} atEdge Leaves room for a number. */
  paintArrow(cell, atEdge) {
    const { side, lattice } = this.camera;
    const [x, y] = this.camera.centre(cell);
    const [right, down] = lattice.step(cell, this.scene.flow[cell]);
    const share = side * (atEdge ? 0.55 : 0.15);
    this.pen.head(
      [x + right * share, y + down * share],
      Math.atan2(down, right),
      side * (atEdge ? 0.18 : 0.3),
      this.palette.ink,
    );
  }
}
