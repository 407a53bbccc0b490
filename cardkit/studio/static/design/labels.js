// Says what a layer, a field or an ink is, in the user's words.

import { t } from "../words.js";
import { piecesOf } from "./text-pieces.js";
import { isInside } from "./tree.js";

/** @typedef {import("./session.js").Session} Session */

/**
 * Returns the name of a field, or of any other value that a template can name.
 * @param {Session} session
 * @param {string} path With braces or without.
 * @returns {string}
 */
export function fieldLabel(session, path) {
  const id = path
    .replace(/^\{|\}$/g, "")
    .split("|")[0]
    .trim();
  const own = session.surroundings?.fields.find((field) => field.id === id)?.label;
  const known = own || t(`design.field.${id}`, {}, "") || t(`field.${id}`, {}, "");
  if (known) return known;
  const [first, second, ...rest] = id.split(".");
  if (id.endsWith(".length")) return t("design.length-of", { field: fieldLabel(session, id.slice(0, -7)) });
  if (first === "slots" && second) return [t(`slot.${second}`, {}, second), ...rest].join(" › ");
  return second ? [fieldLabel(session, first), second, ...rest].join(" › ") : id;
}

/**
 * Returns what a layer is called in the list.
 * @param {Session} session
 * @param {import("./types.js").Layer} layer
 * @returns {string}
 */
export function layerLabel(session, layer) {
  const { values } = layer;
  const sort = t(`design.type.${values.type}`);
  if (values.type === "component") return values.name;
  if (values.type === "group") {
    const inner = session.view?.layers.find((each) => isInside(each.id, layer.id) && "text" in each.values);
    return inner ? t("design.group-with", { inner: layerLabel(session, inner) }) : sort;
  }
  if (values.type === "text") return textLabel(session, String(values.text)) || sort;
  const source = values.picture ?? values.icon;
  if (source) return source.startsWith("{") ? fieldLabel(session, source) : source.split("/").pop();
  if (values.type === "rectangle" && values.bleed && !values.box) return t("design.ground");
  return t(`design.shape.${shapeOf(session, layer)}`, {}, sort);
}

/**
 * Returns the name of the shape that a layer is, or else its type.
 * @param {Session} session
 * @param {import("./types.js").Layer} layer
 */
export function shapeOf(session, { values }) {
  const shapes = Object.entries(session.language?.shapes ?? {});
  return shapes.find(([, shape]) => shape.path && shape.path === values.path)?.[0] ?? values.type;
}

/**
 * @param {Session} session
 * @param {string} text
 */
function textLabel(session, text) {
  const parts = piecesOf(text).map((piece) => {
    if ("field" in piece) return fieldLabel(session, piece.field);
    return "icon" in piece ? "★" : piece.words;
  });
  return parts.join("").trim();
}

/**
 * Returns the name of what an ink comes from.
 * @param {Session} session
 * @param {string} source
 */
export function inkLabel(session, source) {
  if (source.startsWith("{")) return fieldLabel(session, source);
  return t(`design.ink.${source}`, {}, source);
}
