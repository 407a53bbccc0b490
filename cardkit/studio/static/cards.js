// The gallery, with the editor of one card beside it.

import { cardEditor } from "./card-editor.js";
import { button, fill, folded, h, keepingFocus, problemList, select, tick, update } from "./dom.js";
import { askToDiscard } from "./draft.js";
import { post } from "./server.js";
import { at, cardNamed, face, go, problemsOfCard, saveEdits, store, titled } from "./store.js";
import { t } from "./words.js";

async function addCard(values, after) {
  const { id } = await post(at("/ids"), { section: "cards", name: String(values.name) });
  await saveEdits([{ steps: ["cards", id], new: Object.assign({ id }, values, { id }), after }]);
  go("cards", id);
}

export function cardsScreen() {
  const filter = { words: "", kind: "", colour: "", isFaulty: false };
  const tiles = new Map(); // kept, so that their pictures do not flicker
  const [toolbar, general, grid] = [h(".toolbar"), h(".general"), h(".gallery")];
  const element = h(".cards", {}, h("section.browse", {}, toolbar, general, grid));
  const unsaved = new Map(); // closed editors, by card, until their last change is saved
  let editor = null;

  const isShown = (card) =>
    folded(`${card.words} ${card.name} ${card.id}`).includes(folded(filter.words)) &&
    (!filter.kind || card.values.kind === filter.kind) &&
    (!filter.colour || card.colours.includes(filter.colour)) &&
    (!filter.isFaulty || problemsOfCard(card.id).length > 0);

  function tile(card) {
    if (!tiles.has(card.id))
      tiles.set(
        card.id,
        h(
          "a.tile",
          { href: `#/${store.key}/cards/${encodeURIComponent(card.id)}`, "data-focus": card.id },
          face(card.id),
          h("div"),
        ),
      );
    const link = tiles.get(card.id);
    link.setAttribute("aria-current", card.id === editor?.id);
    link.classList.toggle("unprinted", card.values.copies === 0);
    link.title = titled(card);
    const caption = h(
      "span.caption",
      {},
      h("span", {}, card.name),
      card.copies !== 1 && h("b", {}, `×${card.copies}`),
    );
    const flag =
      problemsOfCard(card.id).length > 0 &&
      h("i.flag", { title: t("has-problem"), role: "img", "aria-label": t("has-problem") }, "!");
    update(link.lastChild, caption, flag);
    return link;
  }

  function drawGallery() {
    const shown = store.deck.cards.filter(isShown);
    const links = shown.map(tile);
    const isInPlace =
      links.length > 0 &&
      links.length === grid.children.length &&
      links.every((link, index) => link === grid.children[index]);
    if (!isInPlace)
      keepingFocus(grid, () => fill(grid, links, !links.length && h("p.note", {}, t("no-cards"))));
    keepingFocus(toolbar, drawToolbar);
    const others = store.problems.filter((each) => each.steps[0] !== "cards");
    const isOpen = general.firstChild?.open;
    fill(
      general,
      others.length > 0 &&
        h(
          "details.panel",
          { open: isOpen },
          h("summary", {}, t("other-problems", { count: others.length })),
          problemList(others),
        ),
    );
  }

  function drawToolbar() {
    const { deck } = store;
    const set = (key) => (value) => ((filter[key] = value), drawGallery());
    const filterBy = (key, options) =>
      options.length > 1 &&
      select([["", t(`all.${key}`)], ...options], filter[key], set(key), {
        "aria-label": t(`field.${key}`),
        "data-focus": key,
      });
    update(
      toolbar,
      h("input", {
        type: "search",
        value: filter.words,
        placeholder: t("search"),
        "aria-label": t("search"),
        "data-focus": "search",
        oninput: (event) => set("words")(event.target.value),
      }),
      filterBy("kind", Object.entries(deck.kinds)),
      filterBy(
        "colour",
        Object.entries(deck.colours).map(([id, colour]) => [id, colour.name]),
      ),
      tick(t("with-problems"), filter.isFaulty, set("isFaulty"), { "data-focus": "faulty" }),
      h(
        "span.count",
        {},
        t("cards", { count: store.deck.cards.filter(isShown).reduce((sum, card) => sum + card.copies, 0) }),
      ),
      !deck.is_bundled && button(".primary", t("add-card"), add, { "data-focus": "add" }),
    );
  }

  // It starts with what its kind must have, taken from the open card or the first one shown.
  function add() {
    const model = cardNamed(editor?.id) ?? store.deck.cards.find(isShown) ?? store.deck.cards[0];
    const { required } = store.deck.schemas.kinds[model.values.kind] ?? store.deck.schemas.card;
    const kept = Object.entries(model.values).filter(([key]) => key === "kind" || required.includes(key));
    return addCard({ ...Object.fromEntries(kept), name: t("new-card") }, editor?.id);
  }

  // The next card opens at once, or what is typed for it would go to this one.
  async function close(old) {
    old.element.remove();
    unsaved.set(old.id, old);
    const isSaved = !cardNamed(old.id) || (await old.draft.save());
    if (unsaved.get(old.id) !== old) return;
    if (isSaved || (await askToDiscard())) unsaved.delete(old.id);
    else go("cards", old.id);
  }

  const drafts = () => [editor, ...unsaved.values()].filter(Boolean).map((each) => each.draft);

  function visit(id) {
    const closed = editor?.id;
    if (id && id === closed) return;
    if (editor) close(editor);
    editor = cardNamed(id) ? (unsaved.get(id) ?? cardEditor(id, addCard)) : null;
    unsaved.delete(id);
    element.classList.toggle("editing", Boolean(editor));
    if (editor) element.append(editor.element);
    drawGallery();
    tiles.get(id ?? closed)?.scrollIntoView({ block: "nearest" });
    editor ? editor.focus() : tiles.get(closed)?.focus();
  }

  function refresh() {
    if (editor && !cardNamed(editor.id)) {
      visit();
      go("cards");
    }
    drawGallery();
    for (const each of [editor, ...unsaved.values()]) if (cardNamed(each?.id)) each.refresh();
  }

  return {
    element,
    visit,
    refresh,
    settlesItself: true,
    settle: async () => (await Promise.all(drafts().map((draft) => draft.save()))).every(Boolean),
    isDirty: () => drafts().some((draft) => draft.edits.length),
  };
}
