// The dialogs through which mazes come in and go out.
/* global ask, copyText, element, made, onClick, reporting, say, send */
/* exported bindOpenDialog, bindExportDialog */

/** @type {(name: string) => HTMLDialogElement} */
const dialog = (name) => /** @type {HTMLDialogElement} */ (document.getElementById(`${name}-dialog`));

/**
 * The task, with its failure shown in that dialog if it is open.
 * @type {(name: string, task: () => Promise<unknown>) => Promise<unknown>}
 */
const inDialog = (name, task) => {
  element(`${name}-error`).textContent = '';
  return reporting(task, (text) => (dialog(name).open ? (element(`${name}-error`).textContent = text) : say(text)))();
};

/** @type {(id: string, action: () => unknown) => void} */
const onSubmit = (id, action) => element(id).addEventListener('submit', (event) => {
  event.preventDefault();
  action();
});

/** @type {(work: Work, job: Job) => void} */
const bindOpenDialog = (work, job) => {
  /** @type {(source: object) => Promise<unknown>} */
  const open = (source) => inDialog('open', async () => {
    const { draft, notes, is_run: isRun } = await ask(source instanceof Blob ? 'read' : 'open', source);
    work.replace(draft);
    say(notes.join(' '));
    dialog('open').close();
    if (isRun) job.watch();
  });
  /** @type {(key: string, names: string[]) => HTMLElement[]} */
  const buttons = (key, names) => names.map((name) => made('button', { onclick: () => open({ [key]: name }) }, name));

  element('games').append(...buttons('game', work.setup.games));
  onClick('open', () => inDialog('open', async () => {
    dialog('open').showModal();
    element('files').replaceChildren(...buttons('file', (await ask('files')).files));
  }));
  onSubmit('size-form', () => open({ size: element('size').value }));
  onClick('open-pasted', () => open(new Blob([element('pasted').value])));
  element('upload').addEventListener('change', async () => {
    for (const file of element('upload').files || []) await open(file);
    element('upload').value = '';
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    const file = event.dataTransfer && event.dataTransfer.files[0];
    if (!file) return;
    event.preventDefault();
    open(file);
  });
  document.addEventListener('paste', (event) => {
    const typing = /** @type {Element} */ (event.target).closest('input, textarea');
    if (!typing && event.clipboardData) open(new Blob([event.clipboardData.getData('text')]));
  });
};

/** @type {(work: Work, board: Board, study: Study) => void} */
const bindExportDialog = (work, board, study) => {
  const { setup } = work;
  const request = () => ({
    ...{ draft: work.draft, format: element('format').value, ...board.shown, values: study.mode === 'values' },
    per_round: study.mode === 'order' ? element('per-round').value : '',
    from: element('from').value,
    time: element('time').value,
  });
  const describe = () => inDialog('export', async () => {
    const { export: exporting, search, dropped } = await ask('commands', request());
    element('export-command').value = exporting;
    element('search-command').value = search;
    element('dropped').textContent = dropped.length > 0 ? `This format drops ${dropped.join('; ')}.` : '';
  });
  /** @type {(name: string, part: number) => Promise<void>} */
  const download = async (name, part) => {
    const href = URL.createObjectURL(await (await send('export', { ...request(), part })).blob());
    made('a', { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  };

  element('format').append(...setup.formats.map((format) => made('option', {}, format)));
  element('format').addEventListener('change', describe);
  onClick('export', () => {
    if (work.preview && study.mode !== 'order') work.replace(work.shown());
    work.save(); // the commands name the work's file
    element('solution').value = work.judged.solution;
    element('pathery').hidden = !work.draft.pathery;
    dialog('export').showModal();
    describe();
  });
  onClick('download', () => inDialog('export', async () => {
    const { files } = await ask('commands', request());
    for (const [part, name] of files.entries()) await download(name, part);
  }));
  onClick('copy-export', () => copyText('export-command'));
  onClick('copy-search', () => copyText('search-command'));
  onClick('copy-solution', () => copyText('solution'));
  onSubmit('save-form', () => inDialog('export', async () => {
    const { file } = await ask('save', { draft: work.draft, file: element('copy-name').value });
    dialog('export').close();
    say(`Saved a copy as ${file}.`);
  }));
};
