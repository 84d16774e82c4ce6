// Keeps this tab and the program's one copy of the work in step. Each request saves the tab's edit, if it has one,
// and brings back what other tabs or the job have done.
import { element, say } from 'board/dom.js';
import { ask, coalesced } from './api.js';

/**
 * @typedef {import('./api.js').Draft} Draft
 * @typedef {{draft: Draft, revision: string, replaced: Draft[]}} Unsaved
 *
 * @typedef {object} News
 * @property {string} revision
 * @property {Draft} [draft] Unless the tab has that revision.
 * @property {boolean} refused Whether another tab got in before the edit.
 * @property {boolean} saved
 * @property {boolean} watches Whether the work follows the job.
 * @property {import('./job.js').Status} job
 */

/**
 * Edits that the program has not taken wait in the tab's storage, also over a reload.
 * @type {(setup: import('./api.js').Setup) => ?Unsaved}
 */
export const unsavedEdits = (setup) => JSON.parse(String(sessionStorage.getItem(setup.work)));

export class Sync {
  /**
   * @param {import('./work.js').Work} work
   * @param {import('./api.js').Setup} setup
   * @param {(news: News) => void} tell
   */
  constructor(work, setup, tell) {
    this.work = work;
    this.setup = setup;
    this.tell = tell;
    /** The last draft that the program is known to have had, and its revision. */
    this.known = setup.draft;
    this.revision = (unsavedEdits(setup) || setup).revision;
    this.isDrawing = false;
    /** Whether the last step of the history is the job's. */
    this.watched = false;
    this.failure = '';
    this.timer = 0;
    this.now = coalesced(() => this.exchange());

    work.addEventListener('change', () => (this.isDrawing = true));
    work.addEventListener('commit', () => {
      this.isDrawing = this.watched = false;
      if (!this.isBehind()) return;
      element('saved').textContent = 'Saving…';
      this.store();
      this.now();
    });
    addEventListener('focus', this.now);
    document.addEventListener('visibilitychange', this.now);
    addEventListener('beforeunload', (event) => {
      if (!this.isBehind()) return;
      event.preventDefault();
      event.returnValue = 'Some edits are not saved.';
    });
  }

  isBehind() {
    return this.work.draft !== this.known;
  }

  /** What the job finds from now on is a step of its own. */
  beginStep() {
    this.watched = false;
  }

  store() {
    const {
      setup,
      revision,
      work: { draft, replaced },
    } = this;
    sessionStorage.removeItem(setup.work);
    try {
      if (this.isBehind()) sessionStorage.setItem(setup.work, JSON.stringify({ draft, revision, replaced }));
    } catch (error) {
      return; // too large for the browser, but not for a file
    }
  }

  /** Throws unless the program has the tab's draft. */
  async flush() {
    await this.now();
    if (this.failure) throw new Error(this.failure);
  }

  async exchange() {
    clearTimeout(this.timer);
    const {
      work,
      work: { draft },
    } = this;
    const edit = this.isBehind() && !this.isDrawing ? { draft, replaced: [...work.replaced] } : null;
    const wasAway = this.failure !== '';
    let pause = 700;
    try {
      /** @type {News} */
      const news = await ask('sync', { revision: this.revision, ...edit });
      this.failure = '';
      if (edit) work.replaced.splice(0, edit.replaced.length);
      if (edit) this.known = draft;
      if (!news.draft) this.revision = news.revision;
      else if (!this.isBehind()) this.catchUp(news, news.draft);
      if (edit) this.store();
      if (news.refused) say('Another tab changed this maze first, and here it is. Open lists your version.');
      if (!this.isBehind()) element('saved').textContent = news.saved ? `Saved in ${this.setup.file}` : '';
      if (news.job.running) pause = 200;
      if (wasAway) work.judge();
      this.tell(news);
    } catch (error) {
      this.failure = /** @type {Error} */ (error).message;
      element('saved').textContent = this.isBehind() ? 'Not saved' : '';
    }
    say(this.failure && `${this.isBehind() ? 'Not saved: ' : ''}${this.failure}.`, 'unsaved');
    this.timer = setTimeout(this.now, pause);
  }

  /**
   * All mazes of one job are one step of the history.
   * @param {News} news
   * @param {Draft} draft
   */
  catchUp({ revision, watches }, draft) {
    const { work } = this;
    work.edit(draft);
    Object.assign(this, { known: work.draft, revision });
    work.commit(this.watched && watches);
    this.watched = watches;
  }
}
