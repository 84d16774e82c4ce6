// The exported page: a game where its own rules suffice, and otherwise a view.
/* global Board, Game, bindSwitches, bindUndoKeys, copyText, element, onClick, say, showSummary */

/**
 * @typedef {object} Puzzle
 * @property {Scene} scene
 * @property {Palette} palette
 * @property {Shown} shown
 * @property {Playable} [rules] None if the page can only show.
 * @property {string} limit Then why.
 * @property {string} text The layout, or a Pathery solution.
 * @property {string} code Of a Pathery map.
 * @property {string} command The one that scores the text.
 */

/** @type {Puzzle} */
const puzzle = JSON.parse(String(element('puzzle').textContent));

/** @type {(scene: Scene) => void} */
const show = (scene) => {
  board.show(scene);
  showSummary(scene, puzzle.palette);
};

const game = puzzle.rules && new Game(puzzle.rules, puzzle, show);
/** @type {Editor} */
const viewer = { stroke: () => say(puzzle.limit), finish: () => {}, reach: (cell) => [cell], keys: {} };
/** @type {Board} */
const board = new Board(puzzle.palette, puzzle.shown, game || viewer);

bindSwitches(board);
onClick('copy', () => copyText('text'));
onClick('copy-code', () => copyText('code'));
element('command').textContent = puzzle.command;
element('code').value = puzzle.code;
element('map').hidden = !puzzle.code;
if (puzzle.code) element('text-name').textContent = 'Solution';

if (game) {
  game.keys.s = () => game.bringStart(board.cursor);
  element('start-help').hidden = !game.startMoves;
  bindUndoKeys((distance) => game.replace(game.timeline.travel(distance)));
  onClick('clear', () => game.replace(game.cells.replace(/W/g, '.')));
  onClick('reset', () => game.replace(game.rules.cells));
  game.restore();
} else {
  document.body.classList.add('shows-only');
  Object.assign(element('limit'), { hidden: false, textContent: puzzle.limit });
  element('text').value = puzzle.text;
  show(puzzle.scene);
}
