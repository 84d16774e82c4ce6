// The few strokes of which the board is drawn, on a canvas that is as large as the camera's view.
/* exported Pen */

class Pen {
  /** @param {HTMLCanvasElement} canvas @param {Camera} camera */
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

  /** @param {number[]} centre @param {number} width @param {number} height @param {string} colour */
  box([x, y], width, height, colour) {
    this.context.fillStyle = colour;
    this.context.fillRect(x - width / 2, y - height / 2, width, height);
  }

  /** @param {number[]} centre @param {number} side @param {number} width @param {string} colour */
  frame([x, y], side, width, colour) {
    this.context.lineWidth = width;
    this.context.strokeStyle = colour;
    this.context.strokeRect(x - side / 2, y - side / 2, side, side);
  }

  /**
   * An arrow's head.
   * @param {number[]} tip
   * @param {number} angle
   * @param {number} size
   * @param {string} colour
   */
  head([x, y], angle, size, colour) {
    this.context.beginPath();
    this.context.moveTo(x, y);
    for (const side of [angle - 0.5, angle + 0.5]) {
      this.context.lineTo(x - size * Math.cos(side), y - size * Math.sin(side));
    }
    this.context.fillStyle = colour;
    this.context.fill();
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
