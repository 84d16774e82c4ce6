// What is drawn over the towers.

/**
 * A range goes on beyond a joined edge.
 * @param {import('./painter.js').Painter} painter
 */
export const paintRanges = (painter) => {
  const {
    pen,
    camera,
    camera: { left, top, side, lattice },
    scene,
    palette,
  } = painter;
  const ranges = scene.guns.map(({ cell, radius }) => ({ cells: [cell], radius, colour: palette.fire }));
  for (const { cells, entry } of scene.towers) {
    const { range = 0, colour = '' } = scene.entries[entry || 0] || {};
    if (range) ranges.push({ cells, radius: range, colour });
  }
  const [across, down] = lattice.period.map((cells, axis) =>
    (lattice.wrap[axis] ? [-1, 0, 1] : [0]).map((turns) => turns * cells * lattice.pitch[axis]),
  );
  pen.context.save();
  pen.context.beginPath();
  pen.context.rect(left, top, lattice.extent[0] * side, lattice.extent[1] * side);
  pen.context.clip();
  for (const { cells, radius, colour } of ranges) {
    const [x, y] = lattice.middle(cells);
    for (const centre of across.flatMap((right) => down.map((below) => camera.pixel([x + right, y + below])))) {
      if (ranges.length <= 12) pen.disc(centre, radius * side, `${colour}12`);
      pen.circle(centre, radius * side, 1.2, `${colour}b0`);
    }
  }
  pen.context.restore();
};

/**
 * This round's towers stand out, earlier ones are pale, and later ones are only outlined.
 * @param {import('./painter.js').Painter} painter
 * @param {number[]} cells
 * @param {number[]} rounds
 * @param {number} round
 */
export const paintRounds = (painter, cells, rounds, round) => {
  const {
    pen,
    camera,
    camera: { side },
    palette,
    shading,
  } = painter;
  const built = cells.filter((cell) => rounds[cell] > 0);
  for (const cell of built) {
    if (rounds[cell] < round) pen.polygon(camera.corners(cell), `${palette.paper}70`);
    if (rounds[cell] > round && side >= 7) pen.outline(camera.corners(cell, 0.7), 1, `${palette.wall}50`);
  }
  const fresh = built.filter((cell) => rounds[cell] === round).flatMap((cell) => painter.seams(cell, true));
  pen.context.lineCap = 'round';
  pen.lines(fresh, Math.max(3, side / 7), palette.fresh);
  pen.context.lineCap = 'butt';
  for (const cell of built.filter((one) => rounds[one] <= round)) {
    const tower = shading.owners.get(cell);
    if (tower && (painter.scene.entries[tower.entry || 0] || { label: '' }).label) continue;
    pen.text(camera.centre(cell), String(rounds[cell]), side * 0.45, palette.paper);
  }
};
