// The dialog through which mazes come in.
import { element, made, onClick, say } from 'board/dom.js';
import { ask, inPageWords, reporting } from './api.js';
import { dialog, onSubmit } from './forms.js';
import { askForRoles } from './roles.js';

/**
 * @typedef {object} Opened
 * @property {import('./api.js').Draft} draft
 * @property {string[]} notes
 * @property {boolean} [is_run]
 * @property {string} [preview] As SVG.
 * @property {string[][]} [question] In the draft's place: the keys that need a role, each with a likely one.
 */

/**
 * @param {import('./api.js').Setup} setup
 * @param {import('./work.js').Work} work
 * @param {import('./job.js').Job} job
 */
export const bindOpenDialog = (setup, work, job) => {
  /** @type {(source: {game?: string, size?: string, file?: string}, file?: Blob) => Promise<unknown>} */
  const open = (source, file) =>
    reporting('open-error', async () => {
      /** @type {(roles: object) => Promise<Opened>} */
      const read = (roles) => ask('open', { ...source, ...roles }, { file });
      const first = await read({}).catch((error) => {
        if (!dialog('open').open) show();
        element('open-error').scrollIntoView({ block: 'center' });
        throw error;
      });
      const opened = first.question ? await askForRoles(first.question, read, work.draft) : first;
      if (!opened) return;
      work.replace(opened.draft);
      dialog('open').close();
      say(inPageWords(opened.notes.map((note) => note.replace(/; --legend .*/, '.')).join(' ')));
      if (opened.is_run) await job.begin('watch', source.file);
    });
  /** @type {(source: object, name: string) => HTMLElement} */
  const button = (source, name) => made('button', { onclick: () => open(source) }, name);
  const show = async () => {
    dialog('open').showModal();
    await job.sync.flush();
    /** @type {{files: string[], replaced: {file: string, time?: number, words?: string}[]}} */
    const { files, replaced } = await ask('files', {});
    element('files').replaceChildren(...files.map((file) => button({ file }, file)));
    element('replaced').replaceChildren(
      ...replaced.map(({ file, time, words }) =>
        button(
          { file },
          words
            ? `${new Date(Number(time)).toLocaleString([], { dateStyle: 'short', timeStyle: 'short' })}: ${words}`
            : file,
        ),
      ),
    );
    element('shelf').hidden = replaced.length === 0;
  };

  element('games').append(...setup.games.map((game) => button({ game }, game)));
  onClick('open', () => reporting('open-error', show));
  onSubmit('size-form', () => open({ size: element('size').value }));
  onClick('open-pasted', () => open({}, new Blob([element('pasted').value])));
  element('upload').addEventListener('change', async () => {
    for (const file of element('upload').files || []) await open({}, file);
    element('upload').value = '';
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    const file = event.dataTransfer && event.dataTransfer.files[0];
    if (!file) return;
    event.preventDefault();
    open({}, file);
  });
  // A paste may be a slip, so it only offers the text.
  document.addEventListener('paste', (event) => {
    if (!event.clipboardData || /** @type {Element} */ (event.target).closest('input, textarea')) return;
    event.preventDefault();
    element('pasted').value = event.clipboardData.getData('text');
    if (!document.querySelector('dialog[open]')) reporting('open-error', show);
    element('open-pasted').focus();
  });
};
