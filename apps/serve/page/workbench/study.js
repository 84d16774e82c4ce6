// What each cell is worth, and the order in which to build.
import { element, onClick, say } from 'board/dom.js';
import { Rounds } from 'board/rounds.js';
import { ask } from './api.js';

/**
 * @typedef {import('./api.js').Draft} Draft
 * @typedef {{values?: (?number)[], rounds?: import('board/rounds.js').Round[]}} Studied
 */

export class Study {
  /** @param {import('./work.js').Work} work @param {() => void} redraw */
  constructor(work, redraw) {
    this.work = work;
    this.redraw = redraw;
    /** @type {''|'values'|'order'} */
    this.mode = '';
    this.perRound = element('per-round').value;
    /** @type {?{draft: Draft, answer: Promise<Studied>, done: Studied, control: AbortController}} */
    this.current = null;
    this.rounds = new Rounds(() => {
      const { draft } = work;
      work.show({ ...draft, towers: [...draft.towers.filter(({ kept }) => kept), ...this.rounds.built()] });
    });

    for (const mode of /** @type {const} */ (['values', 'order'])) {
      onClick(mode, () => this.enter(this.mode === mode ? '' : mode));
    }
    element('per-round').addEventListener('change', () => {
      element('per-round').value = this.perRound = element('per-round').value.trim() || this.perRound;
      if (this.mode === 'order') this.enter('order');
    });
    work.addEventListener('change', () => this.mode === 'order' && this.enter(''));
    work.addEventListener('commit', () => this.mode === 'values' && this.enter('values', false));
  }

  /**
   * What the mode shows of a draft. The study of any other is abandoned.
   * @param {Draft} draft
   */
  of(draft) {
    if (this.current && this.current.draft === draft) return this.current.answer;
    if (this.current) this.current.control.abort();
    const control = new AbortController();
    /** @type {Promise<Studied>} */
    const answer = this.mode ? ask(this.mode, { draft, per_round: this.perRound }, control) : Promise.resolve({});
    this.current = { draft, answer, done: {}, control };
    return answer;
  }

  /** @param {Study['mode']} mode @param {boolean} [isAsked] Whether the user has just asked for it. */
  async enter(mode, isAsked = true) {
    const { work } = this;
    if (this.current) this.current.control.abort();
    Object.assign(this, { mode, current: null });
    this.rounds.show([]);
    if (work.preview) work.show(null);
    for (const name of ['values', 'order']) element(name).setAttribute('aria-pressed', String(mode === name));
    element('values-help').hidden = mode !== 'values';
    element('per-round-field').hidden = mode !== 'order';
    if (isAsked) this.redraw();
    say(mode ? 'Working…' : '', 'study-note');
    const answer = this.of(work.draft);
    const { current } = this;
    const done = await answer.catch((error) => ({ error }));
    if (!current || current !== this.current || !mode) return;
    say('error' in done ? done.error.message : '', 'study-note');
    if ('error' in done) return;
    current.done = done;
    this.rounds.show(done.rounds || []);
    this.redraw();
    if (isAsked) document.querySelectorAll('.board')[0].scrollIntoView({ block: 'nearest' });
  }

  /** @param {import('./work.js').Judged} judged @param {import('board/scene.js').Palette} palette */
  annotated({ draft, scene }, palette) {
    const { current } = this;
    if (current && current.done.values && current.draft === draft) return { ...scene, values: current.done.values };
    return draft === this.work.draft ? scene : this.rounds.annotated(scene, palette);
  }
}
