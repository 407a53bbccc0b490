// Offers to renew the cards' ids from their names, wherever a screen places it.

import { sendMemory } from "../data/memory.js";
import { inTurn } from "../data/queue.js";
import { asFailure, get } from "../data/server.js";
import { at, saveChange, store } from "../data/store.js";
import { allUnsaved } from "../data/unsaved.js";
import { untilAnswered } from "../data/waiting.js";
import { ask, button, h, latest, problemList, toast } from "../dom.js";
import { t } from "../words.js";

/** @typedef {{name: string, old: string, new: string}} RenewedId */

/** Returns a panel that shows only while some ids no longer match their cards' names. */
export function renewIdsPanel() {
  const why = h("p.note");
  const start = button("", t("renew.go"), async () => {
    start.disabled = true;
    try {
      await askToRenew();
    } finally {
      start.disabled = false;
    }
  });
  const element = h("section.panel.renew-ids", { hidden: true }, h("h2", {}, t("renew.title")), why, start);

  let shownVersion = "";
  const refresh = latest(async () => {
    if (!store.key || store.deck.is_bundled || store.deck.version === shownVersion) return;
    const version = store.deck.version;
    const path = at("/outdated-ids");
    try {
      /** @type {{cards: {id: string, name: string}[]}} */
      const { cards } = await untilAnswered(() => get(path));
      shownVersion = version;
      element.hidden = cards.length === 0;
      why.textContent = t("renew.why", { count: cards.length, ...cards[0] });
    } catch (caught) {
      asFailure(caught); // the offer stays as it is until the next refresh
    }
  });
  refresh();
  return { element, refresh };
}

async function askToRenew() {
  /** @type {{cards: RenewedId[], problems: import("../data/server.js").Problem[]}} */
  const { cards, problems } = await inTurn(() => get(at("/renewal")));
  // Such typing is kept under its card's id.
  if (allUnsaved().some((unsaved) => unsaved.isRefused)) {
    toast(t("renew.unsaved"));
    return;
  }
  const act = async () => {
    await sendMemory();
    await saveChange(at("/renewal"), { ids: Object.fromEntries(cards.map((card) => [card.old, card.new])) });
    toast(t("renew.done", { count: cards.length }));
  };
  const body = [h("p", {}, t("renew.help")), problemList(problems, { placed: false }), renewalTable(cards)];
  ask({ title: t("renew.title"), body, yes: t("renew.yes"), act });
}

/** @param {RenewedId[]} cards */
function renewalTable(cards) {
  const headings = ["renew.card", "renew.old", "renew.new"].map((key) => h("th", { scope: "col" }, t(key)));
  const rows = cards.map((card) =>
    h("tr", {}, h("th", { scope: "row" }, card.name), h("td.note", {}, card.old), h("td", {}, card.new)),
  );
  const table = h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows));
  return h(".renew-list", { tabIndex: 0 }, table);
}
