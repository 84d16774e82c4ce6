// A dot for each lane, which runs the route.

export class Walker {
  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
    /** @type {number[][]} */
    this.paths = [];
    /** @type {?HTMLElement} The button that started the walk, while it lasts. */
    this.button = null;
    this.began = 0;
  }

  /** @param {import('./scene.js').Scene} scene */
  follow(scene) {
    this.paths = [];
    for (const { lane, path } of scene.legs) this.paths[lane] = (this.paths[lane] || []).slice(0, -1).concat(path);
  }

  /** @param {HTMLElement} button */
  toggle(button) {
    this.button = this.button ? null : button;
    button.setAttribute('aria-pressed', String(Boolean(this.button)));
    this.began = performance.now();
    this.redraw();
  }

  /** @param {import('./pen.js').Pen} pen @param {import('./scene.js').Palette} palette */
  paint(pen, palette) {
    if (!this.button) return;
    const { camera } = pen;
    const longest = this.paths.reduce((most, path) => Math.max(most, path.length), 0);
    // Eight cells a second, or as fast as ends the walk in half a minute.
    const walked = ((performance.now() - this.began) / 1000) * Math.max(8, longest / 30);
    this.paths.forEach((path) => {
      const step = Math.min(Math.floor(walked), path.length - 1);
      const [x, y] = camera.lattice.centre(path[step]);
      const [right, down] = camera.lattice.step(path[step], path[Math.min(step + 1, path.length - 1)]);
      const share = Math.hypot(right, down) > 1.5 ? 0 : walked % 1;
      const centre = camera.pixel([x + right * share, y + down * share]);
      const radius = Math.max(6, camera.side * 0.3);
      pen.disc(centre, radius + 2, palette.paper);
      pen.disc(centre, radius, palette.ink);
    });
    if (walked > longest) this.toggle(this.button);
    this.redraw();
  }
}
