// Builds the drawings of the Design screen.

/**
 * Returns an SVG element. The selector is its tag and classes, as in "polygon.cut".
 * @param {string} selector
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function svg(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** The signs on buttons, as lines on a square of 20. */
const SIGNS = {
  text: "M4 6V4h12v2M10 4v12M7.5 16h5",
  image: "M3 4h14v12H3zM3 14l4-4 4 4 2-2 4 3M13 7.5h.1",
  icon: "M10 3l2.1 4.7 5 .5-3.8 3.4 1.1 5L10 14l-4.4 2.6 1.1-5L2.9 8.2l5-.5z",
  rectangle: "M3 5h14v10H3z",
  ellipse: "M10 3.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13",
  line: "M3 10h14",
  outline: "M6 2h8a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2M7 5h6v10H7z",
  hexagon: "M10 2.5l6.5 3.7v7.6L10 17.5l-6.5-3.7V6.2z",
  diamond: "M10 2.5l7.5 7.5-7.5 7.5L2.5 10z",
  triangle: "M10 3.5l7 13H3z",
  shield: "M4 3h12v7q0 5-6 7.5Q4 15 4 10z",
  banner: "M2 6h16l-2.5 4 2.5 4H2l2.5-4z",
  wedge: "M10 10V3a7 7 0 1 1-7 7z",
  path: "M10 2.5l7 5.2-2.7 8.3H5.7L3 7.7z",
  group: "M2.5 5h5l2 2h8v9h-15z",
  ungroup: "M2.5 5h5l2 2h8v9h-15zM7 11.5h6",
  component: "M3 3h6v6H3zM11 3h6v6h-6zM3 11h6v6H3zM11 11h6v6h-6z",
  card: "M5 2h10v16H5z",
  shown: "M2 10q8-10 16 0-8 10-16 0M10 8a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  hidden: "M2 10q8-10 16 0-8 10-16 0M4 17L16 3",
  raise: "M10 16V4M5 9l5-5 5 5",
  lower: "M10 4v12M5 11l5 5 5-5",
  duplicate: "M7 7h10v10H7zM4 13H3V3h10v1",
  remove: "M4 6h12M8 6V3.5h4V6M5.5 6l.8 11h7.4l.8-11",
  left: "M3 2v16M6 5h11v3H6zM6 12h7v3H6z",
  centre: "M10 2v16M4 5h12v3H4zM6.5 12h7v3h-7z",
  right: "M17 2v16M3 5h11v3H3zM7 12h7v3H7z",
  top: "M2 3h16M5 6h3v11H5zM12 6h3v7h-3z",
  middle: "M2 10h16M5 4h3v12H5zM12 6.5h3v7h-3z",
  bottom: "M2 17h16M5 3h3v11H5zM12 7h3v7h-3z",
  across: "M3 3v14M17 3v14M8.5 6h3v8h-3z",
  down: "M3 3h14M3 17h14M6 8.5h8v3H6z",
};

/**
 * Returns a small drawing for a button or a row.
 * @param {string} name
 */
export function sign(name) {
  const d = SIGNS[/** @type {keyof SIGNS} */ (name)];
  return svg("svg.sign", { viewBox: "0 0 20 20", "aria-hidden": "true" }, svg("path", { d }));
}
