// One card: its form, and a preview that follows the typing.

import { button, fill, h, keepingFocus, latest, toast, update } from "./dom.js";
import { Draft } from "./draft.js";
import { fields, showProblems } from "./form.js";
import { dragging, framing, takingDrops, upload, written } from "./picture.js";
import { post } from "./server.js";
import { at, cardNamed, face, go, problemsOfCard, saveEdits, store } from "./store.js";
import { t } from "./words.js";

const FIRST = [
  "name",
  "heading",
  "kind",
  "copies",
  "value",
  "colour",
  "colours",
  "target",
  "text",
  "flavour",
  "effect",
];
const USUAL_WITHOUT_RULES = ["value", "text", "flavour"];
const SELDOM = ["help", "back"];

export function cardEditor(id, addCard) {
  const { is_bundled: isBundled } = store.deck;
  const draft = new Draft(["cards", id], cardNamed(id).values, changed);
  const form = { draft, redraw, reshape };
  const image = h("img.face", { alt: t("preview"), draggable: false, src: face(id).src });
  const [body, status, rest] = [h("fieldset.form", { disabled: isBundled }), h(".standing"), h(".rest")];
  const setAside = {}; // by a change of kind, in case it is changed back
  let [seen, drawn] = [[], null];

  const schema = () => store.deck.schemas.kinds[draft.values.kind] ?? store.deck.schemas.card;

  const preview = latest(async () => {
    const shown = await post(at("/preview?width=640"), { values: draft.values }).catch(() => null);
    if (!shown) return;
    if (shown.image) image.src = shown.image;
    image.classList.toggle("outdated", !shown.image);
    seen = shown.problems;
    drawProblems();
  });

  function drawProblems() {
    const stored = draft.edits.length ? [] : problemsOfCard(id);
    const more = draft
      .own([...(draft.refusal?.problems ?? []), ...stored])
      .filter((each) => !seen.some((other) => other.code === each.code));
    showProblems(body, rest, [...seen, ...more]);
  }

  function changed(isReplaced) {
    if (isReplaced) redraw();
    keepingFocus(status, () => update(status, !isBundled && draft.status()));
    image.classList.toggle("movable", Boolean(draft.values.picture) && !isBundled);
    drawProblems();
    const now = JSON.stringify([store.deck.version, draft.values]);
    if (now !== drawn) preview();
    drawn = now;
  }

  // After a change of kind or effect: what no longer belongs goes, and what is now needed comes from a like card.
  function reshape([key, inner], before) {
    const like = (test) =>
      store.deck.cards.map((card) => card.values).find((values) => values.id !== id && test(values)) ?? {};
    const { properties, required } = schema();
    if (inner) {
      const model = like((values) => values[key]?.[inner] === draft.values[key][inner]);
      draft.set([key], model[key] ?? { [inner]: draft.values[key][inner] });
      const quoting = Object.keys(draft.values).filter((name) =>
        String(draft.values[name]).includes(`{${key}.`),
      );
      for (const name of quoting) draft.set([name], model[name]);
    } else if (store.deck.ruleset) {
      const model = like((values) => values.kind === draft.values.kind);
      const former = store.deck.schemas.kinds[before]?.required ?? [];
      const belongs = (name) =>
        name in properties && (required.includes(name) || !former.includes(name) || name in model);
      for (const name of Object.keys(draft.values).filter((each) => !belongs(each))) {
        setAside[name] = draft.values[name];
        draft.set([name], undefined);
      }
      // A colour becomes the first of a list of colours.
      const starting = (name, own = setAside[name.slice(0, -1)]) =>
        own && Array.isArray(model[name])
          ? [...new Set([own, ...model[name]])].slice(0, model[name].length)
          : model[name];
      for (const name of required.filter((each) => !(each in draft.values)))
        draft.set([name], setAside[name] ?? starting(name));
    }
    redraw();
  }

  function redraw() {
    const { properties, required } = schema();
    const own = Object.keys(store.deck.settings.fields ?? {});
    const usual = [
      "name",
      "copies",
      "kind",
      "picture",
      ...required,
      ...own,
      ...Object.keys(draft.values),
      ...(store.deck.ruleset ? [] : USUAL_WITHOUT_RULES),
    ];
    const keys = [...new Set([...FIRST, ...own, "picture", ...Object.keys(properties)])].filter(
      (key) => key !== "id",
    );
    const isMain = (key) => usual.includes(key) && !SELDOM.includes(key);
    const open = body.querySelector("details")?.open;
    keepingFocus(body, () =>
      fill(
        body,
        fields(form, schema(), [], keys.filter(isMain)),
        h(
          "details",
          { open },
          h("summary", {}, t("more-fields")),
          fields(
            form,
            schema(),
            [],
            keys.filter((key) => !isMain(key)),
          ),
        ),
      ),
    );
    drawProblems();
  }

  dragging(image, () => {
    if (!draft.values.picture || isBundled) return null;
    const frame = framing(draft.values.picture);
    image.onpointerup = () => {
      redraw();
      body.querySelector(".photo").focus({ preventScroll: true });
    };
    return (_, ...moved) =>
      draft.set(
        ["picture"],
        written({
          ...frame,
          focus: frame.focus.map((share, axis) => share - (100 * moved[axis]) / frame.zoom),
        }),
      );
  });

  async function takePhoto(file) {
    draft.set(["picture"], await upload("picture", file));
    redraw();
  }

  async function remove() {
    await draft.save();
    await saveEdits([{ steps: ["cards", id], old: cardNamed(id).values }]);
    toast(t("removed"));
  }

  const duplicate = async () => (await draft.save()) && addCard(draft.values, id);

  const element = h(
    "aside.editor",
    { "aria-label": t("edit-card"), tabIndex: -1 },
    h(
      ".stage",
      {},
      takingDrops(h(".frame", {}, image), takePhoto),
      status,
      !isBundled &&
        h(".actions", {}, button("", t("duplicate"), duplicate), button(".danger", t("remove-card"), remove)),
    ),
    h(
      ".sheet",
      {},
      h(
        ".head",
        {},
        h("h2", {}, t(isBundled ? "view-card" : "edit-card")),
        button(".primary", t("done"), () => go("cards")),
      ),
      rest,
      body,
    ),
  );
  element.addEventListener("keydown", (event) => event.key === "Escape" && go("cards"));
  body.onchange = () => draft.save();
  redraw();
  changed(false);

  return {
    id,
    element,
    draft,
    focus: () =>
      isBundled
        ? element.focus()
        : (body.querySelector("input").focus(), body.querySelector("input").select()),
    refresh: () => draft.adopt(cardNamed(id).values),
  };
}
