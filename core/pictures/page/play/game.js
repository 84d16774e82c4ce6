// The edits of a page that is played, their history, and their keeping over a reload.
import { Builder } from 'board/builder.js';
import { say } from 'board/dom.js';
import { Timeline } from 'board/timeline.js';

/** @typedef {import('./judge.js').Layout} Layout */

/** An `Editor` for the board. */
export class Game {
  /**
   * @param {import('./start.js').Puzzle} puzzle
   * @param {(layout: Layout, isWhole: boolean) => void} show Within a stroke a layout is not whole.
   * @param {() => void} redraw
   */
  constructor(puzzle, show, redraw) {
    this.puzzle = puzzle;
    this.show = show;
    /** @type {Layout} */
    this.first = { towers: puzzle.towers, start: puzzle.start };
    /** The edits lie in the tab's history, which other pages do not share. */
    this.stamp = JSON.stringify([puzzle.text, this.first]);
    /** @type {Layout} */
    this.layout = history.state && history.state.stamp === this.stamp ? history.state.layout : this.first;
    this.timeline = new Timeline(this.first, (layout) => this.replace(layout));
    this.builder = new Builder(puzzle.scene, redraw);
    /** @type {'build'|'start'|'none'} What a stroke does depends on the cell where it began. */
    this.doing = 'none';
  }

  /** @param {number} cell */
  isStart(cell) {
    return this.layout.start
      ? this.layout.start.includes(cell)
      : this.puzzle.rules.lanes.some(({ starts }) => starts.includes(cell));
  }

  /** @param {number} cell */
  moveStart(cell) {
    const {
      layout,
      puzzle: { rules },
    } = this;
    if (!layout.start) return void say('The start is fixed on this map.');
    const isTaken = layout.towers.some(({ cells, sold }) => !sold && cells.includes(cell));
    if (rules.ground[cell] !== '#' && !isTaken && this.builder.lattice.isRoom(cell))
      this.layout = { ...layout, start: [cell] };
  }

  /** @param {number} cell */
  obstacle(cell) {
    const {
      rules: { ground },
      scene: { noun },
    } = this.puzzle;
    if (ground[cell] === '#') return 'A rock cannot be moved.';
    return this.isStart(cell) || ground[cell] !== '.' ? `This cell takes no ${noun}.` : '';
  }

  /** @param {import('board/scene.js').Tower} tower */
  removed(tower) {
    if (!tower.kept) return [];
    const { sales } = this.puzzle.scene;
    if (this.layout.towers.filter(({ sold }) => sold).length < sales) return [{ ...tower, sold: true }];
    say(sales > 0 ? 'No more towers may be sold. Undo takes a sale back.' : 'This tower stands already, and stays.');
    return [tower];
  }

  /** @param {number[]} cells @param {boolean} isFirst */
  stroke(cells, isFirst) {
    const before = this.layout;
    if (isFirst) this.doing = this.isStart(cells[0]) ? 'start' : 'build';
    cells.forEach((cell, index) => {
      if (this.doing === 'start') return this.moveStart(cell);
      const towers = this.builder.stroke(
        this.layout.towers,
        [cell],
        isFirst && index === 0,
        (one) => this.obstacle(one),
        (tower) => this.removed(tower),
      );
      if (towers !== this.layout.towers) this.layout = { ...this.layout, towers };
    });
    if (this.layout !== before) this.show(this.layout, false);
  }

  finish() {
    this.doing = 'none';
    this.timeline.add(this.layout);
    history.replaceState({ stamp: this.stamp, layout: this.layout }, '');
    this.show(this.layout, true);
  }

  cancel() {
    this.replace(this.timeline.move(0));
  }

  /** @param {number[]} point @returns {import('board/lattice.js').Aim} */
  aim(point) {
    const { lattice } = this.builder;
    const room = lattice.nearest(point, 'any');
    return this.doing === 'start' ? 'rooms' : this.isStart(room) ? 'any' : 'lines';
  }

  /** @param {number} cell */
  reach(cell) {
    return this.isStart(cell) ? { cells: [cell] } : this.builder.reach(cell);
  }

  /** @param {Layout} layout */
  replace(layout) {
    this.layout = layout;
    this.finish();
  }
}
