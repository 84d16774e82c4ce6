// The scene of a layout, for a page with no program behind it.
import { counted, inSteps } from 'board/dom.js';
import { Lattice } from 'board/lattice.js';
import { isTower, withTowers } from 'board/scene.js';
import { Fire } from './fire.js';
import { Flood } from './flood.js';
import { Blocked, walkLane } from './walk.js';

/**
 * @typedef {import('board/scene.js').Scene} Scene
 * @typedef {{towers: import('board/scene.js').Tower[], start: ?number[]}} Layout The start only where it may move.
 */

/** @type {(numbers: number[]) => number} */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * What is built, in words, and the first limit that it breaks.
 * @type {(scene: Scene, layout: Layout) => string[]}
 */
const stockOf = ({ entries, budget, gold, sales, noun }, { towers }) => {
  const own = towers.filter(({ kept }) => !kept);
  const sold = towers.filter((tower) => tower.sold).length;
  const left = Number(gold) - sum(own.map(({ entry = 0 }) => entries[entry].price));
  const words = [
    budget === null ? counted(own.length, noun) : `${own.length} of ${counted(budget, noun)}`,
    gold !== null && `${left} gold left`,
    sales > 0 && `${sold} of ${sales} sold`,
  ];
  const fits = own.every(({ cells, entry = 0 }) => entries[entry].shapes[0][0].length === cells.length);
  const holds =
    (budget === null || own.length <= budget) &&
    (gold === null || left >= 0) &&
    entries.every(
      ({ count }, index) => count === null || own.filter(({ entry = 0 }) => entry === index).length <= count,
    );
  return [
    words.filter(Boolean).join(', '),
    !fits ? 'illegal: some walls form no tower' : holds ? '' : `illegal: there are too many ${noun}s`,
  ];
};

/** @type {(puzzle: import('./start.js').Puzzle, layout: Layout) => Scene} */
export const judge = ({ rules, scene: first, palette }, layout) => {
  const lattice = new Lattice(first);
  const cells = withTowers(first.cells, layout.towers);
  const scene = { ...first, cells, towers: layout.towers.filter(({ sold }) => !sold) };
  const fire = new Fire(rules, scene, lattice);
  const open = Uint8Array.from(cells, (symbol) => Number(symbol !== '#' && !isTower(symbol)));
  const starts = layout.start || rules.lanes[0].starts;
  /** @type {(import('./walk.js').Walked & {lane?: number})[]} */
  const legs = [];
  const [stock, fault] = stockOf(scene, layout);
  let failure = fault;
  try {
    const gap = rules.edge.find((cell) => open[cell] && cell !== starts[0]);
    const stray = layout.towers.flatMap((tower) => tower.cells).find((cell) => rules.ground[cell] !== '.');
    if (fault) throw new Blocked(fault);
    if (stray !== undefined) throw new Blocked(`illegal: ${lattice.name(stray)} takes no ${scene.noun}`);
    if (starts.length === 0 || !open[starts[0]]) throw new Blocked('there is no start: press S on an open cell');
    if (rules.edge.length > 0 && !rules.edge.includes(starts[0]))
      throw new Blocked('illegal: the start is not on the edge');
    if (gap !== undefined)
      throw new Blocked(`illegal: the edge is open at ${lattice.name(gap)}, which is not the entrance`);
    rules.lanes.forEach((lane, index) => {
      const own = open.slice();
      for (const rock of lane.rocks) own[rock] = 0;
      try {
        walkLane(
          rules,
          index === 0 ? { ...lane, starts } : lane,
          (sources, outwards) => new Flood(rules, own, fire.weights, sources, outwards),
          legs,
          (cell) => lattice.name(cell),
        );
      } finally {
        for (const leg of legs) leg.lane = leg.lane === undefined ? index : leg.lane;
      }
    });
  } catch (error) {
    if (!(error instanceof Blocked)) throw error;
    failure = error.message;
  }

  const lanes = rules.lanes.map((_, index) =>
    sum(legs.filter(({ lane }) => lane === index).map(({ scores }) => sum(scores))),
  );
  const score = rules.takesLeast ? Math.min(...lanes) : sum(lanes);
  const byCell = new Float64Array(cells.length);
  for (const { lane, path, scores } of legs) {
    if (!rules.takesLeast || lane === lanes.indexOf(score))
      path.forEach((cell, step) => (byCell[cell] += scores[step]));
  }
  /** @type {(amount: number) => string} */
  const shown = (amount) => inSteps(amount / rules.unit);
  const field = new Flood(rules, open, [], starts, true);
  const badges = first.badges.filter(({ label }) => !layout.start || (label !== 'S' && label !== 'F'));
  if (layout.start) badges.push(...starts.map((cell) => ({ cell, label: 'S', colour: palette.start })));
  if (rules.lanes[0].stops.length === 0 && score > 0)
    badges.push({ cell: legs[0].path.slice(-1)[0], label: 'F', colour: palette.goal });
  return {
    ...scene,
    badges,
    failure,
    score: failure ? '' : shown(score),
    detail: lanes.length > 1 && !failure ? `${stock}; lanes ${lanes.map(shown).join(', ')}` : stock,
    legs: legs.map(({ name, path, scores, lane = 0 }) => ({ name, path, lane, length: shown(sum(scores)) })),
    distances:
      rules.showsDistances && !rules.isArmed
        ? field.costs.map((cost) => (cost < Infinity ? cost / rules.unit : -1))
        : [],
    flow: Int32Array.from(open, (_, cell) => field.flow(cell) % cells.length),
    weights: fire.weights.map((weight) => weight / rules.plainSlow / rules.plainDamage),
    shares: (failure ? [] : fire.sources).map((source) => ({
      cell: source.cell,
      name: `${source.name} at ${lattice.name(source.cell)}`,
      score: (source.damage > 0 ? '' : '+') + shown(Math.round(fire.share(source, byCell))),
    })),
  };
};
