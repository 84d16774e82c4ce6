// The rules of boxes and route maps. They follow the reference scorer, ties included.
/* exported judge, layoutText, stepBack */

/**
 * @typedef {object} Rules
 * @property {number} width
 * @property {number} height
 * @property {boolean} diagonals
 * @property {boolean} cutsCorners
 * @property {?number} budget
 *
 * @typedef {object} Verdict
 * @property {?number} score
 * @property {string} failure Why there is no score.
 * @property {number} walls
 * @property {number[][]} legs The cells of each leg that could be walked.
 * @property {Int32Array} distances From the nearest start; -1 where none reaches.
 */

/** Rows and columns of each step, in the order that settles ties. */
const COMPASS = [[-1, 0], [0, 1], [1, 0], [0, -1], [-1, 1], [1, 1], [1, -1], [-1, -1]];

/** @type {(cells: string[], symbol: string) => number[]} */
const cellsWith = (cells, symbol) => cells.flatMap((held, cell) => (held === symbol ? [cell] : []));

/** @type {(rules: Rules, cells: string[], cell: number) => number[]} */
const neighbours = (rules, cells, cell) => {
  const row = Math.floor(cell / rules.width);
  const column = cell % rules.width;
  /** @type {(down: number, right: number) => boolean} */
  const isOpen = (down, right) =>
    row + down >= 0 && row + down < rules.height && column + right >= 0 && column + right < rules.width &&
    !'#W'.includes(cells[cell + down * rules.width + right]);
  return COMPASS.slice(0, rules.diagonals ? 8 : 4)
    .filter(([down, right]) => isOpen(down, right) && (rules.cutsCorners || (isOpen(down, 0) && isOpen(0, right))))
    .map(([down, right]) => cell + down * rules.width + right);
};

/** @type {(rules: Rules, cells: string[], sources: number[]) => Int32Array} */
const flood = (rules, cells, sources) => {
  const distances = new Int32Array(cells.length).fill(-1);
  const queue = [...sources];
  for (const source of sources) distances[source] = 0;
  for (const cell of queue) {
    for (const next of neighbours(rules, cells, cell)) {
      if (distances[next] >= 0) continue;
      distances[next] = distances[cell] + 1;
      queue.push(next);
    }
  }
  return distances;
};

/** @type {(rules: Rules, cells: string[], distances: Int32Array, cell: number) => number} */
const stepBack = (rules, cells, distances, cell) =>
  neighbours(rules, cells, cell).filter((next) => distances[next] === distances[cell] - 1)[0];

/** @type {(rules: Rules, cells: string[], distances: Int32Array, from: number) => number[]} */
const wayBack = (rules, cells, distances, from) => {
  const way = [from];
  for (let cell = from; distances[cell] > 0; way.push(cell)) cell = stepBack(rules, cells, distances, cell);
  return way;
};

/**
 * Adds the legs from the starts through the waypoints to a goal, and returns why one fails, if one does.
 * @type {(rules: Rules, cells: string[], legs: number[][]) => string}
 */
const walkRoute = (rules, cells, legs) => {
  let sources = cellsWith(cells, 'S');
  for (const stop of [...'123456789G'].filter((symbol) => cells.includes(symbol))) {
    const distances = flood(rules, cells, cellsWith(cells, stop));
    if (sources.some((source) => distances[source] < 0)) {
      return `the way to ${stop === 'G' ? 'the goal' : `waypoint ${stop}`} is blocked`;
    }
    const nearest = sources.reduce((best, source) => (distances[source] < distances[best] ? source : best));
    const leg = wayBack(rules, cells, distances, nearest);
    legs.push(leg);
    sources = leg.slice(-1);
  }
  return '';
};

/** @type {(rules: Rules, cells: string[]) => Verdict} */
const judge = (rules, cells) => {
  const distances = flood(rules, cells, cellsWith(cells, 'S'));
  const walls = cellsWith(cells, 'W').length;
  /** @type {number[][]} */
  const legs = [];
  let failure = '';
  if (!cells.includes('S')) {
    failure = 'there is no start: press S on an open cell';
  } else if (rules.budget !== null && walls > rules.budget) {
    failure = 'there are too many walls';
  } else if (cells.includes('G')) {
    failure = walkRoute(rules, cells, legs);
  } else {
    const farthest = distances.indexOf(distances.reduce((most, distance) => Math.max(most, distance)));
    legs.push(wayBack(rules, cells, distances, farthest).reverse());
  }
  const score = failure ? null : legs.reduce((sum, leg) => sum + leg.length - 1, 0);
  return { score, failure, walls, legs, distances };
};

/**
 * The text legend. A box without rocks shows its walls as '#', unless a budget has to count them.
 * @type {(rules: Rules, cells: string[]) => string}
 */
const layoutText = (rules, cells) => {
  const plain = !cells.includes('#') && !cells.includes('G') && rules.budget === null;
  const symbols = cells.join('').replace(/W/g, plain ? '#' : 'W');
  return symbols.replace(new RegExp(`.{${rules.width}}`, 'g'), '$&\n');
};
