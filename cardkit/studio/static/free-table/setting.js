// The choices for a table: who plays, whether hands are hidden, and how the piles start.

import { remember, remembered } from "../data/memory.js";
import { asFailure } from "../data/server.js";
import { store } from "../data/store.js";
import { ask, button, explanation, fill, h } from "../dom.js";
import { t } from "../words.js";
import { radios } from "./inputs.js";
import { CHOICES } from "./state.js";

/** @typedef {import("./state.js").TableState} TableState */
/** @typedef {{seat?: number, name: string}} Player */

const USUAL_PLAYERS = 2;
const PIXELS_FOR_A_PILE = 90;
const MOST_COLUMNS = 8;

/**
 * Returns the panel that sets a deck's first table.
 * @param {TableState} state
 */
export function settingPanel(state) {
  const form = settingForm(state);
  const submit = h("button.primary", {}, t("table.start"));
  const trouble = h(".trouble", { role: "alert" });

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    try {
      await state.send("start", form.values());
    } catch (caught) {
      fill(trouble, explanation(asFailure(caught)));
      submit.disabled = false;
    }
  }

  const heading = [h("h1", {}, t("table.title")), h("p", {}, t("table.offer"))];
  const damage = state.page.is_damaged && h("p.note.error", {}, t("table.unreadable"));
  return h("form.panel.table-setting", { onsubmit }, heading, damage, form.fields, trouble, submit);
}

/**
 * Asks how to start again, and does so.
 * @param {import("./table.js").FreeTable} table
 */
export function askToStartAgain({ state, felt }) {
  const form = settingForm(state);
  const act = async () => {
    await state.send("start", form.values());
    felt.fit();
  };
  const body = [h("p.note", {}, t("table.start-again-help")), form.fields];
  return ask({ title: t("table.start-again"), body, yes: t("table.start"), act });
}

/**
 * Asks who plays from now on, and seats them.
 * @param {TableState} state
 */
export function askForPlayers(state) {
  const form = playersForm(state);
  const body = [form.fields, h("p.note", {}, t("table.leaving-help"))];
  return ask({
    title: t("table.players"),
    body,
    yes: t("ok"),
    act: () => state.send("seat-players", form.values()),
  });
}

/** @param {TableState} state */
function settingForm(state) {
  const players = playersForm(state);
  const ways = { apart: t("table.piles-by-kind"), mixed: t("table.piles-by-back") };
  const piles = radios(t("table.piles"), ways, remembered(CHOICES).piles ?? "apart");
  piles.element.onchange = () => remember(CHOICES, "piles", piles.chosen());
  const hasKinds = new Set(store.deck.cards.map((card) => card.kind)).size > 1;
  const values = () => ({
    ...players.values(),
    mixes_kinds: piles.chosen() === "mixed",
    columns: Math.max(1, Math.min(Math.floor(innerWidth / PIXELS_FOR_A_PILE), MOST_COLUMNS)),
  });
  return { fields: [players.fields, hasKinds && piles.element], values };
}

/** @param {TableState} state */
function playersForm(state) {
  const { table, limits } = state.page;
  /** @type {Player[]} */
  const players =
    table?.seats.map(({ number, name }) => ({ seat: number, name })) ??
    Array.from({ length: USUAL_PLAYERS }, () => ({ name: "" }));
  const ways = { open: t("table.hands-open"), hidden: t("table.hands-hidden") };
  const hands = radios(t("table.hands"), ways, table?.hides_hands ? "hidden" : "open");
  const values = () => ({ players, hides_hands: hands.chosen() === "hidden" });
  return { fields: [playerList(players, limits), hands.element], values };
}

/**
 * Returns a box for each player's name. It keeps `players` as they are typed, added and removed.
 * @param {Player[]} players
 * @param {import("./types.js").Limits} limits
 */
function playerList(players, limits) {
  const rows = h(".table-players");
  const adding = button(".link", t("table.add-player"), add);

  function add() {
    players.push({ name: "" });
    draw();
    rows.lastElementChild.querySelector("input").focus();
  }

  /** @param {number} place */
  function remove(place) {
    players.splice(place, 1);
    draw();
    adding.focus();
  }

  /**
   * @param {Player} player
   * @param {number} place
   */
  function row(player, place) {
    const name = t("table.player", { number: place + 1 });
    const input = h("input", { value: player.name, placeholder: name, "aria-label": name });
    input.maxLength = limits.name;
    input.oninput = () => (player.name = input.value);
    const marks = { "aria-label": t("table.remove-player", { name }), disabled: players.length === 1 };
    const removing = button(".quiet", "×", () => remove(place), marks);
    return h(".row", {}, input, removing);
  }

  function draw() {
    fill(rows, players.map(row));
    adding.disabled = players.length >= limits.seats;
  }

  draw();
  return h("fieldset", {}, h("legend.label", {}, t("table.players")), rows, adding);
}
