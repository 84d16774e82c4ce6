// The roles that the user gives to a file's characters, colours or tiles.
import { element, made, swatch } from 'board/dom.js';

const ROLES = [
  ['', 'choose a role…'],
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

export class Roles {
  /** @param {import('./api.js').Draft['rules']} rules They are offered, since the file may be a copy of this work. */
  constructor({ cost = [], lane = [] }) {
    this.costs = cost;
    this.lanes = lane;
    /** @type {Map<string, {role: HTMLSelectElement, cost: HTMLInputElement}>} */
    this.rows = new Map();
    element('roles').replaceChildren();
    element('roles-lanes').value = lane.join(' ');
    element('roles-rest').value = '';
  }

  /** @param {string[]} asked A key, and its likely role if it has one. */
  add([key, likely]) {
    const known = this.costs.find((rule) => rule.startsWith(`${key}=`));
    const roles = ROLES.filter(([value]) => value !== 'letter' || isMark(key));
    const role = made('select', {}, ...roles.map(([value, words]) => made('option', { value }, words)));
    const isStop = isMark(key) && this.lanes.join('').includes(key);
    role.value = known ? 'costly' : isStop ? 'letter' : likely || (key === '~' ? 'costly' : '');
    const cost = made('input', { type: 'text', size: 3, value: known ? known.slice(2) : '2', title: 'Its cost' });
    const colour = /^#[0-9a-f]{6}$/.test(key) ? swatch('tile', [key]) : '';
    this.rows.set(key, { role, cost });
    element('roles').append(made('label', {}, colour, made('code', {}, key === ' ' ? 'space' : key), 'is', role, cost));
  }

  /** The values of the flags that say the same. Throws if a role is missing. */
  flags() {
    const rows = [...this.rows].map(([key, row]) => ({ key, row, role: row.role.value }));
    const stops = rows.filter(({ role }) => role === 'letter');
    element('roles-rest-field').hidden = rows.length < 3 || rows.every(({ role }) => role);
    element('roles-lanes-field').hidden = stops.length === 0;
    for (const { row, role } of rows) row.cost.hidden = role !== 'costly';

    const spare = [...'~%&+:;!?$^*'].filter((mark) => !this.rows.has(mark));
    const [legend, cost] = /** @type {string[][]} */ ([[], []]);
    for (const { key, row, role: chosen } of rows) {
      const role = chosen || element('roles-rest').value;
      if (!role) throw new Error(`choose a role for ${key}`);
      const mark = role === 'costly' && !isMark(key) ? spare.shift() : key;
      if (role === 'costly') cost.push(`${mark}=${row.cost.value.trim()}`);
      legend.push(`${key === ' ' ? 'space' : key}=${role === 'costly' || role === 'letter' ? mark : role}`);
    }
    const lane = stops.length > 0 ? element('roles-lanes').value.split(/\s+/).filter(Boolean) : [];
    const idle = stops.find(({ key }) => !lane.join('').includes(key));
    if (idle) throw new Error(`write a lane that visits ${idle.key}`);
    return { legend, cost, lane };
  }
}
