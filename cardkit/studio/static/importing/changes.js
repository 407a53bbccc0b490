// Shows what an update would change in the deck, and asks about each conflict.

import { button, h } from "../dom.js";
import { t } from "../words.js";

/** @typedef {import("./pending-import.js").PendingImport} PendingImport */
/** @typedef {import("./live-card.js").LiveCard} LiveCard */
/** @typedef {import("./view.js").ChangedCard} ChangedCard */
/** @typedef {import("./view.js").Conflict} Conflict */
/** @typedef {import("./view.js").Side} Side */

const FIRST_SHOWN = 20;
const MORE_SHOWN = 200;
/** @type {Side[]} */
const SIDES = ["deck", "sheet"];

/** The lists of changes and conflicts. It remembers how far each has been opened. */
export class ChangeLists {
  /** @type {Record<string, number>} */
  #shown = {};
  #pending;
  #card;
  #redraw;

  /**
   * @param {PendingImport} pending
   * @param {LiveCard} card
   * @param {() => void} redraw
   */
  constructor(pending, card, redraw) {
    this.#pending = pending;
    this.#card = card;
    this.#redraw = redraw;
  }

  /**
   * Returns the panels for an update.
   * @param {import("./view.js").Changes} changes
   */
  panels(changes) {
    return [
      changes.conflicts.length > 0 && this.#conflictsPanel(changes.conflicts),
      !this.#pending.isRefused && this.#changesPanel(changes),
    ];
  }

  /** @param {import("./view.js").Changes} changes */
  #changesPanel(changes) {
    const groups = [
      this.#group("added", changes.added),
      this.#group("changed", changes.changed),
      this.#group("removed", changes.removed),
      changes.pictures > 0 && h("h3", {}, t("import.new-pictures", { count: changes.pictures })),
    ].filter(Boolean);
    const nothing = t(changes.has_anything_to_save ? "import.no-card-changes" : "import.no-changes");
    return h(
      "section.panel.import-changes",
      {},
      h("h2", {}, t("import.changes")),
      groups.length > 0 ? groups : h("p.note", {}, nothing),
    );
  }

  /**
   * @param {"added" | "changed" | "removed"} sort
   * @param {ChangedCard[]} cards
   */
  #group(sort, cards) {
    if (cards.length === 0) return null;
    const item = (/** @type {ChangedCard} */ card) => {
      if (sort === "removed") return h("li", {}, card.name);
      const name = button(".link", card.name, () => this.#card.show(card.id), {
        "data-focus": `card ${card.id}`,
      });
      return h("li", { "data-card": card.id }, name, card.cells.map(cellChange));
    };
    return h(
      `section.import-${sort}`,
      {},
      h("h3", {}, t(`import.${sort}`, { count: cards.length })),
      this.#list(sort, cards, item),
    );
  }

  /** @param {Conflict[]} conflicts */
  #conflictsPanel(conflicts) {
    const forAll = SIDES.map((side) =>
      button("", t(`import.all-${side}`), () => this.#settle(conflicts, side), {
        "data-focus": `all ${side}`,
      }),
    );
    return h(
      "section.panel.import-conflicts",
      {},
      h(
        "header",
        {},
        h("h2", {}, t("import.conflicts", { count: conflicts.length })),
        conflicts.length > 1 && h(".actions", {}, forAll),
      ),
      this.#list("conflicts", conflicts, (conflict) => this.#conflictItem(conflict)),
    );
  }

  /** @param {Conflict} conflict */
  #conflictItem(conflict) {
    const values = { sheet: conflict.in_sheet, deck: conflict.in_deck };
    const options = SIDES.map((side) => {
      const radio = h("input", {
        type: "radio",
        name: conflict.key,
        checked: conflict.winner === side,
        "data-focus": `${conflict.key} ${side}`,
        onchange: () => {
          this.#card.show(conflict.card);
          this.#settle([conflict], side);
        },
      });
      const value = conflict.sort === "cell" && h("q", {}, values[side] || t("import.empty"));
      return h("label", {}, radio, h("span", {}, t(`import.${conflict.sort}.${side}`), value));
    });
    const legend = h("legend", {}, h("b", {}, conflict.name), " · ", t(`import.${conflict.sort}`, conflict));
    return h("li", {}, h("fieldset", {}, legend, h(".import-sides", {}, options)));
  }

  /**
   * @param {Conflict[]} conflicts
   * @param {Side} side
   */
  #settle(conflicts, side) {
    const winners = Object.fromEntries(conflicts.map((conflict) => [conflict.key, side]));
    this.#pending.send("/winners", { winners });
  }

  /**
   * Returns the start of a list that may be very long, with a button for more.
   * @template Entry
   * @param {string} name
   * @param {Entry[]} entries
   * @param {(entry: Entry) => HTMLElement} item
   */
  #list(name, entries, item) {
    const shown = this.#shown[name] ?? FIRST_SHOWN;
    const count = Math.min(MORE_SHOWN, entries.length - shown);
    const showMore = () => {
      this.#shown[name] = shown + count;
      this.#redraw();
    };
    return [
      h("ul", {}, entries.slice(0, shown).map(item)),
      count > 0 && button(".link", t("import.more", { count }), showMore, { "data-focus": `more ${name}` }),
    ];
  }
}

/** @param {import("./view.js").CellChange} cell */
function cellChange(cell) {
  return h(
    ".import-cell",
    {},
    h("span.note", {}, `${cell.label}: `),
    cell.old && [h("del", {}, cell.old), " → "],
    h("ins", {}, cell.new || t("import.empty")),
  );
}
