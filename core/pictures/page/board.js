// Draws the maze on a canvas.
/* global stepBack */
/* exported Board */

/**
 * @typedef {Record<'paper'|'ink'|'wall'|'rock'|'outline'|'unreached'|'route'|'start'|'waypoint', string>} Inks
 * @typedef {Record<'numbers'|'arrows'|'route', boolean>} Shown
 * @typedef {Rules & {cells: string, colours: Inks & {heat: string[]}, shown: Shown}} Puzzle
 */

class Board {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Puzzle} puzzle
   */
  constructor(canvas, puzzle) {
    this.canvas = canvas;
    this.puzzle = puzzle;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    this.side = 1;
  }

  /** @param {number} side A cell's size on the page. From here on, the pen measures in cells. */
  resize(side) {
    const { width, height } = this.puzzle;
    const pixels = Math.min(Math.ceil(side * devicePixelRatio), Math.floor(4096 / Math.max(width, height)));
    this.side = side;
    this.canvas.width = width * pixels;
    this.canvas.height = height * pixels;
    this.canvas.style.width = `${width * side}px`;
    this.canvas.style.height = `${height * side}px`;
    this.pen.setTransform(pixels, 0, 0, pixels, pixels / 2, pixels / 2);
    this.pen.lineCap = this.pen.lineJoin = 'round';
    this.pen.textAlign = 'center';
  }

  /** @param {number} cell */
  centre(cell) {
    return [cell % this.puzzle.width, Math.floor(cell / this.puzzle.width)];
  }

  /**
   * @param {number[][]} points
   * @param {number} width
   * @param {string} colour
   */
  line(points, width, colour) {
    this.pen.beginPath();
    for (const [x, y] of points) this.pen.lineTo(x, y);
    this.pen.lineWidth = width;
    this.pen.strokeStyle = colour;
    this.pen.stroke();
  }

  /**
   * @param {number} cell
   * @param {number} radius
   * @param {string} colour
   */
  disc(cell, radius, colour) {
    const [x, y] = this.centre(cell);
    this.pen.beginPath();
    this.pen.arc(x, y, radius, 0, 2 * Math.PI);
    this.pen.fillStyle = colour;
    this.pen.fill();
  }

  /**
   * Browsers round tiny fonts, so text is set large and scaled down.
   * @param {number} cell
   * @param {string} text
   * @param {number} size
   * @param {string} colour
   */
  label(cell, text, size, colour) {
    if (size * this.side < 7) return;
    const [x, y] = this.centre(cell);
    this.pen.save();
    this.pen.transform(size / 100, 0, 0, size / 100, x, y);
    this.pen.font = '100px Helvetica, Arial, sans-serif';
    this.pen.fillStyle = colour;
    this.pen.fillText(text, 0, 36);
    this.pen.restore();
  }

  /**
   * @param {number} cell
   * @param {number} width
   * @param {string} colour
   */
  outline(cell, width, colour) {
    const [x, y] = this.centre(cell);
    this.pen.lineWidth = width;
    this.pen.strokeStyle = colour;
    this.pen.strokeRect(x - 0.42, y - 0.42, 0.84, 0.84);
  }

  /**
   * @param {number} cell
   * @param {number} next
   * @param {boolean} atEdge Leaves room for a number.
   */
  arrow(cell, next, atEdge) {
    const [x, y] = this.centre(cell);
    const [toX, toY] = this.centre(next);
    const angle = Math.atan2(toY - y, toX - x);
    /** @type {(ahead: number, aside: number) => number[]} */
    const point = (ahead, aside) =>
      [x + ahead * Math.cos(angle) - aside * Math.sin(angle), y + ahead * Math.sin(angle) + aside * Math.cos(angle)];
    const tip = atEdge ? 0.52 : 0.1;
    this.line([point(tip - 0.14, -0.14), point(tip, 0), point(tip - 0.14, 0.14)], 0.05, this.puzzle.colours.ink);
  }

  /**
   * @param {string[]} cells
   * @param {Verdict} verdict
   * @param {Shown} shown
   */
  draw(cells, { distances, legs }, shown) {
    const { colours } = this.puzzle;
    const farthest = distances.reduce((most, distance) => Math.max(most, distance), 1);
    const fills = cells.map((symbol, cell) => {
      if (symbol === '#' || symbol === 'W') return symbol === '#' ? colours.rock : colours.wall;
      return colours.heat[Math.floor(distances[cell] / farthest * (colours.heat.length - 1))] || colours.unreached;
    });
    fills.forEach((fill, cell) => this.drawGround(cell, cells[cell], fill));

    const textSize = Math.min(0.42, 1.1 / String(farthest).length);
    const numbered = shown.numbers && textSize * this.side >= 7;
    if (shown.route) {
      for (const leg of legs) this.line(leg.map((cell) => this.centre(cell)), 0.14, colours.route);
      if (numbered) legs.flat().forEach((cell) => this.disc(cell, 0.35, fills[cell]));
    }
    cells.forEach((symbol, cell) => {
      if (!'.#W_'.includes(symbol)) {
        this.disc(cell, 0.44, symbol === 'S' ? colours.start : symbol === 'G' ? colours.route : colours.waypoint);
        this.label(cell, symbol, 0.55, colours.paper);
      } else if (distances[cell] > 0) {
        if (numbered) this.label(cell, String(distances[cell]), textSize, colours.ink);
        if (shown.arrows) this.arrow(cell, stepBack(this.puzzle, cells, distances, cell), numbered);
      }
    });
  }

  /**
   * @param {number} cell
   * @param {string} symbol
   * @param {string} fill
   */
  drawGround(cell, symbol, fill) {
    const { outline } = this.puzzle.colours;
    const [x, y] = this.centre(cell);
    this.pen.fillStyle = fill;
    this.pen.fillRect(x - 0.5, y - 0.5, 1, 1);
    if (this.side < 8) return;
    this.line([[x - 0.5, y + 0.5], [x - 0.5, y - 0.5], [x + 0.5, y - 0.5]], 0.03, '#00000018');
    if (symbol === '_') this.outline(cell, 0.04, outline);
    if (symbol !== '#') return;
    for (const lean of [-0.18, 0.18]) this.line([[x - 0.18, y - lean], [x + 0.18, y + lean]], 0.04, outline);
  }

  /** @param {number} cell */
  drawCursor(cell) {
    this.outline(cell, 0.16, this.puzzle.colours.paper);
    this.outline(cell, 0.08, this.puzzle.colours.ink);
  }
}
