// What towers that shoot or slow make of a step.

/**
 * @typedef {object} Source
 * @property {number} cell
 * @property {string} name
 * @property {number[]} range
 * @property {number} damage
 * @property {number} slow
 */

/**
 * The cells within the radius of the middle of a shape that begins at `first`.
 * @type {(lattice: import('board/lattice.js').Lattice, first: number, shape: number[][], radius: number) => number[]}
 */
const rangeOf = (lattice, first, shape, radius) => {
  const middle = [0, 1].map((axis) => shape.reduce((sum, part) => sum + lattice.span(part)[axis], 0) / shape.length);
  const most = Math.min(Math.ceil(2 * radius) + 2 * shape.length, 2 * (lattice.columns + lattice.rows));
  const cells = new Set();
  for (let rows = -most; rows <= most; ++rows) {
    for (let columns = -most; columns <= most; ++columns) {
      const [x, y] = lattice.span([rows, columns]);
      if (Math.hypot(x - middle[0], y - middle[1]) <= radius + 1e-9) cells.add(lattice.offset(first, [rows, columns]));
    }
  }
  return [...cells].filter((cell) => cell >= 0 && lattice.isRoom(cell));
};

export class Fire {
  /**
   * @param {import('./flood.js').Rules} rules
   * @param {import('board/scene.js').Scene} scene With the towers that stand.
   * @param {import('board/lattice.js').Lattice} lattice
   */
  constructor(rules, scene, lattice) {
    this.rules = rules;
    /** @type {Source[]} */
    this.sources = scene.guns.map(({ cell, radius }) => ({
      cell,
      name: 'fixed gun',
      range: rangeOf(lattice, cell, [[0, 0]], radius),
      damage: rules.plainDamage,
      slow: 0,
    }));
    for (const { cells, entry = 0 } of rules.isArmed ? scene.towers : []) {
      const kind = scene.entries[entry];
      if (!kind || kind.range === null) continue;
      const sites = cells.flatMap((first) => kind.shapes.flat().map((shape) => ({ first, shape })));
      const site = sites.find(
        ({ first, shape }) =>
          shape.length === cells.length && shape.every((part) => cells.includes(lattice.offset(first, part))),
      );
      const range = site ? rangeOf(lattice, site.first, site.shape, kind.range) : [];
      this.sources.push({ cell: cells[0], name: `${kind.label}, ${kind.name}`, range, ...rules.arms[entry] });
    }
    const count = rules.isArmed ? scene.cells.length : 0;
    /** By cell: the largest slow, and the largest without one tower that has it. */
    this.slows = new Float64Array(count).fill(rules.plainSlow);
    this.nextSlows = this.slows.slice();
    this.damages = new Float64Array(count).fill(rules.countsDamage ? 0 : 1);
    for (const { range, damage, slow } of this.sources) {
      for (const cell of range) {
        this.damages[cell] += damage;
        this.nextSlows[cell] = Math.max(this.nextSlows[cell], Math.min(slow, this.slows[cell]));
        this.slows[cell] = Math.max(this.slows[cell], slow);
      }
    }
    this.weights = this.slows.map((slow, cell) => slow * this.damages[cell]);
  }

  /**
   * A gun's own damage, or what a tower that only slows adds.
   * @param {Source} source
   * @param {Float64Array} scores By cell: what the steps onto it score.
   */
  share({ range, damage, slow }, scores) {
    return range.reduce(
      (sum, cell) =>
        sum +
        (scores[cell] &&
          scores[cell] *
            (damage > 0
              ? damage / this.damages[cell]
              : slow === this.slows[cell]
                ? 1 - this.nextSlows[cell] / slow
                : 0)),
      0,
    );
  }
}
