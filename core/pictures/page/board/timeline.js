import { element, onClick } from './dom.js';

/**
 * The steps that undo and redo move through. It serves the two buttons and their keys.
 * @template Step
 */
export class Timeline {
  /** @param {Step} first @param {(step: Step) => void} restore */
  constructor(first, restore) {
    this.steps = [first];
    this.index = 0;
    this.move(0);
    onClick('undo', () => restore(this.move(-1)));
    onClick('redo', () => restore(this.move(1)));
    document.addEventListener('keydown', (event) => {
      const key = event.key.toLowerCase();
      const typing = /** @type {Element} */ (event.target).closest('textarea, select, dialog, input[type=text]');
      if ((key !== 'z' && key !== 'y') || event.altKey || typing) return;
      event.preventDefault();
      element(key === 'y' || event.shiftKey ? 'redo' : 'undo').click();
    });
  }

  /** @param {Step} step @param {boolean} [amends] Whether it takes the last step's place. */
  add(step, amends = false) {
    if (JSON.stringify(step) === JSON.stringify(this.steps[this.index])) return;
    this.steps.splice(amends ? this.index : ++this.index, Infinity, step);
    this.move(0);
  }

  /** @param {number} distance */
  move(distance) {
    this.index = Math.min(Math.max(this.index + distance, 0), this.steps.length - 1);
    element('undo').disabled = this.index === 0;
    element('redo').disabled = this.index === this.steps.length - 1;
    return this.steps[this.index];
  }
}
