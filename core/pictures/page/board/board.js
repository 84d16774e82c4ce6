// The board that the exported page and the workbench share. It shows scenes, and knows no rules.
/* global Camera, Painter, Pen, Walker, bindKeys, bindPointers, element, onClick */
/* exported Board */

/**
 * @typedef {object} Editor What a page does with the strokes on its board.
 * @property {(cells: number[], isFirst: boolean) => void} stroke
 * @property {() => void} finish
 * @property {(cell: number) => number[]} reach The cells that a press there would change.
 * @property {Record<string, () => void>} keys
 */

class Board {
  /**
   * It lives in the elements of board.html.
   * @param {Palette} palette
   * @param {Shown} shown
   * @param {Editor} editor
   */
  constructor(palette, shown, editor) {
    this.palette = palette;
    this.shown = shown;
    this.editor = editor;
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
    new ResizeObserver(() => this.redraw()).observe(element('stage'));
  }

  /** @param {Scene} scene */
  show(scene) {
    const { camera } = this;
    if (!this.painter || scene.width !== camera.columns || scene.height !== camera.rows) {
      Object.assign(camera, { columns: scene.width, rows: scene.height, zoomed: false });
      this.cursor = (scene.badges.find(({ label }) => label === 'S') || { cell: 0 }).cell;
      element('stage').style.setProperty('--shape', String((scene.width + 1) / (scene.height + 1)));
    }
    this.painter = new Painter(this.pen, this.palette, scene);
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
    const { scene, passes, costly } = this.painter;
    const badge = scene.badges.find((one) => one.cell === cell);
    const entry = badge && scene.key.find(({ colour }) => colour === badge.colour);
    /** @type {Record<string, string>} */
    const names = { '.': 'open', '_': 'takes no wall', '~': 'ice', '#': 'rock', 'W': 'wall', 'K': 'kept tower' };
    const value = scene.values && scene.values[cell];
    return [
      entry ? `${badge.label} (${entry.meaning})` : names[scene.cells[cell]],
      costly.has(cell) && 'costly',
      passes[cell] > 1 && `passed ${passes[cell]} times`,
      value && `a flip is worth ${Number(value.toFixed(2))}`,
    ].filter(Boolean).join(', ');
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
    const [column, row] = camera.position(this.cursor);
    const place = this.cursorOwner === 'none' ? '' : `Row ${row}, column ${column}: ${this.describe(this.cursor)}`;
    if (element('place').textContent !== place) element('place').textContent = place;
    for (const cell of place ? this.editor.reach(this.cursor) : []) {
      overlay.frame(camera.centre(cell), Math.max(camera.side, 8), 4, palette.paper);
      overlay.frame(camera.centre(cell), Math.max(camera.side, 8), 2, palette.start);
    }
  }
}
