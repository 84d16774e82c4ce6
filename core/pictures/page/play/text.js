/**
 * @typedef {object} Writing
 * @property {string[]} rows The map without new towers.
 * @property {string} code Of a Pathery map.
 * @property {object} [file] Maze JSON without a layout, where rows alone would not say all.
 * @property {string} command The one that scores the text.
 */

/**
 * The layout as a Pathery solution, as rows in the text legend, or as maze JSON.
 * @type {(writing: Writing, layout: import('./judge.js').Layout) => string}
 */
export const layoutText = ({ rows, code, file }, { towers, start }) => {
  const width = rows[0].length;
  /** @type {(cell: number) => number[]} */
  const place = (cell) => [Math.floor(cell / width), cell % width];
  const standing = towers.flatMap(({ cells, sold }) => (sold ? [] : cells)).sort((one, other) => one - other);
  if (code) return `.${standing.map((cell) => `${place(cell)}.`).join('')}:`;

  const map = [...(start ? rows.join('').replace('S', '.') : rows.join(''))];
  for (const cell of towers.flatMap(({ cells, sold }) => (sold ? cells : []))) map[cell] = '.';
  for (const cell of standing) map[cell] = 'W';
  for (const cell of start || []) map[cell] = map[cell] === 'G' ? 'G' : 'S';
  const grid = rows.map((_, row) => map.slice(row * width, (row + 1) * width).join(''));
  if (!file) return `${grid.join('\n')}\n`;
  const own = towers.filter(({ kept }) => !kept);
  return JSON.stringify({
    ...file,
    grid,
    towers: own.map(({ cells }) => cells.map(place)),
    tower_entries: own.map(({ entry = 0 }) => entry),
    sold: towers.filter(({ sold }) => sold).map(({ cells }) => cells.map(place)),
  });
};
