// The dialog through which mazes come in.
import { element, made, onClick, say } from 'board/dom.js';
import { ask, inPageWords, reporting } from './api.js';
import { dialog, onSubmit } from './forms.js';
import { askHowToRead, isInDoubt } from './reading.js';

/**
 * @typedef {object} Opened
 * @property {import('./api.js').Draft} draft
 * @property {string[]} notes
 * @property {boolean} [is_run]
 * @property {string} preview As SVG, if the request says how to read.
 * @property {string} [doubt] In the draft's place: why the file is not read.
 * @property {string[][]} [keys] With that: those that need a role, each perhaps with a likely one.
 */

/** Of files that come together the first kind is the map. It may name the others, but needs none of the last kind. */
const KINDS = [/\.(tmx|tmj|ldtk)$/i, /(?<!tiles|tileset)\.json$/i, /\.(json|xml|tsx|tsj|tx|tj|ldtkl)$/i, /$/];

/**
 * @param {import('./api.js').Setup} setup
 * @param {import('./work.js').Work} work
 * @param {import('./job.js').Job} job
 */
export const bindOpenDialog = (setup, work, job) => {
  /** @type {(source: {game?: string, size?: string, file?: string, linked?: object}, file?: Blob) => Promise<any>} */
  const open = (source, file) =>
    reporting('open-error', async () => {
      /** @type {(reading?: object) => Promise<Opened>} */
      const read = (reading) => ask('open', { ...source, reading }, { file });
      try {
        const first = await read();
        const isAsked = isInDoubt(first);
        if (first.doubt && !isAsked) throw new Error(inPageWords(first.doubt));
        const opened = isAsked ? await askHowToRead(first, read, setup, work.draft) : first;
        if (!opened) return;
        work.replace(opened.draft);
        dialog('open').close();
        say(isAsked ? '' : opened.notes.map((note) => inPageWords(note)).join('; '));
        if (opened.is_run) await job.begin('watch', source.file);
      } catch (error) {
        if (!dialog('open').open) show().catch(() => {}); // the first failure is the one to tell
        dialog('open').scrollTo(0, 0);
        throw error;
      }
    });
  /** @type {(files: File[]) => Promise<unknown>} A map may come with the files that it names. */
  const openFiles = (files) => {
    /** @type {(file: File) => number} */
    const rank = ({ name }) => KINDS.findIndex((kind) => kind.test(name));
    const [map, ...others] = files.sort((one, other) => rank(one) - rank(other));
    const linked = others.filter((file) => rank(file) < KINDS.length - 1);
    if (linked.length === 0) return open({}, map);
    return open({ linked: linked.map(({ name, size }) => ({ name, size })) }, new Blob([...linked, map]));
  };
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
    const files = [...(element('upload').files || [])];
    if (files.length > 0) await openFiles(files);
    element('upload').value = '';
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    if (!event.dataTransfer || event.dataTransfer.files.length === 0) return;
    event.preventDefault();
    openFiles([...event.dataTransfer.files]);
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
