// Adds a card to the deck, and opens it.

import { change } from "../data/queue.js";
import { at, cardNamed, face, go, saveEdits, store } from "../data/store.js";
import { button, h } from "../dom.js";
import { t } from "../words.js";

/** @typedef {import("../data/deck.js").Card} Card */
/** @typedef {import("../data/values.js").Values} Values */

let isAdding = false; // a double click adds one card

/**
 * Adds a new card. If the deck has several kinds, and `kind` does not say which, it asks.
 * @param {string} kind
 * @param {Card[]} models The cards that it had best be like, with the likeliest first.
 */
export async function addCard(kind, models) {
  const chosen = kind || (await askForKind());
  if (chosen === null) return;
  const like = models.find((card) => card.kind === chosen)?.id;
  const after = store.deck.cards.findLast((card) => card.kind === chosen)?.id;
  await add(after, async () => {
    const reply = await change(at("/cards/new"), { kind: chosen, name: t("new-card"), like });
    return reply.values;
  });
}

/**
 * Adds a copy of a card, next to it.
 * @param {string} id
 */
export async function duplicateCard(id) {
  const card = cardNamed(id);
  if (!card) return;
  await add(id, async () => {
    const reply = await change(at("/ids"), { section: "cards", name: card.name });
    return { ...card.values, id: reply.id };
  });
}

/**
 * @param {string | undefined} after
 * @param {() => Promise<Values>} askForValues
 */
async function add(after, askForValues) {
  if (isAdding) return;
  isAdding = true;
  try {
    const values = await askForValues();
    const address = location.hash;
    await saveEdits([{ steps: ["cards", values.id], new: values, after }]);
    if (location.hash === address) go("cards", values.id); // unless the user has moved on
  } finally {
    isAdding = false;
  }
}

/**
 * Returns the kind that the user chooses, or null for no answer. It is empty in a deck with no kinds.
 * @returns {Promise<string | null>}
 */
async function askForKind() {
  const kinds = Object.keys(store.deck.kinds);
  if (kinds.length < 2) return kinds[0] ?? "";
  /** @type {HTMLDialogElement} */
  const dialog = h("dialog.kind-choice", { "aria-label": t("add-card.which") });
  const options = kinds.map((kind) => button(".bare", kindSample(kind), () => dialog.close(kind)));
  const cancel = button("", t("cancel"), () => dialog.close());
  dialog.append(h("h2", {}, t("add-card.which")), h(".kinds", {}, options), h(".actions", {}, cancel));
  document.body.append(dialog);
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  dialog.remove();
  return dialog.returnValue || null;
}

/** @param {string} kind */
function kindSample(kind) {
  const card = store.deck.cards.find((each) => each.kind === kind);
  return [card ? face(card.id) : h("span.face.absent"), h("span", {}, store.deck.kinds[kind])];
}
