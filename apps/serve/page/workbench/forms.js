import { element } from 'board/dom.js';

/** @type {(name: string) => HTMLDialogElement} */
export const dialog = (name) => /** @type {HTMLDialogElement} */ (document.getElementById(`${name}-dialog`));

/** @type {(id: string, action: () => unknown) => void} */
export const onSubmit = (id, action) =>
  element(id).addEventListener('submit', (event) => {
    event.preventDefault();
    action();
  });
