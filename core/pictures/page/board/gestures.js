// Turns mouse, touch and keys into strokes on the board and moves of its camera.

/** @typedef {import('./board.js').Board} Board */

/** @type {(board: Board) => void} */
export const bindPointers = (board) => {
  const { surface, camera } = board;
  /** @type {Map<number, number[]>} Where each pointer that is down was last seen. */
  const down = new Map();
  /** @type {'none'|'tap'|'pan'|'draw'} A finger's touch is a tap until it moves. */
  let gesture = 'none';
  /** Where the board lay when the gesture began, so that it is no move if the page shifts. */
  let frame = surface.getBoundingClientRect();

  /** @type {(event: MouseEvent) => number[]} */
  const pointOf = (event) => {
    if (down.size === 0) frame = surface.getBoundingClientRect();
    return [event.clientX - frame.left, event.clientY - frame.top];
  };

  /** @type {(point: number[]) => number} */
  const cellAt = (point) => camera.lattice.nearest(camera.point(point), board.editor.aim(camera.point(point)));

  /** @type {(point: number[]) => void} */
  const press = (point) => {
    board.moveCursor(cellAt(point), 'none');
    board.editor.stroke([board.cursor], true);
    gesture = 'draw';
  };

  /**
   * A fast pointer skips cells.
   * @type {(from: number[], to: number[]) => void}
   */
  const drawLine = ([x, y], [toX, toY]) => {
    const steps = Math.ceil(
      Math.max(Math.abs(toX - x), Math.abs(toY - y)) / camera.side / camera.lattice.pitch[1] - 0.01,
    );
    const cells = new Set([board.cursor]);
    for (let step = 1; step <= steps; ++step)
      cells.add(cellAt([x + ((toX - x) * step) / steps, y + ((toY - y) * step) / steps]));
    if (cells.size > 1) board.editor.stroke([...cells].slice(1), false);
    board.moveCursor(cellAt([toX, toY]), 'none');
  };

  /** @type {(from: number[], to: number[], other: number[]) => void} */
  const pinch = (from, to, other) => {
    /** @type {(point: number[]) => number} */
    const span = ([x, y]) => Math.max(1, Math.hypot(x - other[0], y - other[1]));
    camera.zoom(span(to) / span(from), [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2]);
  };

  surface.addEventListener('pointerdown', (event) => {
    const point = pointOf(event);
    down.set(event.pointerId, point);
    surface.setPointerCapture(event.pointerId);
    // A field's change counts before the stroke does.
    surface.focus({ preventScroll: true });
    if (gesture === 'draw') board.editor.cancel(); // it was the first finger of a pinch
    if (down.size > 1 || event.button !== 0 || !camera.isOnBoard(point)) gesture = 'pan';
    else if (event.pointerType === 'touch') gesture = 'tap';
    else press(point);
  });

  surface.addEventListener('pointermove', (event) => {
    const [last, point] = [down.get(event.pointerId), pointOf(event)];
    if (!last) {
      board.moveCursor(cellAt(point), camera.isOnBoard(point) ? 'mouse' : 'none');
      return;
    }
    const [right, below] = [point[0] - last[0], point[1] - last[1]];
    if (gesture === 'tap' && Math.hypot(right, below) < 8) return;
    if (gesture === 'tap' && board.fingerDraws) press(last);
    if (gesture === 'draw') {
      drawLine(last, point);
    } else {
      gesture = 'pan';
      camera.pan(right / down.size, below / down.size);
      for (const [pointer, other] of down) if (pointer !== event.pointerId) pinch(last, point, other);
      board.redraw();
    }
    down.set(event.pointerId, point);
  });

  for (const type of /** @type {const} */ (['pointerup', 'pointercancel'])) {
    surface.addEventListener(type, (event) => {
      const point = down.get(event.pointerId);
      if (point && gesture === 'tap' && type === 'pointerup') press(point);
      down.delete(event.pointerId);
      if (gesture === 'draw') board.editor.finish();
      gesture = down.size > 0 ? 'pan' : 'none';
    });
  }
  surface.addEventListener('pointerleave', () => board.moveCursor(board.cursor, 'none'));
  surface.addEventListener('contextmenu', (event) => event.preventDefault());
  surface.addEventListener(
    'wheel',
    (event) => {
      if (!camera.zoomed && event.deltaY >= 0) return; // the page may scroll
      event.preventDefault();
      board.zoom(Math.exp(-event.deltaY / (event.ctrlKey || event.deltaMode > 0 ? 60 : 400)), pointOf(event));
    },
    { passive: false },
  );
};

/** @type {(board: Board) => void} */
export const bindKeys = (board) => {
  const { surface, camera } = board;
  /** @type {(right: number, down: number) => void} */
  const step = (right, down) => {
    const { columns, rows } = camera.lattice;
    const [column, row] = camera.lattice.position(board.cursor);
    const cell =
      Math.min(Math.max(row + down, 0), rows - 1) * columns + Math.min(Math.max(column + right, 0), columns - 1);
    board.moveCursor(cell, 'keys');
  };
  const press = () => {
    board.editor.stroke([board.cursor], true);
    board.editor.finish();
  };
  /** @type {Record<string, (far: number) => void>} */
  const actions = {
    'arrowup': (far) => step(0, -far),
    'arrowright': (far) => step(far, 0),
    'arrowdown': (far) => step(0, far),
    'arrowleft': (far) => step(-far, 0),
    ' ': press,
    'enter': press,
    '+': () => board.zoom(1.5, camera.centre(board.cursor)),
    '=': () => board.zoom(1.5, camera.centre(board.cursor)),
    '-': () => board.zoom(1 / 1.5, camera.centre(board.cursor)),
    '0': () => board.zoom(0),
  };
  surface.addEventListener('keydown', (event) => {
    const key = event.key.toLowerCase();
    const action = actions[key] || board.keys[key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action(event.shiftKey ? 5 : 1);
  });
  surface.addEventListener('focus', () => surface.matches(':focus-visible') && board.moveCursor(board.cursor, 'keys'));
  surface.addEventListener('blur', () => board.moveCursor(board.cursor, 'none'));
};
