// The little that both pages need of the document.

/** @type {(id: string) => HTMLInputElement} */
export const element = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/**
 * Strings among the children become text, never markup.
 * @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, properties?: Partial<HTMLElementTagNameMap[Tag]>,
 *         ...children: (Node|string)[]) => HTMLElementTagNameMap[Tag]}
 */
export const made = (tag, properties, ...children) => {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
};

/** @type {(className: string, colours: string[], label?: string) => HTMLElement} */
export const swatch = (className, colours, label = '') => {
  const node = made('span', { className }, label);
  node.style.background = colours.length > 1 ? `linear-gradient(to right, ${colours})` : colours[0];
  return node;
};

/** @type {(id: string, action: () => unknown) => void} */
export const onClick = (id, action) => element(id).addEventListener('click', () => action());

/** @type {(buttons: Iterable<Element>, pressed: number) => void} */
export const pressOne = (buttons, pressed) =>
  [...buttons].forEach((button, index) => button.setAttribute('aria-pressed', String(index === pressed)));

/** @type {(text: string) => string} */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/**
 * As the program writes it, which rounds a tie to the even digit: 0.125 to 0.12.
 * @type {(score: number) => string}
 */
export const inSteps = (score) => (score % 0.5 === 0.125 ? score - 0.001 : score).toFixed(score % 1 === 0 ? 0 : 2);

/**
 * A message stays until the next press of a button or a key.
 * @type {(text: string, id?: string) => void}
 */
export const say = (text, id = 'message') => {
  element(id).textContent = capitalised(text);
};
for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => say(''), true);

/** @type {(id: string, button: string) => void} */
export const bindCopy = (id, button) =>
  onClick(button, async () => {
    element(id).select();
    const done = await Promise.resolve()
      .then(() => navigator.clipboard.writeText(element(id).value))
      .then(
        () => 'Copied',
        () => 'Selected',
      );
    element(button).textContent = done;
    setTimeout(() => (element(button).textContent = 'Copy'), 1500);
  });
