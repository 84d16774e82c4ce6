// The maze that is being worked on: its history, its saving, and what the program makes of it.
/* global Timeline, ask, badgesOf, coalesced, element, say */
/* exported Work */

/** It sends 'edit' when the user changes the draft, and 'judged' when there is a new scene. */
class Work extends EventTarget {
  /** @param {Setup} setup */
  constructor(setup) {
    super();
    this.setup = setup;
    /** Edits that no file holds yet, as when they break a rule, wait under this key. */
    this.storageKey = `${setup.folder}/${setup.file}`;
    /** @type {Draft} It is replaced, never changed. */
    this.draft = JSON.parse(String(sessionStorage.getItem(this.storageKey))) || setup.draft;
    /** @type {?Draft} What is shown in the draft's place: a search's best, or a round of the build order. */
    this.preview = null;
    /** @type {Judged} */
    this.judged = this.unjudged(this.draft, '');
    this.timeline = new Timeline(JSON.stringify(this.draft));
    this.judge = coalesced(() => this.judgeNow());
    this.save = coalesced(() => this.saveNow());
  }

  shown() {
    return this.preview || this.draft;
  }

  /** @param {?Draft} draft */
  show(draft) {
    this.preview = draft;
    this.judge();
  }

  /**
   * One part of a step in the history.
   * @param {Partial<Draft>} changes
   */
  edit(changes) {
    this.draft = { ...this.draft, start: null, ...changes };
    this.dispatchEvent(new Event('edit'));
    this.show(null);
  }

  commit() {
    this.timeline.add(JSON.stringify(this.draft));
    this.save();
  }

  /**
   * A whole step.
   * @param {Partial<Draft>} changes
   */
  replace(changes) {
    say('');
    this.edit(changes);
    this.commit();
  }

  /**
   * Puts the program's form of the draft in its place, within the same step.
   * @param {Draft} draft
   */
  amend(draft) {
    this.timeline.travel(-1);
    this.replace(draft);
  }

  /** @param {number} distance */
  travel(distance) {
    this.replace(JSON.parse(this.timeline.travel(distance)));
  }

  async judgeNow() {
    const draft = this.shown();
    this.judged = await ask('judge', { draft }).catch((error) => this.unjudged(draft, error.message));
    this.dispatchEvent(new Event('judged'));
  }

  async saveNow() {
    const { draft } = this;
    element('saved').textContent = 'Saving…';
    try {
      sessionStorage.setItem(this.storageKey, JSON.stringify(draft));
    } catch (error) {
      sessionStorage.removeItem(this.storageKey); // too large for the browser, but not for a file
    }
    try {
      await ask('save', { draft });
      sessionStorage.removeItem(this.storageKey);
      if (draft === this.draft) element('saved').textContent = `Saved in ${this.setup.file}`;
    } catch (error) {
      element('saved').textContent = 'Not saved';
      if (!this.judged.scene.failure) throw error;
    }
  }

  /**
   * A draft that makes no problem is still shown, to be mended.
   * @param {Draft} draft
   * @param {string} failure
   */
  unjudged(draft, failure) {
    const cells = [...draft.map.replace(/[^#_]/g, '.')];
    for (const cell of draft.towers.flat()) cells[cell] = 'W';
    for (const cell of draft.kept.flat()) cells[cell] = 'K';
    const badges = badgesOf(draft.map, this.setup.palette);
    /** @type {Scene} */
    const scene = {
      ...{ width: draft.width, height: cells.length / draft.width, cells: cells.join(''), badges, failure },
      ...{ towers: [...draft.towers, ...draft.kept], score: '', detail: '' },
      ...{ legs: [], distances: [], flow: [], costly: [], covered: [], key: [] },
    };
    return { problem: '', options: '', shapes: [[[0, 0]]], solution: '', draft, scene };
  }
}
