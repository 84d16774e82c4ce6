// The few strokes of which the board is drawn, on a canvas that is as large as the camera's view.

export class Pen {
  /** @param {HTMLCanvasElement} canvas @param {import('./camera.js').Camera} camera */
  constructor(canvas, camera) {
    this.canvas = canvas;
    this.camera = camera;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    this.textSize = 0;
  }

  clear() {
    const { canvas, context, camera } = this;
    const [width, height] = [camera.width, camera.height].map((length) => Math.round(length * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, camera.width, camera.height);
    context.lineJoin = 'round';
    context.textAlign = 'center';
    this.textSize = 0;
  }

  /**
   * Each line is a list of points.
   * @param {number[][][]} lines
   * @param {number} width
   * @param {string} colour
   */
  lines(lines, width, colour) {
    const { context } = this;
    context.lineWidth = width;
    context.strokeStyle = colour;
    // Many short strokes are drawn much faster than one that covers the whole canvas.
    for (const points of lines) {
      context.beginPath();
      for (const [x, y] of points) context.lineTo(x, y);
      context.stroke();
    }
  }

  /** @param {number[]} centre @param {number} radius @param {string} colour */
  disc([x, y], radius, colour) {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    this.context.fillStyle = colour;
    this.context.fill();
  }

  /** @param {number[]} centre @param {number} radius @param {number} width @param {string} colour */
  circle([x, y], radius, width, colour) {
    Object.assign(this.context, { lineWidth: width, strokeStyle: colour });
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    this.context.stroke();
  }

  /** @param {number[][]} corners @param {string} colour */
  polygon(corners, colour) {
    this.context.beginPath();
    for (const [x, y] of corners) this.context.lineTo(x, y);
    this.context.fillStyle = colour;
    this.context.fill();
  }

  /** @param {number[][]} corners @param {number} width @param {string} colour */
  outline(corners, width, colour) {
    this.lines([[...corners, corners[0], corners[1]]], width, colour);
  }

  /**
   * An arrow's head.
   * @param {number[]} tip
   * @param {number} angle
   * @param {number} size
   * @param {string} colour
   */
  head([x, y], angle, size, colour) {
    const barbs = [angle - 0.5, angle + 0.5].map((side) => [x - size * Math.cos(side), y - size * Math.sin(side)]);
    this.polygon([[x, y], ...barbs], colour);
  }

  /**
   * Text too small to read is left out.
   * @param {number[]} centre
   * @param {string} text
   * @param {number} size
   * @param {string} colour
   */
  text([x, y], text, size, colour) {
    if (size < 7.5) return;
    if (size !== this.textSize) this.context.font = `${Math.round(size)}px system-ui, sans-serif`;
    this.textSize = size;
    this.context.fillStyle = colour;
    this.context.fillText(text, Math.round(x), Math.round(y + 0.36 * size));
  }
}
