// The board that the exported page and the workbench share. It shows scenes, and knows no rules.
import { Camera } from './camera.js';
import { capitalised, element, inSteps, onClick } from './dom.js';
import { bindKeys, bindPointers } from './gestures.js';
import { Lattice } from './lattice.js';
import { Painter } from './painter.js';
import { Pen } from './pen.js';
import { showSummary } from './summary.js';
import { Walker } from './walker.js';

/**
 * @typedef {object} Editor What a page does with the strokes on its board.
 * @property {(cells: number[], isFirst: boolean) => void} stroke
 * @property {() => void} finish
 * @property {() => void} cancel Takes the stroke back.
 * @property {(point: number[]) => import('./lattice.js').Aim} aim
 * @property {(cell: number) => {cells: number[], range?: ?number}} reach What a press there would change.
 */

export class Board {
  /**
   * It lives in the elements of board.html.
   * @param {import('./scene.js').Palette} palette
   * @param {import('./scene.js').Shown} shown
   * @param {Editor} editor
   */
  constructor(palette, shown, editor) {
    this.palette = palette;
    this.shown = shown;
    this.editor = editor;
    /** @type {Record<string, () => void>} The page's own. */
    this.keys = {};
    this.camera = new Camera();
    const [picture, surface] = element('stage').querySelectorAll('canvas');
    this.surface = surface;
    this.pen = new Pen(picture, this.camera);
    /** The cursor and the walkers move on a sheet of their own. */
    this.overlay = new Pen(surface, this.camera);
    /** @type {?Painter} */
    this.painter = null;
    this.walker = new Walker(() => this.redrawOverlay());
    this.cursor = 0;
    this.cursorOwner = 'none';
    this.fingerDraws = false;
    this.isStale = false;
    this.frameRequest = 0;

    bindPointers(this);
    bindKeys(this);
    onClick('zoom-in', () => this.zoom(1.5));
    onClick('zoom-out', () => this.zoom(1 / 1.5));
    onClick('zoom-fit', () => this.zoom(0));
    onClick('finger', () => {
      this.fingerDraws = !this.fingerDraws;
      element('finger').setAttribute('aria-pressed', String(this.fingerDraws));
      this.redraw();
    });
    onClick('walk', () => this.walker.toggle(element('walk')));
    for (const name of /** @type {const} */ (['numbers', 'arrows', 'route'])) {
      element(name).checked = shown[name];
      element(name).addEventListener('change', () => {
        shown[name] = element(name).checked;
        this.redraw();
      });
    }
    new ResizeObserver(() => this.redraw()).observe(element('stage'));
  }

  /** @param {import('./scene.js').Scene} scene */
  show(scene) {
    const { camera } = this;
    const lattice = new Lattice(scene);
    if (!this.painter || String(lattice.extent) !== String(camera.lattice.extent)) {
      camera.zoomed = false;
      this.cursor = (scene.badges.find(({ label }) => label === 'S') || { cell: 0 }).cell;
      element('stage').style.setProperty('--shape', String((lattice.extent[0] + 1) / (lattice.extent[1] + 1)));
    }
    camera.lattice = lattice;
    this.painter = new Painter(this.pen, this.palette, scene);
    showSummary(scene, this.palette, this.painter.shading.key());
    this.walker.follow(scene);
    this.redraw();
  }

  /** @param {number} factor @param {number[]} [point] */
  zoom(factor, point) {
    this.camera.zoom(factor, point);
    this.redraw();
  }

  /** @param {number} cell @param {'mouse'|'keys'|'none'} owner */
  moveCursor(cell, owner) {
    if (cell === this.cursor && owner === this.cursorOwner) return;
    this.cursor = cell;
    this.cursorOwner = owner;
    element('place').setAttribute('aria-live', owner === 'keys' ? 'polite' : 'off');
    if (owner === 'keys' && this.camera.zoomed) {
      this.camera.reveal(cell);
      this.redraw();
    }
    this.redrawOverlay();
  }

  /**
   * "rock", "waypoint 2".
   * @param {number} cell
   */
  describe(cell) {
    if (!this.painter) return '';
    const {
      scene,
      costly,
      shading: { passes, owners },
    } = this.painter;
    const tower = owners.get(cell);
    const kind = tower && scene.entries[tower.entry || 0];
    const share = tower && scene.shares.find((one) => tower.cells.includes(one.cell));
    const badge = scene.badges.find((one) => one.cell === cell);
    const entry = badge && scene.key.find(({ label, colours }) => label && colours[0] === badge.colour);
    /** @type {Record<string, string>} */
    const names = {
      '.': 'open',
      '_': 'takes no wall',
      '~': 'ice',
      '#': 'rock',
      'W': scene.noun,
      'K': 'kept',
      'x': 'sold',
    };
    const value = scene.values && scene.values[cell];
    return [
      entry ? `${badge.label} (${entry.meaning})` : names[scene.cells[cell]],
      kind && kind.label && kind.name,
      share && `contributes ${share.score}`,
      costly.has(cell) && 'costly',
      passes[cell] > 0 && scene.weights.length > 0 && `${scene.weighs} ${inSteps(scene.weights[cell])} a step`,
      passes[cell] > 1 && `passed ${passes[cell]} times`,
      value && `a flip is worth ${Number(value.toFixed(2))}`,
    ]
      .filter(Boolean)
      .join(', ');
  }

  redraw() {
    this.isStale = true;
    this.redrawOverlay();
  }

  /** However many inputs come, there is one drawing for each frame. */
  redrawOverlay() {
    this.frameRequest = this.frameRequest || requestAnimationFrame(() => this.draw());
  }

  draw() {
    const { camera, overlay, palette, surface } = this;
    this.frameRequest = 0;
    if (this.isStale && this.painter) {
      Object.assign(camera, { width: surface.clientWidth, height: surface.clientHeight }).settle();
      this.painter.paint(this.shown);
      // On a board that fits, a finger scrolls the page.
      surface.style.touchAction = camera.zoomed || this.fingerDraws ? 'none' : 'pan-y';
      surface.dataset.view = `${camera.left} ${camera.top} ${camera.side}`;
      this.isStale = false;
    }
    overlay.clear();
    this.walker.paint(overlay, palette);
    const place =
      this.cursorOwner === 'none'
        ? ''
        : `${capitalised(camera.lattice.name(this.cursor))}: ${this.describe(this.cursor)}`;
    if (element('place').textContent !== place) element('place').textContent = place;
    if (!place) return;
    const { cells, range } = this.editor.reach(this.cursor);
    if (range) overlay.circle(camera.pixel(camera.lattice.middle(cells)), range * camera.side, 1.5, palette.start);
    for (const cell of cells) {
      const corners = camera.corners(cell, Math.max(1, 8 / camera.side));
      overlay.outline(corners, 4, palette.paper);
      overlay.outline(corners, 2, palette.start);
    }
  }
}
