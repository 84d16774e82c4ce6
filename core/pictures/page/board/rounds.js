// The rounds of a build order, under the board: a slider, and a list with their scores.
import { counted, element, inSteps, made, onClick, pressOne } from './dom.js';

/** @typedef {{towers: import('./scene.js').Tower[], steps: ?number}} Round */

export class Rounds {
  /** @param {() => void} changed Called when another round is chosen. */
  constructor(changed) {
    this.changed = changed;
    /** @type {Round[]} */
    this.rounds = [];
    /** From 1. */
    this.round = 0;
    element('round').addEventListener('input', () => this.choose(Number(element('round').value)));
    onClick('round-back', () => this.choose(this.round - 1));
    onClick('round-next', () => this.choose(this.round + 1));
  }

  /** @param {Round[]} rounds None hide it. @param {number} [round] */
  show(rounds, round = 1) {
    this.rounds = rounds;
    element('rounds').hidden = element('round-scores').hidden = rounds.length === 0;
    element('round').max = String(rounds.length);
    element('round-list').replaceChildren(
      ...rounds.map(({ towers, steps }, index) =>
        made(
          'button',
          { type: 'button', onclick: () => this.choose(index + 1) },
          `Round ${index + 1}`,
          made('span', { className: 'quiet' }, counted(towers.length, 'tower')),
          made('b', {}, steps === null ? 'blocked' : inSteps(steps)),
        ),
      ),
    );
    if (rounds.length > 0) this.choose(round);
  }

  /** @param {number} round */
  choose(round) {
    this.round = Math.min(Math.max(round, 1), this.rounds.length);
    element('round').value = String(this.round);
    element('round-name').textContent = `Round ${this.round} of ${this.rounds.length}`;
    pressOne(element('round-list').children, this.round - 1);
    this.changed();
  }

  /** The new towers that stand in the chosen round. */
  built() {
    return this.rounds.slice(0, this.round).flatMap(({ towers }) => towers);
  }

  /**
   * @param {import('./scene.js').Scene} scene
   * @param {import('./scene.js').Palette} palette
   * @returns {import('./scene.js').Scene}
   */
  annotated(scene, palette) {
    if (this.rounds.length === 0) return scene;
    const rounds = Array(scene.cells.length).fill(0);
    this.rounds.forEach(({ towers }, index) =>
      towers.forEach(({ cells }) => cells.forEach((cell) => (rounds[cell] = index + 1))),
    );
    const key = [
      { label: '', colours: [palette.fresh], meaning: 'build in this round (bright frame)' },
      { label: '', colours: [`${palette.wall}90`], meaning: 'built before, in the round that it shows' },
      { label: '', colours: [palette.ground], meaning: 'built later (small frame)' },
    ];
    return { ...scene, rounds, round: this.round, key: [...key, ...scene.key] };
  }
}
