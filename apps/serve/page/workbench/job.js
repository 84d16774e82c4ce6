// The search or proof that the program runs, or the run that it follows.
import { element, inSteps, onClick, say } from 'board/dom.js';
import { ask, inPageWords, reporting } from './api.js';

/**
 * @typedef {object} Status
 * @property {'none'|'whole'|'own'} fit Whether it is about the work's problem, or that with the user's towers kept.
 * @property {boolean} running
 * @property {boolean} live Whether another process is writing the run.
 * @property {string} file
 * @property {?number} score
 * @property {?number} upper_bound
 * @property {number} seconds
 * @property {number[][]} trace Seconds and scores.
 * @property {string} progress
 * @property {string} error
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
  const x = (time) => (300 * Math.log1p(time * 10)) / Math.log1p(Math.max(seconds, 0.01) * 10);
  /** @type {(score: number) => number} */
  const y = (score) => (high > low ? 58 - (50 * (score - low)) / (high - low) : 8);
  const line = `${trace.map(([time, score]) => `H${x(time)}V${y(score)}`).join('')}H300`;
  const drawn = trace.length > 0;
  element('curve-line').setAttribute('d', drawn ? `M0 ${y(low)}${line}` : '');
  element('curve-area').setAttribute('d', drawn ? `M0 64V${y(low)}${line}V64z` : '');
  element('curve-bound').setAttribute('d', drawn && high === bound ? `M0 ${y(high)}H300` : '');
};

export class Job {
  /** @param {import('./work.js').Work} work @param {import('./sync.js').Sync} sync */
  constructor(work, sync) {
    this.work = work;
    this.sync = sync;
    this.isStarting = false;
    for (const action of ['search', 'prove', 'continue', 'watch']) onClick(action, () => this.begin(action));
    onClick('stop', () => reporting('job-error', () => ask('stop', {}).then(sync.now)));
    const showMore = () => (element('more-field').hidden = element('from').value !== 'keep');
    element('from').addEventListener('change', showMore);
    showMore();
    work.addEventListener('change', () => say('', 'job-error'));
  }

  /** Sets the budget to the user's own towers and as many more as they ask for. */
  makeRoom() {
    const { towers, rules } = this.work.draft;
    const more = element('more').value.trim();
    if (element('from').value !== 'keep' || more === '') return;
    if (!/^\d{1,6}$/.test(more)) throw new Error('write how many towers to add, such as 10');
    const own = towers.filter(({ kept, found }) => !kept && !found);
    const budget = String(own.length + Number(more));
    if (String(rules.walls) !== budget) this.work.step({ rules: { ...rules, walls: [budget] } });
  }

  /** @param {string} action @param {string} [file] A run to watch. */
  async begin(action, file) {
    const { sync } = this;
    if (this.isStarting) return;
    this.isStarting = true;
    await reporting('job-error', async () => {
      if (action === 'search' || action === 'prove') this.makeRoom();
      await sync.flush();
      await ask(action, { revision: sync.revision, file, from: element('from').value, time: element('time').value });
      sync.beginStep();
      await sync.now();
    });
    this.isStarting = false;
  }

  /** @param {import('./sync.js').News} news */
  show({ job, watches }) {
    const focused = /** @type {HTMLButtonElement} */ (document.activeElement);
    const fits = job.fit !== 'none';
    const isProven = job.score !== null && job.score === job.upper_bound;
    element('search').disabled = element('prove').disabled = job.running;
    element('stop').disabled = !job.running;
    element('continue').disabled = job.running || job.live || isProven || !fits;
    if (focused.disabled) element(job.running ? 'stop' : 'search').focus({ preventScroll: true });
    element('job').hidden = !fits;
    element('job-elsewhere').hidden = fits || !job.running;
    element('best').textContent = job.score === null ? 'none yet' : inSteps(job.score);
    const bound = isProven ? 'proven the best' : job.upper_bound === null ? '' : `at most ${inSteps(job.upper_bound)}`;
    element('bound').textContent = !fits
      ? ''
      : !bound
        ? 'no bound known'
        : job.fit === 'own'
          ? `${bound} with your towers`
          : bound;
    const state = job.running ? 'Running' : job.live ? 'Live in another process' : 'Not running';
    element('progress').textContent = `${state}: ${job.progress}`;
    say(fits || job.running || job.score === null ? inPageWords(job.error) : '', 'job-warning');
    element('watch').hidden = watches || job.score === null;
    drawCurve(job);
  }
}
