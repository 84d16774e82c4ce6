// The dialog that asks what a file's characters or tiles mean, and shows what the answers make of it.
import { element, made } from 'board/dom.js';
import { coalesced, reporting } from './api.js';
import { dialog } from './forms.js';

/** @typedef {import('./open.js').Opened} Opened */

const ROLES = [
  ['open', 'open ground'],
  ['rock', 'rock'],
  ['wall', 'a tower'],
  ['floor', 'ground that takes no tower'],
  ['costly', 'costly ground'],
  ['start', 'the start'],
  ['goal', 'the goal'],
  ['letter', 'a stop of a lane'],
  ...[...'123456789'].map((digit) => [`waypoint${digit}`, `waypoint ${digit}`]),
];

/** @type {(key: string) => boolean} */
const isMark = (key) => /^[!-~]$/.test(key) && !'.#_WSG'.includes(key);

/**
 * Ends with the maze that the user accepts, or with none.
 * @param {string[][]} question
 * @param {(roles: object) => Promise<Opened>} read
 * @param {import('./api.js').Draft} current Its costs and lanes are offered, since the file may be a copy of it.
 * @returns {Promise<?Opened>}
 */
export const askForRoles = (question, read, current) => {
  /** @type {Map<string, {role: HTMLSelectElement, cost: HTMLInputElement}>} */
  const rows = new Map();
  /** @type {?Opened} */
  let opened = null;
  const lanes = current.rules.lane || [];

  /** @type {(entry: string[]) => void} */
  const addRow = ([key, likely]) => {
    const known = (current.rules.cost || []).find((rule) => rule.startsWith(`${key}=`));
    const role = made(
      'select',
      { onchange: () => preview() },
      ...ROLES.filter(([value]) => value !== 'letter' || isMark(key)).map(([value, words]) =>
        made('option', { value }, words),
      ),
    );
    role.value =
      known || key === '~' ? 'costly' : isMark(key) && lanes.join('').includes(key) ? 'letter' : likely || 'rock';
    const cost = made('input', {
      type: 'text',
      size: 3,
      value: known ? known.slice(2) : '2',
      title: 'Its cost',
      oninput: () => preview(),
    });
    rows.set(key, { role, cost });
    element('roles').append(made('label', {}, made('code', {}, key === ' ' ? 'space' : key), 'is', role, cost));
  };

  const answers = () => {
    const spare = [...'~%&+:;!?$^*'].filter((mark) => !rows.has(mark));
    const [legend, cost] = /** @type {string[][]} */ ([[], []]);
    for (const [key, row] of rows) {
      const role = row.role.value;
      const mark = role === 'costly' && !isMark(key) ? spare.shift() : key;
      row.cost.hidden = role !== 'costly';
      if (role === 'costly') cost.push(`${mark}=${row.cost.value.trim()}`);
      legend.push(`${key === ' ' ? 'space' : key}=${role === 'costly' || role === 'letter' ? mark : role}`);
    }
    const hasLanes = [...rows.values()].some(({ role }) => role.value === 'letter');
    element('roles-lanes-field').hidden = !hasLanes;
    const lane = hasLanes ? element('roles-lanes').value.split(/\s+/).filter(Boolean) : [];
    const idle = [...rows].find(([key, { role }]) => role.value === 'letter' && !lane.join('').includes(key));
    if (idle) throw new Error(`write a lane that visits ${idle[0]}`);
    return { legend: legend.join(','), cost, lane };
  };

  const preview = coalesced(() =>
    reporting('roles-error', async () => {
      element('roles-accept').disabled = element('roles-preview').hidden = true;
      let answer = await read(answers());
      // A reader may have more to ask.
      while (answer.question) {
        const further = answer.question.filter(([key]) => !rows.has(key));
        if (further.length === 0) throw new Error('these roles make no maze; choose others');
        further.forEach(addRow);
        answer = await read(answers());
      }
      opened = answer;
      element('roles-preview').src = `data:image/svg+xml,${encodeURIComponent(String(opened.preview))}`;
      element('roles-accept').disabled = element('roles-preview').hidden = false;
    }),
  );

  element('roles').replaceChildren();
  element('roles-lanes').value = lanes.join(' ');
  question.forEach(addRow);
  element('roles-lanes').oninput = preview;
  Object.assign(dialog('roles'), { returnValue: '' }).showModal();
  preview();
  return new Promise((resolve) => {
    element('roles-accept').onclick = () => dialog('roles').close('accepted');
    dialog('roles').onclose = () => resolve(dialog('roles').returnValue ? opened : null);
  });
};
