// The game: edits, their history, and the pointer and the keyboard that make them.
/* global Board, judge, layoutText */

/** @type {(id: string) => HTMLInputElement} */
const element = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @type {Puzzle} */
const puzzle = JSON.parse(String(element('puzzle').textContent));
const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById('board'));
const board = new Board(canvas, puzzle);
const SWITCHES = /** @type {const} */ (['numbers', 'arrows', 'route']);

/** The layouts so far, each as a string of symbols. `cells` differs from the current one only during a drag. */
const layouts = [puzzle.cells];
let current = 0;
let cells = [...puzzle.cells];
let cursor = Math.max(0, cells.indexOf('S'));
let showsCursor = false;

/** @type {?{pointer: number, last: number, apply: (cell: number) => void}} */
let drag = null;

/** @type {(text: string) => void} */
const say = (text) => {
  element('message').textContent = text;
};

const show = () => {
  const verdict = judge(puzzle, cells);
  board.draw(cells, verdict, puzzle.shown);
  if (showsCursor) board.drawCursor(cursor);
  const walls = puzzle.budget === null ? `Walls: ${verdict.walls}` : `Walls: ${verdict.walls} of ${puzzle.budget}`;
  const legs = verdict.legs.length > 1 ? `; legs: ${verdict.legs.map((leg) => leg.length - 1).join(' + ')}` : '';
  element('score').textContent = verdict.score === null ? 'none' : String(verdict.score);
  element('detail').textContent = walls + (verdict.failure ? `; ${verdict.failure}` : legs);
  element('text').value = layoutText(puzzle, cells);
  element('undo').disabled = current === 0;
  element('redo').disabled = current === layouts.length - 1;
};

/** Makes the edits since the last call one step of the history. */
const commit = () => {
  const layout = cells.join('');
  if (layout !== layouts[current]) layouts.splice(++current, Infinity, layout);
  show();
};

/** @type {(steps: number) => void} */
const travel = (steps) => {
  drag = null;
  current = Math.min(Math.max(current + steps, 0), layouts.length - 1);
  cells = [...layouts[current]];
  say('');
  show();
};

/** @type {(cell: number, wall: boolean) => void} */
const setWall = (cell, wall) => {
  if (cells[cell] !== (wall ? '.' : 'W')) return;
  if (wall && puzzle.budget !== null && cells.filter((symbol) => symbol === 'W').length >= puzzle.budget) {
    say('No walls are left. Remove one first.');
  } else {
    cells[cell] = wall ? 'W' : '.';
  }
};

/**
 * Returns where the start stands afterwards. It leaves behind the ground that it stood on.
 * @type {(from: number, to: number) => number}
 */
const moveStart = (from, to) => {
  if (cells[to] !== '.' && cells[to] !== '_') return from;
  if (from >= 0) cells[from] = puzzle.cells[from] === '_' ? '_' : '.';
  cells[to] = 'S';
  return to;
};

/** @type {(column: number, row: number) => number} */
const clampedCell = (column, row) =>
  Math.min(Math.max(row, 0), puzzle.height - 1) * puzzle.width + Math.min(Math.max(column, 0), puzzle.width - 1);

/** @type {(event: PointerEvent) => number} */
const cellUnder = (event) => {
  const { left, top } = canvas.getBoundingClientRect();
  return clampedCell(Math.floor((event.clientX - left) / board.side), Math.floor((event.clientY - top) / board.side));
};

/**
 * A fast pointer skips cells. These are the ones after `from`, up to `to`.
 * @type {(from: number, to: number) => number[]}
 */
const cellsBetween = (from, to) => {
  const [x, y] = board.centre(from);
  const [toX, toY] = board.centre(to);
  const steps = Math.max(Math.abs(toX - x), Math.abs(toY - y));
  return Array.from({ length: steps }, (_, step) =>
    clampedCell(Math.round(x + (toX - x) * (step + 1) / steps), Math.round(y + (toY - y) * (step + 1) / steps)));
};

/**
 * What a drag does to each cell depends on the cell where it began.
 * @type {(first: number) => (cell: number) => void}
 */
const toolAt = (first) => {
  let start = first;
  const builds = cells[first] !== 'W';
  if (cells[first] !== 'S') return (cell) => setWall(cell, builds);
  return (cell) => {
    start = moveStart(start, cell);
  };
};

canvas.addEventListener('pointerdown', (event) => {
  if (event.button !== 0 || drag) return;
  cursor = cellUnder(event);
  showsCursor = false;
  drag = { pointer: event.pointerId, last: cursor, apply: toolAt(cursor) };
  canvas.setPointerCapture(event.pointerId);
  say('');
  drag.apply(cursor);
  show();
});

canvas.addEventListener('pointermove', (event) => {
  if (!drag || drag.pointer !== event.pointerId || cellUnder(event) === drag.last) return;
  cellsBetween(drag.last, cellUnder(event)).forEach(drag.apply);
  drag.last = cellUnder(event);
  show();
});

canvas.addEventListener('pointerup', (event) => {
  if (!drag || drag.pointer !== event.pointerId) return;
  drag = null;
  commit();
});

// The browser has taken the gesture for a pinch, so the first finger meant no wall.
canvas.addEventListener('pointercancel', () => travel(0));

const describeCursor = () => {
  const [column, row] = board.centre(cursor);
  /** @type {Record<string, string>} */
  const names = { '.': 'open', '#': 'rock', 'W': 'wall', '_': 'takes no wall', 'S': 'start', 'G': 'goal' };
  say(`Row ${row}, column ${column}: ${names[cells[cursor]] || `waypoint ${cells[cursor]}`}`);
};

/** @type {(right: number, down: number) => void} */
const moveCursor = (right, down) => {
  const [column, row] = board.centre(cursor);
  cursor = clampedCell(column + right, row + down);
  const frame = element('frame');
  frame.scrollTo(column * board.side - frame.clientWidth / 2, row * board.side - frame.clientHeight / 2);
  describeCursor();
};

const toggleAtCursor = () => {
  say('');
  setWall(cursor, cells[cursor] !== 'W');
  if (!element('message').textContent) describeCursor();
};

const bringNearestStart = () => {
  const starts = cells.flatMap((symbol, cell) => (symbol === 'S' ? [cell] : []));
  starts.sort((one, other) => cellsBetween(one, cursor).length - cellsBetween(other, cursor).length);
  moveStart(starts.length > 0 ? starts[0] : -1, cursor);
  describeCursor();
};

/** @type {Record<string, () => void>} */
const KEYS = {
  'arrowup': () => moveCursor(0, -1),
  'arrowright': () => moveCursor(1, 0),
  'arrowdown': () => moveCursor(0, 1),
  'arrowleft': () => moveCursor(-1, 0),
  ' ': toggleAtCursor,
  'enter': toggleAtCursor,
  's': bringNearestStart,
};

canvas.addEventListener('keydown', (event) => {
  const action = KEYS[event.key.toLowerCase()];
  if (!action || drag || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  showsCursor = true;
  action();
  commit();
});

for (const type of ['focus', 'blur']) {
  canvas.addEventListener(type, () => {
    showsCursor = type === 'focus' && canvas.matches(':focus-visible');
    show();
  });
}

document.addEventListener('keydown', (event) => {
  const key = event.key.toLowerCase();
  if ((key !== 'z' && key !== 'y') || event.altKey) return;
  event.preventDefault();
  travel(key === 'y' || event.shiftKey ? 1 : -1);
});

/** @type {(layout: string) => void} */
const replaceLayout = (layout) => {
  cells = [...layout];
  commit();
};

const copyText = async () => {
  element('text').select();
  try {
    await navigator.clipboard.writeText(element('text').value);
    say('Copied.');
  } catch (error) {
    say('The layout is selected below. Copy it from there.');
  }
};

/** At its lowest the zoom fits the whole board; at its highest a cell suits a finger. */
const fit = () => {
  const room = Math.min((element('frame').offsetWidth - 12) / puzzle.width, (innerHeight * 0.7) / puzzle.height);
  const fitting = Math.min(56, room >= 4 ? Math.floor(room) : room);
  const largest = Math.max(fitting, Math.min(64, 8192 / Math.max(puzzle.width, puzzle.height)));
  board.resize(fitting + (largest - fitting) * Number(element('zoom').value) / 100);
  show();
};

element('undo').addEventListener('click', () => travel(-1));
element('redo').addEventListener('click', () => travel(1));
element('clear').addEventListener('click', () => replaceLayout(cells.join('').replace(/W/g, '.')));
element('reset').addEventListener('click', () => replaceLayout(puzzle.cells));
element('copy').addEventListener('click', copyText);
element('zoom').addEventListener('input', fit);
element('text').setAttribute('rows', String(Math.min(puzzle.height + 1, 25)));
for (const name of SWITCHES) {
  element(name).checked = puzzle.shown[name];
  element(name).addEventListener('change', () => {
    puzzle.shown[name] = element(name).checked;
    show();
  });
}
addEventListener('resize', fit);
fit();
