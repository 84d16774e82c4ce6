// The edits of a page that can be played, their history, and their keeping over a reload.
/* global Timeline, badgesOf, element, judge, layoutText, say */
/* exported Game */

/** @typedef {Rules & {cells: string, startMoves: boolean}} Playable The cells are in the text legend. */

/** An `Editor` for the board. */
class Game {
  /** @param {Playable} rules @param {Puzzle} puzzle @param {(scene: Scene) => void} show */
  constructor(rules, puzzle, show) {
    this.rules = rules;
    this.puzzle = puzzle;
    this.show = show;
    this.cells = rules.cells;
    this.startMoves = rules.startMoves;
    this.timeline = new Timeline(rules.cells);
    /** @type {(cell: number) => void} What a stroke does depends on the cell where it began. */
    this.tool = () => {};
    /** @type {Record<string, () => void>} */
    this.keys = {};
  }

  /** Takes up the edits from before a reload. They lie in the tab's history, which other pages do not share. */
  restore() {
    const { first, cells } = history.state || {};
    this.replace(first === this.rules.cells ? cells : this.rules.cells);
  }

  /** @param {number} cell @param {string} symbol */
  put(cell, symbol) {
    this.cells = this.cells.slice(0, cell) + symbol + this.cells.slice(cell + 1);
  }

  /** @param {number} cell @param {boolean} builds */
  setWall(cell, builds) {
    if (this.cells[cell] !== (builds ? '.' : 'W')) return;
    const { budget } = this.rules;
    if (builds && budget !== null && this.cells.split('W').length > budget) say('No walls are left. Remove one first.');
    else this.put(cell, builds ? 'W' : '.');
  }

  /**
   * Returns where the start stands afterwards.
   * @param {number} from
   * @param {number} to
   */
  moveStart(from, to) {
    if (!'._'.includes(this.cells[to])) return from;
    if (from >= 0) this.put(from, this.rules.cells[from] === '_' ? '_' : '.');
    this.put(to, 'S');
    return to;
  }

  /** @param {number} first */
  pickTool(first) {
    const symbol = this.cells[first];
    let start = first;
    if (symbol === 'S' && this.startMoves) {
      this.tool = (cell) => void (start = this.moveStart(start, cell));
      return;
    }
    this.tool = (cell) => this.setWall(cell, symbol !== 'W');
    /** @type {Record<string, string>} */
    const reasons = { '.': '', 'W': '', '#': 'A rock cannot be moved.', 'S': 'The start is fixed on this map.' };
    say(symbol in reasons ? reasons[symbol] : 'This cell takes no wall.');
  }

  /** @param {number[]} cells @param {boolean} isFirst */
  stroke(cells, isFirst) {
    if (isFirst) this.pickTool(cells[0]);
    const before = this.cells;
    cells.forEach(this.tool);
    if (this.cells !== before) this.update();
  }

  finish() {
    this.timeline.add(this.cells);
    history.replaceState({ first: this.rules.cells, cells: this.cells }, '');
    element('text').value = layoutText(this.rules, this.cells);
  }

  /** @param {number} cell */
  reach(cell) {
    return [cell];
  }

  /** @param {string} cells */
  replace(cells) {
    this.cells = cells;
    say('');
    this.update();
    this.finish();
  }

  /** @param {number} cell */
  bringStart(cell) {
    if (!this.startMoves) return say('The start is fixed on this map.');
    this.moveStart(this.cells.indexOf('S'), cell);
    return this.replace(this.cells);
  }

  update() {
    const { rules, cells, puzzle: { scene, palette } } = this;
    const { failure, walls, legs, distances, flow } = judge(rules, cells);
    const score = legs.reduce((sum, { path }) => sum + path.length - 1, 0);
    const badges = badgesOf(cells, palette);
    if (!cells.includes('G') && score > 0) badges.push({ cell: legs[0].path[score], label: 'F', colour: palette.goal });
    this.show({
      ...scene,
      cells: cells.replace(/[^.#W_]/g, '.'),
      badges,
      legs: legs.map(({ name, path }) => ({ name, path, lane: 0, length: String(path.length - 1) })),
      distances: /\d/.test(cells) ? [] : distances,
      flow,
      score: failure ? '' : String(score),
      detail: rules.budget === null ? `${walls} wall${walls === 1 ? '' : 's'}` : `${walls} of ${rules.budget} walls`,
      failure,
    });
  }
}
