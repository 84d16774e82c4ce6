// Each cell's colour and number, and what they mean.
import { inSteps } from './dom.js';
import { isTower } from './scene.js';

/** @type {(numbers: ArrayLike<?number>, sign?: number) => number} */
const largest = (numbers, sign = 1) => {
  let most = 0;
  for (let index = 0; index < numbers.length; ++index) most = Math.max(most, sign * Number(numbers[index]));
  return most;
};

/** @type {(shades: string[], part: number, whole: number) => string} */
const shade = (shades, part, whole) => shades[Math.floor((part / (whole || 1)) * (shades.length - 1))];

export class Shading {
  /** @param {import('./scene.js').Palette} palette @param {import('./scene.js').Scene} scene */
  constructor(palette, scene) {
    this.palette = palette;
    this.scene = scene;
    /** What the open cells show. */
    this.mode = scene.values
      ? 'values'
      : scene.weights.length
        ? 'weights'
        : scene.distances.length
          ? 'distances'
          : 'passes';
    this.owners = new Map(scene.towers.flatMap((tower) => tower.cells.map((cell) => [cell, tower])));
    this.passes = new Int32Array(scene.cells.length);
    for (const { path } of scene.legs) path.slice(1).forEach((cell) => ++this.passes[cell]);
    /** The top of the scale. */
    this.most = largest(
      scene.values ||
        (this.mode === 'distances'
          ? scene.distances
          : this.mode === 'passes'
            ? this.passes
            : Array.from(this.passes, (passes, cell) => passes && scene.weights[cell])),
    );
    this.largestLoss = largest(scene.values || [], -1);
  }

  /** @param {number} cell */
  fill(cell) {
    const { palette, scene, mode, most } = this;
    const symbol = scene.cells[cell];
    if (symbol === '#') return palette.rock;
    const value = Number(scene.values && scene.values[cell]);
    if (value < 0) return shade(isTower(symbol) ? palette.keystones : palette.losses, -value, this.largestLoss);
    if (isTower(symbol)) {
      const tower = this.owners.get(cell);
      const entry = tower && scene.entries[tower.entry || 0];
      return entry && entry.label ? entry.colour : symbol === 'W' ? palette.wall : palette.kept;
    }
    if (value > 0) return shade(palette.gains, value, most);
    if (scene.values) return scene.values[cell] === null ? palette.unreached : palette.ground;
    if (mode === 'weights')
      return this.passes[cell] ? shade(palette.damage, scene.weights[cell], most) : palette.ground;
    if (mode === 'passes') return palette.passes[Math.min(this.passes[cell], palette.passes.length - 1)];
    return scene.distances[cell] < 0 ? palette.unreached : shade(palette.heat, scene.distances[cell], most);
  }

  /** @param {number} cell */
  number(cell) {
    const {
      scene: { values, distances, weights },
      mode,
      passes,
    } = this;
    if (values) {
      const value = Math.round(values[cell] || 0);
      return value ? `${value > 0 ? '+' : '−'}${Math.abs(value)}` : '';
    }
    if (mode === 'weights') return passes[cell] && weights[cell] ? String(Number(weights[cell].toFixed(1))) : '';
    if (mode === 'passes') return passes[cell] > 1 ? String(passes[cell]) : '';
    return distances[cell] > 0 ? distances[cell].toFixed() : '';
  }

  /** How many characters a number needs room for. Those that stand in a corner are small. */
  digits() {
    if (this.mode === 'values') return Math.max(this.most, this.largestLoss).toFixed().length + 1;
    return this.mode === 'distances' ? this.most.toFixed().length : 5;
  }

  /** @returns {import('./scene.js').KeyEntry[]} */
  key() {
    const { palette, scene, most } = this;
    /** @type {Record<string, [string[], string][]>} */
    const scales = {
      values: [
        [palette.gains, 'a wall here gains'],
        [palette.losses, 'a wall here loses'],
        [palette.keystones, 'its removal loses'],
        [[palette.unreached], 'a wall here blocks, or cannot stand'],
      ],
      weights: [[palette.damage, `colour and corner number: ${scene.weighs} of a step there, up to ${inSteps(most)}`]],
      distances: [
        [palette.heat, `colour and number: distance from the start, up to ${inSteps(most)}`],
        [[palette.unreached], 'cut off'],
      ],
      passes: [[palette.passes.slice(1), 'colour and corner number: how often the route passes']],
    };
    return (scene.failure && this.mode !== 'distances' ? [] : scales[this.mode]).map(([colours, meaning]) => ({
      label: '',
      colours,
      meaning,
    }));
  }
}
