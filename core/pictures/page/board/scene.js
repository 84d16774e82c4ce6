// What a board shows, as `scene_json` and `palette_json` in the program write it.

/**
 * @typedef {Record<'paper'|'ink'|'ground'|'unreached'|'wall'|'kept'|'seam'|'rock'|'outline'|'costly'|'fire'|
 *   'start'|'goal'|'waypoint'|'fresh', string> &
 *   Record<'heat'|'passes'|'gains'|'losses'|'keystones'|'damage', string[]> &
 *   {legs: {colour: string, x: number, y: number}[]}} Palette
 * @typedef {Record<'numbers'|'arrows'|'route', boolean>} Shown
 * @typedef {{cells: number[], entry?: number, kept?: boolean, sold?: boolean, found?: boolean}} Tower
 * @typedef {{name: string, length: string, lane: number, path: number[]}} Leg
 * @typedef {{label: string, colours: string[], meaning: string}} KeyEntry
 *
 * @typedef {object} Entry What may be built.
 * @property {string} name
 * @property {string} words With its price and what it does.
 * @property {string} label Empty for a plain tower.
 * @property {string} colour
 * @property {?number} count
 * @property {number} price
 * @property {?number} range
 * @property {number[][][][]} shapes Each in all its turns, as offsets of rows and columns.
 *
 * @typedef {object} Scene
 * @property {number} width
 * @property {number} height
 * @property {'square'|'hex'|'thin'} grid
 * @property {boolean[]} wrap Whether the left and right edges are joined, and the top and bottom.
 * @property {string} cells `.` open, `_` takes no wall, `~` ice, `#` rock, `W` tower, `K` kept tower, `x` sold.
 * @property {Entry[]} entries
 * @property {string} noun "wall" or "tower".
 * @property {?number} budget
 * @property {?number} gold
 * @property {number} sales How many kept towers may be taken away.
 * @property {Tower[]} towers All but plain walls.
 * @property {{cell: number, radius: number}[]} guns The fixed ones.
 * @property {{cell: number, label: string, colour: string}[]} badges
 * @property {Leg[]} legs
 * @property {ArrayLike<number>} distances From the start; -1 if cut off. None where something else is shown.
 * @property {ArrayLike<number>} flow Each cell's next towards the start, or -1.
 * @property {ArrayLike<number>} weights What a step onto each cell scores. None unless towers shoot or slow.
 * @property {string} weighs What those measure: "damage" or "time".
 * @property {{cell: number, name: string, score: string}[]} shares What each gun contributes.
 * @property {number[]} costly
 * @property {KeyEntry[]} key
 * @property {string} score Empty if there is none.
 * @property {string} detail
 * @property {string} failure
 * @property {(?number)[]} [values] What a flip of each cell is worth.
 * @property {number[]} [rounds] When each cell is built on, or 0.
 * @property {number} [round] The one on show.
 */

/** @type {(symbol: string) => boolean} */
export const isTower = (symbol) => symbol === 'W' || symbol === 'K';

/** @type {(cells: string, towers: Tower[]) => string} */
export const withTowers = (cells, towers) => {
  const symbols = [...cells.replace(/[WKx]/g, '.')];
  for (const { cells: covered, kept, sold } of towers) {
    for (const cell of covered) if (!sold || symbols[cell] === '.') symbols[cell] = sold ? 'x' : kept ? 'K' : 'W';
  }
  return symbols.join('');
};
