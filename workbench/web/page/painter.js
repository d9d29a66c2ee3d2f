// Paints the display list of `engine/scene_stream.hpp` on a canvas.

const [MOVE, LINE, CURVE, CLOSE, PAINT, TEXT, PIXELS, WHOLE, PATCH, SHIFT] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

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
 * @param {HTMLCanvasElement} canvas
 * @param {DOMMatrix} placement
 * @param {Float32Array} numbers
 * @param {HTMLCanvasElement} [ground] What lies under the shapes.
 */
export function paint(canvas, placement, numbers, ground) {
  const context = contextOf(canvas);
  let at = 0;
  const next = () => numbers[at++];
  /** @type {(x: number, y: number, width: number, height: number) => void} */
  const beginWithin = (x, y, width, height) => {
    context.save();
    context.rect(x, y, width, height);
    context.clip();
    context.beginPath();
    context.clearRect(x, y, width, height);
    if (ground) context.drawImage(ground, 0, 0);
    context.setTransform(placement);
  };
  context.lineJoin = "round";
  while (at < numbers.length) {
    const op = next();
    if (op === MOVE) context.moveTo(next(), next());
    else if (op === LINE) context.lineTo(next(), next());
    else if (op === CURVE) context.bezierCurveTo(next(), next(), next(), next(), next(), next());
    else if (op === CLOSE) context.closePath();
    else if (op === PAINT) paintPath(context, next);
    else if (op === TEXT) paintText(context, next);
    else if (op === PIXELS) paintPixels(context, next);
    else if (op === WHOLE) beginWithin(0, 0, canvas.width, canvas.height);
    else if (op === PATCH) beginWithin(...pixelsOf(placement, next));
    else if (op === SHIFT) (context.save(), context.translate(next(), next()));
    else context.restore();
  }
}

/**
 * Whole ones, or a patch's rim would show.
 * @type {(placement: DOMMatrix, next: () => number) => [number, number, number, number]}
 */
const pixelsOf = ({ a, d, e, f }, next) => [
  Math.floor(next() * a + e) - 1,
  Math.floor(next() * d + f) - 1,
  Math.ceil(next() * a) + 3,
  Math.ceil(next() * d) + 3,
];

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
