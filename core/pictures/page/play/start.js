// The exported page: a game, or else a view of a maze's values or of its build order.
import { Board } from 'board/board.js';
import { bindCopy, element, onClick, say } from 'board/dom.js';
import { Rounds } from 'board/rounds.js';
import { Game } from './game.js';
import { judge } from './judge.js';
import { layoutText } from './text.js';

/**
 * @typedef {object} Puzzle
 * @property {import('board/scene.js').Scene} scene Without what follows from the layout.
 * @property {import('board/scene.js').Palette} palette
 * @property {import('board/scene.js').Shown} shown
 * @property {import('./flood.js').Rules} rules
 * @property {import('./text.js').Writing} text
 * @property {import('board/scene.js').Tower[]} towers
 * @property {?number[]} start Where it may move.
 * @property {import('board/rounds.js').Round[]} rounds
 */

/** @type {Puzzle} */
const puzzle = JSON.parse(String(element('puzzle').textContent));
const { scene, palette, rules, text, towers, start } = puzzle;
const limit =
  puzzle.rounds.length > 0
    ? 'This is the order in which to build. The slider steps through its rounds.'
    : scene.values
      ? 'Each cell shows how the score changes if it alone is built on, or cleared.'
      : '';

/** @type {?import('./judge.js').Layout} */
let judged = null;
/** @type {(layout: import('./judge.js').Layout, isWhole?: boolean) => void} */
const show = (layout, isWhole = true) => {
  if (layout !== judged) board.show(rounds.annotated(judge(puzzle, layout), palette));
  if (isWhole) element('text').value = layoutText(text, layout);
  judged = layout;
};

/** @type {Rounds} */
const rounds = new Rounds(() => show({ towers: [...towers.filter(({ kept }) => kept), ...rounds.built()], start }));
const game = limit ? null : new Game(puzzle, show, () => board.redrawOverlay());
/** @type {Board} */
const board = new Board(
  palette,
  puzzle.shown,
  game || {
    stroke: () => say(limit),
    finish: () => {},
    cancel: () => {},
    aim: () => 'any',
    reach: (cell) => ({ cells: [cell] }),
  },
);

bindCopy('text', 'copy');
bindCopy('code', 'copy-code');
element('command').textContent = text.command;
element('code').value = text.code;
element('map').hidden = !text.code;
if (text.code) element('text-name').textContent = 'Solution';

if (game) {
  const { builder } = game;
  const aim = rules.countsDamage ? 'Do as much damage as you can.' : 'Keep the walker on its way as long as you can.';
  element('aim').textContent = rules.isArmed ? aim : 'Make the route as long as you can.';
  element('start-help').hidden = !start;
  element('entries').hidden = scene.entries.length < 2;
  builder.follow(scene);
  board.keys.r = () => builder.turn();
  board.keys.s = () => {
    game.moveStart(board.cursor);
    game.finish();
  };
  scene.entries.forEach((_, entry) => (board.keys[entry + 1] = () => builder.pick(entry)));
  onClick('clear', () =>
    game.replace({
      ...game.layout,
      towers: towers.filter(({ kept }) => kept).map((tower) => ({ ...tower, sold: false })),
    }),
  );
  onClick('reset', () => game.replace(game.first));
  game.finish();
} else {
  document.body.classList.add('shows-only');
  Object.assign(element('limit'), { hidden: false, textContent: limit });
  if (puzzle.rounds.length > 0) rounds.show(puzzle.rounds);
  else show({ towers, start });
}
