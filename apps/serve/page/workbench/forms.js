import { element, made } from 'board/dom.js';

/** @type {(name: string) => HTMLDialogElement} */
export const dialog = (name) => /** @type {HTMLDialogElement} */ (document.getElementById(`${name}-dialog`));

/** @type {(id: string, action: () => unknown) => void} */
export const onSubmit = (id, action) =>
  element(id).addEventListener('submit', (event) => {
    event.preventDefault();
    action();
  });

/** @type {(option: import('./api.js').Rule, id: string) => HTMLInputElement} */
export const fieldFor = ({ value, repeats }, id) => {
  if (!value) return made('input', { id, type: 'checkbox' });
  const placeholder = repeats ? `${value} …` : value;
  if (!/^[a-z0-9|]+$/.test(value)) return made('input', { id, type: 'text', placeholder, spellcheck: false });
  const choices = value.split('|').filter((choice) => choice !== 'graph');
  const options = [made('option', { value: '' }, 'default'), ...choices.map((choice) => made('option', {}, choice))];
  return /** @type {any} */ (made('select', { id }, ...options));
};
