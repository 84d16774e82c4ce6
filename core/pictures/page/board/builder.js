// Chooses what to build, and builds it. Both pages place and remove towers through it.
import { capitalised, element, made, onClick, pressOne, say, swatch } from './dom.js';
import { Lattice } from './lattice.js';

/** @typedef {import('./scene.js').Tower} Tower */

/** @type {(lattice: Lattice, shape: number[][]) => Element} */
const drawing = (lattice, shape) => {
  /** @type {(tag: string, attributes: Record<string, string>) => Element} */
  const part = (tag, attributes) => {
    const node = document.createElementNS('http://www.w3.org/2000/svg', tag);
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
    return node;
  };
  const outlines = shape
    .map((offset) => lattice.span(offset))
    .map(([x, y]) => lattice.corners(0).map(([right, down]) => [x + right, y + down]));
  const [xs, ys] = [0, 1].map((axis) => outlines.flat().map((corner) => corner[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const svg = part('svg', { viewBox: `${left} ${top} ${Math.max(...xs) - left} ${Math.max(...ys) - top}` });
  svg.append(part('path', { d: outlines.map((corners) => `M${corners.join(' ')}z`).join('') }));
  return svg;
};

export class Builder {
  /** @param {import('./scene.js').Scene} scene @param {() => void} changed Called when the choice changes. */
  constructor(scene, changed) {
    this.scene = scene;
    this.lattice = new Lattice(scene);
    this.changed = changed;
    this.entry = this.shape = this.turns = 0;
    /** Whether no other tool is in use. */
    this.isPicked = true;
    this.entriesShown = '';
    /** A stroke erases if it began on a tower. */
    this.erases = false;
    this.first = 0;
    onClick('turn', () => this.turn());
  }

  /** @param {import('./scene.js').Scene} scene */
  follow(scene) {
    this.scene = scene;
    this.lattice = new Lattice(scene);
    const shown = JSON.stringify([scene.grid, scene.noun, scene.entries]);
    if (shown === this.entriesShown) return;
    this.entriesShown = shown;
    element('entries').replaceChildren(
      ...scene.entries.map(({ name, words, label, colour }, index) =>
        made(
          'button',
          { type: 'button', onclick: () => this.pick(index) },
          swatch(label ? 'badge' : 'tile', [colour], label),
          made('span', {}, capitalised(name), ' ', made('small', {}, words)),
        ),
      ),
    );
    this.choose({ entry: Math.min(this.entry, scene.entries.length - 1), shape: 0, turns: 0 });
  }

  /** @param {number} entry */
  pick(entry) {
    if (entry < this.scene.entries.length) this.choose({ entry, shape: 0, isPicked: true });
  }

  turn() {
    this.choose({ turns: this.turns + 1 });
  }

  /** @param {Partial<Pick<Builder, 'entry'|'shape'|'turns'|'isPicked'>>} choice */
  choose(choice) {
    Object.assign(this, choice);
    const { shapes } = this.scene.entries[this.entry];
    pressOne(element('entries').children, this.isPicked ? this.entry : -1);
    element('shapes').replaceChildren(
      ...shapes.map((turns, shape) =>
        made(
          'button',
          { type: 'button', title: `Shape ${shape + 1}`, onclick: () => this.choose({ shape }) },
          drawing(this.lattice, turns[this.turns % turns.length]),
        ),
      ),
    );
    pressOne(element('shapes').children, this.shape);
    element('turning').hidden = !this.isPicked || shapes.flat().length < 2;
    this.changed();
  }

  /**
   * The tower that a press there builds. It is moved onto the board if need be.
   * @param {number} cell
   */
  reach(cell) {
    const { lattice } = this;
    const { shapes, range } = this.scene.entries[this.entry];
    const turns = shapes[this.shape];
    const shape = turns[this.turns % turns.length];
    // Each part in turn is tried under the pointer.
    const placings = shape.map(([rows, columns]) =>
      shape.map((part) => lattice.offset(cell, [part[0] - rows, part[1] - columns])),
    );
    const cells = placings.find((placing) => !placing.includes(-1)) || [];
    return { cells: cells.sort((one, other) => one - other), range: cells.length > 0 ? range : null };
  }

  /**
   * Why no more towers of the chosen entry may be built, if that is so.
   * @param {Tower[]} towers
   */
  shortage(towers) {
    const { entries, budget, gold, noun } = this.scene;
    const { count, price } = entries[this.entry];
    const own = towers.filter(({ kept }) => !kept);
    if (budget !== null && own.length >= budget) return `No ${noun}s are left. Remove one first.`;
    if (count !== null && own.filter(({ entry = 0 }) => entry === this.entry).length >= count) {
      return 'None of this kind is left. Remove one first.';
    }
    const left =
      gold === null
        ? Infinity
        : own.reduce((rest, { entry = 0 }) => rest - (entries[entry] || { price: 0 }).price, gold);
    return left < price ? `This costs ${price} gold, and ${left} is left.` : '';
  }

  /**
   * The towers after one part of a stroke. They are the same list if nothing changes.
   * @param {Tower[]} towers
   * @param {number[]} cells
   * @param {boolean} isFirst
   * @param {(cell: number) => string} obstacle Why the ground takes no tower, if that is so.
   * @param {(tower: Tower) => Tower[]} removed What is left of a tower that is erased.
   */
  stroke(towers, cells, isFirst, obstacle, removed) {
    const { lattice } = this;
    const taken = new Set(towers.flatMap((tower) => (tower.sold ? [] : tower.cells)));
    if (isFirst) [this.first, this.erases] = [cells[0], taken.has(cells[0])];
    // Between rooms, a stroke keeps to the lines that run as its first does.
    const met = cells.filter(
      (cell) => !lattice.isThin || lattice.position(cell)[0] % 2 === lattice.position(this.first)[0] % 2,
    );
    if (this.erases) {
      return towers.flatMap((tower) =>
        !tower.sold && tower.cells.some((cell) => met.includes(cell)) ? removed(tower) : tower,
      );
    }
    let built = towers;
    for (const { cells: covered } of met.map((cell) => this.reach(cell))) {
      const fault =
        covered.length === 0
          ? 'The tower does not fit here.'
          : covered.map((cell) => (taken.has(cell) ? 'Another tower is in the way.' : obstacle(cell))).find(Boolean);
      const refusal = fault || this.shortage(built);
      if (refusal && (isFirst || !fault)) say(refusal);
      if (refusal) continue;
      built = [...built, this.entry > 0 ? { cells: covered, entry: this.entry } : { cells: covered }];
      covered.forEach((cell) => taken.add(cell));
    }
    return built;
  }
}
