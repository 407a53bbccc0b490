// The open deck, as its files have it. Saves, undoing and reloading take turns, so that each sees the last.

import { explanation, h, latest, toast } from "./dom.js";
import { get, post, query } from "./server.js";
import { t } from "./words.js";

export const store = {
  key: null,
  deck: null,
  problems: [],
  undos: [],
  redos: [],
  isOffline: false,
  onchange: () => {},
};

export const at = (path = "") => `/decks/${store.key}${path}`;

let turns = Promise.resolve();

export function inTurn(task) {
  const result = turns.then(task);
  turns = result.catch(() => {});
  return result;
}

export const openDeck = (key) =>
  inTurn(async () => {
    if (key === store.key) return;
    Object.assign(store, { key, deck: null, problems: [], undos: [], redos: [] });
    if (key) await fetchDeck();
    if (key) proofread();
  });

async function fetchDeck() {
  store.deck = await get(at());
}

export async function reload() {
  await fetchDeck();
  for (const image of store.deck.broken ? [] : document.querySelectorAll("img[data-face]"))
    image.src = faceAddress(image.dataset.face);
  store.onchange();
  proofread();
}

const proofread = latest(async () => {
  const key = store.key;
  const problems = await get(at("/problems")).catch(() => []);
  // In mid-save the deck here is older than the form, and redrawing would bring its values back.
  await inTurn(() => {
    if (key !== store.key) return;
    store.problems = problems;
    store.onchange();
  });
});

export async function saved({ ticket }) {
  if (ticket) {
    store.undos.push(ticket);
    store.redos = [];
  }
  await reload();
}

export const saveEdits = (edits) => inTurn(async () => saved(await post(at("/edits"), { edits })));

export const undo = (isRedo) =>
  inTurn(async () => {
    const [from, to] = isRedo ? [store.redos, store.undos] : [store.undos, store.redos];
    if (!from.length) return;
    try {
      const { ticket } = await post(at("/undo"), { ticket: from.pop() });
      if (ticket) to.push(ticket);
      toast(t(isRedo ? "redone" : "undone"));
    } catch (failure) {
      toast(explanation(failure));
    }
    await reload();
  });

export const poll = () =>
  inTurn(async () => {
    if (!store.deck) return;
    const found = await get(at("/version")).catch(() => null);
    if (store.isOffline !== !found) {
      store.isOffline = !found;
      store.onchange();
    }
    if (found && found.version !== store.deck.version) {
      await reload();
      if (!store.deck.broken) toast(t("changed-outside"));
    }
  });

const faceAddress = (asked) => `/api${at("/face")}?${asked}&v=${store.deck.version}`;

export function face(card, { width = 360, alt = "", ...more } = {}) {
  const asked = String(query({ card, width, ...more }));
  const image = h("img.face", {
    alt,
    loading: "lazy",
    draggable: false,
    "data-face": asked,
    src: faceAddress(asked),
  });
  image.onerror = () => image.classList.add("absent");
  image.onload = () => image.classList.remove("absent");
  return image;
}

export const cardNamed = (id) => store.deck.cards.find((card) => card.id === id);

export const problemsOfCard = (id) =>
  store.problems.filter((each) => each.steps[0] === "cards" && each.steps[1] === id);

export const titled = (card) => (card.details ? `${card.name} (${card.details})` : card.name);

export const go = (...steps) =>
  (location.hash = ["#", store.key, ...steps.map(encodeURIComponent)].join("/"));
