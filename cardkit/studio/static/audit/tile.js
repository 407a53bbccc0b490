// One card to count: its face, which ticks all its copies, and buttons for one more or one fewer.

import { button, h } from "../dom.js";
import { t } from "../words.js";
import { smallFace } from "./figures.js";

/**
 * Returns a card's tile. Its `show` is given the copies that have been counted.
 * @param {import("./screen.js").ListedCard} card
 * @param {string} language
 * @param {(step: import("./count.js").Step) => unknown} count
 */
export function countingTile(card, language, count) {
  const { id, name } = card;
  let counted = -1;
  const number = h("output", { "aria-live": "off" });
  const ticker = button(".bare", smallFace(id, language), tick, { "aria-label": name, title: name });
  const fewer = button("", "−", () => count({ card: id, by: -1 }), {
    "aria-label": t("audit.fewer", { name }),
  });
  const more = button("", "+", () => count({ card: id, by: 1 }), { "aria-label": t("audit.more", { name }) });
  const element = h("li", {}, ticker, h(".audit-stepper", {}, fewer, number, more));

  /** A touch on the face never wipes a surplus, which took several presses to count. */
  function tick() {
    if (counted < card.copies) count({ card: id, copies: card.copies });
    else if (counted === card.copies) count({ card: id, copies: 0 });
  }

  /** @param {number} copies */
  function show(copies) {
    if (copies === counted) return;
    counted = copies;
    number.value = `${copies} / ${card.copies}`;
    ticker.setAttribute("aria-pressed", copies > 0 && copies >= card.copies);
    ticker.dataset.mark = copies > card.copies ? `+${copies - card.copies}` : "✓";
    element.classList.toggle("surplus", copies > card.copies);
  }

  return { card, element, show };
}
