// What each cell is worth, and the order in which to build.
/* global ask, coalesced, element, onClick, say */
/* exported Study */

class Study {
  /** @param {Work} work @param {() => void} redraw */
  constructor(work, redraw) {
    this.work = work;
    this.redraw = redraw;
    /** @type {''|'values'|'order'} */
    this.mode = '';
    /** @type {{scene?: Scene, values?: (?number)[]}} The values, and the scene that they belong to. */
    this.valued = {};
    /** @type {number[][][]} The towers of each round. */
    this.rounds = [];
    this.value = coalesced(() => this.valueNow());
    this.order = coalesced(() => this.orderNow());

    for (const mode of /** @type {const} */ (['values', 'order'])) {
      onClick(mode, () => {
        const next = this.mode === mode ? '' : mode;
        if (next === 'order') work.replace(this.mode === 'order' ? work.draft : work.shown());
        this.enter(next);
      });
    }
    element('per-round').addEventListener('change', this.order);
    element('round').addEventListener('input', () => this.showRound());
    work.addEventListener('judged', this.value);
    work.addEventListener('edit', () => this.mode === 'order' && this.enter(''));
  }

  /** @param {Study['mode']} mode */
  enter(mode) {
    if (this.mode === 'order') this.work.show(null);
    this.mode = mode;
    this.rounds = [];
    for (const name of ['values', 'order']) element(name).setAttribute('aria-pressed', String(mode === name));
    element('values-help').hidden = mode !== 'values';
    element('rounds').hidden = mode !== 'order';
    this.redraw();
    this.value();
    this.order();
  }

  async valueNow() {
    const { draft, scene } = this.work.judged;
    if (this.mode !== 'values' || scene.failure || scene === this.valued.scene) return;
    this.valued = { scene, values: (await ask('values', { draft })).values };
    this.redraw();
  }

  async orderNow() {
    const { draft } = this.work;
    if (this.mode !== 'order') return;
    element('round-name').textContent = 'Ordering…';
    const { rounds } = await ask('order', { draft, per_round: element('per-round').value }).catch((error) => {
      this.enter('');
      throw error;
    });
    if (this.mode !== 'order' || draft !== this.work.draft) return;
    this.rounds = rounds;
    Object.assign(element('round'), { max: rounds.length, value: rounds.length });
    say('Each tower shows its round. Move the slider to step through them.');
    this.showRound();
  }

  showRound() {
    const round = Number(element('round').value);
    element('round-name').textContent = `Round ${round} of ${this.rounds.length}`;
    this.work.show({ ...this.work.draft, towers: this.rounds.slice(0, round).flat() });
  }

  /** @param {Scene} scene @returns {Scene} */
  annotated(scene) {
    if (this.mode === 'values' && scene === this.valued.scene) return { ...scene, values: this.valued.values };
    if (this.rounds.length === 0) return scene;
    const rounds = Array(scene.cells.length).fill(0);
    this.rounds.forEach((towers, index) => towers.flat().forEach((cell) => (rounds[cell] = index + 1)));
    return { ...scene, rounds };
  }
}
