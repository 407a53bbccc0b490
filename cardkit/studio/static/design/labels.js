// Says what a layer, a field or an ink is, in the user's words.

import { t } from "../words.js";
import { piecesOf } from "./text-pieces.js";
import { isInside } from "./tree.js";

/** @typedef {import("./session.js").Session} Session */

const MOST_NAMED = 3;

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
  if (first === "slots" && second)
    return t(`slot.${second}`, {}, second) + (rest[0] === "label" ? ` › ${t("field.label")}` : "");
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
  if (session.surroundings?.components.includes(values.name)) return values.name;
  if (values.type === "group" || values.type === "component") return groupLabel(session, layer);
  if (values.type === "text") return textLabel(session, String(values.text)) || sort;
  const source = values.picture ?? values.icon;
  if (source) return source.startsWith("{") ? fieldLabel(session, source) : source.split("/").pop();
  if (values.type === "rectangle" && values.bleed && !values.box) return t("design.ground");
  return t(`design.shape.${shapeOf(session, layer)}`, {}, sort);
}

/**
 * A look's own names for its components are in English, and mean nothing to its user.
 * @param {Session} session
 * @param {import("./types.js").Layer} layer
 */
function groupLabel(session, { id }) {
  const inner = (session.view?.layers ?? []).filter((each) => isInside(each.id, id));
  const shown = inner.some((each) => each.is_shown) ? inner.filter((each) => each.is_shown) : inner;
  const drawing = shown.filter(({ values }) => values.type !== "group" && values.type !== "component");
  const telling = drawing.filter(({ values }) => values.text ?? values.picture ?? values.icon);
  const names = new Set((telling.length > 0 ? telling : drawing).map((each) => layerLabel(session, each)));
  if (names.size === 0) return t("design.type.group");
  return t("design.group-with", { inner: [...names].slice(0, MOST_NAMED).join(", ") });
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
  if (source.startsWith("{"))
    return t(`design.field.${source.slice(1, -1).split("|")[0]}`, {}, t("design.varying-ink"));
  return t(`design.ink.${source}`, {}, source);
}
