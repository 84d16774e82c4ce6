// What the exported page and the workbench both need around their board.
/* exported element, made, onClick, say, copyText, Timeline, showSummary, bindSwitches, bindUndoKeys, badgesOf */

/** @type {(id: string) => HTMLInputElement} */
const element = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/**
 * Strings among the children become text, never markup.
 * @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, properties?: Partial<HTMLElementTagNameMap[Tag]>,
 *         ...children: (Node|string)[]) => HTMLElementTagNameMap[Tag]}
 */
const made = (tag, properties, ...children) => {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
};

/** @type {(id: string, action: () => unknown) => void} */
const onClick = (id, action) => element(id).addEventListener('click', () => action());

/** @type {(text: string) => void} */
const say = (text) => {
  element('message').textContent = text;
};

/** @type {(id: string) => Promise<void>} */
const copyText = async (id) => {
  element(id).select();
  try {
    await navigator.clipboard.writeText(element(id).value);
    say('Copied.');
  } catch (error) {
    say('The text is selected. Copy it from there.');
  }
};

/** The steps that undo and redo move through. It keeps the two buttons up to date. */
class Timeline {
  /** @param {string} first */
  constructor(first) {
    this.steps = [first];
    this.index = 0;
    this.travel(0);
  }

  /** @param {string} step */
  add(step) {
    if (step !== this.steps[this.index]) this.steps.splice(++this.index, Infinity, step);
    this.travel(0);
  }

  /** @param {number} distance */
  travel(distance) {
    this.index = Math.min(Math.max(this.index + distance, 0), this.steps.length - 1);
    element('undo').disabled = this.index === 0;
    element('redo').disabled = this.index === this.steps.length - 1;
    return this.steps[this.index];
  }
}

/** @type {(travel: (distance: number) => void) => void} */
const bindUndoKeys = (travel) => {
  onClick('undo', () => travel(-1));
  onClick('redo', () => travel(1));
  document.addEventListener('keydown', (event) => {
    const key = event.key.toLowerCase();
    const typing = /** @type {Element} */ (event.target).closest('textarea, select, dialog, input[type=text]');
    if ((key !== 'z' && key !== 'y') || event.altKey || typing) return;
    event.preventDefault();
    travel(key === 'y' || event.shiftKey ? 1 : -1);
  });
};

/** @type {(map: string, palette: Palette) => Scene['badges']} */
const badgesOf = (map, palette) => [...map.matchAll(/[^.#W_]/g)].map(({ 0: label, index }) =>
  ({ cell: Number(index), label, colour: { S: palette.start, G: palette.goal }[label] || palette.waypoint }));

/** @type {(board: Board) => void} */
const bindSwitches = (board) => {
  for (const name of /** @type {const} */ (['numbers', 'arrows', 'route'])) {
    element(name).checked = board.shown[name];
    element(name).addEventListener('change', () => {
      board.shown[name] = element(name).checked;
      board.redraw();
    });
  }
  onClick('walk', () => board.walker.toggle(element('walk')));
};

/**
 * The score, the reason why there is none, the legs and the key.
 * @type {(scene: Scene, palette: Palette) => void}
 */
const showSummary = (scene, palette) => {
  /** @type {(className: string, colour: string, label: string) => HTMLElement} */
  const swatch = (className, colour, label) => {
    const node = made('span', { className }, label);
    node.style.backgroundColor = colour;
    return node;
  };
  element('score').textContent = scene.score || 'none';
  element('detail').textContent = scene.detail;
  element('failure').textContent = scene.failure && `${scene.failure[0].toUpperCase()}${scene.failure.slice(1)}`;
  element('legs').replaceChildren(...scene.legs.map((leg, index) =>
    made('li', {}, swatch('dash', palette.legs[index % palette.legs.length].colour, ''),
      made('span', {}, leg.name), made('b', {}, leg.length))));
  element('key').replaceChildren(...scene.key.map(({ label, colour, meaning }) =>
    made('li', {}, swatch(label ? 'badge' : 'tile', colour, label), made('span', {}, meaning))));
};
