// Paints the display list of `engine/scene_stream.hpp` on a canvas.

const [MOVE, LINE, CURVE, CLOSE, PAINT, TEXT] = [0, 1, 2, 3, 4, 5];

/** @type {(size: number, isBold: boolean) => string} */
const fontOf = (size, isBold) => `${isBold ? 600 : 400} ${size}px Inter, system-ui, sans-serif`;

/** @type {(rgb: number, alpha: number) => string} */
const colourOf = (rgb, alpha) => `rgba(${rgb >> 16},${(rgb >> 8) & 255},${rgb & 255},${alpha})`;

/** @param {HTMLCanvasElement} canvas */
export const contextOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

const ruler = contextOf(document.createElement("canvas"));

/** @type {(text: string, size: number, isBold: boolean) => number} */
export function measureText(text, size, isBold) {
  ruler.font = fontOf(size, isBold);
  return ruler.measureText(text).width;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Float32Array} numbers
 */
export function paint(context, numbers) {
  let at = 0;
  const next = () => numbers[at++];
  context.lineJoin = "round";
  context.beginPath();
  while (at < numbers.length) {
    const op = next();
    if (op === MOVE) context.moveTo(next(), next());
    else if (op === LINE) context.lineTo(next(), next());
    else if (op === CURVE) context.bezierCurveTo(next(), next(), next(), next(), next(), next());
    else if (op === CLOSE) context.closePath();
    else if (op === PAINT) paintPath(context, next);
    else if (op === TEXT) paintText(context, next);
    else paintPixels(context, next);
  }
}

/**
 * Replaces a canvas's picture: all of it, or only some patches of the scene.
 * @param {HTMLCanvasElement} canvas
 * @param {DOMMatrix} placement
 * @param {Float32Array} numbers
 * @param {{patches?: import("./engine.js").Box[], on?: HTMLCanvasElement}} options
 */
export function repaint(canvas, placement, numbers, { patches = [], on }) {
  const context = contextOf(canvas);
  context.save();
  context.beginPath();
  for (const patch of patches) {
    // On whole pixels, or its rim would show.
    const { x, y } = placement.transformPoint(patch);
    context.rect(
      Math.floor(x) - 1,
      Math.floor(y) - 1,
      Math.ceil(patch.width * placement.a) + 3,
      Math.ceil(patch.height * placement.d) + 3,
    );
  }
  if (patches.length > 0) context.clip();
  context.clearRect(0, 0, canvas.width, canvas.height);
  if (on) context.drawImage(on, 0, 0);
  context.setTransform(placement);
  paint(context, numbers);
  context.restore();
}

/** @type {(context: CanvasRenderingContext2D, next: () => number) => void} */
function paintPath(context, next) {
  const [width, isRound, fill, fillAlpha, stroke, strokeAlpha] = [
    next(),
    next(),
    next(),
    next(),
    next(),
    next(),
  ];
  if (fillAlpha > 0) {
    context.fillStyle = colourOf(fill, fillAlpha);
    context.fill();
  }
  if (strokeAlpha > 0 && width > 0) {
    context.strokeStyle = colourOf(stroke, strokeAlpha);
    context.lineWidth = width;
    context.lineCap = isRound ? "round" : "butt";
    context.stroke();
  }
  context.beginPath();
}

/** @type {(context: CanvasRenderingContext2D, next: () => number) => void} */
function paintText(context, next) {
  const [x, y, size, isBold, length] = [next(), next(), next(), next(), next()];
  context.font = fontOf(size, isBold > 0);
  context.fillStyle = colourOf(next(), next());
  context.fillText(String.fromCodePoint(...Array.from({ length }, next)), x, y);
}

/** @type {(context: CanvasRenderingContext2D, next: () => number) => void} */
function paintPixels(context, next) {
  const [x, y, width, height, opacity, columns, rows] = Array.from({ length: 7 }, next);
  const image = new ImageData(columns, rows);
  for (let at = 0; at < image.data.length; at += 4) {
    const rgb = next();
    image.data[at] = rgb >> 16;
    image.data[at + 1] = (rgb >> 8) & 255;
    image.data[at + 2] = rgb & 255;
    image.data[at + 3] = rgb < 0 ? 0 : 255;
  }
  const sheet = Object.assign(document.createElement("canvas"), { width: columns, height: rows });
  contextOf(sheet).putImageData(image, 0, 0);
  context.save();
  context.globalAlpha = opacity;
  context.imageSmoothingEnabled = (context.getTransform().a * width) / columns < 1;
  context.drawImage(sheet, x, y, width, height);
  context.restore();
}
