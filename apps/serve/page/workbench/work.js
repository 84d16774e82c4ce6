// The maze that is being worked on: its history, and what the program makes of it.
import { withTowers } from 'board/scene.js';
import { Timeline } from 'board/timeline.js';
import { Absent, ask, coalesced, inPageWords } from './api.js';

/**
 * @typedef {import('./api.js').Draft} Draft
 *
 * @typedef {object} Judged
 * @property {Draft} draft
 * @property {import('board/scene.js').Scene} scene
 * @property {string} problem In words.
 * @property {Draft['towers']} [towers] If the rules join the draft's into others.
 */

/**
 * It sends 'change' when the draft changes, 'commit' when the user has made that a step, and 'judged' when there is
 * a new scene.
 */
export class Work extends EventTarget {
  /** @param {Judged} judged */
  constructor(judged) {
    super();
    this.draft = judged.draft;
    /** @type {?Draft} A round of the build order, which is shown in the draft's place. */
    this.preview = null;
    this.judged = judged;
    /** @type {Draft[]} What the user has replaced as a whole, until the program has a copy. */
    this.replaced = [];
    this.timeline = new Timeline(this.draft, (draft) => this.step(draft));
    this.judge = coalesced(() => this.judgeNow());
  }

  /** @param {?Draft} draft */
  show(draft) {
    this.preview = draft;
    return this.judge();
  }

  /**
   * One part of a step in the history.
   * @param {Partial<Draft>} changes
   */
  edit(changes) {
    this.draft = { ...this.draft, start: null, ...changes };
    this.dispatchEvent(new Event('change'));
    return this.show(null);
  }

  /** @param {boolean} [amends] Whether this belongs to the step before. */
  commit(amends) {
    this.timeline.add(this.draft, amends);
    this.dispatchEvent(new Event('commit'));
  }

  cancel() {
    this.step(this.timeline.move(0));
  }

  /** @param {Partial<Draft>} changes @param {boolean} [amends] */
  step(changes, amends) {
    const judging = this.edit(changes);
    this.commit(amends);
    return judging;
  }

  /**
   * A step after which Open still finds what was before.
   * @param {Partial<Draft>} changes
   */
  replace(changes) {
    this.replaced.push(this.draft);
    return this.step(changes);
  }

  async judgeNow() {
    const draft = this.preview || this.draft;
    try {
      const { scene, ...rest } = await ask('judge', { draft });
      this.judged = { ...rest, draft, scene: { ...scene, failure: inPageWords(scene.failure) } };
    } catch (error) {
      this.judged = this.unjudged(draft, error instanceof Absent ? '' : /** @type {Error} */ (error).message);
    }
    this.dispatchEvent(new Event('judged'));
  }

  /**
   * Without the program a draft is still shown, under the rules of the last scene.
   * @param {Draft} draft
   * @param {string} failure
   * @returns {Judged}
   */
  unjudged(draft, failure) {
    const { scene: last, problem } = this.judged;
    const costly = (draft.rules.cost || []).map((rule) => rule[0]);
    const marks = [...draft.map.matchAll(/[^.#_+]/g)].map(({ 0: label, index }) => ({ cell: Number(index), label }));
    const scene = {
      ...last,
      ...{ width: draft.width, height: draft.map.length / draft.width, failure, score: '', detail: '' },
      ...{ legs: [], distances: [], flow: [], weights: [], shares: [] },
      cells: withTowers(draft.map.replace(/\+/g, '#').replace(/[^#_]/g, '.'), draft.towers),
      towers: draft.towers.filter(({ sold }) => !sold),
      costly: marks.filter(({ label }) => costly.includes(label)).map(({ cell }) => cell),
      badges: marks
        .filter(({ label }) => !costly.includes(label))
        .map((mark) => ({ ...(last.badges.find(({ label }) => label === mark.label) || { colour: 'gray' }), ...mark })),
    };
    return { draft, scene, problem };
  }
}
