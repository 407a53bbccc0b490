// Removes a card. If other texts name it, this shows them, and offers to take it out of the box instead.

import { remember, remembered } from "../data/memory.js";
import { change } from "../data/queue.js";
import { asFailure } from "../data/server.js";
import { at, cardNamed, saveChange, saveEdits, store } from "../data/store.js";
import { isSame } from "../data/values.js";
import { ask, h, tick, toast } from "../dom.js";
import { addressOfPlace, capitalised } from "../page/problems.js";
import { languageName, t } from "../words.js";

/** @typedef {import("../data/deck.js").Card} Card */
/**
 * Something that names a card. `language` is that of a translation.
 * @typedef {object} Mention
 * @property {string} place
 * @property {string} text
 * @property {import("../page/problems.js").Place | null} address
 * @property {string} language
 */
/** @typedef {{blocking: Mention[], translations: Mention[], is_in_box: boolean}} RemovalPlan */

/**
 * Removes a card, after asking whatever must be asked. Returns whether it was removed.
 * @param {string} id
 * @returns {Promise<boolean>}
 */
export async function askToRemove(id) {
  /** @type {RemovalPlan} */
  const plan = await change(at("/cards/removal-plan"), { id });
  const card = cardNamed(id);
  if (!card) return false;
  if (plan.blocking.length > 0) {
    await offerNoCopies(card, plan);
    return false;
  }
  if (plan.is_in_box || plan.translations.length > 0) return Boolean(await confirmRemoval(card, plan));
  return remove(card, false);
}

/**
 * @param {Card} card
 * @param {boolean} isFromBox
 */
async function remove(card, isFromBox) {
  const deck = store.key;
  const request = { id: card.id, old: card.values, from_box: isFromBox };
  const { ticket } = await saveChange(at("/cards/removal"), request);
  remember("removal", "last", { ticket, values: card.values }, deck);
  toast(t("removed"));
  return true;
}

/**
 * Puts back a card that was removed elsewhere. If that was the studio's last removal, it is undone, which
 * also brings back the card's comments and its line in the box's contents list.
 * @param {string} id
 * @param {import("../data/values.js").Values | undefined} values As they were last saved.
 * @param {string | undefined} after The card after which it goes.
 */
export async function putBack(id, values, after) {
  const { last } = remembered("removal");
  if (last && isSame(last.values, values)) {
    await saveChange(at("/undo"), { ticket: last.ticket }).catch(asFailure);
  }
  if (!cardNamed(id)) await saveEdits([{ steps: ["cards", id], new: values, after }]);
}

/**
 * @param {Card} card
 * @param {RemovalPlan} plan
 */
function confirmRemoval(card, plan) {
  const fromBox = tick(t("card-removal.from-box"), true, () => {});
  const act = () => remove(card, plan.is_in_box && fromBox.control.checked);
  return ask({
    title: t("card-removal.confirm", { name: card.name }),
    body: [
      plan.translations.length > 0 && [
        h("p", {}, t("card-removal.translations")),
        mentionList(plan.translations),
      ],
      plan.is_in_box && fromBox,
    ],
    yes: t("remove-card"),
    act,
  });
}

/**
 * @param {Card} card
 * @param {RemovalPlan} plan
 */
function offerNoCopies(card, plan) {
  const title = t("card-removal.named", { name: card.name });
  const mentions = [h("p", {}, t("card-removal.mend")), mentionList(plan.blocking)];
  if (card.values.copies === 0) return ask({ title, body: mentions, yes: t("ok"), no: "" });
  const act = () => saveEdits([{ steps: ["cards", card.id, "copies"], old: card.values.copies, new: 0 }]);
  return ask({
    title,
    body: [mentions, h("p", {}, t("card-removal.no-copies"))],
    yes: t("card-removal.take-out"),
    act,
  });
}

/** @param {Mention[]} mentions */
function mentionList(mentions) {
  return h("ul.mentions", {}, mentions.map(mentionItem));
}

/** @param {Mention} mention */
function mentionItem({ place, text, address, language }) {
  const title = capitalised(language ? `${place} (${languageName(language)})` : place);
  const content = [h("b", {}, title), h("span", {}, text)];
  if (!address) return h("li", {}, h("div", {}, content));
  const link = h("a", { href: addressOfPlace(address) }, content);
  link.onclick = () => link.closest("dialog").close();
  return h("li", {}, link);
}
