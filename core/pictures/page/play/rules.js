// The rules of boxes and route maps, for a page with no program behind it. They follow the reference scorer,
// ties included.
/* exported judge, layoutText */

/**
 * @typedef {object} Rules
 * @property {number} width
 * @property {number} height
 * @property {boolean} diagonals
 * @property {boolean} cutsCorners
 * @property {?number} budget
 *
 * @typedef {{distances: Int32Array, flow: Int32Array}} Field As in a scene.
 * @typedef {Field & {failure: string, walls: number, legs: {name: string, path: number[]}[]}} Verdict
 */

/** Rows and columns of each step, in the order that settles ties. */
const COMPASS = [[-1, 0], [0, 1], [1, 0], [0, -1], [-1, 1], [1, 1], [1, -1], [-1, -1]];

/** @type {(cells: string, symbol: string) => number[]} */
const cellsWith = (cells, symbol) => {
  const found = [];
  for (let cell = cells.indexOf(symbol); cell >= 0; cell = cells.indexOf(symbol, cell + 1)) found.push(cell);
  return found;
};

/** @type {(rules: Rules, cells: string, sources: number[]) => Field} */
const flood = ({ width, height, diagonals, cutsCorners }, cells, sources) => {
  /** @type {(row: number, column: number) => boolean} */
  const isOpen = (row, column) => row >= 0 && row < height && column >= 0 && column < width &&
    cells[row * width + column] !== '#' && cells[row * width + column] !== 'W';
  const steps = COMPASS.slice(0, diagonals ? 8 : 4);
  const distances = new Int32Array(cells.length).fill(-1);
  const flow = distances.slice();
  const queue = [...sources];
  for (const source of sources) distances[source] = 0;
  for (const cell of queue) {
    const row = Math.floor(cell / width);
    const column = cell % width;
    for (const step of steps) {
      const toRow = row + step[0];
      const toColumn = column + step[1];
      if (!isOpen(toRow, toColumn) || !(cutsCorners || (isOpen(toRow, column) && isOpen(row, toColumn)))) continue;
      const next = toRow * width + toColumn;
      if (distances[next] < 0) {
        distances[next] = distances[cell] + 1;
        queue.push(next);
      } else if (flow[cell] < 0 && distances[next] < distances[cell]) {
        flow[cell] = next;
      }
    }
  }
  return { distances, flow };
};

/** @type {(field: Field, from: number) => number[]} */
const wayBack = ({ flow }, from) => {
  const way = [];
  for (let cell = from; cell >= 0; cell = flow[cell]) way.push(cell);
  return way;
};

/**
 * Adds the legs from the starts through the waypoints to a goal, and returns why one fails, if one does.
 * @type {(rules: Rules, cells: string, legs: Verdict['legs']) => string}
 */
const walkRoute = (rules, cells, legs) => {
  let sources = cellsWith(cells, 'S');
  let from = 'start';
  for (const stop of [...'123456789G'].filter((symbol) => cells.includes(symbol))) {
    const field = flood(rules, cells, cellsWith(cells, stop));
    const { distances } = field;
    const to = stop === 'G' ? 'goal' : `waypoint ${stop}`;
    const stuck = sources.find((source) => distances[source] < 0);
    if (stuck !== undefined) {
      return `blocked: leg ${legs.length + 1} has no way from the ${from} at ` +
        `row ${Math.floor(stuck / rules.width)}, column ${stuck % rules.width} to the ${to}`;
    }
    const nearest = sources.reduce((best, source) => (distances[source] < distances[best] ? source : best));
    const path = wayBack(field, nearest);
    legs.push({ name: `${from} to ${to}`, path });
    [sources, from] = [path.slice(-1), to];
  }
  return '';
};

/** @type {(rules: Rules, cells: string) => Verdict} */
const judge = (rules, cells) => {
  const field = flood(rules, cells, cellsWith(cells, 'S'));
  const walls = cellsWith(cells, 'W').length;
  /** @type {Verdict['legs']} */
  const legs = [];
  let failure = '';
  if (!cells.includes('S')) {
    failure = 'there is no start: press S on an open cell';
  } else if (rules.budget !== null && walls > rules.budget) {
    failure = 'there are too many walls';
  } else if (cells.includes('G')) {
    failure = walkRoute(rules, cells, legs);
  } else {
    const farthest = field.distances.indexOf(field.distances.reduce((most, distance) => Math.max(most, distance)));
    legs.push({ name: 'start to farthest cell', path: wayBack(field, farthest).reverse() });
  }
  return { ...field, failure, walls, legs };
};

/**
 * The text legend. A box without rocks shows its walls as '#', unless a budget has to count them.
 * @type {(rules: Rules, cells: string) => string}
 */
const layoutText = (rules, cells) => {
  const plain = !cells.includes('#') && !cells.includes('G') && rules.budget === null;
  return (plain ? cells.replace(/W/g, '#') : cells).replace(new RegExp(`.{${rules.width}}`, 'g'), '$&\n');
};
