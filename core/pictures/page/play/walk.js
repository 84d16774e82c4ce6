// One lane's walker, as the program's reference scorer defines it, ties included.
import { isLess } from './flood.js';

/**
 * @typedef {import('./flood.js').Effort} Effort
 * @typedef {import('./flood.js').Stop} Stop
 * @typedef {import('./flood.js').Flood} Flood
 * @typedef {{name: string, path: number[], scores: number[]}} Walked A leg, and what the step onto each cell scores.
 */

/** Why a maze has no score. */
export class Blocked extends Error {}

/**
 * The stops in the order in which they are visited. `between` gives the effort from a stop, or from -1 for the
 * walker's place, to another.
 * @type {(stops: Stop[], between: (from: number, to: number) => Effort) => number[]}
 */
const shortestOrder = (stops, between) => {
  /** @type {Map<number, {effort: Effort, order: number[]}>} */
  const known = new Map();
  /** @type {(at: number, first: number, done: number) => {effort: Effort, order: number[]}} */
  const rest = (at, first, done) => {
    if (first === stops.length) return { effort: [0, 0], order: [] };
    if (stops[first].group === 0) return { effort: between(at, first), order: [] };
    const key = (done * stops.length + first) * (stops.length + 1) + at + 1;
    let best = known.get(key);
    if (best) return best;
    let next = first;
    for (; next < stops.length && stops[next].group === stops[first].group; ++next) {
      if ((done >> (next - first)) & 1) continue;
      const [way, after] = [between(at, next), rest(next, first, done | (1 << (next - first)))];
      /** @type {Effort} */
      const effort = [way[0] + after.effort[0], way[1] + after.effort[1]];
      if (!best || isLess(effort, best.effort)) best = { effort, order: [next, ...after.order] };
    }
    best = best || rest(at, next, 0);
    known.set(key, best);
    return best;
  };
  return stops[0].group === 0 ? [0] : rest(-1, 0, 0).order;
};

/**
 * Adds the lane's legs, as far as they can be walked.
 * @param {import('./flood.js').Rules} rules
 * @param {import('./flood.js').Lane} lane
 * @param {(sources: number[], outwards: boolean) => Flood} flood
 * @param {Walked[]} legs
 * @param {(cell: number) => string} nameOf
 */
export const walkLane = (rules, lane, flood, legs, nameOf) => {
  let [here, from, unspent] = [lane.starts, lane.from, rules.teleports];

  /**
   * Returns whether a teleport cut the route short.
   * @type {(field: Flood, route: number[], leg: Walked) => boolean}
   */
  const follow = (field, route, leg) =>
    route.some((node, step) => {
      const cell = node % rules.ground.length;
      leg.path.push(cell);
      leg.scores.push(step && Math.abs(field.scores[node] - field.scores[route[step - 1]]));
      const teleport = step > 0 && unspent.find(({ entrances }) => entrances.includes(cell));
      here = teleport ? teleport.exits : [cell];
      if (teleport) unspent = unspent.filter((other) => other !== teleport);
      return teleport;
    });

  if (lane.stops.length === 0) {
    const field = flood(here, true);
    const most = field.costs.reduce((best, cost) => (cost < Infinity ? Math.max(best, cost) : best), 0);
    legs.push({ name: 'start to farthest cell', path: [], scores: [] });
    follow(field, field.wayBack(field.costs.indexOf(most)).reverse(), legs[0]);
  }
  for (let stops = lane.stops; stops.length > 0;) {
    /** @type {Flood[]} */
    const fields = [];
    /** @type {(stop: number) => Flood} */
    const towards = (stop) => (fields[stop] = fields[stop] || flood(stops[stop].cells, false));
    const order = shortestOrder(stops, (at, to) =>
      towards(to).effort(at < 0 ? Math.max(towards(to).nearest(here), here[0]) : stops[at].cells[0]),
    );
    for (const stop of order) {
      const [field, { name }] = [towards(stop), stops[stop]];
      /** @type {Walked} */
      const leg = { name: `${from} to ${name}`, path: [], scores: [] };
      const blocked = `blocked: leg ${legs.length + 1} has no way from`;
      const stuck = here.find((source) => rules.connectsEveryStart && field.costs[source] === Infinity);
      if (stuck !== undefined) throw new Blocked(`${blocked} the ${from} at ${nameOf(stuck)} to the ${name}`);
      do {
        if (field.nearest(here) < 0)
          throw new Blocked(`${blocked} ${leg.name}${leg.path.length ? ' after a teleport' : ''}`);
      } while (follow(field, field.wayBack(field.nearest(here)), leg));
      legs.push(leg);
      from = name;
    }
    stops = stops.slice(order.length);
  }
};
