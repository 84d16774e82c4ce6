// Requests to the program, which knows the rules.
/* global say */
/* exported send, ask, reporting, coalesced */

/**
 * @typedef {object} Draft A maze as it is being edited. It may break any rule.
 * @property {string} name
 * @property {number} width
 * @property {string} map The cells in the text legend, without the towers.
 * @property {string} pathery A map code, which then stands in for `map`.
 * @property {Record<string, string[]>} rules The values of each rule's option.
 * @property {number[][]} towers
 * @property {number[][]} kept The towers that a search must leave.
 * @property {?number} start Where the map leaves it free.
 *
 * @typedef {object} Judged
 * @property {Draft} draft As the program understood it.
 * @property {Scene} scene
 * @property {string} problem In words.
 * @property {string} options The rules, as a command line gives them.
 * @property {number[][][]} shapes What may be built, each as rows and columns from its corner.
 * @property {string} solution On a Pathery map.
 *
 * @typedef {{name: string, value: string, help: string, repeats: boolean}} Rule
 *
 * @typedef {object} Setup
 * @property {Palette} palette
 * @property {Rule[]} rules
 * @property {string[]} games
 * @property {string[]} formats
 * @property {string} folder
 * @property {string} file Where the work is saved.
 * @property {boolean} is_fresh Whether none is saved yet.
 * @property {Draft} draft
 */

/**
 * Throws an error with the program's message.
 * @type {(action: string, body: object) => Promise<Response>}
 */
const send = async (action, body) => {
  const isFile = body instanceof Blob;
  const response = await fetch(`api/${action}`, {
    method: 'POST',
    headers: { 'Content-Type': isFile ? 'application/octet-stream' : 'application/json' },
    body: isFile ? body : JSON.stringify(body),
  }).catch(() => {
    throw new Error('The program does not answer. Your edits stay in this tab: start it again on this port.');
  });
  if (!response.ok) throw new Error((await response.json()).error);
  return response;
};

/** @type {(action: string, body?: object) => Promise<any>} */
const ask = async (action, body = {}) => (await send(action, body)).json();

/**
 * The task, with its failure put into words.
 * @type {(task: () => Promise<unknown>, report?: (text: string) => void) => () => Promise<unknown>}
 */
const reporting = (task, report = say) => () => task().catch((error) => report(error.message));

/**
 * The task, run one at a time. Any calls that come meanwhile lead to one more run.
 * @type {(task: () => Promise<unknown>) => () => Promise<void>}
 */
const coalesced = (task) => {
  let calls = 0;
  return async () => {
    if (++calls > 1) return;
    while (calls > 0) {
      calls = 1;
      await reporting(task)();
      --calls;
    }
  };
};
