// The controls for a line's dashes, a shadow and an outline.

import { t } from "../words.js";
import { menuControl, numberControl, tickControl, wide } from "./controls.js";
import { inkControl } from "./ink-controls.js";
import { asPercentage, converted, entrySetting, innerSetting, valueOf } from "./settings.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("./settings.js").Setting} Setting */

const DASHES = { dashed: "3,1.5", dotted: "0.3,0.9" };

/** @param {Setting} setting */
export function dashControl(setting) {
  const lengths = converted(setting, String, (text) => text.split(",").map(Number));
  /** @type {[string, string][]} */
  const options = Object.entries(DASHES).map(([name, dash]) => [dash, t(`design.value.${name}`)]);
  return menuControl(lengths, [[undefined, t("design.value.unbroken")], ...options], (dash) =>
    dash.replaceAll(",", " · "),
  );
}

/**
 * @param {Session} session
 * @param {Setting} written
 */
export function shadowControls(session, written) {
  const shadow = { ...written, schema: session.language?.schemas.shadow };
  const offset = innerSetting(shadow, "offset", { usual: [0.4, 0.4] });
  return [
    wide(tickControl(shadow)),
    valueOf(shadow) && [
      inkControl(session, innerSetting(shadow, "ink", { usual: "#000000" })),
      numberControl(entrySetting(offset, 0, t("design.key.shadow-right")), 0.2),
      numberControl(entrySetting(offset, 1, t("design.key.shadow-down")), 0.2),
      numberControl(innerSetting(shadow, "blur", { usual: 0.8 }), 0.2),
      numberControl(asPercentage(innerSetting(shadow, "opacity", { usual: 0.6 })), 10),
    ],
  ];
}

/**
 * @param {Session} session
 * @param {Setting} written
 */
export function outlineControls(session, written) {
  const outline = converted(
    { ...written, schema: session.language?.schemas.outline },
    (value) => (typeof value === "string" ? { ink: value } : value),
    (group) => (group.width === undefined ? (group.ink ?? true) : group),
  );
  return [
    wide(tickControl(written, "night")),
    valueOf(written) && [
      inkControl(session, innerSetting(outline, "ink", { usual: "#000000" })),
      numberControl(innerSetting(outline, "width"), 0.1),
    ],
  ];
}
