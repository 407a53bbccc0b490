// The deck as a whole: its title, font and back, its colours and kinds, and its house rules.

import { fill, h, keepingFocus, update } from "./dom.js";
import { Draft } from "./draft.js";
import { entries, fields, showProblems } from "./form.js";
import { face, store } from "./store.js";
import { t } from "./words.js";

const LOOK = ["title", "size", "orientation", "ink", "currency", "version", "min_text_size", "font", "back"];

export function settingsScreen() {
  const draft = new Draft([], store.deck.settings, changed);
  const form = { draft, redraw };
  const [body, status, rest, samples] = [
    h("fieldset.form", { disabled: store.deck.is_bundled }),
    h(".standing"),
    h(".rest"),
    h(".samples"),
  ];
  let sampled = null;

  function sample(card) {
    if (card && card.id !== sampled)
      fill(
        samples,
        face(card.id, { width: 480, alt: card.name }),
        face(card.id, { width: 480, back: 1, alt: t("field.back") }),
      );
    sampled = card?.id ?? sampled;
  }

  function changed(isReplaced) {
    if (isReplaced) redraw();
    keepingFocus(status, () => update(status, !store.deck.is_bundled && draft.status()));
    drawProblems();
  }

  function drawProblems() {
    const stored = store.problems.filter((each) => each.steps.length && each.steps[0] !== "cards");
    showProblems(body, rest, draft.edits.length ? (draft.refusal?.problems ?? []) : stored);
  }

  function redraw() {
    const schema = store.deck.schemas.settings;
    const { colours, kinds, fields: own, rules } = schema.properties;
    const section = (name, ...content) =>
      h(`section.panel.${name}`, {}, h("h2", {}, t(`section.${name}`)), content);
    const drawn = (key) => colours.additionalProperties.properties[key].format === "icon";
    const colourKeys = Object.keys(colours.additionalProperties.properties).toSorted(
      (one, other) => drawn(one) - drawn(other),
    );
    const [model] = Object.values(draft.values.colours ?? {});
    keepingFocus(body, () =>
      fill(
        body,
        section("look", fields(form, schema, [], LOOK)),
        section(
          "colours",
          entries(form, colours, "colours", (name) => ({ ...model, name, ink: "#6b4597" }), colourKeys),
        ),
        kinds &&
          section(
            "kinds",
            entries(form, kinds, "kinds", (name) => ({ name }), ["name", "plural", "ink", "icon"]),
          ),
        own &&
          section(
            "own-fields",
            entries(form, own, "fields", (label) => ({ label }), ["label", "type", "print"]),
          ),
        Object.keys(rules.properties).length > 0 && section("rules", fields(form, rules, ["rules"])),
      ),
    );
    drawProblems();
  }

  body.onchange = () => draft.save();
  body.addEventListener("focusin", (event) => {
    const [section, id] = event.target.closest("[data-entry]")?.dataset.entry.split(".") ?? [];
    sample(
      store.deck.cards.find((card) =>
        section === "colours" ? card.colours.includes(id) : section === "kinds" && card.values.kind === id,
      ),
    );
  });
  sample(store.deck.cards.find((card) => card.copies));
  redraw();
  changed(false);

  return {
    element: h(".settings", {}, body, h("aside.stage", {}, samples, status, rest)),
    refresh: () => draft.adopt(store.deck.settings),
    settle: () => draft.save(),
    isDirty: () => draft.edits.length,
  };
}
