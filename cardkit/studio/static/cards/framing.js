// How a picture is framed: as the deck writes it, and as a pointer moves it.

/**
 * @typedef {object} Framing
 * @property {string} file
 * @property {number[]} focus The point to keep in view, in percent from the left and from the top.
 * @property {number} zoom
 * @property {string} fit
 */
/** @typedef {string | (Partial<Framing> & {file: string})} PictureValue */
/** @typedef {{across: number, down: number}} Shares Of an element's width and height. */

const MIDDLE = 50;
const LEAST_FOCUS = 2; // anything less would be taken for a share, and warned of

/**
 * Tells whether a file is an SVG. Given by its name alone, one with no background is shown whole.
 * @param {string} file
 */
export function isDrawing(file) {
  return /\.svgz?$/i.test(file);
}

/**
 * Returns all the settings of a picture, with the usual ones for those that are not written.
 * @param {PictureValue} value
 * @returns {Framing}
 */
export function framingOf(value) {
  const written = typeof value === "string" ? { file: value } : value;
  const usualFit = typeof value === "string" && isDrawing(value) ? "automatic" : "crop";
  const { file, focus = [MIDDLE, MIDDLE], zoom = 1, fit = usualFit } = written;
  return { file, focus: focus.map(asNumber), zoom: asNumber(zoom), fit };
}

/**
 * Returns a picture's value, with only what differs from the usual.
 * @param {Framing} framing
 * @returns {PictureValue}
 */
export function pictureValue({ file, focus, zoom, fit }) {
  const point = focus.map((share) => Math.round(Math.min(100, Math.max(LEAST_FOCUS, share))));
  /** @type {Partial<Framing>} */
  const settings = {};
  if (point.some((share) => share !== MIDDLE)) settings.focus = point;
  if (zoom !== 1) settings.zoom = zoom;
  const isUsualFit = fit === "automatic" || (fit === "crop" && !isDrawing(file));
  if (!isUsualFit) settings.fit = fit;
  return Object.keys(settings).length > 0 ? { file, ...settings } : file;
}

/**
 * Follows a pointer from where it went down on an element until it is let go.
 * @param {HTMLElement} element
 * @param {PointerEvent} down
 * @param {(point: Shares, moved: Shares) => void} onmove
 * @returns {Promise<void>}
 */
export function followDrag(element, down, onmove) {
  const box = element.getBoundingClientRect();
  element.setPointerCapture(down.pointerId);
  element.onpointermove = (event) => {
    const moved = {
      across: (event.clientX - down.clientX) / box.width,
      down: (event.clientY - down.clientY) / box.height,
    };
    onmove(pointWithin(element, event), moved);
  };
  return new Promise((resolve) => {
    element.onlostpointercapture = () => {
      element.onpointermove = null;
      resolve();
    };
  });
}

/**
 * Returns where a pointer is on an element.
 * @param {HTMLElement} element
 * @param {PointerEvent} event
 * @returns {Shares}
 */
export function pointWithin(element, event) {
  const box = element.getBoundingClientRect();
  return { across: (event.clientX - box.left) / box.width, down: (event.clientY - box.top) / box.height };
}

/**
 * A number that was typed as 1,5 or 1.50 comes as text.
 * @param {number | string} typed
 */
function asNumber(typed) {
  return Number(String(typed).replace(",", "."));
}
