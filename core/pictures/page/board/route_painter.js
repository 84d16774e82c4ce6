/**
 * Draws a leg of the route. Under numbers a lone leg is a pale band.
 * @param {import('./painter.js').Painter} painter
 * @param {number} index
 * @param {boolean} isBand
 */
export const paintLeg = ({ pen, camera, scene, palette }, index, isBand) => {
  const { side, lattice } = camera;
  const { path } = scene.legs[index];
  const { colour, x: right, y: down } = palette.legs[index % palette.legs.length];
  /** @type {number[][][]} */
  const lines = [];
  let [lastX, lastY] = [NaN, NaN];
  path.forEach((cell, step) => {
    const [centreX, centreY] = camera.centre(cell);
    const [x, y] = [centreX + right * side, centreY + down * side];
    if (Math.min(x, y, camera.width - x, camera.height - y) < -2 * side) return;
    /** @type {(other: number, sign: number) => number[]} Half of the step to or from there; none of a jump. */
    const half = (other, sign) => {
      const way = other === undefined ? [0, 0] : sign > 0 ? lattice.step(cell, other) : lattice.step(other, cell);
      return Math.hypot(way[0], way[1]) > 1.5
        ? [x, y]
        : [x + (sign * way[0] * side) / 2, y + (sign * way[1] * side) / 2];
    };
    const [from, to] = [half(path[step - 1], -1), half(path[step + 1], 1)];
    if (!(Math.hypot(from[0] - lastX, from[1] - lastY) < side / 100)) lines.push([from]);
    lines[lines.length - 1].push([x, y], to);
    [lastX, lastY] = to;
    if (!isBand && !scene.values && side >= 9 && (step + index) % 6 === 2 && (lastX !== x || lastY !== y)) {
      pen.head(to, Math.atan2(lastY - y, lastX - x), 4 + side * 0.2, colour);
    }
  });
  const width = isBand
    ? side * (lattice.isThin ? 0.5 : 0.62)
    : Math.max(Math.min(1.5, side * 0.6), side * (scene.legs.length === 1 ? 0.13 : 0.07));
  pen.lines(lines, width, isBand ? `${palette.paper}b3` : scene.values ? `${colour}60` : colour);
};
