// The tools that paint towers and terrain. Whether the result is legal is for the program to say.
import { Builder } from 'board/builder.js';
import { element, made, onClick, pressOne, say, swatch } from 'board/dom.js';

/**
 * @typedef {object} Tool
 * @property {string} name
 * @property {'rock'|'ground'|'start'|'goal'|'waypoint'|'costly'|'fire'} colour
 * @property {string} [symbol] What it paints on the map; without one, its setting.
 * @property {string} [setting] The name of its one setting.
 * @property {string} [value] That setting.
 */

/** @type {Tool[]} */
const TOOLS = [
  { name: 'Rock', colour: 'rock', symbol: '#' },
  { name: 'No build', colour: 'ground', symbol: '_' },
  { name: 'Start', colour: 'start', symbol: 'S' },
  { name: 'Goal', colour: 'goal', symbol: 'G' },
  { name: 'Waypoint', colour: 'waypoint', setting: 'Number', value: '1' },
  { name: 'Letter', colour: 'waypoint', setting: 'For lanes or costs', value: 'A' },
  { name: 'Costly', colour: 'costly', symbol: '~', setting: 'Cost', value: '2' },
  { name: 'Gun', colour: 'fire', setting: 'Radius', value: '3' },
];
const [COSTLY, GUN] = TOOLS.slice(-2);

/** An `Editor` for the board. */
export class Tools {
  /**
   * @param {import('./work.js').Work} work
   * @param {import('board/scene.js').Palette} palette
   * @param {() => void} redraw
   */
  constructor(work, palette, redraw) {
    this.work = work;
    this.tool = TOOLS[0];
    this.builder = new Builder(work.judged.scene, () => {
      const { isPicked } = this.builder;
      pressOne(element('tools').children, isPicked ? -1 : TOOLS.indexOf(this.tool));
      element('setting').hidden = isPicked || !this.tool.setting;
      redraw();
    });
    /** A stroke erases if it began on what its tool paints. */
    this.erases = false;
    /** @type {?Promise<unknown>} The end of the strokes that wait for a new rule to be judged. */
    this.waiting = null;
    element('tools').append(
      ...TOOLS.map((tool) =>
        made('button', { onclick: () => this.pick(tool) }, swatch('tile', [palette[tool.colour]]), tool.name),
      ),
    );
    onClick('clear', () =>
      work.replace({
        towers: work.draft.towers.filter(({ kept }) => kept).map((tower) => ({ ...tower, sold: false })),
      }),
    );
    element('setting-value').addEventListener('input', () => (this.tool.value = element('setting-value').value.trim()));
    element('setting-value').addEventListener('change', () => this.tool === COSTLY && this.reprice());
    work.addEventListener('judged', () => this.builder.follow(work.judged.scene));
    work.addEventListener('change', () => this.showSetting());
  }

  /** @param {number} index Of the entries, and then of the other tools. */
  pickAt(index) {
    const { length } = this.builder.scene.entries;
    if (index < length) this.builder.pick(index);
    else if (TOOLS[index - length]) this.pick(TOOLS[index - length]);
  }

  /** @param {Tool} tool */
  pick(tool) {
    this.tool = tool;
    this.showSetting();
    this.builder.choose({ isPicked: false });
  }

  /** Costly ground has the cost that the rules give it. */
  showSetting() {
    const cost = (this.work.draft.rules.cost || []).find((rule) => rule.startsWith('~='));
    if (cost) COSTLY.value = cost.slice(2);
    element('setting-name').textContent = this.tool.setting || '';
    if (element('setting-value') !== document.activeElement) element('setting-value').value = this.tool.value || '';
  }

  /** The rules, with the Costly tool's cost. */
  priced() {
    const { rules } = this.work.draft;
    return { ...rules, cost: [...(rules.cost || []).filter((rule) => rule[0] !== '~'), `~=${COSTLY.value}`] };
  }

  reprice() {
    this.work.step({ rules: this.priced() });
  }

  /** @returns {import('board/lattice.js').Aim} */
  aim() {
    return this.builder.isPicked ? 'lines' : this.tool.symbol === '#' || this.tool.symbol === '_' ? 'any' : 'rooms';
  }

  /** @param {number} cell */
  reach(cell) {
    if (this.builder.isPicked) return this.builder.reach(cell);
    return { cells: [cell], range: this.tool === GUN ? Math.max(Number(GUN.value), 0) : null };
  }

  /**
   * What may be built follows from the rules, so after a change of those a stroke waits for the program.
   * @param {() => unknown} action
   */
  inTurn(action) {
    const { work } = this;
    if (!this.waiting && work.draft.rules === work.judged.draft.rules) return void action();
    const turn = (this.waiting || work.judge()).then(action).finally(() => {
      if (this.waiting === turn) this.waiting = null;
    });
    this.waiting = turn;
  }

  /** @param {number[]} cells @param {boolean} isFirst */
  stroke(cells, isFirst) {
    this.inTurn(() => {
      if (this.builder.isPicked) this.build(cells, isFirst);
      else if (this.work.draft.pathery) say('The tiles of a Pathery map are fixed.');
      else if (this.tool !== GUN) this.paint(cells, isFirst);
      else if (isFirst) this.toggleGun(cells[0]);
    });
  }

  finish() {
    this.inTurn(() => this.work.commit());
  }

  cancel() {
    this.inTurn(() => this.work.cancel());
  }

  /** @param {number[]} cells @param {boolean} isFirst */
  build(cells, isFirst) {
    const {
      work,
      work: { draft },
    } = this;
    const open = ['.', ...(draft.rules.cost || []).map((rule) => rule[0])];
    const towers = this.builder.stroke(
      draft.towers,
      cells,
      isFirst,
      (cell) =>
        open.includes(draft.map[cell])
          ? ''
          : draft.map[cell] === '#'
            ? 'A rock is in the way.'
            : 'This ground takes no tower.',
      (tower) => (tower.kept && work.judged.scene.sales > 0 ? [{ ...tower, sold: true }] : []),
    );
    if (towers !== draft.towers) work.edit({ towers });
  }

  /** @param {number[]} cells @param {boolean} isFirst */
  paint(cells, isFirst) {
    const {
      work,
      work: { draft },
      tool,
      builder: { lattice },
    } = this;
    const symbol = tool.symbol || String(tool.value);
    if (symbol === 'W') return say('That letter draws towers in saved maps. Choose another.');
    if (!/^[!-~]$/.test(symbol)) return say(`${tool.setting}: write one letter or digit.`);
    if (lattice.isThin && cells.some((cell) => draft.map[cell] === '+')) return undefined;
    if (isFirst) this.erases = draft.map[cells[0]] === symbol;
    const movesStart = symbol === 'S' && !this.erases && !/[^.#_S~+]/.test(draft.map); // a box has only one
    /** @type {(cell: number) => string} */
    const bare = (cell) => (lattice.isThin && lattice.isRoom(cell) ? '_' : '.');
    const map = [...(movesStart ? draft.map.replace('S', (_, cell) => bare(cell)) : draft.map)];
    for (const cell of movesStart ? cells.slice(-1) : cells) {
      map[cell] = !this.erases ? symbol : map[cell] === symbol ? bare(cell) : map[cell];
    }
    const rules = tool === COSTLY && !this.erases ? this.priced() : draft.rules;
    const clears = !this.erases && !(rules.cost || []).some((rule) => rule[0] === symbol);
    const towers = draft.towers.filter((tower) => !clears || !tower.cells.some((cell) => cells.includes(cell)));
    return work.edit({
      map: map.join(''),
      towers,
      rules: String(rules.cost) === String(draft.rules.cost) ? draft.rules : rules,
    });
  }

  /** @param {number} cell */
  toggleGun(cell) {
    const { rules } = this.work.draft;
    const { lattice } = this.builder;
    const place = `${lattice
      .position(cell)
      .reverse()
      .map((at) => (lattice.isThin ? at >> 1 : at))},`;
    const guns = rules.fire || [];
    const others = guns.filter((gun) => !gun.startsWith(place));
    const fire = others.length < guns.length ? others : [...guns, place + this.tool.value];
    this.work.edit({ rules: { ...rules, fire } });
  }
}
