// The sections of a layer's settings. Each offers only the keys that the layer's type allows.

import { fileInput, PHOTOS } from "../cards/files.js";
import { addressOf } from "../data/store.js";
import { ask, button, h, labelled } from "../dom.js";
import { askForTypeface } from "../fonts/picker.js";
import { askForIcon } from "../icons/picker.js";
import { t } from "../words.js";
import { uploadedName } from "./adding.js";
import {
  choiceControl,
  fold,
  menuControl,
  numberControl,
  tickControl,
  wide,
  writtenControl,
} from "./controls.js";
import { dashControl, outlineControls, shadowControls } from "./effect-controls.js";
import {
  barControls,
  conditionControls,
  fieldsOf,
  namedValueControls,
  needingItsField,
  repeatControls,
  wordsControls,
} from "./field-controls.js";
import { inkControl } from "./ink-controls.js";
import { fieldLabel } from "./labels.js";
import { asPercentage, converted, entrySetting, isGroup, layerSetting } from "./settings.js";
import { isMovable, outerId } from "./tree.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("./settings.js").Setting} Setting */

const EFFECT_KEYS = ["opacity", "shadow", "outline", "bar"];
const SIDES = ["x", "y", "width", "height"];

/** The settings of the selected layers, which are all of one type. */
export class Sections {
  #session;
  #layer;
  #isAlone;
  /** @type {Record<string, unknown>} */
  #allowed;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    [this.#layer] = session.selection;
    this.#isAlone = session.selection.length === 1;
    /** @type {any[]} */
    const rules = session.language?.schemas.layer.allOf;
    this.#allowed = rules.find(
      (rule) => rule.if.properties.type.const === this.#layer.values.type,
    ).then.properties;
  }

  all() {
    const session = this.#session;
    const { values } = this.#layer;
    return [
      this.#isAlone && fold("content", this.#content()),
      values.type === "text" && fold("letters", this.#letters()),
      fold("paint", this.#paint()),
      fold("contents", this.#contents()),
      fold("place", this.#place()),
      values.type === "text" && fold("spacing", this.#spacing()),
      fold(
        "effects",
        this.#effects(),
        EFFECT_KEYS.some((key) => key in values),
      ),
      fold("when", conditionControls(session), "when" in values),
      "repeat" in this.#allowed && fold("repeat", repeatControls(session), "repeat" in values),
      fold("more", this.#more(), "with" in values),
    ];
  }

  /**
   * Returns a control for a key, if the layer's type has that key.
   * @param {string} key
   * @param {(setting: Setting) => unknown} control
   * @param {unknown} [usual]
   */
  #offer(key, control, usual) {
    return key in this.#allowed && control(layerSetting(this.#session, key, usual));
  }

  /**
   * @param {string} key
   * @param {number} step
   * @param {number} [usual]
   */
  #number(key, step, usual) {
    return this.#offer(key, (setting) => numberControl(setting, step), usual);
  }

  /** @param {string} key */
  #tick(key) {
    return this.#offer(key, (setting) => wide(tickControl(setting)));
  }

  #content() {
    const session = this.#session;
    const own = (session.surroundings?.components ?? []).map(
      (name) => /** @type {[string, string]} */ ([name, name]),
    );
    return [
      this.#offer("text", () => wordsControls(session)),
      this.#offer("picture", (setting) => this.#pictureSource(setting)),
      this.#offer("icon", (setting) => this.#iconSource(setting)),
      this.#offer("fit", choiceControl, "whole"),
      this.#offer("name", (setting) => wide(menuControl(setting, own))),
      this.#offer("path", (setting) => this.#shapeMenu(setting)),
      this.#offer("card", writtenControl),
      this.#offer("side", choiceControl, "front"),
    ];
  }

  /** @param {Setting} setting */
  #pictureSource(setting) {
    const source = needingItsField(this.#session, setting);
    const { card, isBack } = this.#session.side;
    const framing = h("a.wide", { href: addressOf("cards", `${card}.picture`) }, t("design.frame-picture"));
    const files = fileInput({ accept: PHOTOS }, async ([file]) => source.set(await uploadedName(file)));
    return [
      this.#sourceMenu(setting, "picture"),
      button(".wide", t("design.choose-file"), () => files.click()),
      files,
      setting.get() === "{picture}" && !isBack && framing,
    ];
  }

  /** @param {Setting} setting */
  #iconSource(setting) {
    const choose = async () => {
      const name = await askForIcon({ present: setting.get() });
      if (name) needingItsField(this.#session, setting).set(name);
    };
    return [this.#sourceMenu(setting, "icon"), button(".wide", t("icons.choose"), choose)];
  }

  /**
   * @param {Setting} setting
   * @param {string} sort
   */
  #sourceMenu(setting, sort) {
    const session = this.#session;
    /** @param {string} source */
    const nameOf = (source) =>
      source.startsWith("{") ? t("design.from-field", { field: fieldLabel(session, source) }) : source;
    const sources = fieldsOf(session, [sort]).map((id) => `{${id}}`);
    return wide(
      menuControl(
        needingItsField(session, setting),
        sources.map((source) => [source, nameOf(source)]),
        nameOf,
      ),
    );
  }

  /** @param {Setting} path */
  #shapeMenu(path) {
    const session = this.#session;
    /** @param {string} chosen */
    const set = (chosen) => {
      path.set(chosen);
      layerSetting(session, "view").set(
        this.#polygons().find(([, shape]) => shape.path === chosen)?.[1].view,
      );
    };
    const options = this.#polygons().map(
      ([name, shape]) => /** @type {[string, string]} */ ([shape.path, t(`design.shape.${name}`)]),
    );
    return wide(
      menuControl({ ...path, id: "shape", label: t("field.shape"), set }, options, () =>
        t("design.own-shape"),
      ),
    );
  }

  #polygons() {
    return Object.entries(this.#session.language?.shapes ?? {}).filter(([, shape]) => shape.path);
  }

  #letters() {
    const session = this.#session;
    const { typefaces = [] } = session.surroundings ?? {};
    /** @type {[string, string][]} */
    const fonts = ["text", "title", ...typefaces].map((name) => [name, t(`font.use.${name}`, {}, name)]);
    const chooseFont = () =>
      askForTypeface(t("design.other-font"), (font) =>
        session.act({ do: "font", ...font }, [this.#layer.id]),
      );
    return [
      this.#offer("font", (setting) => menuControl(setting, fonts)),
      this.#isAlone ? button(".beside-a-field", t("design.other-font"), chooseFont) : h("span"),
      this.#number("size", 1),
      this.#number("min_size", 1),
      h(
        ".actions.wide",
        {},
        ["bold", "italic", "caps"].map((key) => this.#offer(key, tickControl)),
      ),
      this.#offer("align", choiceControl),
      this.#offer("valign", choiceControl),
      this.#offer("ink", (setting) => inkControl(session, setting, { mayBeGradient: true })),
    ];
  }

  #spacing() {
    const session = this.#session;
    /** @type {[boolean | undefined, string][]} */
    const hyphens = [undefined, true, false].map((value) => [
      value,
      t(`design.hyphenate.${value ?? "usual"}`),
    ]);
    /** @type {[string, string][]} */
    const styles = (session.surroundings?.offered_styles ?? []).map((name) => [name, name]);
    const { id, values } = this.#layer;
    /** @param {string} name */
    const save = (name) => session.act({ do: "style", name }, [id]);
    return [
      this.#offer("style", (setting) =>
        wide(menuControl(setting, [[undefined, t("design.none")], ...styles])),
      ),
      this.#isAlone &&
        h(
          ".actions.wide",
          {},
          button(".link", t("design.save-style"), () => askForName(t("design.save-style"), save)),
          values.style && button(".link", t("design.update-style"), () => save("")),
        ),
      this.#number("leading", 0.05),
      this.#number("gap", 0.05),
      this.#number("tracking", 0.02),
      this.#number("lines", 1),
      this.#number("hang", 0.25),
      this.#number("unit_scale", 0.1),
      this.#offer("hyphenate", (setting) => wide(menuControl(setting, hyphens))),
      this.#tick("balance"),
      this.#offer("accent", (setting) => inkControl(session, setting, { mayBeNone: true })),
    ];
  }

  #paint() {
    const session = this.#session;
    const { values } = this.#layer;
    /** @param {Setting} setting */
    const paint = (setting) => inkControl(session, setting, { mayBeNone: true, mayBeGradient: true });
    return [
      values.type === "icon" &&
        this.#offer("ink", (setting) => inkControl(session, setting, { mayBeGradient: true }), "#000000"),
      this.#offer("fill", paint),
      this.#offer("stroke", paint),
      values.stroke && [this.#number("line", 0.1, 0.25), this.#offer("dash", dashControl)],
      values.type === "rectangle" && this.#number("radius", 1, 0),
      values.type === "outline" && this.#number("inset", 0.5, 0),
      this.#number("sweep", 15),
      this.#number("hole", 0.1, 0),
    ];
  }

  #contents() {
    const { id, values } = this.#layer;
    /** @param {string} name */
    const save = (name) => this.#session.act({ do: "component", name }, [id]);
    return [
      this.#offer("clip", (setting) => this.#clipMenu(setting)),
      values.clip === "rectangle" && this.#number("radius", 1, 0),
      values.clip === "outline" && this.#number("inset", 0.5, 0),
      this.#offer("flow", (setting) => choiceControl(setting, t("design.no-flow"))),
      values.flow && this.#number("gap", 0.5, 0),
      values.type === "group" &&
        this.#isAlone &&
        button(".link.wide", t("design.save-part"), () => askForName(t("design.save-part"), save)),
    ];
  }

  /** @param {Setting} setting */
  #clipMenu(setting) {
    const polygons = this.#polygons();
    /** @param {string} name */
    const written = (name) => {
      const shape = polygons.find(([each]) => each === name)?.[1];
      return shape ? { path: shape.path, view: shape.view } : name;
    };
    /** @param {any} clip */
    const shown = (clip) =>
      isGroup(clip) ? (polygons.find(([, { path }]) => path === clip.path)?.[0] ?? clip.path) : clip;
    /** @type {[string, string][]} */
    const options = ["rectangle", "ellipse", "outline", ...polygons.map(([name]) => name)].map((name) => [
      name,
      t(`design.shape.${name}`),
    ]);
    return menuControl(converted(setting, shown, written), [[undefined, t("design.none")], ...options], () =>
      t("design.own-shape"),
    );
  }

  #place() {
    const session = this.#session;
    const outer = session.layers.find(({ id }) => id === outerId(this.#layer.id));
    /** @type {[any, string][]} */
    const shares = [
      [1, t("design.equal-share")],
      ["rest", t("design.the-rest")],
    ];
    return [
      this.#isAlone &&
        isMovable(this.#layer) &&
        SIDES.map((_, index) => numberControl(sideSetting(session, index), 0.5)),
      this.#number("rotate", 5, 0),
      this.#tick("bleed"),
      outer?.values.flow && [
        h("p.note.wide", {}, t("design.in-a-stack")),
        this.#offer("span", writtenControl),
        this.#offer(
          "grow",
          (setting) => [
            menuControl(setting, shares),
            setting.get() !== "rest" &&
              numberControl({ ...setting, id: "parts", label: t("design.key.parts") }, 0.25),
          ],
          1,
        ),
      ],
    ];
  }

  #effects() {
    const session = this.#session;
    return [
      this.#offer("opacity", (setting) => numberControl(asPercentage(setting), 10), 1),
      this.#offer("shadow", (setting) => shadowControls(session, setting)),
      this.#offer("outline", (setting) => outlineControls(session, setting)),
      this.#offer("bar", () => barControls(session)),
    ];
  }

  #more() {
    const session = this.#session;
    /** @type {[boolean | undefined, string][]} */
    const mirroring = [undefined, true, false].map((value) => [
      value,
      t(`design.mirror.${value ?? "usual"}`),
    ]);
    /** @param {Setting} box */
    const written = (box) => [
      h("p.note.wide", {}, t("design.written-box")),
      SIDES.map((side, index) => writtenControl(entrySetting(box, index, t(`design.written.${side}`)))),
    ];
    return [
      this.#offer("low_ink", (setting) => wide(choiceControl(setting)), "outline"),
      ["square", "upright", "decorative"].map((key) => this.#tick(key)),
      this.#offer("mirror", (setting) => wide(menuControl(setting, mirroring))),
      this.#offer("only", (setting) => wide(choiceControl(setting, t("design.any-icon")))),
      this.#offer("path", (setting) => wide(writtenControl(setting))),
      this.#offer(
        "view",
        (view) =>
          [2, 3].map((side, index) =>
            numberControl(entrySetting(view, index, t(`design.view.${SIDES[side]}`)), 10),
          ),
        [100, 100],
      ),
      this.#isAlone && this.#offer("box", written, [0, 0, "rest", "rest"]),
      namedValueControls(session),
    ];
  }
}

/**
 * Returns one number of the selected layer's box, in millimetres within the enclosing one.
 * @param {Session} session
 * @param {number} index
 * @returns {Setting}
 */
function sideSetting(session, index) {
  const now = () => session.selection.filter(isMovable)[0];
  const origin = () => (index < 2 ? now().place.parent[index] : 0);
  /** @param {number | undefined} value */
  const set = (value) => {
    const box = /** @type {import("./types.js").Box} */ (
      now().place.box.with(index, (value ?? 0) + origin())
    );
    if (value !== undefined) session.edit([[now().id, { box }]]);
  };
  return {
    id: SIDES[index],
    label: t(`design.key.${SIDES[index]}`),
    get: () => Math.round((now().place.box[index] - origin()) * 100) / 100,
    set,
    usual: undefined,
    schema: { minimum: index < 2 ? -1000 : 0.1, maximum: 1000 },
  };
}

/**
 * Asks for the name of something new.
 * @param {string} title
 * @param {(name: string) => Promise<unknown>} save
 */
export function askForName(title, save) {
  const input = h("input", { required: true, autofocus: true });
  return ask({ title, body: labelled(t("field.name"), input), yes: t("ok"), act: () => save(input.value) });
}
