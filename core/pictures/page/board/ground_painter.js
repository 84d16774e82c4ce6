// What lies under and around the cells.

/**
 * The cells' colours, their grid, and the board's frame, which is dashed where edges are joined.
 * @param {import('./painter.js').Painter} painter
 * @param {number[]} cells Those that are large enough to have a shape.
 */
export const paintGround = (painter, cells) => {
  const {
    pen,
    pen: { context },
    camera,
    camera: { left, top, lattice },
    palette,
  } = painter;
  const [right, bottom] = camera.pixel(lattice.extent);
  if (cells.length === 0 || !(lattice.isHex || lattice.isThin)) {
    context.imageSmoothingEnabled = false;
    context.drawImage(painter.ground, left, top, right - left, bottom - top);
  }
  for (const cell of lattice.isHex || lattice.isThin ? cells : []) {
    const [corners, colour] = [camera.corners(cell), painter.fill(cell)];
    pen.polygon(corners, colour);
    if (lattice.isRoom(cell)) pen.outline(corners, 1, `${palette.ink}14`);
  }
  if (cells.length > 0 && !lattice.isHex && !lattice.isThin) {
    const [firstColumn, firstRow, lastColumn, lastRow] = camera.sight();
    const lines = [];
    for (let x = firstColumn + 1; x <= lastColumn; ++x)
      lines.push([
        [x, 0],
        [x, lattice.rows],
      ]);
    for (let y = firstRow + 1; y <= lastRow; ++y)
      lines.push([
        [0, y],
        [lattice.columns, y],
      ]);
    pen.lines(
      lines.map((line) => line.map((point) => camera.pixel(point))),
      1,
      `${palette.ink}14`,
    );
  }
  [
    [left - 1, right + 1].map((x) => [
      [x, top - 1],
      [x, bottom + 1],
    ]),
    [top - 1, bottom + 1].map((y) => [
      [left - 1, y],
      [right + 1, y],
    ]),
  ].forEach((edges, axis) => {
    context.setLineDash(lattice.wrap[axis] ? [5, 5] : []);
    pen.lines(edges, 1.5, lattice.wrap[axis] ? palette.start : palette.outline);
  });
  context.setLineDash([]);
};

/**
 * Row and column labels, which stay in sight.
 * @param {import('./painter.js').Painter} painter
 */
export const paintRulers = (painter) => {
  const {
    pen,
    camera,
    camera: { left, top, side, gutter, width, height, lattice },
    palette,
  } = painter;
  const [columns, rows] = [lattice.columns, lattice.rows].map((cells) => (lattice.isThin ? cells >> 1 : cells));
  const step = [1, 2, 5, 10, 20, 50, 100].find((cells) => cells * side >= (columns > 99 ? 26 : 18)) || 200;
  pen.context.clearRect(0, 0, width, gutter - 2);
  pen.context.clearRect(0, 0, gutter - 2, height);
  for (let at = 0; at < Math.max(columns, rows); at += step) {
    const place = lattice.isThin ? 2 * at + 1 : at;
    const [x, y] = camera.pixel(lattice.origin.map((origin, axis) => origin + place * lattice.pitch[axis]));
    /** @type {(centre: number[]) => void} */
    const label = (centre) => pen.text(centre, String(at), 10, palette.outline);
    if (at < columns && x >= gutter) label([x, Math.max(top, gutter) - 11]);
    if (at < rows && y >= gutter) label([Math.max(left, gutter) - 12, y]);
  }
};
