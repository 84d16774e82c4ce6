// The search or proof that the program runs, or the run that it follows.
/* global ask, coalesced, element, onClick, reporting, say */
/* exported Job */

/**
 * @typedef {object} Status
 * @property {number} revision It rises with each new best maze; 0 if there is no job.
 * @property {boolean} running
 * @property {boolean} following Whether another process may be writing the run.
 * @property {boolean} continues Whether it can go on.
 * @property {?number} score
 * @property {?number} upper_bound
 * @property {boolean} proven
 * @property {number} seconds
 * @property {number[][]} trace Seconds and scores.
 * @property {string} progress
 * @property {string} error
 * @property {Draft} [draft] The best maze, unless the page has seen this revision.
 */

/**
 * Time runs on a logarithmic scale, since most gains come early.
 * @type {(status: Status) => void}
 */
const drawCurve = ({ trace, seconds, upper_bound: bound }) => {
  const scores = trace.map(([, score]) => score);
  const [low, best] = [Math.min(...scores), Math.max(...scores)];
  const high = bound !== null && bound < 3 * best ? bound : best;
  /** @type {(time: number) => number} */
  const x = (time) => 300 * Math.log1p(time * 10) / Math.log1p(Math.max(seconds, 0.01) * 10);
  /** @type {(score: number) => number} */
  const y = (score) => (high > low ? 58 - 50 * (score - low) / (high - low) : 8);
  const line = `${trace.map(([time, score]) => `H${x(time)}V${y(score)}`).join('')}H300`;
  const drawn = trace.length > 0;
  element('curve-line').setAttribute('d', drawn ? `M0 ${y(low)}${line}` : '');
  element('curve-area').setAttribute('d', drawn ? `M0 64V${y(low)}${line}V64z` : '');
  element('curve-bound').setAttribute('d', drawn && high === bound ? `M0 ${y(high)}H300` : '');
};

/** @type {(score: number) => string} */
const inSteps = (score) => score.toFixed(Number.isInteger(score) ? 0 : 2);

class Job {
  /** @param {Work} work */
  constructor(work) {
    this.work = work;
    /** @type {?Draft} */
    this.best = null;
    this.revision = 0;
    /** While it does, the board shows each new best, and the last one becomes the draft. */
    this.watches = false;
    this.timer = 0;
    this.poll = coalesced(() => this.pollNow());

    for (const action of ['search', 'prove', 'continue']) onClick(action, reporting(() => this.begin(action)));
    onClick('stop', reporting(() => ask('stop').then(this.poll)));
    onClick('watch', () => this.watch());
    work.addEventListener('edit', () => {
      this.watches = false;
      this.showWatchButton();
    });
  }

  /** @param {string} action */
  async begin(action) {
    const { work } = this;
    say('');
    const draft = this.watches ? work.shown() : work.draft;
    await ask(action, { draft, from: element('from').value, time: element('time').value });
    work.replace(draft);
    this.watch();
  }

  watch() {
    this.work.dispatchEvent(new Event('edit'));
    this.watches = true;
    this.revision = 0;
    this.poll();
  }

  showWatchButton() {
    const { watches, best, work } = this;
    element('watch').hidden = watches || !best || JSON.stringify(best) === JSON.stringify(work.draft);
  }

  async pollNow() {
    clearTimeout(this.timer);
    const { watches: watched, revision: seen } = this;
    /** @type {Status} */
    const status = await ask('job', { seen }).catch((error) => {
      this.timer = setTimeout(this.poll, 3000);
      throw error;
    });
    if (watched !== this.watches && this.watches) return; // the answer may be about the job before
    const { work } = this;
    if (status.revision !== seen) this.best = status.draft || null;
    this.revision = status.revision;
    if (this.watches && status.draft) work.show(status.draft);
    if (this.watches && !status.running && !status.following) {
      work.replace(this.best || work.draft);
      say(status.error);
    }
    this.show(status);
    if (status.running || status.following) this.timer = setTimeout(this.poll, status.running ? 200 : 1000);
  }

  /** @param {Status} status */
  show(status) {
    const focused = /** @type {HTMLButtonElement} */ (document.activeElement);
    element('search').disabled = element('prove').disabled = status.running;
    element('stop').disabled = !status.running;
    element('continue').disabled = status.running || !status.continues;
    if (focused.disabled) element(status.running ? 'stop' : 'search').focus();
    element('job').hidden = status.revision === 0;
    element('best').textContent = status.score === null ? 'none yet' : inSteps(status.score);
    element('bound').textContent = status.proven ? 'proven the longest' :
      status.upper_bound === null ? 'no bound known' : `at most ${inSteps(status.upper_bound)}`;
    element('progress').textContent = status.error || status.progress;
    this.showWatchButton();
    drawCurve(status);
  }
}
