// The panel of settings: those of the selected layers, or with none selected, those of the whole design.

import { addressOf, cardNamed, store } from "../data/store.js";
import { button, fill, h, keepingFocus, tick } from "../dom.js";
import { language, t } from "../words.js";
import { alignCommands } from "./commands.js";
import { commandButtons, removeButton } from "./controls.js";
import { inkLabel, layerLabel } from "./labels.js";
import { askForName, Sections } from "./sections.js";
import { outerId } from "./tree.js";

/** @typedef {import("./session.js").Session} Session */

const TYPED_IN = "textarea, input:not([type=checkbox])";

export class Properties {
  /** @type {HTMLFieldSetElement} */
  #body = h("fieldset");
  /** @type {HTMLElement} */
  element = h("section.design-properties", { "aria-label": t("design.settings") }, this.#body);
  #drawn = { subject: "", values: "" };
  #selected = "";
  #isPressed = false;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    // A control that is replaced between a press and its release loses the click.
    const release = () =>
      setTimeout(() => {
        this.#isPressed = false;
        this.draw();
      });
    this.element.onpointerdown = ({ target }) => {
      this.#isPressed = !(target instanceof HTMLSelectElement);
      addEventListener("pointerup", release, { once: true });
    };
    this.element.addEventListener("focusout", () => setTimeout(() => this.draw()));
  }

  /** Gives the keyboard to the selected text's own words, with all of them selected. */
  startTyping() {
    const fields = [...this.element.querySelectorAll("textarea")];
    const field = fields.find(({ value }) => value) ?? fields[0];
    field?.focus();
    field?.select();
  }

  /** Draws the panel if its values have changed, but not under the hands of someone who is typing in it. */
  draw() {
    const session = this.#session;
    const { selection, surroundings, view } = session;
    const subject = JSON.stringify([session.selected, session.loads]);
    const values = JSON.stringify([selection.map(shownOf), surroundings]);
    const active = document.activeElement;
    const isInUse = this.#isPressed || (this.element.contains(active) && active?.matches(TYPED_IN));
    if (subject === this.#drawn.subject && (values === this.#drawn.values || isInUse)) return;
    if (this.#selected !== session.selected.join()) this.element.scrollTop = 0;
    this.#selected = session.selected.join();
    this.#drawn = { subject, values };
    this.#body.disabled = !session.isEditable;
    const content = view && (selection.length > 0 ? layerPanel(session) : designPanel(session));
    keepingFocus(this.element, () => fill(this.#body, content));
  }
}

/** @param {import("./types.js").Layer} layer */
function shownOf({ values, place, is_shown }) {
  return [values, place?.box.map((side) => side.toFixed(2)), is_shown];
}

/** @param {Session} session */
function layerPanel(session) {
  const { selection, layers } = session;
  const [first] = selection;
  const isAlone = selection.length === 1;
  const outer = isAlone && layers.find(({ id }) => id === outerId(first.id));
  const areAlike = selection.every(({ values }) => values.type === first.values.type);
  return [
    h(
      "header",
      {},
      h("h2", {}, isAlone ? layerLabel(session, first) : t("design.selected", { count: selection.length })),
      button(".link", t("done"), () => session.select([])),
    ),
    outer && button(".link.outer", t("design.select-outer"), () => session.select([outer.id])),
    isAlone &&
      !first.is_shown &&
      h("p.note", {}, t(first.values.hidden ? "design.is-hidden" : "design.not-on-this-card")),
    sharingNote(session, first),
    versionsTick(session, selection.find((layer) => layer.versions > 0) ?? first),
    commandButtons(alignCommands(session)),
    areAlike && new Sections(session).all(),
  ];
}

/**
 * @param {Session} session
 * @param {import("./types.js").Layer} layer
 */
function sharingNote(session, { id, component }) {
  const users = session.surroundings?.shared[component ?? ""];
  if (!users) return null;
  const names = users.map(({ section, name }) => {
    return (section === "faces" && store.deck.kinds[name]) || t(`design.others.${section}`);
  });
  const others = new Intl.ListFormat(language).format(new Set(names));
  const part = () => session.act({ do: "stop-sharing" }, [id]);
  return h(
    "p.note.sharing",
    {},
    t("design.shared-with", { others }),
    " ",
    button(".link", t("design.stop-sharing"), part),
  );
}

/**
 * @param {Session} session
 * @param {import("./types.js").Layer} layer
 */
function versionsTick(session, { versions }) {
  /** @param {boolean} isWanted */
  const want = (isWanted) => (session.wantsVersions = isWanted);
  const label = t("design.versions", { count: versions });
  return (
    versions > 0 &&
    h("p.note.sharing", {}, tick(label, session.editsVersions, want, { "data-focus": "versions" }))
  );
}

/** @param {Session} session */
function designPanel(session) {
  const { surroundings, side } = session;
  if (!surroundings) return [];
  const { kinds: names } = store.deck;
  const kinds = surroundings.kinds.filter(Boolean).map((kind) => names[kind] ?? kind);
  const sharing =
    kinds.length > 0
      ? t("design.shared-by", { kinds: new Intl.ListFormat(language).format(kinds) })
      : t("design.on-all");
  const kind = names[cardNamed(side.card)?.kind ?? ""];
  const part = t(side.isBack ? "design.own-back" : "design.own-face", { kind });
  return [
    h("header", {}, h("h2", {}, t(side.isBack ? "field.back" : "design.face"))),
    h("p", {}, sharing),
    surroundings.can_part_kind &&
      h(
        "p",
        {},
        button("", part, () => session.act({ do: "part-kind" })),
      ),
    h("p.note", {}, t("design.help")),
    h(
      "ul.legend",
      {},
      ["cut", "bleed", "safe"].map((name) => h(`li.${name}`, {}, t(`design.line.${name}`))),
    ),
    h("h3", {}, t("design.palette")),
    h("p.note", {}, t("design.palette-help")),
    h(
      ".named-inks",
      {},
      [...new Set([...surroundings.used_inks, ...surroundings.own_inks])].map((name) =>
        namedInk(session, name),
      ),
    ),
    h(
      "p",
      {},
      button(".link", t("design.add-ink"), () => addInk(session)),
    ),
    h("p", {}, h("a", { href: addressOf("deck") }, t("design.go-to-deck"))),
  ];
}

/**
 * @param {Session} session
 * @param {string} name
 */
function namedInk(session, name) {
  const picker = h("input", {
    type: "color",
    value: session.surroundings?.palette[name],
    "data-focus": `ink ${name}`,
  });
  picker.onchange = () => session.act({ do: "ink", name, ink: picker.value });
  const isSpare = !session.surroundings?.used_inks.includes(name);
  const remove = isSpare && removeButton(() => session.act({ do: "ink", name }));
  return h(".row", {}, h("label.row", {}, picker, inkLabel(session, name)), remove);
}

/** @param {Session} session */
function addInk(session) {
  askForName(t("design.add-ink"), (name) => session.act({ do: "ink", name, ink: "#808080" }));
}
