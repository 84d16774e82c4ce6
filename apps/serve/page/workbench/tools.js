// The tools that paint towers and terrain. Whether the result is legal is for the program to say.
/* global element, made, onClick, say */
/* exported Tools */

/**
 * @typedef {object} Tool
 * @property {string} name
 * @property {'wall'|'rock'|'ground'|'start'|'goal'|'waypoint'|'costly'|'fire'} colour
 * @property {string} [symbol] What it paints on the map; without one, its setting.
 * @property {string} [setting] The name of its one setting.
 * @property {string} [value] That setting.
 */

/** @type {Tool[]} */
const TOOLS = [
  { name: 'Tower', colour: 'wall' },
  { name: 'Rock', colour: 'rock', symbol: '#' },
  { name: 'No build', colour: 'ground', symbol: '_' },
  { name: 'Start', colour: 'start', symbol: 'S' },
  { name: 'Goal', colour: 'goal', symbol: 'G' },
  { name: 'Waypoint', colour: 'waypoint', setting: 'Number', value: '1' },
  { name: 'Letter', colour: 'waypoint', setting: 'For lanes or costs', value: 'A' },
  { name: 'Costly', colour: 'costly', symbol: '~', setting: 'Cost', value: '2' },
  { name: 'Gun', colour: 'fire', setting: 'Radius', value: '3' },
];

/** An `Editor` for the board. */
class Tools {
  /** @param {Work} work @param {() => void} redraw */
  constructor(work, redraw) {
    this.work = work;
    this.tool = TOOLS[0];
    this.shape = 0;
    this.turns = 0;
    this.shapesShown = '';
    /** A stroke erases if it began on what its tool paints. */
    this.erases = false;
    const turn = () => {
      this.turns = (this.turns + 1) % 4;
      redraw();
    };
    /** @type {Record<string, () => void>} */
    this.keys = { r: turn };
    TOOLS.forEach((tool, index) => {
      const swatch = made('span', { className: 'tile' });
      swatch.style.backgroundColor = work.setup.palette[tool.colour];
      const onclick = () => this.pick(tool);
      this.keys[index + 1] = onclick;
      element('tools').append(made('button', { title: `Key ${index + 1}`, onclick }, swatch, tool.name));
    });
    onClick('turn', turn);
    onClick('clear', () => work.replace({ ...work.shown(), towers: [], start: null }));
    element('setting-value').addEventListener('input', () => (this.tool.value = element('setting-value').value.trim()));
    work.addEventListener('judged', () => this.showShapes());
    this.pick(this.tool);
  }

  /** @param {Tool} tool */
  pick(tool) {
    this.tool = tool;
    [...element('tools').children].forEach((button, index) =>
      button.setAttribute('aria-pressed', String(TOOLS[index] === tool)));
    element('setting').hidden = !tool.setting;
    element('setting-name').textContent = tool.setting || '';
    element('setting-value').value = tool.value || '';
    this.showShapes();
  }

  showShapes() {
    const { shapes } = this.work.judged;
    const builds = this.tool === TOOLS[0];
    /** @type {(shape: number[][]) => string} */
    const drawing = (shape) => {
      const [rows, columns] = [0, 1].map((axis) => 1 + Math.max(...shape.map((cell) => cell[axis])));
      const lines = Array.from({ length: rows }, () => Array(columns).fill('  '));
      for (const [row, column] of shape) lines[row][column] = '██';
      return lines.map((line) => line.join('')).join('\n');
    };
    if (this.shapesShown !== JSON.stringify(shapes)) {
      this.shapesShown = JSON.stringify(shapes);
      this.shape = 0;
      element('shapes').replaceChildren(...shapes.map((shape, index) => made('button', {
        ariaLabel: `Shape ${index + 1}`,
        onclick: () => Object.assign(this, { shape: index }).showShapes(),
      }, drawing(shape))));
    }
    [...element('shapes').children].forEach((button, index) =>
      button.setAttribute('aria-pressed', String(index === this.shape)));
    element('shapes').hidden = !builds || shapes.length < 2;
    element('turn').hidden = !builds || shapes.every((shape) => shape.length === 1);
  }

  /**
   * The cells of a tower that is placed there, moved onto the board if need be.
   * @param {number} cell
   */
  reach(cell) {
    const { width, map } = this.work.shown();
    if (this.tool !== TOOLS[0]) return [cell];
    let shape = this.work.judged.shapes[this.shape];
    for (let turn = 0; turn < this.turns; ++turn) shape = shape.map(([row, column]) => [column, -row]);
    const axes = [[Math.floor(cell / width), map.length / width], [cell % width, width]];
    const [rows, columns] = axes.map(([at, room], axis) => {
      const offsets = shape.map((one) => one[axis] - shape[0][axis]);
      const anchor = Math.min(Math.max(at, -Math.min(...offsets)), room - 1 - Math.max(...offsets));
      return offsets.map((offset) => Math.max(anchor + offset, 0));
    });
    return rows.map((row, index) => row * width + columns[index]).sort((one, other) => one - other);
  }

  /** @param {number[]} cells @param {boolean} isFirst */
  stroke(cells, isFirst) {
    const { work, tool } = this;
    if (isFirst) say('');
    if (isFirst && work.preview) work.replace(work.preview);
    if (tool === TOOLS[0]) this.build(cells, isFirst);
    else if (work.draft.pathery) say('The tiles of a Pathery map are fixed.');
    else if (tool.name !== 'Gun') this.paint(cells, isFirst);
    else if (isFirst) this.toggleGun(cells[0]);
  }

  finish() {
    this.work.commit();
  }

  /** @param {number[]} cells */
  without(cells) {
    const { towers, kept, rules } = this.work.draft;
    /** @type {(tower: number[]) => boolean} */
    const stays = (tower) => !tower.some((cell) => cells.includes(cell));
    const { keep, ...others } = rules;
    const keepsNone = keep && !kept.some(stays);
    return { towers: towers.filter(stays), kept: kept.filter(stays), rules: keepsNone ? others : rules };
  }

  /** @param {number[]} cells @param {boolean} isFirst */
  build(cells, isFirst) {
    const { work, work: { draft } } = this;
    const taken = new Set([...draft.towers, ...draft.kept].flat());
    if (isFirst) this.erases = taken.has(cells[0]);
    if (this.erases) return work.edit(this.without(cells));
    const towers = [...draft.towers];
    const open = ['.', ...(draft.rules.cost || []).map((rule) => rule[0])];
    for (const tower of cells.map((cell) => this.reach(cell))) {
      const obstacle = tower.find((cell) => taken.has(cell) || !open.includes(draft.map[cell]));
      if (obstacle !== undefined) {
        const ground = draft.map[obstacle] === '#' ? 'A rock is in the way.' : 'This ground takes no tower.';
        if (isFirst) say(taken.has(obstacle) ? 'Another tower is in the way.' : ground);
      } else if (draft.rules.walls && towers.length >= Number(draft.rules.walls[0])) {
        say('No towers are left. Remove one, or raise the budget under Rules.');
      } else {
        towers.push(tower);
        tower.forEach((cell) => taken.add(cell));
      }
    }
    return towers.length > draft.towers.length ? work.edit({ towers }) : undefined;
  }

  /** @param {number[]} cells @param {boolean} isFirst */
  paint(cells, isFirst) {
    const { work, work: { draft }, tool } = this;
    const symbol = tool.symbol || String(tool.value);
    if (!/^[!-VX-~]$/.test(symbol)) return say(`${tool.setting}: write one letter or digit, other than W.`);
    if (isFirst) this.erases = draft.map[cells[0]] === symbol;
    const movesStart = symbol === 'S' && !this.erases && !/[^.#_S~]/.test(draft.map); // a box has only one
    const map = [...(movesStart ? draft.map.replace('S', '.') : draft.map)];
    for (const cell of movesStart ? cells.slice(-1) : cells) {
      map[cell] = !this.erases ? symbol : map[cell] === symbol ? '.' : map[cell];
    }
    const isCostly = tool.name === 'Costly';
    const { rules, ...towers } = this.without(this.erases || isCostly ? [] : cells);
    const others = (rules.cost || []).filter((rule) => !isCostly || rule[0] !== symbol);
    const cost = [...others, ...(isCostly ? [`${symbol}=${tool.value}`] : [])].filter((rule) => map.includes(rule[0]));
    return work.edit({ map: map.join(''), rules: { ...rules, cost }, ...towers });
  }

  /** @param {number} cell */
  toggleGun(cell) {
    const { rules, width } = this.work.draft;
    const place = `${Math.floor(cell / width)},${cell % width},`;
    const guns = rules.fire || [];
    const others = guns.filter((gun) => !gun.startsWith(place));
    const fire = others.length < guns.length ? others : [...guns, place + this.tool.value];
    this.work.edit({ rules: { ...rules, fire } });
  }
}
