// Joins the workbench's parts.
import { Board } from 'board/board.js';
import { element } from 'board/dom.js';
import { ask, reporting, served } from './api.js';
import { bindExportDialog } from './export.js';
import { Job } from './job.js';
import { bindOpenDialog } from './open.js';
import { bindRuleForm } from './rule_form.js';
import { Study } from './study.js';
import { Sync, unsavedEdits } from './sync.js';
import { Tools } from './tools.js';
import { Work } from './work.js';

reporting('failure', async () => {
  /** @type {import('./api.js').Setup} */
  const setup = await ask('setup', {});
  Object.assign(served, { work: setup.work, rules: setup.rules });
  const { palette } = setup;
  const { draft, replaced } = unsavedEdits(setup) || { draft: setup.draft, replaced: [] };
  const work = Object.assign(new Work({ ...(await ask('judge', { draft })), draft }), { replaced });
  const tools = new Tools(work, palette, () => board.redrawOverlay());
  /** @type {Board} */
  const board = new Board(palette, { numbers: true, arrows: false, route: true }, tools);
  const showBoard = () => board.show(study.annotated(work.judged, palette));
  /** @type {Study} */
  const study = new Study(work, showBoard);
  const sync = new Sync(work, setup, (news) => job.show(news));
  /** @type {Job} */
  const job = new Job(work, sync);

  board.keys.r = () => tools.builder.turn();
  for (let key = 1; key <= 9; ++key) board.keys[key] = () => tools.pickAt(key - 1);
  work.addEventListener('judged', () => {
    const { scene, problem } = work.judged;
    showBoard();
    Object.assign(element('problem'), { textContent: problem, title: problem });
    document.title = scene.score ? `${scene.score} · longmaze` : 'longmaze';
  });
  bindRuleForm(setup.rules, work);
  bindOpenDialog(setup, work, job);
  bindExportDialog(setup, sync, board, study);
  await Promise.all([work.judge(), sync.now()]);
});
