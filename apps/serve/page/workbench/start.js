// Joins the workbench's parts.
/* global Board, Job, Study, Tools, Work, ask, bindExportDialog, bindOpenDialog, bindRuleForm, bindSwitches,
   bindUndoKeys, element, reporting, showSummary */

reporting(async () => {
  /** @type {Setup} */
  const setup = await ask('setup');
  const { palette } = setup;
  const work = new Work(setup);
  const tools = new Tools(work, () => board.redrawOverlay());
  /** @type {Board} */
  const board = new Board(palette, { numbers: true, arrows: false, route: true }, tools);
  const showBoard = () => board.show(study.annotated(work.judged.scene));
  /** @type {Study} */
  const study = new Study(work, showBoard);
  const job = new Job(work);

  work.addEventListener('judged', () => {
    const { scene, problem, options } = work.judged;
    showBoard();
    showSummary(scene, palette);
    Object.assign(element('problem'), { textContent: problem, title: problem });
    element('rule-words').textContent = options;
    document.title = scene.score ? `${scene.score} · longmaze` : 'longmaze';
  });
  bindSwitches(board);
  bindUndoKeys((distance) => work.travel(distance));
  bindRuleForm(work);
  bindOpenDialog(work, job);
  bindExportDialog(work, board, study);
  await work.judge();
  if (work.draft !== work.setup.draft) work.save();
  await job.poll();
  if (setup.is_fresh && job.best) job.watch(); // the workbench was started on a run
})();
