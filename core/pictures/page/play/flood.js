// Shortest ways over the arcs that the program has compiled. Nothing here knows a kind of board or a rule of moving.

/**
 * @typedef {{from: string, starts: number[], rocks: number[], stops: Stop[]}} Lane
 * @typedef {{name: string, cells: number[], group: number}} Stop Those of one group come in the shortest order.
 * @typedef {[number, number]} Effort A way's cost, and then its score.
 *
 * @typedef {object} Rules As `walk_json` in the program writes them. All numbers are whole.
 * @property {number[][][]} arcs Lists of arcs: the way to the next node, the cost there and back, how many sides must
 *   be open, and the ways to those.
 * @property {number[]} arcsOf Each node's list. Past the last cell, nodes are further ways to cross the cells.
 * @property {string} ground `.` takes a tower, `_` does not, and `#` is solid.
 * @property {Lane[]} lanes
 * @property {{entrances: number[], exits: number[]}[]} teleports
 * @property {{damage: number, slow: number}[]} arms By entry.
 * @property {number[]} edge Cells of which only the start may be open.
 * @property {number} unit What a plain step scores.
 * @property {number} plainSlow
 * @property {number} plainDamage
 * @property {boolean} isArmed
 * @property {boolean} countsDamage
 * @property {boolean} takesLeast Whether the lowest lane is the score.
 * @property {boolean} connectsEveryStart
 * @property {boolean} showsDistances
 */

/** @type {(one: Effort, other: Effort) => boolean} */
export const isLess = (one, other) => one[0] < other[0] || (one[0] === other[0] && one[1] < other[1]);

export class Flood {
  /**
   * Measures the ways from the sources, or else to them. Of equally short ones it takes the lowest scoring.
   * @param {Rules} rules
   * @param {Uint8Array} open By cell.
   * @param {ArrayLike<number>} weights By cell; none without fire.
   * @param {number[]} sources
   * @param {boolean} outwards
   */
  constructor(rules, open, weights, sources, outwards) {
    this.rules = rules;
    this.open = open;
    this.weights = weights;
    this.outwards = outwards;
    const costs = (this.costs = new Float64Array(rules.arcsOf.length).fill(Infinity));
    const scores = (this.scores = new Float64Array(costs.length));
    // The nodes that wait, by their cost. Few costs wait at once, so those are kept in a sorted list.
    const waiting = new Map([[0, sources.filter((source) => open[source])]]);
    const due = [0];
    for (const source of waiting.get(0) || []) costs[source] = 0;
    for (let cost = due.pop(); cost !== undefined; waiting.delete(cost), cost = due.pop()) {
      for (const node of waiting.get(cost) || []) {
        if (costs[node] !== cost) continue;
        for (const arc of rules.arcs[rules.arcsOf[node]]) {
          const next = node + arc[0];
          const step = arc[outwards ? 1 : 2];
          if (cost + step > costs[next] || !this.isFree(node, arc)) continue;
          const score = scores[node] + step * this.weight(outwards ? next : node);
          if (cost + step === costs[next]) {
            scores[next] = Math.min(scores[next], score);
            continue;
          }
          [costs[next], scores[next]] = [cost + step, score];
          const peers = waiting.get(costs[next]);
          if (peers) {
            peers.push(next);
          } else {
            waiting.set(costs[next], [next]);
            due.splice(due.filter((later) => later > costs[next]).length, 0, costs[next]);
          }
        }
      }
    }
  }

  /** @param {number} node */
  weight(node) {
    return this.weights.length > 0 ? this.weights[node % this.open.length] : 1;
  }

  /** @param {number} node @param {number[]} arc */
  isFree(node, arc) {
    const { open } = this;
    let sides = 0;
    for (let index = 4; index < arc.length; ++index) sides += open[node + arc[index]];
    return open[(node + arc[0]) % open.length] === 1 && sides >= arc[3];
  }

  /** @param {number} node @returns {Effort} */
  effort(node) {
    return [this.costs[node], this.scores[node]];
  }

  /**
   * The first of the cells that is nearest, or -1.
   * @param {number[]} cells
   */
  nearest(cells) {
    return cells.reduce(
      (best, cell) =>
        this.costs[cell] < Infinity && (best < 0 || isLess(this.effort(cell), this.effort(best))) ? cell : best,
      -1,
    );
  }

  /**
   * The first node that is a step closer to a source, or -1.
   * @param {number} node
   */
  flow(node) {
    const { rules, costs, scores, outwards } = this;
    for (const arc of costs[node] < Infinity ? rules.arcs[rules.arcsOf[node]] : []) {
      const [next, step] = [node + arc[0], arc[outwards ? 2 : 1]];
      if (
        costs[next] + step === costs[node] &&
        this.isFree(node, arc) &&
        scores[next] + step * this.weight(outwards ? node : next) === scores[node]
      )
        return next;
    }
    return -1;
  }

  /** @param {number} from */
  wayBack(from) {
    const way = [];
    for (let node = from; node >= 0; node = this.flow(node)) way.push(node);
    return way;
  }
}
