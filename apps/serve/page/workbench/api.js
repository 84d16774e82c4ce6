// Requests to the program, which knows the rules.
import { capitalised, say } from 'board/dom.js';

/**
 * @typedef {object} Draft A maze as it is being edited. It may break any rule. It is replaced, never changed.
 * @property {string} name
 * @property {number} width
 * @property {string} map The cells in the text legend, without the towers.
 * @property {string} pathery A map code, which then stands in for `map`.
 * @property {Record<string, string[]>} rules The values of each rule's option.
 * @property {import('board/scene.js').Tower[]} towers A search that kept the user's own marks its towers `found`.
 * @property {?number} start Where the map leaves it free.
 *
 * @typedef {{name: string, value: string, help: string, repeats: boolean}} Rule
 *
 * @typedef {object} Setup
 * @property {import('board/scene.js').Palette} palette
 * @property {Rule[]} rules
 * @property {Rule[]} reading The options that say how a file is read.
 * @property {string[]} games
 * @property {string[]} formats
 * @property {string} work Its identity, which is the path of its file.
 * @property {string} file
 * @property {string} revision
 * @property {Draft} draft
 */

/** The program does not answer, or it serves other work than this tab shows. */
export class Absent extends Error {}

/** @type {{work: string, rules: Rule[]}} What the page was set up with. */
export const served = { work: '', rules: [] };

/** @type {(name: string) => string} */
export const ruleTitle = (name) => capitalised(name.replace(/-/g, ' '));

/**
 * The program names an option by its flag, and the page by its field. Advice that only helps at the command line, or
 * in a text file, is left out.
 * @type {(text: string, fields?: Rule[]) => string}
 */
export const inPageWords = (text, fields = served.rules) => {
  const names = ['start', 'goal', ...fields.map(({ name }) => name)];
  return text
    .replace(/(add )?--([a-z]+(?:-[a-z]+)*)/g, (flag, add, name) =>
      names.includes(name) ? `${add ? 'set ' : ''}“${ruleTitle(name)}”` : flag,
    )
    .split('; ')
    .filter((clause, index) => index === 0 || !/--[a-z]| as W$/.test(clause))
    .join('; ');
};

/**
 * Throws an error with the program's message.
 * @type {(action: string, request: object, more?: {file?: Blob, signal?: AbortSignal}) => Promise<Response>}
 */
export const send = async (action, request, { file, signal } = {}) => {
  const text = JSON.stringify({ work: served.work, ...request });
  const response = await fetch(`api/${action}${file ? `?request=${encodeURIComponent(text)}` : ''}`, {
    method: 'POST',
    headers: { 'Content-Type': file ? 'application/octet-stream' : 'application/json' },
    body: file || text,
    signal,
  }).catch(() => {
    throw new Absent('the program does not answer; start it again on this port');
  });
  if (response.ok) return response;
  const { error } = await response.json();
  if (response.status === 409) throw new Absent(`${error}; serve this maze again, or reload for that one`);
  throw response.status === 403 ? new Absent(error) : new Error(inPageWords(error));
};

/** @type {(...request: Parameters<typeof send>) => Promise<any>} */
export const ask = async (...request) => {
  const answer = await (await send(...request)).json();
  if (answer.error) throw new Error(inPageWords(answer.error));
  return answer;
};

/**
 * Runs the task. Its failure is shown in the element of that id, until the next task there.
 * @type {(id: string, task: () => Promise<unknown>) => Promise<unknown>}
 */
export const reporting = (id, task) => {
  say('', id);
  return task().catch((error) => say(error.message, id));
};

/**
 * The task, run one at a time. Any calls that come meanwhile lead to one more run, and end with it.
 * @type {(task: () => Promise<unknown>) => () => Promise<unknown>}
 */
export const coalesced = (task) => {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  let isWaiting = false;
  const run = () => {
    isWaiting = false;
    return task();
  };
  return () => {
    if (!isWaiting) last = last.then(run, run);
    isWaiting = true;
    return last;
  };
};
